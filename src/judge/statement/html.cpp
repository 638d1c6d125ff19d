#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "judge/statement/blocks.hpp"
#include "judge/statement/tree.hpp"

extern "C" const TSLanguage* tree_sitter_html();

namespace gridmax::statements {
namespace {

constexpr std::string_view kBlockTags =
    "p div ul ol li table tr td th pre h1 h2 h3 h4 h5 h6 blockquote section article dl dt dd";
constexpr std::string_view kOtherTags =
    "a b i u s em strong code span font sup sub br hr img thead tbody tfoot caption html head "
    "body title meta link script style small big tt var kbd mark del center details summary nav "
    "header footer main button label input form svg path figure figcaption video source";

std::string tag_name(std::string_view tag) {
  tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
  return lower_case(tag.substr(0, std::min<std::size_t>(tag.find_first_of(" \t\n/>"), 12)));
}

// In Markdown and in plain text, `1 < n` has no tag in it.
std::string with_stray_signs_escaped(std::string_view page) {
  std::string text;
  for (std::size_t at = 0; at < page.size(); ++at) {
    const std::string_view rest = page.substr(at, 600);
    const bool is_stray =
        rest[0] == '<' && !rest.starts_with("<!") &&
        !((is_among(tag_name(rest), kBlockTags) || is_among(tag_name(rest), kOtherTags)) &&
          (tag_name(rest).size() > 1 || rest.find('>') < rest.find_first_of("<\n", 1)));
    text += is_stray ? "&lt;" : rest.substr(0, 1);
  }
  return text;
}

char32_t entity_code(std::string_view name) {
  constexpr auto kNamed = std::to_array<std::pair<std::string_view, char32_t>>(
      {{"lt", '<'},     {"gt", '>'},     {"amp", '&'},     {"quot", '"'},   {"apos", '\''},
       {"nbsp", ' '},   {"thinsp", ' '}, {"le", U'≤'},     {"ge", U'≥'},    {"ne", U'≠'},
       {"times", U'×'}, {"minus", '-'},  {"ndash", '-'},   {"lsquo", '\''}, {"rsquo", '\''},
       {"ldquo", '"'},  {"rdquo", '"'},  {"middot", U'·'}, {"rarr", U'→'},  {"hellip", U'…'}});
  for (const auto& [known, code] : kNamed) {
    if (name == known) return code;
  }
  if (!name.starts_with('#')) return 0;
  const bool is_hex = name.starts_with("#x");
  unsigned code = 0;
  std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code,
                  is_hex ? 16 : 10);
  return code >= ' ' && code < 0x110000 ? code : 0;
}

std::string without_entities(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t size = text[at] == '&' ? text.substr(at, 10).find(';') : std::string::npos;
    const char32_t code =
        size == std::string::npos ? 0 : entity_code(text.substr(at + 1, size - 1));
    if (code == 0) plain += text[at];
    if (code == 0) continue;
    append_utf8(plain, code);
    at += size;
  }
  return plain;
}

/// Follows the tags as they come, since real pages often leave them unbalanced.
class HtmlReader {
 public:
  void add_text(std::string_view text) {
    std::string plain = without_entities(text);
    if (open_ > 0 && !is_code_) std::replace(plain.begin(), plain.end(), '\n', ' ');
    text_ += plain;
  }

  void add_tag(std::string_view tag) {
    const std::string name = tag_name(tag);
    const bool opens = !tag.starts_with("</");
    if (name == "sup" && opens) power_ = (text_ += '^').size();
    if (name == "sup" && !opens && text_.find_first_of("+-", power_) != std::string::npos)
      text_.insert(power_, "(") += ')';
    if (name == "br" || name == "hr") text_ += is_cell_ ? ' ' : '\n';
    if (!is_among(name, kBlockTags) || (is_cell_ && name[0] != 't')) return;
    flush();
    open_ = std::max(open_ + (opens ? 1 : -1), 0);
    if (name == "ul" || name == "ol") depth_ = std::max(depth_ + (opens ? 1 : -1), 0);
    if (name == "pre") is_code_ = opens;
    is_heading_ = opens && name[0] == 'h';
    if (name == "table" && opens) blocks_.push_back({Block::Kind::table});
    const bool is_in_table = !blocks_.empty() && blocks_.back().kind == Block::Kind::table;
    if (name == "tr" && opens && is_in_table) blocks_.back().rows.emplace_back();
    is_cell_ =
        opens && (name == "td" || name == "th") && is_in_table && !blocks_.back().rows.empty();
  }

  Blocks finish() {
    flush();
    return std::move(blocks_);
  }

 private:
  void flush() {
    std::string text = std::exchange(text_, {});
    power_ = std::string::npos;
    if (is_cell_) return blocks_.back().rows.back().push_back(std::string(trimmed(text)));
    if (trimmed(text).empty()) return;
    if (is_code_) return blocks_.push_back({Block::Kind::code, std::move(text)});
    if (open_ == 0) return add_markdown(std::move(text), blocks_);
    for (const std::string_view line : split(text, '\n')) {
      if (trimmed(line).empty()) continue;
      blocks_.push_back({is_heading_ ? Block::Kind::heading : Block::Kind::text,
                         std::string(trimmed(line)), depth_});
    }
  }

  Blocks blocks_;
  std::string text_;
  std::size_t power_ = std::string::npos;  // where the raised text starts
  int open_ = 0;                           // elements that are blocks
  int depth_ = 0;
  bool is_code_ = false;
  bool is_cell_ = false;
  bool is_heading_ = false;
};

std::string with_plain_blanks(std::string_view page) {
  std::string text;
  while (!page.empty()) {
    const auto [code, bytes] = first_character(page);
    if (code == '\r' && !page.starts_with("\r\n")) text += '\n';
    const bool is_unseen = code == '\r' || code == 0x200B || code == 0xFEFF ||
                           (code < ' ' && code != '\n' && code != '\t');
    if (!is_unseen) text += is_space(code) ? " " : page.substr(0, bytes);
    page.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return text;
}

}  // namespace

std::string squeezed(std::string_view text) {
  std::string line;
  for (const std::string_view word : words(text)) (line += line.empty() ? "" : " ") += word;
  return line;
}

Blocks blocks_of(std::string_view page) {
  const std::string text = with_stray_signs_escaped(with_plain_blanks(page));
  const Tree tree(tree_sitter_html(), text);
  HtmlReader reader;
  std::size_t done = 0;
  tree.walk([&](TSNode node, std::string_view type) {
    const bool is_tag = type.ends_with("_tag");
    const bool is_hidden = type == "comment" || type == "doctype" || type == "script_element" ||
                           type == "style_element";
    const std::string_view own = tree.text_of(node);
    if ((!is_tag && !is_hidden) || own.empty()) return true;
    reader.add_text(std::string_view(text).substr(done, ts_node_start_byte(node) - done));
    if (is_tag) reader.add_tag(own);
    done = ts_node_end_byte(node);
    return false;
  });
  reader.add_text(std::string_view(text).substr(done));
  return reader.finish();
}

}  // namespace gridmax::statements
