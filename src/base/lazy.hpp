#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace gridmax {

/// A value that is made just once, by whichever thread first asks. Copies share it.
template <class Value>
class Lazy {
 public:
  explicit Lazy(std::function<Value()> make) : state_(std::make_shared<State>()) {
    state_->make = std::move(make);
  }

  const Value& operator()() const {
    const std::lock_guard lock(state_->mutex);
    if (!state_->value) state_->value.emplace(state_->make());
    return *state_->value;
  }

 private:
  struct State {
    std::mutex mutex;
    std::function<Value()> make;
    std::optional<Value> value;
  };

  std::shared_ptr<State> state_;
};

}  // namespace gridmax
