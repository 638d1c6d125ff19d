// The contest's exact format. The board reader forgives much; this forgives nothing.

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "solve/cases/contest.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax {
namespace {

using cases::Limits;

// Several times the longest valid input, so a text that is cut here has a flaw before the cut.
constexpr std::size_t kMostBytes = 8 << 20;

std::string start_of(const Input& input) {
  if (!input.source) return std::string(input.text.substr(0, kMostBytes));
  std::string text;
  std::array<char, 16'384> block{};
  while (text.size() < kMostBytes) {
    const std::size_t count = input.source(block.data(), block.size());
    if (count == 0) break;
    text.append(block.data(), count);
  }
  return text;
}

/// Members throw Flaw.
class Validator {
 public:
  Validator(std::string_view text, const Limits& limits) : rest_(text), limits_(limits) {}

  void check() {
    if (rest_.empty()) refuse_next({"the input is empty", "입력이 비어 있습니다"});
    if (rest_.starts_with("\xEF\xBB\xBF") || rest_.starts_with("\xFF\xFE") ||
        rest_.starts_with("\xFE\xFF")) {
      refuse_next({"the file starts with a byte-order mark; save it as plain ASCII",
                   "파일이 BOM으로 시작합니다. BOM 없이 저장하세요"});
    }
    const auto size = numbers(next_line(), limits_.square ? 1 : 2, {"size", "크기"},
                              limits_.min_side, limits_.max_side);
    const int rows = static_cast<int>(size.front()) * limits_.layers;
    const auto cols = static_cast<std::size_t>(size.back());
    std::vector<std::int64_t> cells;
    for (int row = 1; row <= rows; ++row) {
      if (rest_.empty()) {
        refuse_next({"rows are missing: found {0}, expected {1}",
                     "행이 모자랍니다. {1}개가 필요한데 {0}개입니다"},
                    row - 1, rows);
      }
      const auto values = limits_.letters.empty() ? numbers(next_line(), cols, {"value", "값"},
                                                            limits_.least, limits_.greatest)
                                                  : letters(next_line(), cols);
      cells.insert(cells.end(), values.begin(), values.end());
    }
    if (!rest_.empty()) {
      const std::string_view extra = rest_.substr(0, rest_.find('\n'));
      refuse_next({"expected the end after row {0}, found {1}",
                   "{0}번째 행에서 끝나야 하는데 {1}이 더 있습니다"},
                  rows,
                  extra.empty() ? Text{"a blank line", "빈 줄"}
                                : worded({"'{0}'", "'{0}' 줄"}, excerpt(extra)));
    }
    if (limits_.needs_two_colours &&
        cases::is_one_colour({rows, static_cast<int>(cols), std::move(cells)})) {
      line_ = 2;
      refuse({"the board is all one colour, so no swap exists",
              "판이 모두 한 색이라 바꿀 수 있는 사탕이 없습니다"});
    }
  }

 private:
  template <class... Values>
  [[noreturn]] void refuse(const Phrase& pattern, const Values&... values) const {
    Text cause = worded(pattern, values...);
    throw Flaw{line_, std::move(cause.english), std::move(cause.korean)};
  }

  template <class... Values>
  [[noreturn]] void refuse_next(const Phrase& pattern, const Values&... values) {
    ++line_;
    refuse(pattern, values...);
  }

  [[nodiscard]] Text line_name() const {
    return line_ == 1 ? Text{"the size line", "크기 줄"}
                      : worded({"row {0}", "{0}번째 행"}, line_ - 1);
  }

