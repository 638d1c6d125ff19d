#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

inline constexpr std::string_view kWhole = "int";

struct Variable {
  std::string_view name;
  /// One variable can stand in for another of its kind. All whole numbers are kWhole, and each
  /// index adds "[]". Where types are not declared, it is judged from how the name is used.
  std::string kind;
  Range scope;
  std::string_view type{};  ///< As it is declared.
  Range unready{};          ///< Where it has no value yet, as in its own initializer.
  bool is_local = false;
  bool starts_unset = false;
  bool is_macro = false;
  bool is_constant = false;
};

/// A program's variables, and where each can be seen.
class Variables {
 public:
  explicit Variables(const Tree& tree);

  /// The innermost of each name, if it has a value by then.
  [[nodiscard]] std::vector<const Variable*> visible_at(std::size_t place) const;
  /// Null unless `node` is the name of a variable, and does not declare it.
  [[nodiscard]] const Variable* used_by(Node node) const;
  /// Whether it names a whole number, or a table of them.
  [[nodiscard]] bool is_whole(Node node) const {
    const Variable* variable = used_by(node);
    return variable != nullptr && variable->kind.starts_with(kWhole);
  }
  /// The same as `used_by`, where it may be the declaration too.
  [[nodiscard]] const Variable* named(Node name) const {
    return find(name.text(), name.range().begin);
  }
  /// The one that would be seen in the function, if that had none of its own.
  [[nodiscard]] const Variable* named_outside(std::string_view name, Node function) const {
    return find(name, function.range());
  }
  /// Whether each variable in `node` can be seen at `place` too.
  [[nodiscard]] bool are_visible(Node node, std::size_t place) const;

 private:
  void note_usage(Node name);
  void declare(Node name);
  void note_first_value(Node name);
  [[nodiscard]] const Variable* find(std::string_view name, std::size_t place) const {
    return find(name, {place, place + 1});
  }
  /// The innermost whose scope is wider than `inner`.
  [[nodiscard]] const Variable* find(std::string_view name, Range inner) const;

  const Tree& tree_;
  std::multimap<std::string_view, Variable> by_name_;
  std::map<std::string_view, int> depths_;  // the most indexes that each name is used with
  std::set<std::size_t> declaring_;         // where names are declared
};

}  // namespace gridmax::syntax
