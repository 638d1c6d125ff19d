#include "judge/problem/tool.hpp"

#include "base/refuse.hpp"

namespace gridmax::judge {
namespace {

std::shared_ptr<const Source> as_problems_own(Source source) {
  source.is_problems_own = true;
  return std::make_shared<const Source>(std::move(source));
}

}  // namespace

Tool::Tool(Source source)
    : source_(as_problems_own(std::move(source))),
      build_([own = source_](Executor& executor) -> Build {
        const std::string name = printable(own->name);
        try {
          const Program program = executor.build(*own);
          if (program.built) return {program};
          blame_missing_library(program);
          return {{},
                  worded({"{0} does not compile:\n{1}", "{0} 파일이 컴파일되지 않습니다:\n{1}"},
                         name, printable_lines(both_ends(trimmed(program.messages), 400)))};
        } catch (const Error& error) {
          return {{},
                  worded({"{0} cannot be built: {1}", "{0} 파일을 빌드할 수 없습니다: {1}"}, name,
                         error.text())};
        }
      }) {}

std::string Tool::name() const { return printable(source_->name); }

std::string Tool::stem() const { return std::filesystem::path(source_->name).stem().string(); }

const Program* Tool::program(Executor& executor) const {
  const Build& build = build_(executor);
  return build.program ? &*build.program : nullptr;
}

std::optional<Text> Tool::known_trouble() const {
  const Build* build = build_.if_made();
  return build != nullptr && !build->program ? std::optional(build->trouble) : std::nullopt;
}

const Program& Tool::required(Executor& executor) const {
  if (program(executor) == nullptr) throw Error(trouble(executor));
  return *program(executor);
}

std::string on_one_line(std::string_view text, std::size_t bytes_at_each_end) {
  return printable(replaced(both_ends(trimmed(text), bytes_at_each_end), "\n", " "));
}

std::string first_words(const Outcome& outcome) {
  constexpr std::size_t kBytesAtEachEnd = 100;
  const std::string_view said = trimmed(outcome.errors.empty() ? outcome.output : outcome.errors);
  const std::string_view line =
      outcome.crash.cause.empty() ? said.substr(0, said.find('\n')) : outcome.crash.cause;
  return on_one_line(line, kBytesAtEachEnd);
}

Text how_it_failed(const Outcome& outcome) {
  if (outcome.ending == Ending::out_of_time) return worded({"out of time", "시간 초과"});
  if (outcome.ending == Ending::out_of_memory) return worded({"out of memory", "메모리 초과"});
  if (outcome.ending == Ending::too_much_output) return worded({"too much output", "출력 초과"});
  if (outcome.ending == Ending::signalled) return verbatim(outcome.signal);
  if (!outcome.errors.empty()) return verbatim(first_words(outcome));
  return worded({"exit status {0}", "종료 코드 {0}"}, outcome.status);
}

void blame_missing_library(const Program& program) {
  // GCC and Clang differ in their words, but both put the header after these.
  if (!contains(program.messages, "fatal error: boost/") &&
      !contains(program.messages, "fatal error: 'boost/"))
    return;
  throw error(
      {"the program needs Boost, which is not installed. Get it from boost.org, or on Debian and "
       "Ubuntu with: apt install libboost-dev",
       "컴파일하려면 Boost가 필요합니다. boost.org에서 받거나, 데비안과 "
       "우분투에서는 이렇게 설치하세요: apt install libboost-dev"});
}

}  // namespace gridmax::judge