  std::string_view next_line() {
    ++line_;
    const std::size_t end = rest_.find('\n');
    const std::string_view line = rest_.substr(0, end);
    const auto holds = [&](char byte) { return line.find(byte) != std::string_view::npos; };
    if (holds('\0'))
      refuse({"expected text, found binary data", "텍스트가 아닌 이진 데이터입니다"});
    if (holds('\r'))
      refuse({"expected LF line ends, found a CR", "줄 끝은 LF여야 하는데 CR이 있습니다"});
    if (holds('\t')) refuse({"expected single spaces, found a tab", "공백 대신 탭이 있습니다"});
    if (line.empty()) refuse({"the line is blank", "빈 줄입니다"});
    if (line.front() == ' ') refuse({"the line starts with a space", "줄이 공백으로 시작합니다"});
    if (line.back() == ' ') refuse({"the line ends with a space", "줄이 공백으로 끝납니다"});
    if (end == std::string_view::npos) {
      refuse({"the last line has no newline", "마지막 줄에 줄바꿈이 없습니다"});
    }
    rest_.remove_prefix(end + 1);
    return line;
  }

  [[nodiscard]] std::vector<std::int64_t> numbers(std::string_view line, std::size_t count,
                                                  const Phrase& kind, std::int64_t least,
                                                  std::int64_t greatest) const {
    std::vector<std::int64_t> values;
    for (const std::string_view word : split(line, ' ')) {
      if (word.empty()) {
        refuse({"expected single spaces, found two together", "공백 두 개가 이어져 있습니다"});
      }
      const std::string_view digits = word.substr(word.size() > 1 && word.front() == '-' ? 1 : 0);
      if (!std::all_of(digits.begin(), digits.end(), is_digit)) {
        refuse({"expected a whole number in plain digits, found '{0}'",
                "숫자로만 쓴 정수가 필요한데 '{0}'입니다"},
               excerpt(word));
      }
      if (digits.size() > 1 && digits.front() == '0') {
        refuse({"'{0}' has a leading zero", "'{0}'의 앞에 필요 없는 0이 있습니다"}, excerpt(word));
      }
      std::int64_t value = 0;
      const auto parsed = std::from_chars(word.data(), word.data() + word.size(), value);
      if (parsed.ec != std::errc{} || value < least || value > greatest) {
        refuse({"the {0} {1} is outside the contest's limits, {2} to {3}",
                "{0} {1}<은/는> 문제의 제한({2} 이상 {3} 이하)을 벗어납니다"},
               kind, excerpt(word), least, greatest);
      }
      values.push_back(value);
    }
    if (values.size() != count) {
      refuse({"{0} has {1} number<s>, expected {2}", "{0}에는 수가 {2}개여야 하는데 {1}개입니다"},
             line_name(), values.size(), count);
    }
    return values;
  }

  [[nodiscard]] std::vector<std::int64_t> letters(std::string_view line, std::size_t count) const {
    if (const auto bad = line.find_first_not_of(limits_.letters); bad != std::string_view::npos) {
      const std::size_t bytes = std::max<std::size_t>(first_character(line.substr(bad)).bytes, 1);
      refuse({"expected one of the letters {0}, found '{1}'",
              "글자는 {0} 중 하나여야 하는데 '{1}'입니다"},
             limits_.letters, excerpt(line.substr(bad, bytes)));
    }
    if (line.size() != count) {
      refuse({"{0} has {1} letter<s>, expected {2}", "{0}에는 글자가 {2}개여야 하는데 {1}개입니다"},
             line_name(), line.size(), count);
    }
    return {line.begin(), line.end()};
  }

  std::string_view rest_;
  const Limits& limits_;
  std::int64_t line_ = 0;
};

}  // namespace

std::optional<Flaw> cases::first_flaw(std::string_view text, const Limits& limits) {
  try {
    Validator(text, limits).check();
  } catch (const Flaw& flaw) {
    return flaw;
  }
  return std::nullopt;
}

std::optional<Flaw> validate(const Puzzle& puzzle, const Input& input) {
  return validate(puzzle, input, {});
}

std::optional<Flaw> validate(const Puzzle& puzzle, const Input& input, const Settings& settings) {
  const Limits limits = cases::contest_of(puzzle, settings).limits;
  return cases::first_flaw(start_of(input), limits);
}

}  // namespace gridmax
