#pragma once

#include <cerrno>

#include <string_view>
#include <system_error>

#include "gridmax/error.hpp"

namespace gridmax::platform {

inline constexpr Phrase kCannotOpen{"cannot open", "열 수 없습니다"};
inline constexpr Phrase kCannotRead{"cannot read", "읽을 수 없습니다"};
inline constexpr Phrase kCannotWrite{"cannot write", "쓸 수 없습니다"};
inline constexpr Phrase kCannotStart{"cannot start", "시작할 수 없습니다"};

inline int errno_of(const std::error_code& error) {
  return error.default_error_condition().value();
}

/// A call that the system refused: "`subject`: `action`: the text of `code`".
class SystemError : public Error {
 public:
  SystemError(std::string_view file, const Phrase& action, int code);
  SystemError(const Text& subject, const Phrase& action, int code);

  [[nodiscard]] int code() const { return code_; }

 private:
  int code_;
};

/// Whoever was reading our output has left, so there is nothing more to do or say.
inline bool is_closed_pipe(const Error& error) {
  const auto* system = dynamic_cast<const SystemError*>(&error);
  return system != nullptr && system->code() == EPIPE;
}

}  // namespace gridmax::platform
