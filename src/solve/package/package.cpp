#include "gridmax/package.hpp"

#include <set>

#include "base/formatted.hpp"
#include "solve/cases/contest.hpp"
#include "solve/package/kattis.hpp"

namespace gridmax {

std::vector<PackageFile> make_package(const Puzzle& puzzle, PackageFormat format,
                                      std::uint64_t seed) {
  return make_package(puzzle, format, seed, {});
}

std::vector<PackageFile> make_package(const Puzzle& puzzle, PackageFormat format,
                                      std::uint64_t seed, const Settings& settings) {
  const cases::Contest contest = cases::contest_of(puzzle, settings);
  const bool is_kattis = format == PackageFormat::kattis;
  std::vector<PackageFile> files;
  if (is_kattis) files = package::kattis_files(puzzle.about(), contest, seed);

  std::set<std::string> inputs;
  const auto add_case = [&](std::string_view group, const std::string& name, std::string input) {
    if (!inputs.insert(input).second) return;
    const std::string path =
        is_kattis ? formatted("data/{}/{}", group, name) : formatted("test/{}-{}", group, name);
    const Score answer = puzzle.solve({input, contest.settings}, {}).score;
    files.push_back({path + ".in", std::move(input)});
    files.push_back({path + (is_kattis ? ".ans" : ".out"), formatted("{}\n", answer)});
  };
  for (int number = 0; const Sample& sample : contest.statement(Language::english).samples) {
    add_case("sample", std::to_string(++number), sample.input);
  }
  for (int number = 0; const Recipe& recipe : cases::planned_recipes(contest, seed)) {
    add_case(
        "secret",
        formatted("{:03}-{}-{}x{}", ++number, recipe.pattern, recipe.size->rows, recipe.size->cols),
        generate(puzzle, recipe));
  }
  return files;
}

}  // namespace gridmax
