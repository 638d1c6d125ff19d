#include <gmock/gmock.h>

#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/disjoint_sets.hpp"
#include "judge/input/vary.hpp"
#include "reading.hpp"

namespace gridmax::format {
namespace {

// Samples of "vertices edges", and then "from to cost", with no edge twice.
class SimpleGraphs : public testing::Test {
 protected:
  SimpleGraphs() {
    for (Random random(1); samples_.size() < 60;) {
      const int vertices = random.between(4, 8);
      std::vector<std::string> edges;
      for (int from = 1; from <= vertices; ++from) {
        for (int to = from + 1; to <= vertices; ++to)
          edges.push_back(formatted("{} {} {}\n", from, to, random.between(1, 99)));
      }
      random.shuffle(edges);
      edges.resize(random.between(3, static_cast<int>(edges.size())));
      samples_.push_back(formatted("{} {}\n{}", vertices, edges.size(), join(edges, "")));
    }
    const std::vector<std::string_view> views(samples_.begin(), samples_.end());
    format_ = study_samples(learn_grammar(views), views);
  }

  std::vector<std::string> grown(bool may_repeat, std::int64_t most_edges, Growth::Reach reach) {
    const Validator objects = [&](const std::string& text) {
      Reading input(text);
      const std::int64_t vertices = input.number(2, 20);
      std::set<Numbers> seen;
      for (std::int64_t edges = input.number(1, most_edges); edges > 0; --edges) {
        const bool is_new = seen.insert(input.numbers(2, 1, vertices)).second;
        input.is_valid = input.number(1, 5000) > 0 && input.is_valid && (is_new || may_repeat);
      }
      return input.is_valid ? std::nullopt : std::optional<std::string>("");
    };
    const Growth growth =
        plan_growth(format_, find_ranges(format_, objects).value(), objects, 30'000'000);
    EXPECT_EQ(growth.reach, reach);
    std::vector<std::string> inputs;
    for (const Blueprint& blueprint : growth.plan)
      inputs.push_back(realise(format_, blueprint, objects).value_or(""));
    return inputs;
  }

  std::vector<std::string> samples_;
  Format format_;
};

TEST_F(SimpleGraphs, GrowAsFarAsTheValidatorLetsThem) {
  using enum Growth::Reach;
  const auto has_size = [](const char* line) {
    return testing::Contains(testing::StartsWith(line));
  };
  EXPECT_THAT(grown(false, 1000, unknown), has_size("20 190\n"));
  EXPECT_THAT(grown(true, 1000, limits), has_size("20 1000\n"));
}

TEST_F(SimpleGraphs, HaveOneCaseWithNoEdgeTwiceWhereEdgesMayRepeat) {
  EXPECT_THAT(grown(true, 1000, Growth::Reach::limits),
              testing::Contains(testing::StartsWith("20 190\n")));
}

TEST_F(SimpleGraphs, StaySimpleWhereTheValidatorNamesNoLimit) {
  const std::vector<std::string> inputs = grown(true, INT64_MAX, Growth::Reach::unknown);
  EXPECT_THAT(inputs, testing::Contains(testing::StartsWith("20 190\n")));
  EXPECT_THAT(inputs, testing::Each(testing::SizeIs(testing::Lt(5000))));
}

TEST_F(SimpleGraphs, GrowIntoTheCostliestPath) {
  std::string path = "20 19\n";
  for (int from = 1; from < 20; ++from) path += formatted("{} {} 5000\n", from, from + 1);
  EXPECT_THAT(grown(true, 1000, Growth::Reach::limits), testing::Contains(path));
}

// Samples of one word, made of "(())" and "()".
class Brackets : public testing::Test {
 protected:
  Brackets() {
    for (Random random(1); samples_.size() < 60;) {
      std::string word;
      for (int parts = random.between(2, 9); parts > 0; --parts)
        word += random.between(0, 1) == 0 ? "(())" : "()";
      samples_.push_back(word + "\n");
    }
    const std::vector<std::string_view> views(samples_.begin(), samples_.end());
    format_ = study_samples(learn_grammar(views), views);
  }

  // It objects in testlib's manner.
  static Validator validator(int most_depth) {
    return [most_depth](const std::string& text) -> std::optional<std::string> {
      if (text.size() > 501) return "FAIL Length must be at most 500";
      int depth = 0;
      for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        depth += text[at] == '(' ? 1 : -1;
        if (depth < 0 || depth > most_depth) return formatted("FAIL Bad one at position {}", at);
      }
      return depth == 0 ? std::nullopt : std::optional("FAIL One is left open");
    };
  }

