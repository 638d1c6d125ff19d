#pragma once

#include <tree_sitter/api.h>

#include <functional>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text.hpp"
#include "judge/explain/mutation/outline.hpp"

// tree-sitter's trees. The grammars name like things alike, so code here seldom asks the language.
namespace gridmax::syntax {

using judge::Range;

class Tree;

/// Each member is safe on a null node, and gives a null or empty result.
class Node {
 public:
  Node() = default;
  Node(TSNode node, const Tree* tree) : node_(node), tree_(tree) {}

  explicit operator bool() const { return !ts_node_is_null(node_); }
  friend bool operator==(const Node& one, const Node& other) {
    return one.node_.id == other.node_.id;
  }

  [[nodiscard]] std::string_view type() const { return *this ? ts_node_type(node_) : ""; }
  /// Whether its type is one of these, which spaces separate.
  [[nodiscard]] bool is(std::string_view types) const;
  [[nodiscard]] bool is_named() const { return *this && ts_node_is_named(node_); }
  [[nodiscard]] bool has_error() const { return *this && ts_node_has_error(node_); }
  [[nodiscard]] Range range() const;
  /// Within the text of a node that holds it.
  [[nodiscard]] Range range_in(Node whole) const {
    return {range().begin - whole.range().begin, range().end - whole.range().begin};
  }
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] int line() const {
    return *this ? static_cast<int>(ts_node_start_point(node_).row) + 1 : 0;
  }

  [[nodiscard]] Node parent() const;
  /// The nearest node above it that has one of these types.
  [[nodiscard]] Node inside(std::string_view types) const;
  /// The child in the first of these fields that it has.
  [[nodiscard]] Node field(std::string_view names) const;
  /// Its children, without comments.
  [[nodiscard]] std::vector<Node> tokens_and_parts() const;
  /// The same, without punctuation or keywords.
  [[nodiscard]] std::vector<Node> parts() const;
  /// It and all below it, in order, but not what is inside strings or could not be parsed.
  [[nodiscard]] std::vector<Node> descendants() const;

 private:
  TSNode node_{};
  const Tree* tree_ = nullptr;
};

class Tree {
 public:
  /// The root is null for a language with no grammar.
  Tree(std::string_view source, judge::SourceLanguage language);

  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  [[nodiscard]] Node root() const { return nodes_.empty() ? Node() : nodes_.front(); }
  /// Every named node, in order, those inside strings and imports too.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] std::string_view source() const { return source_; }
  [[nodiscard]] bool is_c() const { return judge::is_c_or_cpp(language_); }
  [[nodiscard]] bool is_java() const { return language_ == judge::SourceLanguage::java; }
  [[nodiscard]] bool is_typed() const { return is_c() || is_java(); }
  [[nodiscard]] bool is_python() const { return root().is("module"); }
  [[nodiscard]] bool is_javascript() const {
    return language_ == judge::SourceLanguage::javascript;
  }
  [[nodiscard]] std::string_view and_sign() const { return is_python() ? "and" : "&&"; }
  [[nodiscard]] std::string_view or_sign() const { return is_python() ? "or" : "||"; }
  /// Null unless just one has this name.
  [[nodiscard]] Node function_named(std::string_view name) const;
  /// The same, but that overloads are told apart by how many values they take.
  [[nodiscard]] Node called_by(Node call) const;
  /// Where code can go first: after a byte-order mark, and the lines that a script must begin with.
  [[nodiscard]] std::size_t code_start() const;

 private:
  friend class Node;

  std::string_view source_;
  judge::SourceLanguage language_;
  std::vector<Node> nodes_;
  std::unordered_map<const void*, Node>
      parents_;  // tree-sitter would search from the root each time
  std::unordered_multimap<std::string_view, Node> functions_;
  int depth_ = 0;
  std::unique_ptr<TSTree, void (*)(TSTree*)> tree_{nullptr, ts_tree_delete};
};

// The types that the grammars give to one thing.
inline constexpr std::string_view kNumbers =
    "number_literal decimal_integer_literal integer number";
inline constexpr std::string_view kSubscripts = "subscript_expression array_access subscript";
inline constexpr std::string_view kCalls = "call_expression method_invocation call";
inline constexpr std::string_view kArguments = "argument_list arguments";
inline constexpr std::string_view kMembers =
    "field_expression field_access attribute member_expression";
inline constexpr std::string_view kBinaries =
    "binary_expression binary_operator boolean_operator comparison_operator";
inline constexpr std::string_view kAssignments =
    "assignment_expression augmented_assignment_expression assignment augmented_assignment";
inline constexpr std::string_view kTables = "initializer_list array_initializer array list tuple";
inline constexpr std::string_view kBlocks =
    "compound_statement block statement_block module program";
inline constexpr std::string_view kLoops =
    "for_statement while_statement do_statement for_range_loop enhanced_for_statement "
    "for_in_statement";
inline constexpr std::string_view kJumps =
    "break_statement continue_statement return_statement throw_statement goto_statement";
inline constexpr std::string_view kFunctions =
    "function_definition method_declaration constructor_declaration function_declaration "
    "arrow_function function_expression method_definition lambda_expression lambda";

/// What is indexed, and by what.
Node indexed_by(Node subscript);
Node index_of(Node subscript);
/// What is left without any of its indexes.
Node table_of(Node cell);
/// The test of an `if`, a loop or the like, without its brackets.
Node condition_of(Node statement);
/// Those of a block, or else the one that stands for a block.
std::vector<Node> statements_of(Node body);
/// Of a `for` loop.
Node counter_of(Node loop);
/// What the head of a `for` loop first gives its counter. Null in Python.
Node first_value_of(Node loop);
/// Of a binary operation, or the first of a chain of comparisons. Empty for anything else.
std::string_view operator_of(Node node);
/// The identifier that names a function, or the function that a call calls.
Node name_of(Node function_or_call);
/// The name that it calls. Empty unless it is a call.
std::string_view callee_of(Node node);
/// Whether it is a `cout << ...`.
bool is_stream_output(Node node);
/// What a method is called on.
Node receiver_of(Node call);
/// The `elif` or `else if` after this branch.
Node next_branch(Node branch);
/// The container that a call adds to, if it is such a call.
Node filled_by(Node call);
/// Whether it has a call anywhere in it. An edit that copies one may do harm.
bool makes_a_call(Node node);
/// Whether working it out may change anything.
bool may_act(Node code);
bool returns_a_value(Node statement);
/// Whether it is an `==`, or a call of `equals`.
bool is_equality(Node test);
/// Its text, in brackets if an operator beside it might bind more tightly.
std::string as_operand(Node node);
/// A function's list of them.
Node parameters_of(Node function);

}  // namespace gridmax::syntax
