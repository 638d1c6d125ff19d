#pragma once

#include <bitset>

#include "judge/input/document.hpp"

namespace gridmax::format {

/// What a search has used up so far.
struct Names {
  int next_id = 0;
  std::bitset<kMostNodes> counting{};  ///< The numbers that count something.
  bool guesses_tags = true;  ///< Whether a first token of few values is taken for a command.
};

/// One of the lines that stand at one place of a grammar.
struct Specimen {
  const Line* tokens;
  const Scope* scope;  ///< Before it, or before the table that it is in.
  std::int64_t row;
};

struct LineShape {
  std::vector<Node> nodes;
  int cost = 0;  ///< Beyond that of a plain line. The less it explains, the more.
};

/// The ways in which one of these numbers could count, the likeliest first.
std::vector<Count> possible_counts(std::span<const int> numbers, const Names& names);

/// The simplest shape that all of them have.
LineShape shape_of(std::span<const Specimen> lines, bool is_table, Names& names);

}  // namespace gridmax::format
