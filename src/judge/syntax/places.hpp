#pragma once

#include "judge/explain/trace/probes.hpp"
#include "judge/syntax/variables.hpp"

namespace gridmax::syntax {

/// A place, and the code that gives its indexes and then its value.
struct Access {
  judge::Place place;
  std::vector<std::string> expressions;
  bool may_be_skipped = false;  ///< As on one side of `&&`.
};

/// What some code reads that can be looked at before it runs, and what it writes that can be after.
struct Accesses {
  std::vector<Access> reads;
  std::vector<Access> writes;
};

/// Of running `code`, and of binding the names in `patterns`, such as parameters.
Accesses accesses_of(const Tree& tree, const Variables& variables, const std::vector<Node>& code,
                     const std::vector<Node>& patterns = {});

}  // namespace gridmax::syntax
