#pragma once

#include "judge/input/traits.hpp"

namespace gridmax::format {

/// A size in a document: a number that counts or bounds others, or a repeat that nothing counts.
struct Dimension {
  int node;
  int occurrence;  ///< Of that node.
  std::int64_t size;
};

/// In the order of the text, up to a few hundred.
std::vector<Dimension> dimensions_of(const Format& format, const Document& document);

/// What becomes of the indexes when some of the things that they point to go.
enum class Reindexing {
  contract,  ///< One that is gone merges into a neighbour: trees and permutations stay what they
             ///< are.
  drop,      ///< Rows that name one that is gone go too.
  shift,     ///< It becomes the nearest that is left.
  rank,      ///< Each list's values close up, and keep their order.
  none,      ///< They were no indexes after all.
};
inline constexpr std::array kReindexings{Reindexing::contract, Reindexing::drop, Reindexing::shift,
                                         Reindexing::rank, Reindexing::none};

/// Some of a dimension's places, from `begin` up to `end`.
struct Slice {
  std::int64_t begin;
  std::int64_t end;
  std::int64_t first_column = begin;  ///< A square grid may lose other columns than rows.
  bool is_by_layer = false;  ///< Where each place has several rows: they are apart, not together.
};

/// Takes out the slice wherever the dimension counts, and lowers it.
/// Returns false if what is left does not fit its counts.
bool cut(const Format& format, Document& document, const Dimension& dimension, Slice slice,
         Reindexing reindexing);

/// Shortens repeats to their counts, and lowers numbers to their bounds. Returns as `cut` does.
bool refit(const Format& format, Document& document);

}  // namespace gridmax::format
