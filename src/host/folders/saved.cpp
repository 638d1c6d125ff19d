#include "host/folders/saved.hpp"

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "host/process/source_file.hpp"
#include "judge/problem/own_limits.hpp"
#include "judge/statement/statement.hpp"

namespace gridmax::host {
namespace {

void add_sources_beside(const fs::path& folder, std::span<const fs::path> judged,
                        judge::ProblemSpec& spec) {
  constexpr std::size_t kMostSources = 8;
  for (const fs::path& path : entries_in(folder)) {
    std::error_code code;
    const auto is_it = [&](const fs::path& other) { return fs::equivalent(path, other, code); };
    if (!is_source(path) || any(judged, is_it) || spec.references.size() == kMostSources) continue;
    spec.references.push_back({read_program(path, judge::BuildMode::contest),
                               judge::ProblemSpec::Reference::Role::beside});
  }
}

}  // namespace

std::optional<fs::path> statement_in(const fs::path& folder) {
  for (const fs::path& path : entries_in(folder)) {
    const std::string name = lower_case(path.filename().string());
    std::error_code code;
    const bool is_named =
        name == "readme.md" || name == "question.md" || name.starts_with("statement.");
    if (is_named && !is_source(path) && fs::is_regular_file(path, code) &&
        fs::file_size(path, code) <= statements::kMostBytes &&
        statements::has_examples(read_text(path, statements::kMostBytes)))
      return path;
  }
  return std::nullopt;
}

std::vector<judge::ProblemSpec::StoredCase> paired_cases_in(const fs::path& folder) {
  constexpr std::size_t kMostNames = 4;
  std::vector<judge::ProblemSpec::StoredCase> cases;
  std::vector<std::string> names;
  for (const fs::path& path : entries_in(folder)) {
    const std::string name = path.filename().string();
    if (!contains(name, "input") || !name.ends_with(".txt")) continue;
    auto stored = stored_case(path, {folder / replaced(name, "input", "output")});
    if (!stored.answer) continue;
    stored.settings.input_names = {name};
    cases.push_back(std::move(stored));
    if (names.size() < kMostNames) names.push_back(name);
  }
  // A solution that opens one case's file must still be judged on the others.
  for (auto& one : cases) {
    std::vector<std::string>& own = one.settings.input_names;
    append(own, those(names, [&](const std::string& name) { return name != own.front(); }));
  }
  return cases;
}

void add_saved_problem(const judge::Problem& problem, Language language, judge::ProblemSpec& spec) {
  const fs::path folder = problem.folder.empty() ? "" : behind_link(problem.folder);
  const bool is_bare = !folder.empty() && spec.cases.empty() && spec.generators.empty();
  if (is_bare) spec.cases = paired_cases_in(folder);
  const bool is_saved = is_bare && spec.cases.empty() && spec.references.empty();
  const auto file = problem.statement ? problem.statement
                    : is_saved        ? statement_in(folder)
                                      : std::nullopt;
  if (!file) return;
  statements::add_statement(read_text(*file, statements::kMostBytes), file->string(), language,
                            spec);
  if (!is_saved) return;
  std::error_code code;
  if (const fs::path listed = folder / "testcases.txt";
      spec.function && fs::is_regular_file(listed, code))
    statements::add_listed_cases(read_text(listed, statements::kMostBytes), listed.string(), spec);
  std::vector<fs::path> others = problem.judged;
  for (const auto* named : {&problem.references, &problem.generators, &problem.validators})
    append(others, *named);
  if (problem.checker) others.push_back(*problem.checker);
  add_sources_beside(folder, others, spec);
}

void add_limits_file(const judge::Problem& problem, judge::ProblemSpec& spec) {
  constexpr std::size_t kMostBytes = 100'000;
  const fs::path file = problem.limits.value_or(behind_link(problem.folder) / "limits.txt");
  std::error_code code;
  if (problem.limits || (!problem.folder.empty() && fs::is_regular_file(file, code)))
    judge::add_limits(read_text(file, kMostBytes), file.string(), spec);
}

}  // namespace gridmax::host
