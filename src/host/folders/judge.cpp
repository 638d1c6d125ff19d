#include "base/refuse.hpp"
#include "gridmax/problem.hpp"
#include "host/folders/layouts.hpp"
#include "host/folders/saved.hpp"
#include "host/process/process_executor.hpp"
#include "host/process/source_file.hpp"
#include "judge/problem/own_limits.hpp"
#include "judge/problem/problem_task.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/reporting.hpp"
#include "judge/syntax/functions.hpp"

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

ProblemSpec as_saved(const Problem& problem, Language language) {
  const bool has_folder = !problem.folder.empty();
  const std::string name = !problem.name.empty()              ? problem.name
                           : !has_folder && problem.statement ? problem.statement->string()
                           : has_folder || problem.references.empty()
                               ? problem.folder.string()
                               : problem.references.front().string();
  ProblemSpec spec = has_folder ? host::read_problem(problem.folder, name) : ProblemSpec{name};
  host::add_saved_problem(problem, language, spec);
  return spec;
}

ProblemSpec spec_of(const Problem& problem, Language language) {
  ProblemSpec spec = as_saved(problem, language);
  spec.grows = problem.grows;
  if (problem.data) {
    const CaseSettings usual = spec.cases.empty() ? CaseSettings{} : spec.cases.back().settings;
    spec.cases = std::filesystem::is_regular_file(*problem.data)
                     ? std::vector{host::case_in(*problem.data)}
                     : host::cases_under(*problem.data);
    for (ProblemSpec::StoredCase& one : spec.cases) one.settings = usual;
    spec.generators.clear();
    spec.terms.has_given_cases = true;
  }
  add_named_programs(problem, spec);
  syntax::drive_functions(spec);
  const bool was_function = spec.function.has_value();
  host::add_limits_file(problem, spec);
  if (!was_function) syntax::drive_functions(spec);
  if (problem.tolerance) allow_error(*problem.tolerance, spec);
  if (!spec.cases.empty() || !spec.generators.empty()) return spec;
  if (spec.constraints && !spec.references.empty()) return spec;
  if (spec.constraints) {
    throw error(
        {"{0} has limits, but no reference to answer their cases; give one with --reference",
         "{0}: 제한은 있지만 답을 구할 정답 코드가 없습니다. --reference 옵션으로 알려 주세요"},
        printable(spec.name));
  }
  throw error({"{0} has no cases: it needs .in files, a statement with examples (--statement), "
               "limits (--limits) or a generator (--generator)",
               "{0}: 케이스가 없습니다. .in 파일, 입출력 예가 있는 문제 설명(--statement), "
               "제한(--limits), 생성기(--generator) 중 하나가 필요합니다"},
              printable(problem.data ? problem.data->string() : spec.name));
}

}  // namespace

std::string limits_text(const Problem& problem, Language language) {
  ProblemSpec spec = as_saved(problem, language);
  host::add_limits_file(problem, spec);
  return known_limits(spec, language);
}

struct Judge::Parts {
  Options options;
  host::ProcessExecutor executor{options.cancel, options.cache};
  std::unique_ptr<Task> task{};
  std::string title{};

  [[nodiscard]] Source source_of(const Submission& submission) const {
    Source source = host::read_source(submission);
    const bool is_as_usual =
        !submission.language && submission.standard.empty() && submission.command.empty();
    if (is_as_usual && PuzzleTask::of(*task) == nullptr)
      host::apply_language_tag(submission.source, source);
    return source;
  }
};

Judge::Judge(const Problem& problem, const Options& options) : parts_(new Parts{options}) {
  if (problem.puzzle != nullptr) {
    parts_->task = std::make_unique<PuzzleTask>(*problem.puzzle, options);
    parts_->title = problem.puzzle->about().title.in(options.language);
    return;
  }
  const Progress progress(options);
  progress({"building the problem's programs", "문제의 프로그램을 컴파일하는 중"});
  ProblemSpec spec = spec_of(problem, options.language);
  // Pages are handed out, so they do not tell where the teacher keeps the problem.
  const std::string name =
      (std::filesystem::path(spec.name) / "").parent_path().filename().string();
  parts_->title = spec.title.empty() ? name : formatted("{} ({})", spec.title, name);
  parts_->task = std::make_unique<ProblemTask>(std::move(spec), parts_->executor, options);
}

Judge::~Judge() = default;

Report Judge::test(const Submission& submission) const {
  return report::judged(*parts_->task, parts_->executor, parts_->source_of(submission),
                        parts_->options);
}

Report Judge::run(const Submission& submission, std::string input) const {
  const Result result = run_solution(*parts_->task, parts_->executor, parts_->source_of(submission),
                                     std::move(input), parts_->options);
  return report::run_in_words(result, *parts_->task, parts_->options.language);
}

std::string Judge::title() const { return parts_->title; }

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
