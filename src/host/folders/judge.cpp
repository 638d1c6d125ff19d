#include "base/refuse.hpp"
#include "gridmax/problem.hpp"
#include "host/folders/functions.hpp"
#include "host/folders/layouts.hpp"
#include "host/process/process_executor.hpp"
#include "host/process/source_file.hpp"
#include "judge/problem/problem_task.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/reporting.hpp"

namespace gridmax::judge {
namespace {

// A helper that the user names may need the problem's testlib.h.
void add_named_programs(const Problem& problem, ProblemSpec& spec) {
  const auto program = [&](const std::filesystem::path& path, BuildMode mode) {
    Source source = host::read_program(path, mode);
    if (!problem.folder.empty())
      append(source.include_folders, host::header_folders(problem.folder));
    return source;
  };
  for (const auto& path : problem.references)
    spec.references.push_back(
        {program(path, BuildMode::contest), ProblemSpec::Reference::Role::named});
  for (const auto& path : problem.generators)
    spec.generators.push_back({program(path, BuildMode::tool)});
  for (const auto& path : problem.validators)
    spec.validators.push_back({program(path, BuildMode::tool)});
  if (!problem.checker) return;
  spec.checkers = {program(*problem.checker, BuildMode::tool)};
  spec.checker_style = ProblemSpec::CheckerStyle::testlib;
}

void allow_error(double tolerance, ProblemSpec& spec) {
  spec.comparison.absolute_error = spec.comparison.relative_error = tolerance;
  spec.needs_checker = false;
  if (spec.checkers.empty()) return;
  spec.warnings.push_back(worded({"--tolerance has no effect, since {0} judges the output",
                                  "출력은 {0}에서 판정하므로 --tolerance 옵션은 효과가 없습니다"},
                                 printable(spec.checkers.front().name)));
}

ProblemSpec spec_of(const Problem& problem) {
  const bool has_folder = !problem.folder.empty();
  const std::string name = !problem.name.empty() ? problem.name
                           : has_folder || problem.references.empty()
                               ? problem.folder.string()
                               : problem.references.front().string();
  ProblemSpec spec = has_folder ? host::read_problem(problem.folder, name) : ProblemSpec{name};
  spec.grows = problem.grows;
  if (problem.data) {
    const CaseSettings usual = spec.cases.empty() ? CaseSettings{} : spec.cases.back().settings;
    spec.cases = host::cases_under(*problem.data);
    for (ProblemSpec::StoredCase& one : spec.cases) one.settings = usual;
    spec.generators.clear();
  }
  add_named_programs(problem, spec);
  host::drive_functions(spec);
  if (problem.tolerance) allow_error(*problem.tolerance, spec);
  if (!spec.cases.empty() || !spec.generators.empty()) return spec;
  throw error({"{0} has no cases: it needs .in files, or a generator (--generator)",
               "{0}: 케이스가 없습니다. .in 파일이나 생성기(--generator)가 필요합니다"},
              printable(problem.data ? problem.data->string() : name));
}

}  // namespace

struct Judge::Parts {
  Options options;
  host::ProcessExecutor executor{options.cancel, options.cache};
  std::unique_ptr<Task> task{};
};

Judge::Judge(const Problem& problem, const Options& options) : parts_(new Parts{options}) {
  if (problem.puzzle != nullptr) {
    parts_->task = std::make_unique<PuzzleTask>(*problem.puzzle, options);
    return;
  }
  const Progress progress(options);
  progress({"building the problem's programs", "문제의 프로그램을 컴파일하는 중"});
  parts_->task = std::make_unique<ProblemTask>(spec_of(problem), parts_->executor, options);
}

Judge::~Judge() = default;

Report Judge::test(const Submission& submission) const {
  Source source = host::read_source(submission);
  const bool is_as_usual =
      !submission.language && submission.standard.empty() && submission.command.empty();
  if (is_as_usual && PuzzleTask::of(*parts_->task) == nullptr)
    host::apply_language_tag(submission.source, source);
  return report::judged(*parts_->task, parts_->executor, source, parts_->options);
}

void Judge::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  parts_->executor.for_each(count, work);
}

std::vector<std::string> Judge::rule_ids() const {
  std::vector<std::string> ids;
  if (const PuzzleTask* puzzle = PuzzleTask::of(*parts_->task)) {
    for (const cases::Rule& rule : puzzle->rules()) ids.emplace_back(rule.id);
  }
  return ids;
}

}  // namespace gridmax::judge
