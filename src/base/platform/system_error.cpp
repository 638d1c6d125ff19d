#include "base/platform/system_error.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace gridmax::platform {
namespace {

// A static program cannot load the C library's own translations.
Text cause_of(int code) {
  constexpr auto kKorean =
      std::to_array<std::pair<int, std::string_view>>({{ENOENT, "그런 파일이나 폴더가 없습니다"},
                                                       {EACCES, "권한이 없습니다"},
                                                       {EPERM, "허용되지 않는 작업입니다"},
                                                       {EISDIR, "파일이 아니라 폴더입니다"},
                                                       {ENOTDIR, "폴더가 아닙니다"},
                                                       {EEXIST, "이미 있습니다"},
                                                       {ENOSPC, "디스크에 남은 공간이 없습니다"},
                                                       {EINVAL, "이름이나 값이 올바르지 않습니다"},
                                                       {EFBIG, "파일이 너무 큽니다"},
                                                       {EROFS, "읽기 전용입니다"},
                                                       {ENAMETOOLONG, "이름이 너무 깁니다"},
                                                       {ELOOP, "심볼릭 링크가 너무 깊습니다"},
                                                       {ENOMEM, "메모리가 부족합니다"},
                                                       {EMFILE, "열린 파일이 너무 많습니다"},
                                                       {EAGAIN, "시스템 자원이 부족합니다"},
                                                       {ENOEXEC, "실행할 수 없는 형식입니다"},
                                                       {EIO, "입출력 오류입니다"}});
  Text cause{std::generic_category().message(code), formatted("시스템 오류 {}번", code)};
  for (const auto& [known, korean] : kKorean) {
    if (known == code) cause.korean = korean;
  }
  return cause;
}

}  // namespace

SystemError::SystemError(std::string_view file, const Phrase& action, int code)
    : SystemError(verbatim(printable(file)), action, code) {}

SystemError::SystemError(const Text& subject, const Phrase& action, int code)
    : Error(worded({"{0}: {1}: {2}", "{0}: {1}: {2}"}, subject, action, cause_of(code))),
      code_(code) {}

}  // namespace gridmax::platform
