#include "base/refuse.hpp"
#include "command.hpp"
#include "console.hpp"
#include "problem_choice.hpp"

namespace gridmax::cli {
namespace {

Status run(const Arguments& arguments) {
  if (arguments.operands.size() > 1 ||
      (arguments.operands.empty() && !arguments.has("--statement"))) {
    throw error({"name one problem's folder, or give --statement FILE",
                 "문제 폴더 하나를 적거나 '--statement 파일'을 주세요"});
  }
  print(judge::limits_text(problem_to_read(arguments), language()));
  return Status::done;
}

}  // namespace

Command limits_command() {
  return {"limits",
          {"FOLDER | --statement FILE", "폴더 | --statement 파일"},
          {"Print what is understood of a problem's limits, for --limits",
           "문제의 제한을 어떻게 이해했는지 --limits 형식으로 출력합니다"},
          {"gridmax limits --statement problem.md > limits.txt"},
          reading_flags,
          run};
}

}  // namespace gridmax::cli
