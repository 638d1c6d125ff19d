#pragma once

#include <memory>

#include "gridmax/judge.hpp"

/// Judges any problem. It needs `gridmax::problems`.
namespace gridmax::judge {

/// A built-in puzzle; or else a folder, programs, or both, as `gridmax test` takes them.
struct Problem {
  const Puzzle* puzzle = nullptr;
  std::filesystem::path folder{};  ///< In any of the layouts that the manual gives.
  std::string name{};              ///< For messages. By default, the folder or the first reference.
  std::vector<std::filesystem::path> references{};
  std::vector<std::filesystem::path> generators{};
  std::vector<std::filesystem::path> validators{};
  std::optional<std::filesystem::path> checker{};
  std::optional<double> tolerance{};
  std::optional<std::filesystem::path> data{};  ///< A folder of cases, in place of the problem's.
  bool grows = true;                            ///< Whether to make cases at the limits.
  std::optional<std::filesystem::path> statement{};  ///< Markdown, HTML, or text from the page.
  std::optional<std::filesystem::path> limits{};     ///< In place of the folder's limits.txt.
  std::vector<std::filesystem::path>
      judged{};  ///< Sources beside a statement that are no references.
};

/// What is known of the problem's limits, as a text for `Problem::limits`, with the rest as
/// comments. Throws Error.
std::string limits_text(const Problem& problem, Language language = Language::english);

/// For several solutions to one problem: its programs are built, and its cases made, just once.
/// Make it early, since it forks the processes that start solutions.
class Judge {
 public:
  /// Throws Cancelled, InputError for a bad option, and Error for a fault of the problem.
  Judge(const Problem& problem, const Options& options);
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  ~Judge();

  /// Throws Error if there can be no verdict, and Cancelled. Once the verdict is known, cancelling
  /// only cuts the report short. It is safe across threads, each of which hears its own events.
  [[nodiscard]] Report test(const Submission& submission) const;
  /// One run, with all that it printed as the report's `counterexample`, even if it passes. Throws
  /// Error if the problem does not allow the input, and Cancelled.
  [[nodiscard]] Report run(const Submission& submission, std::string input) const;
  /// As the problem's own files give it, or else its name.
  [[nodiscard]] std::string title() const;
  /// Calls `work` for each index below `count`, on as many threads as can run solutions.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;
  /// The ids of the checks that its reports may have.
  [[nodiscard]] std::vector<std::string> rule_ids() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

inline Report test(const Problem& problem, const Submission& submission,
                   const Options& options = {}) {
  return Judge(problem, options).test(submission);
}

}  // namespace gridmax::judge
