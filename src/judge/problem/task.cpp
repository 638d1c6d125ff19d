#include "judge/problem/task.hpp"

#include "base/lazy.hpp"

namespace gridmax::judge {

PlannedCase lazily(Size size, std::function<SharedCase()> make) {
  return {size, Lazy<SharedCase>(std::move(make))};
}

std::optional<Mismatch> Task::mismatch(const Case& on, std::string_view output) {
  return Comparison().compare(on.answer, output);
}

bool Task::accepts(const Case& on, std::string_view output) {
  try {
    return !mismatch(on, output);
  } catch (const Error&) {
    return false;
  }
}

std::optional<Scene> Task::picture(const Case& /*on*/, Language /*language*/) const {
  return std::nullopt;
}

}  // namespace gridmax::judge
