#pragma once

#include <string>
#include <vector>

// A source with calls to a tracer put into it, and what each of those calls stands for.
namespace gridmax::judge {

/// A variable, an element or a member, which can be looked at again without effect.
struct Place {
  /// Its name, in the pieces that its indexes go between: "dp[", "][", "]". A tracer is shown each
  /// index, and then the value.
  std::vector<std::string> pieces;
  bool is_local = false;    ///< To this very function, and not to one around it.
  bool is_index = false;    ///< It is read only to reach an element.
  bool is_certain = false;  ///< It is assigned to. Otherwise a call may change it, or may not.
};

inline constexpr int kNoProbe = -1;

struct Loop {
  int line = 0;
  bool is_over_items = false;  ///< So it moves on, even where they are all equal.
  bool is_with_a_try = false;  ///< In it or round it. So it may end with no test.

  friend bool operator==(const Loop&, const Loop&) = default;
};

struct Probe {
  enum class Kind { statement, test, entry, result, equality };

  Kind kind;
  int line = 0;
  std::string function{};
  std::vector<Place> reads{};   ///< Shown before it runs.
  std::vector<Place> writes{};  ///< Shown after.
  int guard = kNoProbe;         ///< The test that decides whether it runs.
  int entry = kNoProbe;         ///< Of its function.
  int outer_entry = kNoProbe;   ///< Of the function that its own is nested in.
  /// Of an equality, which is reached only where the variable has this value.
  std::string variable{};
  std::string value{};
  /// Of a test: whether it has enough in it to be wrong itself. A loop's bound, a flag or a
  /// comparison with a constant most often only shows a wrong value that came from elsewhere.
  bool is_involved = false;
  std::vector<Loop> loops{};  ///< Those in its function that repeat it, the outermost first.
};

struct Instrumented {
  std::string source{};
  std::size_t start = 0;  ///< Where a script's tracer, or the declarations of one, can go.
  std::vector<Probe> probes{};
};

}  // namespace gridmax::judge
