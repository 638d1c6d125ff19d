#include <gmock/gmock.h>

#include <numeric>
#include <set>
#include <sstream>

#include "base/formatted.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "judge/input/disjoint_sets.hpp"
#include "judge/input/false_ends.hpp"
#include "judge/input/grow.hpp"
#include "judge/input/hard_searches.hpp"
#include "judge/input/learn.hpp"
#include "judge/input/reduce.hpp"
#include "judge/input/vary.hpp"

namespace gridmax::format {
namespace {

using Numbers = std::vector<std::int64_t>;

/// Reads as a validator does, and remembers whether all was well.
struct Reading {
  explicit Reading(const std::string& text) : in(text) {}

  std::int64_t number(std::int64_t least, std::int64_t most) {
    std::int64_t value = least;
    is_valid = is_valid && in >> value && value >= least && value <= most;
    return is_valid ? value : least;
  }
  Numbers numbers(std::int64_t count, std::int64_t least, std::int64_t most) {
    Numbers values;
    while (std::ssize(values) < count) values.push_back(number(least, most));
    return values;
  }
  std::string word() {
    std::string text;
    is_valid = is_valid && in >> text;
    return text;
  }

  std::istringstream in;
  bool is_valid = true;
  bool shows_bug = false;
};

struct Shape {
  const char* name;
  std::string (*generate)(Random& random);
  void (*read)(Reading& input);
  std::size_t least_failing_tokens;
  std::size_t most_tokens;
};

std::string list_of(Random& random, int count, int least, int most) {
  std::string line;
  for (int at = 0; at < count; ++at)
    line += formatted("{}{}", random.between(least, most), at + 1 < count ? ' ' : '\n');
  return line;
}

std::string tree_of(Random& random, int count) {
  std::vector<int> labels(count);
  std::iota(labels.begin(), labels.end(), 1);
  random.shuffle(labels);
  std::string lines;
  for (int at = 1; at < count; ++at)
    lines += formatted("{} {}\n", labels[at], labels[random.between(0, at - 1)]);
  return lines;
}

// The bug shows at a vertex with three edges.
void read_connected(Reading& input, std::int64_t vertices, std::int64_t edges) {
  Numbers parts(vertices + 1);
  std::iota(parts.begin(), parts.end(), 0);
  Numbers degrees(vertices + 1);
  for (std::int64_t edge = 0; edge < edges; ++edge) {
    const Numbers ends = input.numbers(2, 1, vertices);
    input.is_valid = input.is_valid && ends[0] != ends[1];
    std::replace(parts.begin(), parts.end(), +parts[ends[0]], +parts[ends[1]]);
    for (const std::int64_t end : ends) input.shows_bug = ++degrees[end] == 3 || input.shows_bug;
  }
  input.is_valid = input.is_valid && std::count(parts.begin(), parts.end(), parts[1]) == vertices;
}

const auto kShapes = std::to_array<Shape>({
    {"array",
     [](Random& random) {
       const int count = random.between(5, 30);
       return formatted("{}\n{}", count, list_of(random, count, -50, 50));
     },
     [](Reading& input) {
       const Numbers values = input.numbers(input.number(1, 2000), -1'000'000'000, 1'000'000'000);
       input.shows_bug = !std::is_sorted(values.begin(), values.end());
     },
     3, 2001},
    {"permutation",
     [](Random& random) {
       std::vector<std::string> values(random.between(5, 30));
       for (int next = 0; std::string & value : values) value = std::to_string(++next);
       random.shuffle(values);
       return formatted("{}\n{}\n", values.size(), join(values, " "));
     },
     [](Reading& input) {
       const std::int64_t count = input.number(1, 500);
       const Numbers values = input.numbers(count, 1, count);
       input.is_valid =
           input.is_valid && std::ssize(std::set(values.begin(), values.end())) == count;
       input.shows_bug = !std::is_sorted(values.begin(), values.end());
     },
     3, 501},
    {"grid",
     [](Random& random) {
       const int rows = random.between(3, 12);
       const int cols = random.between(3, 12);
       std::string text = formatted("{} {}\n", cols, rows);
       for (int row = 0; row < rows; ++row) text += replaced(list_of(random, cols, 0, 1), " ", "");
       return text;
     },
     [](Reading& input) {
       const std::int64_t cols = input.number(1, 100);
       for (std::int64_t rows = input.number(1, 50); rows > 0; --rows) {
         const std::string row = input.word();
         input.is_valid = input.is_valid && std::ssize(row) == cols;
         input.shows_bug = input.shows_bug || contains(row, "01");
       }
     },
     3, 52},
    {"tree",
     [](Random& random) {
       const int count = random.between(6, 25);
       return formatted("{}\n{}", count, tree_of(random, count));
     },
     [](Reading& input) {
       const std::int64_t count = input.number(2, 300);
       read_connected(input, count, count - 1);
     },
     7, 599},
    {"graph",
     [](Random& random) {
       const int count = random.between(6, 20);
       const int more = random.between(2, count);
       const std::string tree = tree_of(random, count);
       return formatted("{} {}\n{}{}", count, count + more - 2, tree, tree_of(random, more));
     },
     [](Reading& input) {
       const std::int64_t count = input.number(2, 200);
       read_connected(input, count, input.number(1, 1000));
     },
     10, 2002},
    {"queries",
     [](Random& random) {
       const int count = random.between(4, 20);
       const int queries = random.between(4, 20);
       std::string text = formatted("{}\n{}{}\n", count, list_of(random, count, 1, 99), queries);
       for (int query = 0; query < queries; ++query) {
         const int place = random.between(1, count);
         text += random.one_in(2) ? formatted("get {}\n", place)
                                  : formatted("set {} {}", place, list_of(random, 1, 1, 99));
       }
       return text;
     },
     [](Reading& input) {
       const std::int64_t count = input.number(1, 1000);
       input.numbers(count, 1, 1'000'000);
       std::set<std::int64_t> changed;
       for (std::int64_t queries = input.number(1, 400); queries > 0; --queries) {
         const bool sets = input.word() == "set";
         const std::int64_t place = input.number(1, count);
         input.shows_bug = input.shows_bug || (!sets && changed.contains(place));
         if (sets && input.number(1, 1'000'000) > 0) changed.insert(place);
       }
     },
     8, 1900},
    {"several tests",
     [](Random& random) {
       const int tests = random.between(1, 6);
       std::string text = formatted("{}\n", tests);
       for (int test = 0; test < tests; ++test) {
         const int count = random.between(1, 12);
         text += formatted("{}\n{}", count, list_of(random, count, 1, 9));
       }
       return text;
     },
     [](Reading& input) {
       for (std::int64_t tests = input.number(1, 10); tests > 0; --tests) {
         const Numbers values = input.numbers(input.number(1, 100), 1, 9);
         input.shows_bug = input.shows_bug || !std::is_sorted(values.begin(), values.end());
       }
     },
     4, 1011},
    {"sentinel",
     [](Random& random) {
       std::string text;
       for (int lines = random.between(3, 15); lines > 0; --lines)
         text += list_of(random, 2, 1, 99);
       return text + "0 0\n";
     },
     [](Reading& input) {
       int lines = 0;
       for (Numbers pair; (pair = input.numbers(2, 0, 1000)) != Numbers{0, 0}; ++lines)
         input.shows_bug = input.shows_bug || pair[0] > pair[1];
       input.is_valid = input.is_valid && lines <= 250;
     },
     4, 502},
    {"tables to a sentinel",
     [](Random& random) {
       std::string text;
       for (int tests = random.between(4, 6); tests > 0; --tests) {
         const int rows = random.between(2, 10);
         text += formatted("{}\n", rows);
         for (int row = 0; row < rows; ++row) text += list_of(random, 3, 0, 12);
       }
       return text + "0\n";
     },
     [](Reading& input) {
       int tests = 0;
       for (std::int64_t rows = 0; (rows = input.number(0, 50)) > 0; ++tests) {
         const Numbers values = input.numbers(3 * rows, -999, 999);
         input.shows_bug = input.shows_bug || !std::is_sorted(values.begin(), values.end());
       }
       input.is_valid = input.is_valid && tests <= 10;
     },
     8, 1511},
});

class Formats : public testing::TestWithParam<Shape> {
 protected:
  Formats() {
    for (Random random(1); samples_.size() < 40;) samples_.push_back(GetParam().generate(random));
    const std::vector<std::string_view> views(samples_.begin(), samples_.end());
    format_ = study_samples(learn_grammar(views), views);
  }

