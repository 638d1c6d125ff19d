#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/syntax/variables.hpp"

// The edits that might mend a slip. Each has a weight, by how common that slip is.
namespace gridmax::syntax {

class Proposals {
 public:
  explicit Proposals(const Tree& tree) : tree(tree), variables(tree) {}

  /// The number of this edit, which is not yet proposed.
  int edit(Range range, std::string text);
  void propose(std::vector<int> edits, double weight);
  void replace(Node node, std::string text, double weight);

  /// Without sites or statements.
  judge::Outline finish();

  const Tree& tree;
  const Variables variables;

 private:
  void propose_twins();

  std::vector<judge::Edit> edits_;
  std::map<std::pair<Range, std::string>, int> numbers_;
  std::map<std::vector<int>, double> weights_;
};

/// Operators, constants, names and indexes.
void propose_expressions(Proposals& proposals);
/// Statements that are dropped, added, moved or unused.
void propose_statements(Proposals& proposals);
/// Wider types and larger arrays.
void propose_declarations(Proposals& proposals);

}  // namespace gridmax::syntax
