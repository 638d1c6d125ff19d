#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace gridmax {

/// A value that is made just once, by whichever thread first asks. Copies share it.
/// If the making throws, the next to ask tries again.
template <class Value, class... Arguments>
class Lazy {
 public:
  explicit Lazy(std::function<Value(Arguments...)> make) : state_(std::make_shared<State>()) {
    state_->make = std::move(make);
  }

  const Value& operator()(Arguments... arguments) const {
    const std::lock_guard lock(state_->mutex);
    if (!state_->value) state_->value.emplace(state_->make(arguments...));
    return *state_->value;
  }

  /// Null if nobody has asked yet.
  [[nodiscard]] const Value* if_made() const {
    const std::lock_guard lock(state_->mutex);
    return state_->value ? &*state_->value : nullptr;
  }

 private:
  struct State {
    std::mutex mutex;
    std::function<Value(Arguments...)> make;
    std::optional<Value> value;
  };

  std::shared_ptr<State> state_;
};

}  // namespace gridmax
