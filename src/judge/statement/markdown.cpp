#include "base/refuse.hpp"
#include "judge/statement/blocks.hpp"
#include "judge/statement/matching.hpp"
#include "judge/statement/tree.hpp"

extern "C" const TSLanguage* tree_sitter_markdown();

namespace gridmax::statements {
namespace {

// Nothing in a code span or in quotes is markup.
std::string without_emphasis(std::string_view line) {
  std::string plain;
  bool is_code = false;
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (rest[0] == '`') is_code = !is_code;
    if (rest[0] == '"') is_quoted = !is_quoted;
    const bool is_prose = !is_code && !is_quoted;
    const bool is_power = at > 0 && is_digit(line[at - 1]) && rest.size() > 2 && is_digit(rest[2]);
    const bool is_escape =
        rest.size() > 1 && rest[0] == '\\' && contains("*_[]#<>|.-", rest.substr(1, 1));
    if (is_prose && rest.starts_with("**")) {
      plain += is_power ? "^" : "";
      ++at;
    } else if (rest[0] != '`') {
      plain += line[is_escape && !is_code ? ++at : at];
    }
  }
  return std::string(trimmed(
      contains(plain, "](") ? rewritten(plain, R"(!?\[([^\]]*)\]\(http[^)]*\))", "$1") : plain));
}

// A table that was copied from a page has tabs between its cells.
void add_lines(std::string_view text, int depth, Blocks& blocks) {
  bool is_first = true;
  for (const std::string_view line : split(text, '\n')) {
    std::string plain = without_emphasis(line);
    if (plain.empty()) continue;
    if (contains(plain, "\t")) {
      if (is_first || blocks.back().kind != Block::Kind::table)
        blocks.push_back({Block::Kind::table});
      std::vector<std::string>& row = blocks.back().rows.emplace_back();
      for (const std::string_view cell : split(plain, '\t')) row.emplace_back(trimmed(cell));
    } else if (!is_first && depth > 0 && line.starts_with(' ') && blocks.back().depth == depth) {
      blocks.back().text += ' ' + plain;
    } else {
      blocks.push_back({Block::Kind::text, std::move(plain), is_first ? depth : 0});
    }
    is_first = false;
  }
}

// The grammar keeps its open lists and quotes in a buffer of a fixed size.
void refuse_deep_nesting(std::string_view text) {
  constexpr std::size_t kMostMarks = 100;
  for (const std::string_view line : split(text, '\n')) {
    const std::string_view margin = line.substr(0, line.find_first_not_of(" \t>-+*.)0123456789"));
    std::size_t marks = 0;
    for (std::size_t at = 0; at < margin.size(); ++at) {
      const bool is_bullet = !is_digit(margin[at]) && margin[at] > ' ' && at + 1 < margin.size() &&
                             margin[at + 1] <= ' ';
      marks += margin[at] == '>' || is_bullet ? 1 : 0;
    }
    const std::size_t indent = margin.find_first_not_of(" \t>");
    if (marks > kMostMarks || (marks > 0 && indent != std::string::npos && indent > kMostMarks / 2))
      throw error(
          {"the statement's lists are nested too deeply", "문제 설명의 목록이 너무 깊습니다"});
  }
}

}  // namespace

void add_markdown(std::string text, Blocks& blocks) {
  refuse_deep_nesting(text += '\n');
  const Tree tree(tree_sitter_markdown(), text);
  std::vector<std::uint32_t> list_ends;
  tree.walk([&](TSNode node, std::string_view type) {
    while (!list_ends.empty() && ts_node_start_byte(node) >= list_ends.back()) list_ends.pop_back();
    const std::string_view own = tree.text_of(node);
    if (type == "list") list_ends.push_back(ts_node_end_byte(node));
    if (type == "pipe_table") blocks.push_back({Block::Kind::table});
    const bool is_in_table = !blocks.empty() && blocks.back().kind == Block::Kind::table;
    if (is_in_table && (type == "pipe_table_header" || type == "pipe_table_row"))
      blocks.back().rows.emplace_back();
    if (type == "pipe_table_cell" && is_in_table && !blocks.back().rows.empty()) {
      blocks.back().rows.back().push_back(without_emphasis(own));
    } else if (type == "atx_heading") {
      blocks.push_back(
          {Block::Kind::heading, without_emphasis(own.substr(own.find_first_not_of(" #")))});
    } else if (type == "code_fence_content") {
      blocks.push_back({Block::Kind::code, std::string(own)});
    } else if (type == "paragraph" || type == "indented_code_block" || type == "html_block") {
      add_lines(own, static_cast<int>(list_ends.size()), blocks);
    } else {
      return true;
    }
    return false;
  });
}

}  // namespace gridmax::statements
