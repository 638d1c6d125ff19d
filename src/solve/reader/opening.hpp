#pragma once

#include <deque>

#include "gridmax/input.hpp"
#include "solve/reader/format.hpp"
#include "solve/reader/line_splitter.hpp"

namespace gridmax::reader {

/// How an input begins, once its titles are gone.
struct Opening {
  enum class Kind { size_line, first_row, lone_line };

  Kind kind = Kind::size_line;
  std::deque<Line> lines;  ///< Those read so far, starting with the one that `kind` names.
};

/// Tells titles from the board, and reports them to `input`. Throws InputError if no board comes.
Opening read_opening(LineSplitter& splitter, const Format& format, const Input& input);

}  // namespace gridmax::reader
