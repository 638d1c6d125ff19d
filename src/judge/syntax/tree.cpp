#include "judge/syntax/tree.hpp"

#include <algorithm>

#include "base/text.hpp"

extern "C" {
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_python();
}

namespace gridmax::syntax {
namespace {

const TSLanguage* grammar_of(judge::SourceLanguage language) {
  using enum judge::SourceLanguage;
#ifndef GRIDMAX_SCRIPT_GRAMMARS_ONLY
  if (language == c) return tree_sitter_c();
  if (language == cpp) return tree_sitter_cpp();
  if (language == java) return tree_sitter_java();
#endif
  if (language == python || language == pypy) return tree_sitter_python();
  return language == javascript ? tree_sitter_javascript() : nullptr;
}

constexpr std::string_view kOpaque =
    "string_literal string template_string char_literal character_literal raw_string_literal regex "
    "concatenated_string preproc_include import_statement import_from_statement import_declaration "
    "package_declaration using_declaration global_statement nonlocal_statement ERROR";

}  // namespace

bool Node::is(std::string_view types) const { return is_among(type(), types); }

Range Node::range() const {
  return *this ? Range{ts_node_start_byte(node_), ts_node_end_byte(node_)} : Range{};
}

std::string_view Node::text() const { return *this ? range().in(tree_->source()) : ""; }

Node Node::parent() const {
  if (!*this) return {};
  const auto found = tree_->parents_.find(node_.id);
  return found == tree_->parents_.end() ? Node() : found->second;
}

Node Node::inside(std::string_view types) const {
  Node above = parent();
  while (above && !above.is(types)) above = above.parent();
  return above;
}

Node Node::field(std::string_view names) const {
  if (!*this) return {};
  for (const std::string_view name : split(names, ' ')) {
    const Node child(ts_node_child_by_field_name(node_, name.data(), name.size()), tree_);
    if (child) return child;
  }
  return {};
}

std::vector<Node> Node::tokens_and_parts() const {
  std::vector<Node> children;
  if (!*this) return children;
  TSTreeCursor cursor = ts_tree_cursor_new(node_);
  for (bool has_more = ts_tree_cursor_goto_first_child(&cursor); has_more;
       has_more = ts_tree_cursor_goto_next_sibling(&cursor)) {
    const Node child(ts_tree_cursor_current_node(&cursor), tree_);
    if (!child.type().ends_with("comment")) children.push_back(child);
  }
  ts_tree_cursor_delete(&cursor);
  return children;
}

std::vector<Node> Node::parts() const {
  std::vector<Node> children = tokens_and_parts();
  std::erase_if(children, [](const Node& child) { return !child.is_named(); });
  return children;
}

std::vector<Node> Node::descendants() const {
  std::vector<Node> all;
  for (std::vector<Node> waiting{*this}; !waiting.empty();) {
    const Node node = all.emplace_back(waiting.back());
    waiting.pop_back();
    if (node.is(kOpaque)) continue;
    const std::vector<Node> children = node.parts();
    waiting.insert(waiting.end(), children.rbegin(), children.rend());
  }
  return all;
}

Tree::Tree(std::string_view source, judge::SourceLanguage language)
    : source_(source), language_(language) {
  const TSLanguage* grammar = grammar_of(language);
  if (grammar == nullptr) return;
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar);
  tree_.reset(ts_parser_parse_string(parser.get(), nullptr, source.data(), source.size()));
  for (std::vector waiting{std::pair(ts_tree_root_node(tree_.get()), 1)}; !waiting.empty();) {
    const auto [raw, depth] = waiting.back();
    waiting.pop_back();
    const Node node(raw, this);
    if (node.is_named()) nodes_.push_back(node);
    depth_ = std::max(depth_, depth);
    const std::size_t first_child = waiting.size();
    TSTreeCursor cursor = ts_tree_cursor_new(raw);
    for (bool has_more = ts_tree_cursor_goto_first_child(&cursor); has_more;
         has_more = ts_tree_cursor_goto_next_sibling(&cursor)) {
      parents_[waiting.emplace_back(ts_tree_cursor_current_node(&cursor), depth + 1).first.id] =
          node;
    }
    ts_tree_cursor_delete(&cursor);
    std::reverse(waiting.begin() + first_child, waiting.end());
  }
  for (const Node node : nodes_) {
    if (node.is(kFunctions) && name_of(node)) functions_.emplace(name_of(node).text(), node);
  }
}

Node Tree::function_named(std::string_view name) const {
  return functions_.count(name) == 1 ? functions_.find(name)->second : Node();
}

