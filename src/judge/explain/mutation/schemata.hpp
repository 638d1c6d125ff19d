#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/explain/mutation/outline.hpp"

namespace gridmax::judge {

/// One C++ or Java program that holds many mutants, each behind a switch that the harness sets.
/// The idea is from Untch, Offutt and Harrold, "Mutation analysis using mutant schemata" (1993).
class Schemata {
 public:
  /// Takes in each mutant whose edits all have sites, as far as the language has room.
  Schemata(std::string_view source, const Outline& outline, bool is_java);

  [[nodiscard]] bool holds(int edit) const { return is_held_[edit]; }
  [[nodiscard]] const std::string& text() const { return text_; }

  /// Gives up the edits that a compiler objected to at these lines of `text()`.
  /// Returns false if there are none to blame.
  bool drop_at(const std::vector<int>& lines);

 private:
  struct Owner {
    int site = kNoSite;
    int edit = -1;
  };

  bool drop_above(int line);
  void write_all();
  void write_range(Range range, int site);
  void write_site(int site);
  void write(std::string_view text, Owner owner);
  [[nodiscard]] std::string alternative(int edit) const;

  std::string_view source_;
  const Outline& outline_;
  bool is_java_;
  std::vector<bool> is_held_;
  std::vector<std::vector<int>> edits_at_;  // those that are held, for each site
  std::vector<int> order_;                  // the sites with any, outer ones first
  std::size_t next_ = 0;                    // in order_
  std::string text_;
  std::vector<Owner> owners_;  // of each line of the text
};

}  // namespace gridmax::judge
