#include <algorithm>
#include <mutex>

#include "base/platform/folders.hpp"
#include "base/platform/interrupt.hpp"
#include "base/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "given_cases.hpp"
#include "host/folders/layouts.hpp"
#include "host/process/process_executor.hpp"
#include "host/process/source_file.hpp"
#include "judge/pipeline.hpp"
#include "judge/problem/problem_task.hpp"
#include "judge/puzzle/check_rules.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/text.hpp"
#include "judge/report/wording.hpp"
#include "judge_flags.hpp"
#include "output_style.hpp"
#include "problem_choice.hpp"
#include "test_output.hpp"

namespace gridmax::cli {
namespace {

Flags flags() {
  return judge_flags() +
         Flags{{"--save",
                kFolder,
                {"write the failing input and its answer", "반례와 정답을 파일로 저장합니다"}},
               {"--csv",
                kFile,
                {"write a row for each student; implies --keep-going",
                 "학생마다 한 줄씩 표로 저장합니다 (--keep-going 포함)"}},
               {"--report",
                kFolder,
                {"write a page for the class, and one for each student",
                 "반 전체와 학생별 보고서를 웹 페이지로 저장합니다"}},
               {"--json",
                {},
                {"print one JSON object for each solution",
                 "풀이마다 JSON 객체를 하나씩 출력합니다"}}};
}

std::string progress_text(const judge::Step& step) {
  constexpr int kBarLength = 30;
  if (step.total == 0) return formatted("{}...", step.activity);
  return formatted("{} [{:<{}}] {}/{}", step.activity,
                   std::string(kBarLength * step.done / step.total, '#'), kBarLength, step.done,
                   step.total);
}

std::unique_ptr<judge::Task> task_for(ProblemChoice choice, const Arguments& arguments,
                                      judge::Executor& executor, judge::Options& options) {
  if (choice.puzzle != nullptr) {
    const cases::Contest contest = cases::contest_of(*choice.puzzle, options.settings);
    if (const auto folder = arguments.text("--data"))
      options.data = read_given_cases(*folder, contest);
    auto task = std::make_unique<judge::PuzzleTask>(*choice.puzzle, options);
    if (task->has_given_cases()) check_stored_answers(*task);
    return task;
  }
  StatusLine status;
  status.show(tell({"building the problem's programs...", "문제의 프로그램을 컴파일하는 중..."}));
  const auto limits = [&options,
                       allowance = choice.problem.allowance](judge::SourceLanguage language) {
    const judge::Limits own = judge::limits_for(allowance, language, options);
    return judge::Bounds{own.time, own.megabytes};
  };
  return std::make_unique<judge::ProblemTask>(
      std::move(choice.problem), executor,
      judge::ProblemTask::Choices{options.seed, !arguments.has("--no-grow"), limits});
}

/// Judges the entries side by side, and shows them in order.
class Grading {
 public:
  Grading(judge::Task& task, judge::Executor& executor, const judge::Options& options,
          std::span<const Entry> entries, TestOutput& output)
      : task_(task),
        executor_(executor),
        options_(options),
        entries_(entries),
        output_(output),
        grades_(entries.size()),
        is_done_(entries.size()) {}

  std::vector<report::Grade> run() {
    executor_.for_each(entries_.size(), [&](std::size_t at) {
      grades_[at] = graded(entries_[at]);
      const std::lock_guard lock(mutex_);
      is_done_[at] = true;
      clear_and_warn();
      for (; shown_ < entries_.size() && is_done_[shown_]; ++shown_)
        output_.show(entries_[shown_], grades_[shown_]);
      platform::throw_if_interrupted();
    });
    return std::move(grades_);
  }

 private:
  report::Grade graded(const Entry& entry) {
    report::Grade grade{entry.student};
    if (!entry.submission) {
      grade.report = report::in_words(judge::without_submission(entry.rivals), task_, language());
      return grade;
    }
    judge::Options options = options_;
    options.progress = [this](const judge::Step& step) { show_progress(step); };
    bool shows_verdict = output_.is_in_full();
    const auto on_verdict = [&](const judge::Result& result) {
      if (!std::exchange(shows_verdict, false)) return;
      clear_and_warn();
      print(report::verdict_text(report::in_words(result, task_, language()), output_style()));
    };
    try {
      const judge::Source source = source_of(*entry.submission);
      grade.source = source.text;
      const judge::Result result = judge::examine(task_, executor_, source, options, on_verdict);
      on_verdict(result);
      grade.report = report::in_words(result, task_, language());
    } catch (const Error& error) {
      grade.trouble = error.text().in(language());
    }
    return grade;
  }

