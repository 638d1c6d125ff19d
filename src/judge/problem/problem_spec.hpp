#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem/comparison.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge {

/// A problem from outside, as its files give it. Programs are named by their paths.
struct ProblemSpec {
  using Flags = std::vector<std::string>;
  using Reader = std::function<std::string()>;  ///< Files are read only if their turn comes.

  struct Reference {
    enum class Role {
      named,      ///< By the user. It may be slow.
      archived,   ///< It is held to the limits.
      submitted,  ///< It is asked only where no answer is stored, and passed over if it is no good.
    };
    Source source;
    Role role;
  };

  struct Generator {
    Source source;
    bool is_fixed = false;  ///< It takes no seed, and writes just one case.
    Reader answer{};
  };

  struct StoredCase {
    std::string name;
    Reader input;
    Reader answer{};
    std::map<std::string, Flags> validator_flags{};  ///< By a validator's stem, or "" for any.
    Flags checker_flags{};
  };

  enum class CheckerStyle {
    testlib,
    archive,  ///< The same, but with no blanks at the end of a line or of a text.
    kattis,
  };

  std::string name;
  Allowance allowance{Seconds(2), Seconds(2), 512};
  std::vector<StoredCase> cases{};
  std::vector<Generator> generators{};
  std::vector<Reference> references{};
  std::vector<Source> validators{};
  std::optional<Source> checker{};
  CheckerStyle checker_style = CheckerStyle::testlib;
  bool lacks_a_validator = false;  ///< One could not be run, so the others vouch for nothing new.
  Comparison comparison{};
  bool needs_checker = false;  ///< It is said to have several right answers.
  std::vector<Text> warnings{};
};

}  // namespace gridmax::judge
