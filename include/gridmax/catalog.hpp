#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/error.hpp"
#include "gridmax/input.hpp"
#include "gridmax/language.hpp"
#include "gridmax/options.hpp"
#include "gridmax/position.hpp"
#include "gridmax/scene.hpp"
#include "gridmax/solution.hpp"
#include "gridmax/statement.hpp"

// Every puzzle behind one interface, for programs that treat them all alike.
namespace gridmax {

namespace cases {
struct Contest;
struct Generator;
}  // namespace cases

/// A setting that is a number from 1 up, for a front end to offer.
struct Dial {
  Phrase label;
  int greatest = 0;
  int usual = 0;
};

/// An option that changes a puzzle's rules.
struct Setting {
  std::string_view name;         ///< As a flag, without the dashes.
  std::string_view placeholder;  ///< Stands for the value in help. Empty for a switch.
  std::string_view help;
  std::optional<Dial> dial{};
  std::string_view korean_help{};
  std::string_view korean_placeholder{};  ///< If it differs.
};

/// Values by the setting's name. A switch is on if it is present.
using Settings = std::multimap<std::string, std::string, std::less<>>;

/// What a contest lets a solution use.
struct Allowance {
  Seconds native_time;  ///< For C and C++.
  Seconds other_time;
  int megabytes = 0;
  /// Whether a source file gets Baekjoon's extras for its language, on top of `native_time` and
  /// `megabytes`. `other_time` is then for commands only.
  bool has_baekjoon_extras = false;
  int least_megabytes = 0;  ///< In any language.
};

struct About {
  std::string_view name;
  Phrase title;
  Phrase summary;
  std::vector<Setting> settings{};
  /// The limit that a front end should use when the user names none.
  std::optional<Seconds> time_limit{};
  /// Only a contest problem has one.
  std::optional<Allowance> allowance{};
  /// Whether it has no play to give before its proof is done, and so ignores a time limit.
  bool always_finishes = false;
  /// The contest that it comes from, if any.
  std::string_view source{};
};

/// A board's text, and the rules to play it by.
struct Problem {
  Input input;
  Settings settings{};
};

/// Members throw InputError. One that is about the settings, not the text, has line 0.
class Puzzle {
 public:
  Puzzle() = default;
  Puzzle(const Puzzle&) = delete;
  Puzzle& operator=(const Puzzle&) = delete;
  virtual ~Puzzle() = default;

  [[nodiscard]] virtual const About& about() const = 0;
  [[nodiscard]] virtual Statement statement(Language language) const = 0;
  [[nodiscard]] virtual Solution solve(const Problem& problem, const Options& options) const = 0;
  /// The best way on from `play`, whose gains the score leaves out. Throws IllegalMove too.
  [[nodiscard]] virtual Solution solve_from(const Problem& problem, const Play& play,
                                            const Options& options) const;
  /// The game after `play`. Throws IllegalMove too.
  [[nodiscard]] virtual Position position(const Problem& problem, const Play& play) const = 0;
  /// What `play` earns. Throws IllegalMove too.
  [[nodiscard]] virtual Solution score(const Problem& problem, const Play& play) const = 0;
  /// Solves and draws. Throws IllegalMove too.
  [[nodiscard]] virtual Scene explain(const Problem& problem, const Options& options,
                                      const SceneOptions& look) const = 0;
  /// Draws a solution that is already known. Throws IllegalMove too.
  [[nodiscard]] virtual Scene draw(const Problem& problem, const Solution& best,
                                   const SceneOptions& look) const = 0;

  // These are for the library's own use: see cases.hpp and judge.hpp.
  [[nodiscard]] virtual const cases::Generator& generator() const = 0;
  [[nodiscard]] virtual const cases::Contest* contest() const { return nullptr; }
};

std::span<const Puzzle* const> catalog();

/// Null if there is none of that name.
const Puzzle* find_puzzle(std::string_view name);

}  // namespace gridmax