Node Tree::called_by(Node call) const {
  const std::string_view name = name_of(call).text();
  const std::size_t values = call.field("arguments").parts().size();
  std::vector<Node> fitting;
  for (auto [one, end] = functions_.equal_range(name); one != end; ++one) {
    if (parameters_of(one->second).parts().size() == values) fitting.push_back(one->second);
  }
  return fitting.size() == 1 ? fitting.front() : function_named(name);
}

std::size_t Tree::code_start() const {
  if (is_typed()) return source_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  for (const Node part : root().parts()) {
    if (!part.is("hash_bang_line future_import_statement")) return part.range().begin;
  }
  return 0;
}

Node indexed_by(Node subscript) {
  return subscript.is(kSubscripts) ? subscript.field("argument array value object") : Node();
}

Node index_of(Node subscript) {
  if (!subscript.is(kSubscripts)) return {};
  const std::vector<Node> list = subscript.field("indices").parts();
  return list.empty() ? subscript.field("index subscript") : list.front();
}

Node table_of(Node cell) { return indexed_by(cell) ? table_of(indexed_by(cell)) : cell; }

std::vector<Node> statements_of(Node body) {
  return body.is(kBlocks) ? body.parts() : std::vector{body};
}

Node counter_of(Node loop) {
  const Node counter = loop.field("left") ? loop.field("left") : condition_of(loop).field("left");
  return loop.is("for_statement") && counter.is("identifier") ? counter : Node();
}

Node first_value_of(Node loop) {
  const std::string_view counter = condition_of(loop).field("left").text();
  for (const Node one : loop.field("init initializer").descendants()) {
    if (one.field("declarator name left").text() == counter && one.field("value right"))
      return one.field("value right");
  }
  return {};
}

Node condition_of(Node statement) {
  const Node condition = statement.field("condition");
  const bool is_bracketed =
      condition.is("parenthesized_expression condition_clause expression_statement");
  return is_bracketed && condition.parts().size() == 1 ? condition.parts().front() : condition;
}

std::string_view operator_of(Node node) {
  if (!node.is(kBinaries)) return "";
  const std::vector<Node> children = node.tokens_and_parts();
  return children.size() >= 3 ? children[1].type() : "";
}

Node name_of(Node function_or_call) {
  Node name = function_or_call.field("name function declarator");
  if (!name && function_or_call.parent().is("variable_declarator"))
    name = function_or_call.parent().field("name");
  while (const Node inner = name.field("declarator attribute property field name")) name = inner;
  return name;
}

std::string_view callee_of(Node node) { return node.is(kCalls) ? name_of(node).text() : ""; }

bool is_stream_output(Node node) {
  return operator_of(node) == "<<" &&
         contains(node.text().substr(0, node.text().find('<')), "cout");
}

Node next_branch(Node branch) {
  if (branch.is("elif_clause")) {
    const std::vector<Node> all = branch.parent().parts();
    const auto next = std::find(all.begin(), all.end(), branch) + 1;
    return next != all.end() && next->is("elif_clause") ? *next : Node();
  }
  const Node other = branch.field("alternative");
  const Node inner =
      other.is("else_clause") && !other.parts().empty() ? other.parts().front() : other;
  return inner.is("if_statement elif_clause") ? inner : Node();
}

Node receiver_of(Node call) {
  return call.is("method_invocation") ? call.field("object")
                                      : call.field("function").field("argument object");
}

Node filled_by(Node call) {
  constexpr std::string_view kFills =
      "append add offer put push push_back emplace emplace_back insert";
  return call.is(kCalls) && is_among(name_of(call).text(), kFills) ? receiver_of(call) : Node();
}

bool makes_a_call(Node node) {
  const std::vector<Node> parts = node.descendants();
  return std::any_of(parts.begin(), parts.end(), [](Node part) { return part.is(kCalls); });
}

bool may_act(Node code) {
  return any(code.descendants(), [](Node part) {
    return part.is(kCalls) || part.is(kAssignments) ||
           part.is("update_expression named_expression") || operator_of(part) == ">>";
  });
}

bool returns_a_value(Node statement) {
  return statement.is("return_statement") && !statement.parts().empty();
}

bool is_equality(Node test) {
  return is_among(operator_of(test), "== ===") ||
         (test.is(kCalls) && name_of(test).text() == "equals");
}

std::string as_operand(Node node) {
  const std::string text(node.text());
  return node.is(kBinaries) ? '(' + text + ')' : text;
}

Node parameters_of(Node function) {
  Node holder = function;
  while (holder && !holder.field("parameters")) {
    const std::vector<Node> parts = holder.parts();
    holder = holder.is("reference_declarator") ? parts.back() : holder.field("declarator");
  }
  return holder.field("parameters");
}

}  // namespace gridmax::syntax
