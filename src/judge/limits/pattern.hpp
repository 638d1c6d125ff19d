#pragma once

#include <optional>
#include <string_view>

#include "base/random.hpp"
#include "judge/limits/expression.hpp"

namespace gridmax::constraints {

/// The letters of a class such as `a-z_`, in order. A backslash takes the next one as it is.
std::vector<Number> alphabet_of(std::string_view letters);
/// The reverse.
std::string class_of(std::vector<Number> alphabet);

Value string_value(std::string_view text);
std::string text_of(const Value& string);

/// The form of a string: letters, `[a-z]`, `(one|other)` and `<1-31>`, each of which may have `?`,
/// `{3}` or `{1,5}` after it. `<01-31>` has noughts in front.
class Pattern {
 public:
  /// Nothing if it is not well formed.
  static std::optional<Pattern> read(std::string_view text);
  /// A pattern for just this text.
  static std::string literal(std::string_view text);

  [[nodiscard]] bool matches(const Value& string) const;
  /// With each repeat and each choice among its first `variety` ways.
  [[nodiscard]] Value example(Random& random, int variety) const;

 private:
  struct Piece {
    std::vector<Number> letters{};
    std::vector<Pattern> branches{};
    std::optional<Interval> numbers{};
    std::size_t digits = 0;  // at least
    Interval turns{1, 1};
  };
  using Places = std::vector<std::size_t>;

  bool take(std::string_view& text, int depth);
  static bool take_piece(std::string_view& text, int depth, Piece& piece);
  static Places after_one(const Piece& piece, const Value& string, const Places& starts);
  [[nodiscard]] Places after(const Value& string, Places places) const;

  std::vector<Piece> pieces_;
};

}  // namespace gridmax::constraints
