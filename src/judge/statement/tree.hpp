#pragma once

#include <tree_sitter/api.h>

#include <memory>
#include <string_view>

namespace gridmax::statements {

/// A page's syntax tree. The text must outlive it.
class Tree {
 public:
  Tree(const TSLanguage* language, std::string_view text) : text_(text) {
    const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), language);
    tree_.reset(ts_parser_parse_string(parser.get(), nullptr, text.data(),
                                       static_cast<std::uint32_t>(text.size())));
  }

  [[nodiscard]] std::string_view text_of(TSNode node) const {
    return text_.substr(ts_node_start_byte(node),
                        ts_node_end_byte(node) - ts_node_start_byte(node));
  }

  /// Calls `enter(node, type)` for each node in order, and goes into it if that returns true.
  template <class Enter>
  void walk(const Enter& enter) const {
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree_.get()));
    for (bool goes_on = true; goes_on;) {
      const TSNode node = ts_tree_cursor_current_node(&cursor);
      if (enter(node, std::string_view(ts_node_type(node))) &&
          ts_tree_cursor_goto_first_child(&cursor))
        continue;
      while (goes_on && !ts_tree_cursor_goto_next_sibling(&cursor))
        goes_on = ts_tree_cursor_goto_parent(&cursor);
    }
    ts_tree_cursor_delete(&cursor);
  }

 private:
  std::string_view text_;
  std::unique_ptr<TSTree, void (*)(TSTree*)> tree_{nullptr, ts_tree_delete};
};

}  // namespace gridmax::statements
