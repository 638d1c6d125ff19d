#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/syntax/gaps.hpp"
#include "judge/syntax/variables.hpp"

// The edits that might mend a slip. Each has a weight, by how common that slip is.
namespace gridmax::syntax {

class Proposals {
 public:
  Proposals(const Tree& tree, const std::function<void()>& check_in)
      : tree(tree),
        variables(tree),
        nodes(tree.root().descendants()),
        gaps(gaps_of(tree)),
        check_in(check_in) {}

  /// The number of this edit, which is not yet proposed.
  int edit(Range range, std::string text);
  /// The same, for one that would mean something else in a site's switch.
  int edit_with_own_build(Range range, std::string text);
  /// The same, for one that puts a statement there.
  int insertion(const Gap& gap, std::string_view statement);
  /// The same, for one that has two parts change places.
  int exchange(Node one, Node other);
  /// Those on one line become one edit, since a site holds only one at a time.
  std::vector<int> joined_along_lines(std::vector<int> edits);
  void propose(std::vector<int> edits, double weight, int line = 0);
  void replace(Node node, std::string text, double weight);

  /// Without sites or statements.
  judge::Outline finish();

  const Tree& tree;
  const Variables variables;
  const std::vector<Node> nodes;  ///< All, in the order of the source.
  const std::vector<Gap> gaps;
  const std::function<void()>& check_in;  ///< Throws once the work is no longer wanted.

 private:
  void propose_twins();

  std::vector<judge::Edit> edits_;
  std::map<std::pair<Range, std::string>, int> numbers_;
  std::map<std::vector<int>, double> weights_;
  std::map<std::vector<int>, std::vector<int>> lines_;
};

/// The "max" or the "min" of two values, as the source's language spells it.
std::string extreme_of(const Tree& tree, std::string_view choice, std::string_view one,
                       std::string_view other);

/// Operators, constants, names and indexes.
void propose_expressions(Proposals& proposals);
/// Statements that are dropped, added, moved or unused.
void propose_statements(Proposals& proposals);
/// The least size, or a start that is the goal, is answered at once.
void propose_early_answers(Proposals& proposals, std::string_view expected);
/// Guards for "none" and "empty", a missing modulus, containers that are cleared, and expected
/// words.
void propose_remedies(Proposals& proposals, const judge::Symptom& symptom);
/// A usual modulus, in place of the one that it has.
void propose_other_moduli(Proposals& proposals, const judge::Symptom& symptom);
/// Prompts, output that is never sent, and numbers that print in another form.
void propose_stream_edits(Proposals& proposals, const judge::Symptom& symptom);
/// Standard input and output, for a file that is read or written through a variable.
void propose_standard_streams(Proposals& proposals);
/// Code that means something else than it seems to, such as `x == 3 or 6`.
void propose_pitfall_edits(Proposals& proposals);
/// Ties in a sort, heaps, counts in a dictionary, and copies.
void propose_container_edits(Proposals& proposals);
/// A missing `else`, `break` or pair of braces.
void propose_branch_edits(Proposals& proposals);
/// A variable that hides another, or that a loop makes anew at each turn.
void propose_scope_edits(Proposals& proposals);
/// What gets round a language's traps: `equals`, `rstrip`, a comparator, a copy, a first value.
void propose_idioms(Proposals& proposals);
/// Loops that nest or run otherwise, branches or ends that change places, and a list that is
/// sorted.
void propose_orderings(Proposals& proposals);
/// One level of a queue at a time, a count from 0 or from 1, counters that are never used, and a
/// copy's old number.
void propose_loop_edits(Proposals& proposals);
/// The start of a search, marked as its neighbours are.
void propose_start_marks(Proposals& proposals);
/// A root for a parent, and no joining of a set to itself.
void propose_union_find_edits(Proposals& proposals);
/// Operators that group otherwise than they seem to.
void propose_brackets(Proposals& proposals);
/// A best that is overwritten, and a mark for "not reached" that is taken for a number.
void propose_table_edits(Proposals& proposals);
/// An int made wide everywhere that its value flows.
void propose_widenings(Proposals& proposals);
/// A fraction that an int drops, in a variable, a result or a comparator.
void propose_fraction_edits(Proposals& proposals);
/// Wider types and larger arrays.
void propose_declarations(Proposals& proposals);

}  // namespace gridmax::syntax
