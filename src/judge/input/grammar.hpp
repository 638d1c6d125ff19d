#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The layout of a problem's input. "N M, then N words of M letters" is:
//
//   number N, number M, line_end, repeat lines N [ repeat letters M [ letter ], line_end ]
namespace gridmax::format {

inline constexpr int kNone = -1;
inline constexpr int kMostNodes = 192;

/// What is known at one place in an input.
struct Scope {
  std::array<std::int64_t, kMostNodes> values{};  ///< The latest of each node.
  std::vector<int> visible{};                     ///< The numbers that may count what comes next.
  std::int64_t row = 0;                           ///< In the innermost repeat of lines.
  std::int64_t rows = 1;
  std::int64_t column = 0;  ///< In the innermost repeat of tokens, or of letters.
  std::int64_t columns = 1;
};

/// How often something repeats: `times` a number, and `step` for each row above, and `plus`.
struct Count {
  int of = kNone;
  int times = 1;
  int step = 0;
  std::int64_t plus = 0;
  bool is_free = false;  ///< It goes on to the end of the word or line, or to `plus` lines short.

  [[nodiscard]] std::int64_t in(const Scope& scope) const {
    constexpr std::int64_t kHuge = 1'000'000'000'000;
    return (of == kNone ? 0 : times * std::clamp(scope.values[of], -kHuge, kHuge)) +
           step * scope.row + plus;
  }
};

struct Node {
  enum class Kind {
    number,
    letter,
    term,  ///< Any other token, such as a command or a fraction.
    line_end,
    lines,  ///< This and the next two repeat their bodies.
    tokens,
    letters,
    choice,  ///< A token that says which of the branches in its body follows.
    branch,
  };

  Kind kind;
  int id = 0;  ///< Below kMostNodes.
  Count count{};
  std::vector<Node> body{};
  std::string tag{};  ///< Of a branch.

  [[nodiscard]] bool repeats() const { return kind >= Kind::lines && kind <= Kind::letters; }
  /// Lines that nothing counts.
  [[nodiscard]] bool is_open_ended() const { return kind == Kind::lines && count.is_free; }
  [[nodiscard]] bool has_value() const { return kind == Kind::number || kind == Kind::letter; }
  /// Null if a choice has no such branch.
  [[nodiscard]] const Node* branch(std::string_view word) const {
    const auto found =
        std::find_if(body.begin(), body.end(), [&](const Node& one) { return one.tag == word; });
    return found == body.end() ? nullptr : &*found;
  }
};

using Grammar = std::vector<Node>;

/// Calls `visit` for each node, in order.
template <class Nodes, class Visit>
void for_each_node(Nodes&& nodes, const Visit& visit) {
  for (auto& node : nodes) {
    visit(node);
    for_each_node(node.body, visit);
  }
}

template <class Test>
bool any_node(const std::vector<Node>& nodes, const Test& test) {
  return std::any_of(nodes.begin(), nodes.end(),
                     [&](const Node& node) { return test(node) || any_node(node.body, test); });
}

/// Moves `scope` to each of a repeat's turns, and calls `work` there until it returns false.
template <class Work>
bool for_each_turn(const Node& repeat, std::int64_t turns, Scope& scope, const Work& work) {
  const bool is_lines = repeat.kind == Node::Kind::lines;
  std::int64_t& place = is_lines ? scope.row : scope.column;
  std::int64_t& places = is_lines ? scope.rows : scope.columns;
  const std::pair outer(place, places);
  const std::size_t visible = scope.visible.size();
  bool goes_on = true;
  for (std::int64_t turn = 0; turn < turns && goes_on; ++turn) {
    place = turn;
    places = turns;
    goes_on = work(turn);
    scope.visible.resize(visible);
  }
  std::tie(place, places) = outer;
  return goes_on;
}

}  // namespace gridmax::format
