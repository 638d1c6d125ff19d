#include "host/process/source_file.hpp"

#include "base/platform/input_file.hpp"
#include "base/refuse.hpp"
#include "judge/run/toolchain.hpp"
#include "solve/reader/text_stream.hpp"

namespace gridmax::host {

std::string read_text(const std::filesystem::path& path, std::size_t most_bytes) {
  return reader::decoded(platform::InputFile(path.string()).read_all(most_bytes));
}

judge::Source read_source(const judge::Submission& submission) {
  if (!submission.command.empty()) return {.command = submission.command};
  const std::filesystem::path& path = submission.source;
  std::string text = read_text(path, 16 * judge::kMegabyte);
  const auto language =
      submission.language ? submission.language : judge::language_of(path.extension().string());
  if (!language) {
    throw error(
        {"{0}: cannot tell its language; name it with --language, or run it with -- COMMAND",
         "{0}: 어떤 언어인지 알 수 없습니다. --language 옵션으로 알려 주거나 '-- 명령' 꼴로 "
         "실행하세요"},
        printable(path.string()));
  }
  const bool takes_standard = contains(judge::toolchain_of(*language).compile, "{standard}");
  return {.name = path.filename().string(),
          .text = std::move(text),
          .language = *language,
          .standard = takes_standard ? submission.standard : "",
          .include_folders = {std::filesystem::absolute(path).parent_path().string()}};
}

}  // namespace gridmax::host
