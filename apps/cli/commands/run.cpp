#include "base/platform/input_file.hpp"
#include "base/platform/interrupt.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "entries.hpp"
#include "host/process/source_file.hpp"
#include "judge/report/json.hpp"
#include "judge/report/single_run.hpp"
#include "judge_flags.hpp"
#include "output_style.hpp"
#include "problem_choice.hpp"

namespace gridmax::cli {
namespace {

Flags flags() {
  Flags all = judge_flags();
  std::erase_if(all, [](const Flag& flag) {
    return is_among(
        flag.name,
        "--seed --max-size --keep-going --study --fix --trace --compare --data --no-grow");
  });
  return all + Flags{{"--json", {}, {"print one JSON object", "JSON 객체 하나를 출력합니다"}}};
}

Status run(const Arguments& given) {
  constexpr std::size_t kMostInputBytes = 256 << 20;
  auto [problem, operands] = chosen_problem(given);
  Arguments arguments = given;
  const std::size_t most = operands + (given.after_dashes ? 1 : 2);
  if (given.operands.size() > most)
    throw error({"run takes one source, and at most one input",
                 "run 명령에는 소스 하나와 입력 파일 하나만 줄 수 있습니다"});
  const std::string path = given.operands.size() == most ? given.operands.back() : "-";
  arguments.operands.resize(std::min(given.operands.size(), most - 1));
  const judge::Submission submission = chosen_submission(arguments, operands);
  problem.judged = {submission.source};
  platform::catch_terminations();

  const judge::Judge judge(problem, chosen_judge_options(arguments));
  if (path == "-" && platform::InputFile(path).is_terminal()) {
    remark({"type the input, and end it with Ctrl-D, or on Windows with Ctrl-Z and Enter",
            "입력을 적고 Ctrl-D를 누르세요. 윈도우에서는 Ctrl-Z와 Enter입니다"});
  }
  const judge::Report report =
      judge.run(submission, replaced(host::read_text(path, kMostInputBytes), "\r\n", "\n"));
  for (const std::string& warning : report.warnings) remark({"warning: {0}", "경고: {0}"}, warning);
  print(arguments.has("--json") ? report::single_run_json(report) + '\n'
                                : report::single_run_text(report, output_style()));
  if (!report::is_judged(report))
    throw error({"the right answer is not known; give a right solution with --reference",
                 "정답을 알 수 없습니다. --reference 옵션으로 정답 코드를 알려 주세요"});
  return report.verdict == judge::Verdict::accepted ? Status::done : Status::no;
}

}  // namespace

Command run_command() {
  return {"run",
          {"PROBLEM SOURCE [INPUT]", "문제 소스 [입력]"},
          {"Run a solution on one input, beside the right answer",
           "입력 하나로 풀이를 실행하고 정답과 함께 보여 줍니다"},
          {"gridmax run candy my.py board.txt", "gridmax run --reference slow.py my.cpp < mine.in"},
          flags,
          run};
}

}  // namespace gridmax::cli
