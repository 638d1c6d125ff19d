#include "judge/input/hard_searches.hpp"

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace gridmax::format {
namespace {

struct TextAndPattern {
  bool is_text_first;
  char first;  // two letters that the samples had
  char second;

  [[nodiscard]] std::string input(std::string_view text, std::string_view pattern) const {
    return is_text_first ? formatted("{}\n{}\n", text, pattern)
                         : formatted("{}\n{}\n", pattern, text);
  }
  [[nodiscard]] std::string nested(std::size_t length) const {
    return input(std::string(length / 2, first) + std::string(length / 2, second),
                 std::string{first, second});
  }
  [[nodiscard]] std::string nearly_matching(std::size_t length, std::size_t pattern_length) const {
    return input(std::string(length, first), std::string(pattern_length - 1, first) + second);
  }
};

// The first two that differ. Fewer unless each input has two lines.
std::string letters_of_two_lines(std::span<const std::string_view> samples) {
  std::string letters;
  for (const std::string_view sample : samples) {
    if (split(trimmed_right(sample), '\n').size() != 2) return {};
    for (const char one : sample) {
      if (letters.size() < 2 && is_letter(one) && !letters.starts_with(one)) letters += one;
    }
  }
  return letters;
}

std::vector<std::string> longest_of(const TextAndPattern& search, const Validator& objects) {
  for (const std::size_t length : {1'000'000, 500'000, 300'000, 200'000, 100'000}) {
    std::string nested = search.nested(length);
    if (objects(nested)) continue;
    for (const std::size_t pattern_length : {length / 2, length / 10, length / 100}) {
      std::string nearly_matching = search.nearly_matching(length, pattern_length);
      if (!objects(nearly_matching)) return {std::move(nested), std::move(nearly_matching)};
    }
    return {std::move(nested)};
  }
  return {};
}

}  // namespace

std::vector<std::string> hard_searches(std::span<const std::string_view> samples,
                                       const Validator& objects) {
  const std::string letters = letters_of_two_lines(samples);
  if (letters.size() < 2) return {};
  for (const bool is_text_first : {true, false}) {
    const TextAndPattern search{is_text_first, letters[0], letters[1]};
    if (objects(search.nested(2))) break;
    if (auto inputs = longest_of(search, objects); !inputs.empty()) return inputs;
  }
  return {};
}

}  // namespace gridmax::format