  [[nodiscard]] judge::Source source_of(const judge::Submission& submission) const {
    judge::Source source = host::read_source(submission);
    const bool is_as_usual = !submission.language && submission.standard.empty();
    if (task_.contest() == nullptr && submission.command.empty() && is_as_usual)
      host::apply_language_tag(submission.source, source);
    return source;
  }

  void show_progress(const judge::Step& step) {
    const std::lock_guard lock(mutex_);
    const std::string activity = tell({"judging", "채점 중"});
    status_.show(progress_text(
        entries_.size() == 1
            ? step
            : judge::Step{activity,
                          static_cast<int>(std::count(is_done_.begin(), is_done_.end(), true)),
                          static_cast<int>(entries_.size())}));
  }

  void clear_and_warn() {
    status_.clear();
    for (const Text& warning : task_.take_warnings())
      remark({"warning: {0}", "경고: {0}"}, warning);
  }

  judge::Task& task_;
  judge::Executor& executor_;
  const judge::Options& options_;
  std::span<const Entry> entries_;
  TestOutput& output_;
  std::vector<report::Grade> grades_;
  std::mutex mutex_;  // guards the console, and the members below
  std::vector<bool> is_done_;
  std::size_t shown_ = 0;
  StatusLine status_;
};

Status run(const Arguments& arguments) {
  ProblemChoice choice = chosen_problem(arguments);
  const std::vector<Entry> entries = chosen_entries(arguments, choice.operands);
  judge::Options options = chosen_judge_options(arguments);
  TestOutput output(arguments, choice.operands, choice.name(), entries);
  platform::catch_terminations();
  host::ProcessExecutor executor(options.cancel, platform::cache_folder());
  const auto task = task_for(std::move(choice), arguments, executor, options);
  const std::vector<report::Grade> grades =
      Grading(*task, executor, options, entries, output).run();

  std::vector<std::string> check_ids;
  for (const auto& check : judge::checklist_of(*task, {})) check_ids.emplace_back(check.rule.id);
  output.write_grades(grades, check_ids);
  Status status = Status::done;
  for (const report::Grade& grade : grades) {
    if (!grade.report) return Status::refused;
    if (grade.report->verdict != judge::Verdict::accepted) status = Status::no;
  }
  return status;
}

}  // namespace

Command test_command() {
  return {
      "test",
      {"PROBLEM SOURCE... | PROBLEM -- COMMAND...", "문제 소스... | 문제 -- 명령..."},
      {"Judge a solution: its smallest failing input, and why it fails",
       "풀이를 채점하고, 가장 작은 반례와 틀린 이유를 찾습니다"},
      {"gridmax test garage my_solution.py", "gridmax test 14502 my.py --archive testcase-ac",
       "gridmax test --reference slow.py --generator gen.py my.cpp",
       "gridmax test candy class/ --csv grades.csv --report report",
       "gridmax test tetromino --max-size 50 -- dotnet Solution.dll"},
      flags,
      run,
      [] {
        return tell(
            {"\nA PROBLEM is a puzzle's name, a folder, or an id in the archive. A SOURCE may be\n"
             "a folder, with a file or a subfolder for each student.\n"
             "\nThis is no sandbox: the solution runs with your rights, and so do a problem's\n"
             "own programs.\n",
             "\n'문제'에는 퍼즐 이름, 문제 폴더, 저장소의 문제 번호를 적습니다. '소스'에는\n"
             "학생마다 파일이나 하위 폴더가 하나씩 든 폴더를 적어도 됩니다.\n"
             "\n샌드박스가 아닙니다. 풀이도, 문제에 든 프로그램도 내 계정의 권한으로 "
             "실행됩니다.\n"});
      }};
}

}  // namespace gridmax::cli