  Growth growth(const Validator& objects) {
    return plan_growth(format_, find_ranges(format_, objects).value(), objects, 30'000'000);
  }

  std::vector<std::string> samples_;
  Format format_;
};

TEST_F(Brackets, GrowIntoOneNest) {
  const Validator objects = validator(250);
  const Growth grown = growth(objects);
  EXPECT_EQ(grown.reach, Growth::Reach::limits);
  std::vector<std::string> inputs;
  for (const Blueprint& blueprint : grown.plan)
    inputs.push_back(realise(format_, blueprint, objects).value_or(""));
  EXPECT_THAT(inputs, testing::Contains(std::string(250, '(') + std::string(250, ')') + "\n"));
}

TEST_F(Brackets, APositionInAnObjectionIsNoLimit) {
  EXPECT_EQ(growth(validator(2)).reach, Growth::Reach::unknown);
}

TEST(Growth, ATreeWhoseParentIsOnceTheLastVertexGrowsIntoATangledPath) {
  bool is_first = true;
  const Format format = format_of_many([&](Random& random) -> std::string {
    if (std::exchange(is_first, false)) return "3\n3 1\n3 2\n";
    const int size = random.between(2, 10);
    std::string text = formatted("{}\n", size);
    for (int child = size; child > 1; --child)
      text += formatted("{} {}\n", random.between(1, child - 1), child);
    return text;
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    const auto lines = lines_of(text);
    const std::int64_t size = number_at(lines, 0, 0);
    bool is_tree = size >= 2 && size <= 300;
    DisjointSets sets(301);
    for (std::int64_t row = 1; is_tree && row < size; ++row) {
      const auto [one, other] = std::minmax({number_at(lines, row, 0), number_at(lines, row, 1)});
      is_tree = one >= 1 && other <= size && sets.merge(one, other);
    }
    return is_tree ? std::nullopt : std::optional<std::string>("no tree");
  });
  EXPECT_TRUE(std::any_of(inputs.begin(), inputs.end(), [](const std::string& text) {
    const auto lines = lines_of(text);
    std::map<std::string_view, int> degrees;
    for (std::size_t row = 1; row < lines.size(); ++row) {
      for (const std::string_view end : lines[row]) ++degrees[end];
    }
    return degrees.size() == 300 && text.find("\n1 2\n") == std::string::npos &&
           std::all_of(degrees.begin(), degrees.end(), [](auto one) { return one.second <= 2; });
  }));
}

TEST(Growth, RowsOfAtMostMValuesGrowWithM) {
  const Format format = format_of_many([](Random& random) {
    const int rows = random.between(1, 8);
    const int most = random.between(1, 6);
    std::string text = formatted("{} {}\n", rows, most);
    for (int row = 0; row < rows; ++row) {
      for (int left = random.between(1, most); left > 0; --left)
        text += formatted("{}{}", random.between(10, 99), left > 1 ? " " : "\n");
    }
    return text;
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    const auto lines = lines_of(text);
    const std::int64_t most = number_at(lines, 0, 1);
    const bool fits = number_at(lines, 0, 0) <= 50 && most <= 20 &&
                      std::all_of(lines.begin() + 1, lines.end(),
                                  [&](const Line& row) { return std::ssize(row) <= most; });
    return fits ? std::nullopt : std::optional<std::string>("too many");
  });
  EXPECT_TRUE(std::any_of(inputs.begin(), inputs.end(),
                          [](const std::string& text) { return count_words(text) == 2 + 1000; }));
}

Format format_of_words_with_one_middle() {
  return format_of_many([](Random& random) {
    const int rows = random.between(3, 6);
    std::string text = formatted("{}\n", rows);
    for (int row = 0; row < rows; ++row) {
      text += random.one_in(2) ? 'b' : 'c';
      text += formatted("abd{}\n", std::string(random.between(1, 40), 'c'));
    }
    return text;
  });
}

TEST(Growth, CopiedRowsDoNotRepeatWhileThereAreOthers) {
  const Format format = format_of_words_with_one_middle();
  Blueprint blueprint = blueprint_of(format);
  blueprint.style = Style::copied;
  blueprint.nodes[format.grammar.front().id].pinned = 30;
  const std::string input = compose(format, blueprint).value();
  const auto all = words(input);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), 31U);
}

