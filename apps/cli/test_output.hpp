#pragma once

#include <span>

#include "entries.hpp"
#include "judge/report/grades.hpp"

namespace gridmax::cli {

/// What `test` prints and writes. Members throw Error.
class TestOutput {
 public:
  /// Fails now if the files that are asked for cannot be written.
  TestOutput(const Arguments& arguments, std::size_t problem_operands, std::string problem,
             std::span<const Entry> entries);

  /// Whether there is one solution, whose verdict is printed before its explanation.
  [[nodiscard]] bool is_in_full() const { return !is_table_ && !arguments_.has("--json"); }

  /// Call it for each entry, in order.
  void show(const Entry& entry, const report::Grade& grade);
  void write_grades(std::span<const report::Grade> grades, std::string_view title,
                    std::span<const std::string> check_ids) const;

 private:
  const Arguments& arguments_;
  std::size_t problem_operands_;
  std::string problem_;
  bool is_table_;
  int name_width_ = 6;
  bool has_heading_ = false;
};

}  // namespace gridmax::cli
