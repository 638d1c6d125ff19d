#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/verdict/trial.hpp"

// Finding an answer of one number among prompts, labels and debugging lines.
namespace gridmax::judge {

/// Whether every run that finished has the right answer in one and the same place in its output,
/// and several have more besides.
bool hides_right_answer(const Trials& trials);

/// Reads answers from the place in a solution's output that is right most often.
class AnswerReader {
 public:
  explicit AnswerReader(const Trials& trials);

  [[nodiscard]] std::optional<Score> read(std::string_view output) const;

 private:
  std::string place_;
};

}  // namespace gridmax::judge
