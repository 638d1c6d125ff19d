#include <gmock/gmock.h>

#include <set>

#include "base/text.hpp"
#include "gridmax/error.hpp"
#include "judge/limits/draft.hpp"
#include "judge/limits/generator.hpp"

namespace gridmax::constraints {
namespace {

using testing::HasSubstr;

struct Sample {
  std::string name;
  std::string limits;
  std::string allowed;
  std::vector<std::string> refused;
  std::size_t most_words;  ///< Between blanks and commas, in the largest input that is allowed.
};

std::vector<Sample> samples() {
  return {
      {"edges",
       "input\n n m\n a[n]\n repeat m: u v\nlimits\n 2 <= n <= 300\n 0 <= m <= 2 * n\n"
       " -10^9 <= a[i] <= 10^9\n 1 <= u < v <= n\n distinct a",
       "2 1\n-5 7\n1 2\n",
       {"2 1\n7 7\n1 2\n", "2 1\n5 7\n2 1\n", "2 1\n5 7\n", "2 0\n5 7 8\n", "2 0\n5 07\n",
        "2 0\n5 7\n1 2\n", "2 0\n5 x\n", "-1 0\n", ""},
       1502},
      {"letters",
       "1 <= len(w) <= 9\n1 <= len(w[i]) <= 5\nw[i] in \"a-e\"\ndistinct letters w[i]",
       "[\"ab\",\"ab\"]\n",
       {"[\"ab\",\"aba\"]\n"},
       9},
      {"leftovers",
       "2 <= len(a) <= 200\n1 <= a[i] <= 9\nlen(b) == len(a) - 1\nb[i] in a once",
       "[1,2,1]\n[1,1]\n",
       {"[1,2,2]\n[1,1]\n", "[1,2]\n[3]\n"},
       399},
      {"tree",
       "input\n n\n repeat n - 1: u v w\nlimits\n 1 <= n <= 200\n tree u v in 1..n\n 1 <= w <= 9",
       "3\n1 2 1\n3 2 1\n",
       {"3\n1 2 1\n2 1 1\n", "3\n1 2 1\n2 4 1\n"},
       598},
      {"graph",
       "input\n n m\n repeat m: u v\nlimits\n 2 <= n <= 20\n m <= 1,000\n connected u v in 1..n\n"
       " simple u v in 1..n\n u < v",
       "3 2\n1 2\n2 3\n",
       {"4 3\n1 2\n2 3\n1 3\n", "2 2\n1 2\n1 2\n"},
       382},
      {"maze",
       "input\n n m\n letters g[n][m]\nlimits\n 2 <= n, m <= 40\n g in \".#S\"\n count(g, \"S\") "
       "== 1",
       "2 2\n.#\nS.\n",
       {"2 2\n.#\n..\n", "2 2\nS#\nS.\n", "2 2\nS#.\n..\n", "2 2\nSx\n..\n"},
       42},
      {"matrix",
       "input\n n\n d[n][n]\nlimits\n 1 <= n <= 12\n 0 <= d[i][j] <= 50\n d[i][j] == d[j][i]\n"
       " d[i][i] == 0",
       "2\n0 3\n3 0\n",
       {"2\n0 3\n4 0\n", "1\n1\n"},
       145},
      {"tests",
       "input\n t\n repeat t:\n  n\n  a[n]\nlimits\n 1 <= t <= 10\n 1 <= n <= 500\n sum(n) <= 500\n"
       " 1 <= a[i] <= n\n distinct a\n",
       "2\n1\n1\n2\n2 1\n",
       {"2\n1\n1\n2\n2 2\n", "2\n1\n1\n"},
       511},
      {"closing_zeros",
       "input\n repeat t until 0 0: a b\nlimits\n 1 <= t <= 30\n 0 <= a <= b <= 9",
       "0 1\n2 2\n0 0\n",
       {"0 1\n", "0 0\n", "1 1\n0 0\n1 1\n"},
       62},
      {"sums",
       "input\n n s\n a[n]\nlimits\n 1 <= n <= 50\n n <= s <= 1000\n 1 <= a[i] <= 1000\n"
       " sum(a) == s\n sorted a descending",
       "2 5\n3 2\n",
       {"2 5\n2 3\n", "2 5\n3 3\n"},
       52},
      {"words",
       "input\n n\n repeat n: op when\n line\nlimits\n 1 <= n <= 9\n op in {\"in\", \"out\"}\n"
       " when like \"<00-23>:<00-59>\"\n line in \"a-c \"\n 1 <= len(line) <= 5",
       "1\nin 09:05\na b\n",
       {"1\nup 09:05\na\n", "1\nin 9:05\na\n", "1\nin 24:00\na\n", "1\nin 09:05\nd\n"},
       20},
      {"function",
       "1 <= n <= 60\n1 <= len(jobs) <= 100\nlen(jobs[i]) == 3\n0 <= jobs[i][0] < jobs[i][1] <= n\n"
       "jobs[i][2] % 10 == 0\n10 <= jobs[i][2] <= 10^6\nsorted jobs[i][0]",
       "4\n[[0,4,10],[1, 2, 500]]\n",
       {"4\n[[1,4,10],[0,2,500]]\n", "4\n[[0,4,15]]\n", "4\n[[0,4]]\n", "4\n[0]\n", "4\n"},
       301},
      {"names",
       "2 <= len(names) <= 40\n1 <= len(names[i]) <= 3\nnames[i] in \"a-e\"\ndistinct names\n"
       "1 <= len(calls) <= 50\n1 <= len(calls[i]) <= 3\ncalls[i] in \"a-e\"\ncalls[i] in names",
       "[\"a\",\"bc\"]\n[\"bc\",\"bc\"]\n",
       {"[\"a\",\"a\"]\n[\"a\"]\n", "[\"a\",\"b\"]\n[\"c\"]\n"},
       90},
  };
}

class LimitsOf : public testing::TestWithParam<Sample> {
 protected:
  const Constraints limits_ = parse(GetParam().limits, "limits.txt");
};

TEST_P(LimitsOf, AllowWhatKeepsThemAndNothingElse) {
  require_complete(limits_, "limits.txt");
  EXPECT_EQ(objection(limits_, GetParam().allowed).value_or(Text{}).english, "");
  for (const std::string& input : GetParam().refused)
    EXPECT_TRUE(objection(limits_, input)) << input;
}

TEST_P(LimitsOf, ReadBackAsTheyArePrinted) {
  EXPECT_EQ(parse(limits_.text, "").text, limits_.text);
}

TEST_P(LimitsOf, GiveVariedCasesUpToTheLargest) {
  const Generator generator(limits_, {});
  const std::vector<Recipe> plan = plan_recipes(1);
  std::set<std::string> inputs;
  std::size_t most_at_limits = 0;
  for (const Recipe& recipe : plan) {
    const auto made = generator.make(recipe);
    if (!made) continue;
    EXPECT_FALSE(objection(limits_, made->input)) << made->input;
    inputs.insert(made->input);
    const std::size_t size = count_words(replaced(made->input, ",", " "));
    if (made->is_at_limits) most_at_limits = std::max(most_at_limits, size);
  }
  EXPECT_GT(inputs.size(), plan.size() / 2);
  EXPECT_GE(most_at_limits, GetParam().most_words);
  EXPECT_EQ(generator.make(plan.back()).value().input, generator.make(plan.back()).value().input);
}

INSTANTIATE_TEST_SUITE_P(Layouts, LimitsOf, testing::ValuesIn(samples()),
                         [](const auto& one) { return one.param.name; });

std::string mistake_in(std::string_view text) {
  try {
    require_complete(parse(text, "limits.txt"), "limits.txt");
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(LimitsText, AMistakeNamesItsLine) {
  const std::string start = "input\n n\n a[n]\nlimits\n 1 <= n <= 5\n";
  for (const char* line : {"1 <= b <= 5", "1 <= a[i] <=", "a[i] ~ 3", "n[0] <= 3", "len(n) == 1",
                           "distinct n", "tree a", "a in {1, n}", "1 <= n <= 99999999999999999999",
                           "n like \"[a\"", "n in \"a", "log(n) <= 3"})
    EXPECT_THAT(mistake_in(start + line), testing::ContainsRegex("^limits.txt:[36]: ")) << line;
  EXPECT_EQ(mistake_in(start + "1 <= a[i]"), "limits.txt:3: a[i] has no upper limit");
  EXPECT_THAT(mistake_in(start + "3 <= a[i] <= 2"), HasSubstr("no value for a[i]"));
  EXPECT_THAT(mistake_in("input\n repeat 3:\nlimits"), HasSubstr(":2: nothing is repeated"));
  EXPECT_THAT(mistake_in("# nothing"), HasSubstr("no limits"));
}

TEST(LimitsText, IsPrintedInPlainDigits) {
  EXPECT_EQ(parse("-2^31 ≤ n ≤ 2 × 100,000 # why\nn != 1e3", "").text,
            "  -2147483648 <= n <= 200000  # why\n  n != 1000\n");
}

TEST(LimitsText, AnObjectionGivesTheValue) {
  const Constraints limits = parse("1 <= len(a) <= 5\n0 <= a[i] < len(a)", "");
  EXPECT_EQ(objection(limits, "[0,2]").value().english,
            "it breaks `0 <= a[i] < len(a)`, with a[1] = 2, len(a) = 2");
}

TEST(LimitsCases, AreNotAtTheLimitsIfTheyHadToBeSmaller) {
  const Constraints limits =
      parse("input\n n\n a[n]\nlimits\n 1 <= n <= 10^9\n 0 <= a[i] <= 1", "");
  const auto made = Generator(limits, {}).make({.size = 1000});
  EXPECT_FALSE(made.value().is_at_limits);
}

TEST(LimitsDraft, KeepsALengthThatManyRowsShare) {
  const auto draft_for = [](const std::vector<std::string>& inputs) {
    return draft_from(parameters_of(std::vector<std::string>{"a"}, inputs).value(), inputs).value();
  };
  const std::string many = R"(["ab","ba","aa","bb","ab","ba","ba"])";
  const std::string few = R"(["ab","ba"])";
  EXPECT_THAT(draft_for({many, few}), HasSubstr("len(a[i]) == 2"));
  EXPECT_THAT(draft_for({many}), HasSubstr("1 <= len(a[i]) <= 10"));
  EXPECT_THAT(draft_for({few, few}), HasSubstr("1 <= len(a[i]) <= 10"));
}

TEST(LimitsRecipes, OftenChangeJustOneArgumentOfAnExample) {
  const std::vector<std::string> inputs{"[7,1,8,2,8,1,8,2,8,4,5,9,0,4,5,2,3,5,3,6]\n3\n"};
  const Constraints limits =
      parse("limits\n  1 <= len(a) <= 99\n  0 <= a[i] <= 9\n  1 <= k <= 9\n", "",
            parameters_of(std::vector<std::string>{"a", "k"}, inputs).value());
  const Generator generator(limits, inputs);
  std::set<std::string> others;
  for (const Recipe& recipe : plan_recipes(1, false)) {
    const std::string input = generator.make(recipe).value().input;
    if (input.starts_with(split(inputs[0], '\n')[0])) others.insert(input);
  }
  EXPECT_GE(others.size(), 6);
}

TEST(LimitsDraft, GivesTheLayoutOfTheSamples) {
  const std::vector<std::string> inputs{"5 2\n5 1 9 8 8\n1 3\n2 2\n",
                                        "3 4\n7 7 2\n2 3\n1 1\n1 3\n3 3\n"};
  EXPECT_THAT(draft_from(inputs).value(), HasSubstr("  n m\n  a[n]\n  repeat m: x y\n"));
}

}  // namespace
}  // namespace gridmax::constraints
