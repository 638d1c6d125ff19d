#include <algorithm>
#include <mutex>
#include <set>

#include "base/platform/interrupt.hpp"
#include "base/platform/system_error.hpp"
#include "base/refuse.hpp"
#include "command.hpp"
#include "console.hpp"
#include "given_cases.hpp"
#include "judge/report/text.hpp"
#include "judge/report/wording.hpp"
#include "judge_flags.hpp"
#include "memory.hpp"
#include "output_style.hpp"
#include "problem_choice.hpp"
#include "test_output.hpp"
#include "watching.hpp"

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
               {"--watch",
                {},
                {"judge it again each time that it is saved",
                 "파일을 저장할 때마다 다시 채점합니다"}},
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

/// Judges the entries side by side, and shows them in order.
class Grading {
 public:
  Grading(std::span<const Entry> entries, TestOutput& output)
      : entries_(entries), output_(output), grades_(entries.size()), is_done_(entries.size()) {}

  void listen_to(judge::Options& options) {
    options.progress = [this](const judge::Step& step) { show_progress(step); };
    if (!output_.is_in_full()) return;
    options.on_verdict = [this](const judge::Report& report) {
      clear_and_warn(report.warnings);
      print(report::verdict_text(report, output_style()));
    };
  }

  std::vector<report::Grade> run(const judge::Judge& judge) {
    judge.for_each(entries_.size(), [&](std::size_t at) {
      const report::Grade& grade = grades_[at] = graded(judge, entries_[at]);
      const std::lock_guard lock(mutex_);
      is_done_[at] = true;
      if (grade.report && grade.report->was_cancelled && !platform::interrupt_flag())
        throw Cancelled();  // by a save
      clear_and_warn(grade.report ? grade.report->warnings : std::vector<std::string>{});
      for (; shown_ < entries_.size() && is_done_[shown_]; ++shown_)
        output_.show(entries_[shown_], grades_[shown_]);
      platform::throw_if_interrupted();
    });
    return std::move(grades_);
  }

 private:
  static report::Grade graded(const judge::Judge& judge, const Entry& entry) {
    if (entry.trouble) return {entry.student, {}, entry.trouble->in(language())};
    try {
      return {entry.student, entry.submission
                                 ? judge.test(*entry.submission)
                                 : report::without_submission(entry.rivals, language())};
    } catch (const Error& error) {
      if (platform::is_closed_pipe(error)) throw;
      return {entry.student, {}, error.text().in(language())};
    }
  }

  void show_progress(const judge::Step& step) {
    const std::lock_guard lock(mutex_);
    const std::string activity = tell({"judging", "채점 중"});
    const auto done = static_cast<int>(std::count(is_done_.begin(), is_done_.end(), true));
    status_.show(progress_text(
        entries_.size() == 1 ? step
                             : judge::Step{activity, done, static_cast<int>(entries_.size())}));
  }

  void clear_and_warn(const std::vector<std::string>& warnings) {
    status_.clear();
    for (const std::string& warning : warnings) {
      if (warned_.insert(warning).second) remark({"warning: {0}", "경고: {0}"}, warning);
    }
  }

  std::span<const Entry> entries_;
  TestOutput& output_;
  std::vector<report::Grade> grades_;
  std::mutex mutex_;  // guards the console, and the members below
  std::vector<bool> is_done_;
  std::size_t shown_ = 0;
  std::set<std::string> warned_;
  StatusLine status_;
};

Status judge_all(const Arguments& arguments, const std::atomic<bool>& cancel) {
  auto [problem, operands] = chosen_problem(arguments);
  platform::catch_terminations();
  Rosters rosters({arguments.text("--report").value_or(""), arguments.text("--save").value_or(""),
                   arguments.text("--csv").value_or("")});
  const std::vector<Entry> entries = chosen_entries(arguments, operands, rosters);
  for (const Entry& entry : entries) {
    if (entry.submission) problem.judged.push_back(entry.submission->source);
  }
  judge::Options options = chosen_judge_options(arguments);
  options.cancel = &cancel;
  TestOutput output(arguments, operands, problem.name, entries);
  if (const auto folder = arguments.text("--data"); folder && problem.puzzle != nullptr)
    options.data = read_given_cases(*folder, *problem.puzzle, options);

  Grading grading(entries, output);
  grading.listen_to(options);
  const bool is_one_source =
      entries.size() == 1 && !entries.front().is_from_folder && !entries.front().file.empty();
  if (is_one_source && !arguments.has("--fresh")) {
    const Memory memory(arguments, problem, entries.front().file);
    options.last_failure = memory.recall();
    options.on_verdict = [memory, show = options.on_verdict](const judge::Report& report) {
      memory.note(report);
      if (show) show(report);
    };
  }
  const judge::Judge judge(problem, options);
  const std::vector<report::Grade> grades = grading.run(judge);
  output.write_grades(grades, judge.title(), judge.rule_ids());
  Status status = Status::done;
  for (const report::Grade& grade : grades) {
    if (!grade.report) return Status::refused;
    if (grade.report->verdict != judge::Verdict::accepted) status = Status::no;
  }
  return status;
}

Status run(const Arguments& arguments) {
  if (!arguments.has("--watch")) return judge_all(arguments, platform::interrupt_flag());
  const std::filesystem::path source =
      chosen_submission(arguments, chosen_problem(arguments).operands).source;
  if (!std::filesystem::is_regular_file(source))
    throw error({"--watch needs a source file that exists",
                 "--watch 옵션에는 이미 있는 소스 파일이 필요합니다"});
  on_each_save(source, [&](const std::atomic<bool>& cancel) { judge_all(arguments, cancel); });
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
