#pragma once

#include <span>
#include <string>
#include <vector>

namespace gridmax::judge::function {

/// As a source declares it. A script's may be empty.
struct Type {
  std::string name{};  ///< For C, without its stars and brackets.
  int pointers = 0;    ///< Those, for C alone.
};

struct Parameter {
  std::string name;
  Type type{};
  int sizes = 0;               ///< C's parameters after it, such as x_rows and x_cols.
  bool is_contiguous = false;  ///< As C's `int x[][2]` is.
};

/// The function that a source offers as its solution.
struct Signature {
  std::string name = "solution";
  std::vector<Parameter> parameters{};
  Type result{};
  bool is_method = false;          ///< Of a class Solution.
  bool reads_input = false;        ///< Whether the source also names standard input.
  std::string owner = "Solution";  ///< Only Java's class may have another name.

  /// LeetCode names each problem's own, and supplies the imports.
  [[nodiscard]] bool is_leetcodes() const { return name != "solution"; }
};

}  // namespace gridmax::judge::function
