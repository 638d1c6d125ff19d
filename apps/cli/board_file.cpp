#include "board_file.hpp"

#include "base/formatted.hpp"
#include "base/platform/system.hpp"
#include "base/text.hpp"
#include "console.hpp"

namespace gridmax::cli {
namespace {

template <class Work>
auto as_file_error(Work work) {
  try {
    return work();
  } catch (const platform::SystemError& error) {
    throw FileError(error.text());
  }
}

}  // namespace

FileError::FileError(const std::string& name, const InputError& error)
    : Error(worded({"{0}:{1}: {2}", "{0}:{1}: {2}"}, printable(name), error.line(),
                   Text{error.what(), error.message(Language::korean)})) {}

BoardFile::BoardFile(const std::string& path)
    : file_(as_file_error([&] { return platform::InputFile(path); })) {}

Input BoardFile::input() {
  Input input([this, started = false](char* buffer, std::size_t capacity) mutable {
    if (!std::exchange(started, true) && file_.is_terminal()) {
      remark({"waiting for a board: type or paste it, then press {0}",
              "판을 입력하거나 붙여 넣은 뒤 {0}를 누르세요"},
             platform::end_of_input_keys());
    }
    return as_file_error([&] { return file_.read(buffer, capacity); });
  });
  input.size_hint = file_.size();
  input.on_title = [this](std::int64_t line, std::string_view title) {
    note(tell({"{0}:{1}: note: skipped the title '{2}'",
               "{0}:{1}: 참고: 제목 줄을 건너뛰었습니다: '{2}'"},
              printable(name()), line, title));
  };
  return input;
}

std::vector<std::string> paths_or_input(const Arguments& arguments) {
  return arguments.paths().empty() ? std::vector<std::string>{"-"} : arguments.paths();
}

std::string only_path(const Arguments& arguments) {
  arguments.allow_paths(1);
  return paths_or_input(arguments).front();
}

}  // namespace gridmax::cli