TEST(Growth, AGridOfManyLettersGetsOneToEachDiagonal) {
  const Format format = format_of_many([](Random& random) {
    const int side = random.between(2, 5);
    std::string text = formatted("{}\n", side);
    for (int cell = 1; cell <= side * side; ++cell) {
      text += static_cast<char>(random.between('A', 'Z'));
      if (cell % side == 0) text += '\n';
    }
    return text;
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    return number_at(lines_of(text), 0, 0) <= 8 ? std::nullopt : std::optional<std::string>("big");
  });
  EXPECT_THAT(inputs, testing::Contains(testing::StartsWith("8\nABCDEFGH\nBCDEFGHI\nCDEFGHIJ\n")));
}

TEST(Growth, AStartAndAGoalAreAtTheEndsOfTheCostliestPath) {
  const Format format = format_of_many([](Random& random) {
    const int size = random.between(3, 8);
    const int edges = random.between(1, 12);
    std::string text = formatted("{} {}\n", size, edges);
    for (int row = 0; row < edges; ++row) {
      const int from = random.between(1, size);
      const int to = random.between(1, size);
      text += formatted("{} {} {}\n", from, to, random.between(20, 99));
    }
    const int start = random.between(1, size);
    return text + formatted("{} {}\n", start, random.between(1, size));
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    Reading input(text);
    const std::int64_t size = input.number(2, 30);
    for (std::int64_t edges = input.number(1, 100); edges > 0; --edges) {
      input.numbers(2, 1, size);
      input.number(1, 500);
    }
    input.numbers(2, 1, size);
    return input.is_valid ? std::nullopt : std::optional<std::string>("");
  });
  EXPECT_THAT(inputs, testing::Contains(testing::EndsWith("28 29 500\n29 30 500\n1 30\n")));
}

TEST(Growth, AGridOfFewValuesGetsAWindingCorridor) {
  const Format format = format_of_many([](Random& random) {
    const int side = random.between(2, 4);
    std::string text = formatted("{}\n", side);
    for (int cell = 1; cell <= side * side; ++cell) {
      text += "#...G"[random.between(0, 4)];
      if (cell % side == 0) text += '\n';
    }
    return text;
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    return number_at(lines_of(text), 0, 0) <= 5 ? std::nullopt : std::optional<std::string>("big");
  });
  EXPECT_THAT(inputs, testing::Contains("5\n.....\n####.\n.....\n.####\n....G\n"));
}

TEST(Growth, AWordGrowsWithOneSignThoughManyWordsCanOnlyBeCopied) {
  const Format format = format_of_many([](Random& random) {
    const int rows = random.between(1, 2);
    std::string text = formatted("{}\n", rows);
    for (int row = 0; row < rows; ++row) {
      for (int left = random.between(0, 6); left > 0; --left) text += "ab<-"[random.between(0, 3)];
      text += "b\n";
    }
    return text;
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    const auto lines = lines_of(text);
    const bool fits =
        lines.size() <= 101 && std::all_of(lines.begin() + 1, lines.end(), [&](const Line& row) {
          return row[0].size() <= 3000 &&
                 (lines.size() <= 3 || (row[0].ends_with('b') && row[0].size() < 8));
        });
    return fits ? std::nullopt : std::optional<std::string>("no");
  });
  EXPECT_TRUE(std::any_of(inputs.begin(), inputs.end(), [](const std::string& text) {
    return std::count(text.begin(), text.end(), '<') > 1000 &&
           std::count(text.begin(), text.end(), 'b') > 1000 && !contains(text, "-");
  }));
}

TEST(Growth, ValuesWidenTowardsALimitNear64BitsButNotTowardsNone) {
  const Format format =
      format_of_many([](Random& random) { return formatted("{}\n", random.between(-20, 20)); });
  const auto range_within = [&](std::int64_t most) {
    const Validator objects = [=](const std::string& text) {
      Reading input(text);
      input.number(-most, most);
      return input.is_valid ? std::nullopt : std::optional("Out of range: " + text);
    };
    const Domain domain = find_ranges(format, objects).value().nodes[format.grammar.front().id];
    return std::pair(domain.least, domain.most);
  };
  EXPECT_THAT(range_within(std::int64_t{1} << 62),
              testing::Pair(testing::Lt(-1e18), testing::Gt(1e18)));
  EXPECT_THAT(range_within(INT64_MAX), testing::Pair(testing::Ge(-20), testing::Le(20)));
}

