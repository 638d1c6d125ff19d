#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "base/lazy.hpp"
#include "judge/explain/mutation/schemata.hpp"
#include "judge/verdict/runner.hpp"

namespace gridmax::judge {

/// Edits, by their places in the outline. With none, it is the solution itself.
using Variant = std::vector<int>;

/// Runs variants of a solution: through the harness where it can, or else each from its own build.
class MutantRunner {
 public:
  struct Request {
    const Variant* variant;
    SharedCase on;
    Cost budget;
  };
  struct Mark {
    Reply::Ending ending = Reply::Ending::over_budget;
    Cost cost{};
    bool is_right = false;
  };

  MutantRunner(const Runner& runner, const Outline& outline);

  /// Whether it runs without a build of its own.
  [[nodiscard]] bool is_quick(const Variant& variant) const;
  /// Whether many runs of it take far less than as many starts, once it is built.
  [[nodiscard]] bool runs_in_bulk(const Variant& variant) const;
  /// Whether its runs here stand for those of the edited source.
  [[nodiscard]] bool is_faithful(const Variant& variant) const;
  /// Whether the edits can all be made, and quickly.
  [[nodiscard]] bool can_join(const Variant& one, const Variant& other) const;
  /// For a harness that does not run the solution as a contest would.
  void give_up_harness() {
    harness_.reset();
    trusts_harnesses_ = false;
  }

  [[nodiscard]] std::vector<Edit> edits_of(const Variant& variant) const;
  [[nodiscard]] Source source_of(const Variant& variant) const;
  /// Built as for a verdict, just once.
  const Program& program_of(const Variant& variant) { return own_builds(variant).program(); }
  /// One that runs this variant alone, with no switches. It too is built just once.
  const Harness& harness_of(const Variant& variant) { return own_builds(variant).harness(); }

  std::vector<Mark> run(std::span<const Request> requests);
  /// Runs the solution as it was written.
  std::vector<Mark> run_unedited(std::span<const SharedCase> cases, Cost budget);
  /// For a variant that `runs_in_bulk`.
  std::vector<Mark> run_in_bulk(const Variant& variant, std::span<const SharedCase> cases,
                                Cost budget);

 private:
  struct OwnBuilds {
    Lazy<Program> program;
    Lazy<Harness> harness;
  };

  void build_schemata();
  const OwnBuilds& own_builds(const Variant& variant);
  [[nodiscard]] bool clash(int one, int other) const;
  [[nodiscard]] std::string spelled(const Variant& variant) const;
  Mark mark_of(const SharedCase& on, const Reply& reply);
  Mark run_alone(const Request& request);
  bool is_right(const SharedCase& on, const std::string& output);

  const Runner& runner_;
  const Outline& outline_;
  std::optional<Schemata> schemata_;
  std::optional<Harness> harness_;
  bool trusts_harnesses_ = true;

  std::mutex mutex_;  // guards the maps
  std::map<Variant, OwnBuilds> builds_;
  std::map<std::pair<SharedCase, std::string>, bool> verdicts_;  // a checker takes a while
};

}  // namespace gridmax::judge
