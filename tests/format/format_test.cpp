#include <gmock/gmock.h>

#include <numeric>
#include <set>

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
#include "reading.hpp"

namespace gridmax::format {
namespace {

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