TEST(Growth, AValueBelowAnotherWithNoLimitDoesNotWiden) {
  const Format format = format_of_many([](Random& random) {
    const int first = random.between(1, 20);
    return formatted("{} {}\n", first, first + random.between(1, 20));
  });
  const Validator objects = [](const std::string& text) {
    Reading input(text);
    input.number(input.number(1, INT64_MAX - 1) + 1, INT64_MAX);
    return input.is_valid ? std::nullopt : std::optional("Out of order: " + text);
  };
  EXPECT_LE(find_ranges(format, objects).value().nodes[format.grammar.front().id].most, 20);
}

TEST(TinyInputs, KeepWhatTheValidatorDoesNotCheck) {
  std::vector<std::string> texts;
  const Format format = format_of_many([&](Random& random) {
    const int count = random.between(3, 6);
    std::string text;
    for (int at = 0, value = 0; at < count; ++at)
      text += formatted("{} ", value += random.between(1, 9));
    return texts.emplace_back(formatted("{}\n{}\n", count, text));
  });
  const Validator objects = [](const std::string& text) {
    return number_at(lines_of(text), 0, 0) <= 50 ? std::nullopt : std::optional<std::string>("no");
  };
  const std::vector<std::string_view> samples(texts.begin(), texts.end());
  const auto inputs = tiny_inputs(format, find_ranges(format, objects), samples, objects, 1, 150);
  ASSERT_GE(inputs.size(), 10U);
  for (const std::string& text : inputs) {
    Reading input(text);
    const Numbers values = input.numbers(input.number(1, 50), 0, 99);
    EXPECT_TRUE(input.is_valid && std::is_sorted(values.begin(), values.end())) << text;
  }
}

TEST(Growth, ParentsInRowsOfTwoKindsMakeAPathOfOneKind) {
  const Format format = format_of_many([](Random& random) {
    const int size = random.between(2, 9);
    std::string text = formatted("{}\n", size);
    for (int row = 1; row < size; ++row) {
      text += random.one_in(2) ? "sheep " : "wolf ";
      text += formatted("{} ", random.between(20, 99));
      text += formatted("{}\n", random.between(1, size));
    }
    return text;
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    Reading input(text);
    const std::int64_t size = input.number(2, 40);
    for (std::int64_t row = 1; row < size; ++row) {
      input.word();
      input.number(20, 99);
      input.number(1, size);
    }
    return input.is_valid ? std::nullopt : std::optional<std::string>("no");
  });
  EXPECT_TRUE(any(inputs, [](const std::string& text) {
    const auto lines = lines_of(text);
    bool is_path = lines.size() == 40 && !contains(text, "wolf");
    for (std::int64_t row = 1; is_path && row < 40; ++row)
      is_path = number_at(lines, row, 2) == row;
    return is_path;
  }));
}

TEST(TinyInputs, AreNewAndAllowedAndOftenHaveTies) {
  std::vector<std::string> texts;
  const Format format = format_of_many([&](Random& random) {
    std::string text;
    const int count = random.between(5, 9);
    for (int at = 0; at < count; ++at) text += formatted("{} ", random.between(100, 900));
    return texts.emplace_back(formatted("{}\n{}\n", count, text));
  });
  const Validator objects = [](const std::string& text) {
    Reading input(text);
    input.numbers(input.number(2, 50), 1, 1000);
    return input.is_valid ? std::nullopt : std::optional<std::string>("no");
  };
  const std::vector<std::string_view> samples(texts.begin(), texts.end());
  const auto inputs = tiny_inputs(format, find_ranges(format, objects), samples, objects, 1, 150);
  EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), kMostTinyInputs);
  EXPECT_FALSE(any(inputs, objects));
  const auto is_small_with_a_tie = [](const std::string& text) {
    const Line list = lines_of(text)[1];
    return text.size() < 12 && std::set(list.begin(), list.end()).size() < list.size();
  };
  EXPECT_THAT(those(inputs, is_small_with_a_tie), testing::SizeIs(testing::Ge(5U)));
}

TEST(Growth, CopiedRowsAreNotAtTheLimits) {
  const Format format = format_of_words_with_one_middle();
  const Validator objects = [](const std::string& text) -> std::optional<std::string> {
    const auto lines = lines_of(text);
    if (lines.size() > 51) return "FAIL N violates the range [1, 50]";
    const auto is_right = [](const Line& row) { return row[0].substr(1).starts_with("abd"); };
    if (std::all_of(lines.begin() + 1, lines.end(), is_right)) return std::nullopt;
    return "FAIL A letter violates the range [1, 3]";
  };
  const Growth grown = plan_growth(format, find_ranges(format, objects).value(), objects, 1 << 28);
  EXPECT_EQ(grown.reach, Growth::Reach::unknown);
}

}  // namespace
}  // namespace gridmax::format
