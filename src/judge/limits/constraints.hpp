#pragma once

#include <optional>
#include <span>

#include "gridmax/language.hpp"
#include "judge/limits/pattern.hpp"

// A problem's limits, as data. docs/limits.md has the text that they are read from.
namespace gridmax::constraints {

enum class Kind { number, letter, truth };

/// A value inside a repeat is a list, with an item for each turn, and a string is a list of
/// letters. So every variable is lists within lists, and every rule is about slots in those.
struct Variable {
  std::string name;
  Kind kind = Kind::number;
  int depth = 0;                      ///< The subscripts that reach a number or a letter.
  std::vector<int> repeats{};         ///< The indexes of those around it, which are not written.
  std::vector<Expression> lengths{};  ///< Of its first levels, as the `input` part gives them.
  int line = 0;
  bool has_blanks = false;  ///< It is the rest of its line.

  /// The subscripts that reach a number or a whole string.
  [[nodiscard]] int word_level() const { return depth - (kind == Kind::letter ? 1 : 0); }
};

/// A line of a whole program's input, or else a repeat.
struct Part {
  std::vector<int> variables{};  ///< Of a repeat, all that are inside it.
  std::optional<Loop> turns{};
  std::vector<Part> body{};
  /// If the count is not in the input: the line that closes it, or none for the end of the input.
  std::optional<std::string> closing{};
};

struct Comparison {
  enum class Relation { less, at_most, equal, unequal };
  Expression left;
  Relation relation;
  Expression right;
};

struct Rule {
  enum class Type {
    comparison,
    choice,  ///< The term is one of `choices`.
    member,  ///< It is an item of the second term.
    stranger,
    pattern,
    unlike,  ///< Two strings differ.
    distinct,
    rising,
    falling,
    tree,  ///< This and the next two have four terms: two ends, and the first and last vertex.
    connected,
    simple,
  };

  Type type = Type::comparison;
  std::vector<std::vector<Comparison>> alternatives{};  ///< All of one of these must hold.
  std::vector<Expression> terms{};
  std::vector<Value> choices{};  ///< In order.
  Pattern pattern{};
  std::vector<Loop> loops{};    ///< It holds in each turn of these.
  std::vector<Loop> running{};  ///< It is about all turns of these together.
  std::string text{};
  bool is_once = false;  ///< Of a member: no item of the list serves twice.

  [[nodiscard]] bool is_graph() const { return type >= Type::tree; }
};

struct Constraints {
  std::vector<Variable> variables{};
  std::vector<Part> layout{};  ///< Empty for a function, whose values are JSON.
  std::vector<Rule> rules{};
  std::string text{};  ///< Tidied, with its numbers in plain digits.

  [[nodiscard]] bool is_function() const { return layout.empty(); }
};

/// A function's parameters, with the types that its inputs show. Nothing if one has a type that
/// limits cannot speak of, or if the inputs have another number of lines.
std::optional<std::vector<Variable>> parameters_of(std::span<const std::string> names,
                                                   std::span<const std::string> inputs);

/// Reads a limits text. If it has no `input` part, it is about these parameters; with none, about
/// those that it names. Throws Error, with `file` and the line.
Constraints parse(std::string_view text, std::string_view file,
                  std::vector<Variable> parameters = {});

/// Throws Error if the input is not laid out as it should be.
Values read_values(const Constraints& constraints, std::string_view input);
std::string write_values(const Constraints& constraints, const Values& values);

/// Why the limits do not allow an input, if they do not.
std::optional<Text> objection(const Constraints& constraints, const Values& values);
std::optional<Text> objection(const Constraints& constraints, std::string_view input);

}  // namespace gridmax::constraints