  static Reading read(const std::string& text) {
    Reading input(text);
    GetParam().read(input);
    std::string more;
    input.is_valid = input.is_valid && !(input.in >> more);
    return input;
  }

  /// The smallest input that shows the bug.
  std::string reduced(bool has_validator) {
    std::string smallest =
        *std::max_element(samples_.begin(), samples_.end(), [](auto& one, auto& other) {
          return std::pair(read(one).shows_bug, one.size()) <
                 std::pair(read(other).shows_bug, other.size());
        });
    const std::string start = smallest;
    const auto ask = [&](const std::string& text) {
      const Reading input = read(text);
      EXPECT_TRUE(input.is_valid || has_validator) << text;
      if (!input.is_valid) return Predicate::Reply::not_allowed;
      if (input.shows_bug) smallest = text;
      return input.shows_bug ? Predicate::Reply::still_fails : Predicate::Reply::passes;
    };
    reduce(format_, parse(format_.grammar, start).value(),
           {ask, [] { return false; }, has_validator});
    return smallest;
  }

  std::vector<std::string> samples_;
  Format format_;
};

TEST_P(Formats, SamplesAreWrittenAsTheyWereRead) {
  for (const std::string& sample : samples_)
    EXPECT_EQ(to_text(format_.grammar, parse(format_.grammar, sample).value()), sample);
}

TEST_P(Formats, AFailureShrinksToTheLeast) {
  const std::string smallest = reduced(true);
  EXPECT_LE(words(smallest).size(), GetParam().least_failing_tokens) << smallest;
}

TEST_P(Formats, WithNoValidatorOnlyValidInputsAreTried) {
  const std::string smallest = reduced(false);
  EXPECT_LE(words(smallest).size(), 2 * GetParam().least_failing_tokens) << smallest;
}

TEST_P(Formats, LookingAheadForeseesEachInputAndChangesNone) {
  const std::string start = *std::find_if(samples_.begin(), samples_.end(),
                                          [](auto& one) { return read(one).shows_bug; });
  const auto asked_about = [&](bool looks_ahead) {
    std::vector<std::string> asked;
    std::vector<std::string> foreseen;
    Predicate predicate{
        [&](const std::string& text) {
          EXPECT_EQ(std::count(foreseen.begin(), foreseen.end(), text) > 0, looks_ahead);
          asked.push_back(text);
          return read(text).is_valid && read(text).shows_bug ? Predicate::Reply::still_fails
                                                             : Predicate::Reply::passes;
        },
        [&] { return asked.size() == 30; }};
    if (looks_ahead) {
      predicate.prepare = [&](std::span<const std::string> inputs) {
        foreseen.assign(inputs.begin(), inputs.begin() + std::min<std::size_t>(inputs.size(), 3));
        return foreseen.size();
      };
    }
    reduce(format_, parse(format_.grammar, start).value(), predicate);
    return asked;
  };
  EXPECT_EQ(asked_about(true), asked_about(false));
}

TEST_P(Formats, GrowthReachesTheLimits) {
  const Validator objects = [](const std::string& text) {
    return read(text).is_valid ? std::nullopt : std::optional<std::string>("");
  };
  std::size_t most = 0;
  const Growth growth =
      plan_growth(format_, find_ranges(format_, objects).value(), objects, INT64_MAX);
  EXPECT_EQ(growth.reach, Growth::Reach::limits);
  for (const Blueprint& blueprint : growth.plan)
    most = std::max(most, words(realise(format_, blueprint, objects).value_or("")).size());
  EXPECT_GE(most, GetParam().most_tokens);
}

INSTANTIATE_TEST_SUITE_P(Shapes, Formats, testing::ValuesIn(kShapes),
                         [](const auto& one) { return replaced(one.param.name, " ", "_"); });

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

template <class Make>
Format format_of_many(const Make& make) {
  Random random(1);
  std::vector<std::string> samples(80);
  for (std::string& text : samples) text = make(random);
  const std::vector<std::string_view> views(samples.begin(), samples.end());
  return study_samples(learn_grammar(views), views);
}

std::vector<std::string> grown_inputs(const Format& format, const Validator& objects) {
  const Growth grown = plan_growth(format, find_ranges(format, objects).value(), objects, 1 << 28);
  std::vector<std::string> inputs;
  for (const Blueprint& blueprint : grown.plan) {
    if (auto input = realise(format, blueprint, objects)) inputs.push_back(std::move(*input));
  }
  return inputs;
}

std::int64_t number_at(const std::vector<Line>& lines, std::size_t line, std::size_t token) {
  return number_in(lines.at(line).at(token)).value();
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

Format format_of_words_with_one_start() {
  return format_of_many([](Random& random) {
    const int rows = random.between(3, 6);
    std::string text = formatted("{}\n", rows);
    for (int row = 0; row < rows; ++row)
      text += formatted("abd{}\n", std::string(random.between(1, 40), 'c'));
    return text;
  });
}

TEST(Growth, CopiedRowsDoNotRepeatWhileThereAreOthers) {
  const Format format = format_of_words_with_one_start();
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

TEST(Growth, CopiedRowsAreNotAtTheLimits) {
  const Format format = format_of_words_with_one_start();
  const Validator objects = [](const std::string& text) -> std::optional<std::string> {
    const auto lines = lines_of(text);
    if (lines.size() > 51) return "FAIL N violates the range [1, 50]";
    const auto is_right = [](const Line& row) { return row[0].starts_with("abd"); };
    if (std::all_of(lines.begin() + 1, lines.end(), is_right)) return std::nullopt;
    return "FAIL A letter violates the range [1, 3]";
  };
  const Growth grown = plan_growth(format, find_ranges(format, objects).value(), objects, 1 << 28);
  EXPECT_EQ(grown.reach, Growth::Reach::unknown);
}

TEST(Traits, EdgesFromZeroWithTheLowerEndFirstAreAGraph) {
  Random random(1);
  std::vector<std::string> samples(60);
  for (std::string& text : samples) {
    const int vertices = random.between(4, 10);
    const int edges = random.between(11, 20);
    text = formatted("{} {}\n", vertices, edges);
    for (int edge = 0; edge < edges; ++edge) {
      const int upper = random.between(1, vertices - 1);
      text += formatted("{} {}\n", random.between(0, upper - 1), upper);
    }
  }
  const std::vector<std::string_view> views(samples.begin(), samples.end());
  const Format format = study_samples(learn_grammar(views), views);
  const Node& table = format.grammar.back();
  EXPECT_EQ(format.traits[table.id].vertices, format.grammar.front().id);
}

TEST(Grammar, AnyTextsAtAllAreRead) {
  const std::vector<std::string_view> samples{"", "\n\n", "가 나\n-0 007\n", "1e9\n\xFF\n3\n",
                                              "9 9\n"};
  const Grammar grammar = learn_grammar(samples);
  for (const std::string_view sample : samples)
    EXPECT_EQ(words(to_text(grammar, parse(grammar, sample).value())), words(sample));
}

Validator lines_of_at_most(std::size_t first, std::size_t second) {
  return [=](const std::string& input) -> std::optional<std::string> {
    const auto lines = split(input, '\n');
    if (lines[0].size() > first || lines[1].size() > second) return "too long";
    return std::nullopt;
  };
}

TEST(HardSearches, AreAsLongAsTheValidatorAllows) {
  const std::vector<std::string_view> samples{"xyzzy\nzy\n", "yyz\nx\n"};
  const std::string half(100'000, 'x');
  EXPECT_EQ(hard_searches(samples, lines_of_at_most(200'000, 20'000)),
            (std::vector{half + std::string(100'000, 'y') + "\nxy\n",
                         half + half + "\n" + std::string(19'999, 'x') + "y\n"}));
  EXPECT_THAT(hard_searches(samples, lines_of_at_most(200'000, 36)), testing::SizeIs(1));
  EXPECT_THAT(hard_searches(samples, lines_of_at_most(1000, 1000)), testing::IsEmpty());
}

TEST(HardSearches, PutTheTextWhereThereIsRoom) {
  const std::vector<std::string_view> samples{"ab\nabbab\n"};
  EXPECT_THAT(hard_searches(samples, lines_of_at_most(2, 100'000)),
              testing::ElementsAre(testing::StartsWith("ab\naaa")));
}

TEST(HardSearches, NeedLettersAndNoThirdLine) {
  for (const std::string_view sample : {"12\n3\n", "ab\nc\nd\n"})
    EXPECT_THAT(hard_searches(std::vector{sample}, lines_of_at_most(1'000'000, 1'000'000)),
                testing::IsEmpty());
}

TEST(FalseEnds, AreMadeOfAWordButNotOfASign) {
  const auto made_for = [](std::string_view end) {
    std::vector<std::string> inputs;
    for (std::string lines; inputs.size() < 12;)
      inputs.push_back((lines += "ab\n") + std::string(end));
    const std::vector<std::string_view> samples(inputs.begin(), inputs.end());
    return with_false_ends(study_samples(learn_grammar(samples), samples), samples);
  };
  EXPECT_THAT(made_for("END\n"), testing::ElementsAre(testing::StartsWith("ENDab\nab\n"),
                                                      testing::StartsWith("abEND\nab\n")));
  EXPECT_THAT(made_for("#\n"), testing::IsEmpty());
}

TEST(Corners, MayExchangeTheEndsOfAnEdge) {
  const std::vector<std::string_view> samples{"3\n30 20\n10 40\n10 50\n", "1\n10 20\n",
                                              "2\n40 10\n20 30\n"};
  const Format format = study_samples(learn_grammar(samples), samples);
  Random random(1);
  std::set<std::string> made;
  for (int turn = 0; turn < 100; ++turn)
    made.insert(format.write(cornered(format, format.read(samples[0]).value(), random)));
  EXPECT_THAT(made, testing::Contains("3\n30 20\n10 40\n50 10\n"));
}

TEST(Grammar, ACountThatIsSometimesNoNumberIsNotTrusted) {
  const std::vector<std::string_view> samples{";24 2\n", "2 1\n2 1\n!4\xB7 3\n 2"};
  const Grammar grammar = learn_grammar(samples);
  for (const std::string_view sample : samples) EXPECT_TRUE(parse(grammar, sample)) << sample;
}

}  // namespace
}  // namespace gridmax::format
