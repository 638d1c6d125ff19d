#include <regex>

#include "gridmax/parser.hpp"
#include "support/toy_problem.hpp"

namespace gridmax::judge {
namespace {

using testing::Contains;
using testing::IsEmpty;

/// Runs Python of just this shape, and builds no other.
std::string adding(std::string_view start, std::string_view sign, std::string_view more = "") {
  return formatted("{}total = {}\nfor x in read():\n    total {}= x\nprint(total)\n", more, start,
                   sign);
}

class AddingExecutor final : public ToyExecutor {
 public:
  [[nodiscard]] bool confines() const override { return can_confine; }

  bool can_confine = false;
  int edited_builds = 0;
  Seconds time_of_a_run{};

 private:
  FakeExecutor::Behaviour behaviour_of(const Source& source) override {
    static const std::regex shape(
        R"((?:import \w+\n)?total = (-?\d+)\nfor x in read\(\):\n    total ([-+])= x\nprint\(total\)\n)");
    std::smatch found;
    edited_builds += source.mode == BuildMode::mutant || source.mode == BuildMode::quick ? 1 : 0;
    if (!std::regex_match(source.text, found, shape))
      return source.name == "my.py" ? nullptr : ToyExecutor::behaviour_of(source);
    return [this, start = std::stoll(found[1]),
            sign = found[2] == "+" ? 1 : -1](const judge::Run& run) {
      Outcome outcome = printing(start + sign * sum_of(numbers_in(run.input)));
      outcome.cpu_time = time_of_a_run;
      return outcome;
    };
  }
};

class Repairs : public testing::Test {
 protected:
  Report study(const std::string& text) {
    return judged(problem_, executor_, {"my.py", text, SourceLanguage::python},
                  {.study = Seconds(1000), .parser = &parser()});
  }

  AddingExecutor executor_;
  ProblemSpec problem_ = toy_problem();
};

TEST_F(Repairs, OneSlipIsMendedAndItsLineComesFirst) {
  for (const auto& [source, line] : {std::pair(adding("1", "+"), 1), {adding("0", "-"), 3}}) {
    const Report report = study(source);
    EXPECT_EQ(report.fix.value().source, adding("0", "+"));
    EXPECT_EQ(report.suspects.at(0).line, line);
  }
}

TEST_F(Repairs, AnEditThatFailsOnlyAtTheLimitsIsNoFix) {
  executor_.programs["sum.c"] =
      answering([](const Numbers& all) { return all.size() > 300 ? 0 : sum_of(all); });
  EXPECT_FALSE(study(adding("1", "+")).fix);
}

TEST_F(Repairs, AnEditThatMendsMostFailuresIsNamedThoughEachRunIsHeavy) {
  executor_.time_of_a_run = Seconds(0.2);
  executor_.programs["sum.c"] =
      answering([](const Numbers& all) { return sum_of(all) % 50 == 0 ? 0 : sum_of(all); });
  const Report report = study(adding("1", "+"));
  EXPECT_FALSE(report.fix);
  EXPECT_EQ(report.suspects.at(0).line, 1);
}

TEST_F(Repairs, AFewCasesProveNothing) {
  problem_.validators.clear();
  executor_.programs["generator.c"] = [](const judge::Run& run) {
    return Outcome{.output = formatted("1\n{}\n", 1 + std::stoi(run.arguments.at(0)) % 20)};
  };
  const Report report = study(adding("1", "+"));
  EXPECT_FALSE(report.fix);
  EXPECT_EQ(report.suspects.at(0).line, 1);
}

TEST_F(Repairs, ASourceThatCouldDoHarmIsEditedOnlyWhereItIsConfined) {
  const std::string source = adding("1", "+", "import shutil\n");
  const Report report = study(source);
  EXPECT_THAT(ids_of(report.findings), Contains("no-edits"));
  EXPECT_THAT(report.suspects, IsEmpty());
  EXPECT_EQ(executor_.edited_builds, 0);
  executor_.can_confine = true;
  EXPECT_TRUE(study(source).fix);
}

}  // namespace
}  // namespace gridmax::judge
