#include "judge_flags.hpp"

#include <algorithm>
#include <limits>

#include "base/platform/folders.hpp"
#include "base/platform/interrupt.hpp"
#include "base/platform/system.hpp"
#include "base/refuse.hpp"
#include "console.hpp"
#include "entries.hpp"
#include "gridmax/parser.hpp"
#include "host/process/source_file.hpp"
#include "problem_choice.hpp"
#include "puzzle_choice.hpp"
#include "seed_flag.hpp"

namespace gridmax::cli {

Flags judge_flags() {
  const Text replaces{"in place of the contest's limit", "문제의 제한 대신 씁니다"};
  return seed_flags() +
         Flags{
             {"--time-limit", kSeconds, replaces},
             {"--memory-limit", {"MB", "MB"}, replaces},
             {"--time-scale",
              {"X", "X"},
              {"multiply the time limit, for a slow machine",
               "느린 컴퓨터를 위해 시간 제한을 X배로 늘립니다"}},
             {"--max-size",
              {"N", "N"},
              {"leave out boards with a longer side", "한 변이 N보다 긴 판은 뺍니다"}},
             {"--language", kName, verbatim(join(language_names(), "|"))},
             {"--std",
              kName,
              {"build by this standard alone, such as c++17",
               "c++17처럼 표준을 하나로 정해 컴파일합니다"}},
             {"--keep-going",
              {},
              {"run every case, and report how many passed",
               "틀려도 끝까지 채점하고 통과한 개수를 알려 줍니다"}},
             {"--study",
              kSeconds,
              {"the most time for checks, suspects and a fix (default: 20)",
               "규칙 검사와 고칠 줄 찾기에 쓸 최대 시간 (기본값: 20)"}},
             {"--fix", {}, {"print the fix, if one is found", "고치는 방법을 찾으면 보여 줍니다"}},
             {"--trace",
              {},
              {"print every step of the failing run", "반례를 실행하는 모든 단계를 보여 줍니다"}},
             {"--compare",
              kFile,
              {"a version that passes: find the part of it that matters",
               "통과하는 다른 코드와 비교해서 어느 부분이 중요한지 찾습니다"}},
             {"--fresh",
              {},
              {"neither try nor remember the last failing input",
               "지난번에 틀린 입력을 먼저 넣지도, 기억하지도 않습니다"}},
             {"--data",
              {"PATH", "경로"},
              {"use this file, or this folder's .in files, and no generated cases",
               "자동으로 만든 케이스 대신 이 파일이나 폴더의 .in 파일을 씁니다"}}} +
         problem_flags() + setting_flags();
}

judge::Options chosen_judge_options(const Arguments& arguments) {
  judge::Options options{
      .seed = chosen_seed(arguments),
      .megabytes = arguments.integer("--memory-limit", 1, 1'000'000),
      .time_scale = arguments.positive("--time-scale").value_or(1),
      .max_size = arguments.integer("--max-size", 1, std::numeric_limits<int>::max()),
      .keep_going = arguments.has("--keep-going") || arguments.has("--csv"),
      .cancel = &platform::interrupt_flag(),
      .language = language(),
      .settings = chosen_settings(arguments),
      .study = Seconds(arguments.not_negative("--study").value_or(20)),
      .parser = &judge::parser(),
      .cache = platform::cache_folder()};
  if (const auto limit = arguments.positive("--time-limit")) options.time_limit = Seconds(*limit);
  if (arguments.has("--trace") || arguments.has("--report"))
    options.tracing = judge::Tracing::whole;
  else if (arguments.has("--json"))  // it has no key steps
    options.tracing = judge::Tracing::coverage;
  if (const auto path = arguments.text("--compare"))
    options.compare = {std::filesystem::path(*path).filename().string(),
                       host::read_text(*path, 16 * judge::kMegabyte)};
  return options;
}

std::string repeat_command(const Arguments& arguments, std::size_t problem_operands,
                           const judge::Submission& submission) {
  std::vector<std::string> command{"gridmax", "test"};
  if (problem_operands > 0) command.push_back(arguments.operands.front());
  if (submission.command.empty()) command.push_back(submission.source.string());
  if (!arguments.has("--seed")) command.insert(command.end(), {"--seed", "1"});
  for (const Flag& flag : judge_flags()) {
    for (const std::string& value : arguments.texts(flag.name)) {
      command.push_back(flag.name);
      if (flag.takes_value()) command.push_back(value);
    }
  }
  if (language() != Language::english)
    command.insert(command.end(), {"--lang", tell(kLanguageCode)});
  if (!submission.command.empty()) command.emplace_back("--");
  command.insert(command.end(), submission.command.begin(), submission.command.end());
  std::transform(command.begin(), command.end(), command.begin(), platform::shell_word);
  return join(command, " ");
}

}  // namespace gridmax::cli
