#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/verdict/trial.hpp"

// Finding an answer of one number among prompts, labels and debugging lines.
namespace gridmax::judge {

/// Reads answers from the place in a solution's output that is right most often.
class AnswerReader {
 public:
  explicit AnswerReader(const Trials& trials);

  [[nodiscard]] std::optional<Score> read(std::string_view output) const;

 private:
  std::string place_;
};

}  // namespace gridmax::judge
