#pragma once

#include <thread>

#include "gridmax/judge.hpp"

namespace gridmax::judge {

/// What a Step's activity may be.
namespace activity {
inline constexpr Phrase kCompiling{"compiling", "컴파일 중"};
inline constexpr Phrase kTesting{"testing", "채점 중"};
inline constexpr Phrase kStudying{"studying the failure", "틀린 이유를 찾는 중"};
inline constexpr Phrase kShrinking{"shrinking", "반례를 줄이는 중"};
inline constexpr Phrase kChecking{"checking the rules", "규칙을 하나씩 검사하는 중"};
inline constexpr Phrase kTiming{"timing", "시간을 재는 중"};
inline constexpr Phrase kEditing{"trying edits", "코드를 조금씩 고쳐 보는 중"};
inline constexpr Phrase kProving{"proving a fix", "고친 코드를 채점하는 중"};
inline constexpr Phrase kSanitizing{"building with run-time checks",
                                    "실행 검사를 넣어 컴파일하는 중"};
}  // namespace activity

/// Tells the caller what is going on, from the caller's own thread alone.
class Progress {
 public:
  explicit Progress(const Options& options) : options_(options) {}

  /// Throws Cancelled if that is due.
  void operator()(const Phrase& activity, std::size_t done = 0, std::size_t total = 0) const {
    if (options_.cancel != nullptr && *options_.cancel) throw Cancelled();
    if (!options_.progress || std::this_thread::get_id() != owner_) return;
    options_.progress(
        {activity.in(options_.language), static_cast<int>(done), static_cast<int>(total)});
  }

 private:
  const Options& options_;
  std::thread::id owner_ = std::this_thread::get_id();
};

}  // namespace gridmax::judge
