#pragma once

#include <functional>

#include "judge/limits/constraints.hpp"
#include "judge/problem/task.hpp"

namespace gridmax::judge {

/// A problem from outside, as its files give it. Programs are named by their paths.
struct ProblemSpec {
  using Reader = std::function<std::string()>;  ///< Files are read only if their turn comes.

  struct Reference {
    enum class Role {
      named,      ///< By the user. It may be slow.
      archived,   ///< It is held to the limits.
      submitted,  ///< It is asked only where no answer is stored, and passed over if it is no good.
      beside,     ///< Found beside a statement. It is dropped if it fails an example.
    };
    Source source;
    Role role;
    /// A copy that fails where this one overflows, for a language that has no sanitizers.
    std::optional<Source> checked{};
  };

  struct Generator {
    Source source;
    bool is_fixed = false;  ///< It takes no seed, and writes just one case.
    Reader answer{};
  };

  struct Validator {
    Source source;
    bool accepts_with_zero = true;  ///< Status 42 always accepts.
  };

  struct StoredCase {
    std::string name;
    Reader input;
    Reader answer{};
    CaseSettings settings{};

    /// One that is in no file. `answer` has no line end.
    static StoredCase of(std::string name, const std::string& input, const std::string& answer) {
      return {std::move(name), [input] { return input; }, [answer] { return answer + '\n'; }};
    }
  };

  enum class CheckerStyle {
    testlib,
    archive,  ///< The same, but with no blanks at the end of a line or of a text.
    kattis,
  };

  struct Function {
    std::vector<std::string> parameters{};  ///< In the order of a case's lines. It may be empty.
    bool any_order = false;                 ///< Of the items that it returns.
  };

  /// How far the limits can be trusted.
  enum class Standing {
    none,           ///< They only make inputs, which validators judge.
    drafted,        ///< From samples.
    partly_stated,  ///< Some of a statement was not understood.
    stated,
    given,  ///< In a file, so that even stored cases must keep them.
  };

  std::string name;
  Terms terms{};
  std::vector<StoredCase> cases{};
  std::vector<Generator> generators{};
  std::vector<Reference> references{};
  std::vector<Validator> validators{};
  std::vector<Source> checkers{};  ///< Each must accept.
  CheckerStyle checker_style = CheckerStyle::testlib;
  bool lacks_a_validator = false;  ///< One could not be run, so the others vouch for nothing new.
  Comparison comparison{};
  bool needs_checker = false;  ///< It is said to have several right answers.
  bool grows = true;
  /// If the limit is not stated: makes it from the worst time of the references.
  std::function<Seconds(Seconds slowest)> time_limit_from{};
  std::function<void(Source& solution)> prepare{};
  std::vector<Text> warnings{};
  std::optional<Function> function{};  ///< If one is wanted, and not a whole program.
  std::shared_ptr<const constraints::Constraints> constraints{};
  Standing limits_standing = Standing::none;
  std::vector<Text> unchecked{};  ///< Each limit that was not understood.
  std::string title{};            ///< If its files give one.
};

}  // namespace gridmax::judge
