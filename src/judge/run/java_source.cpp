#include "judge/run/java_source.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

bool is_in_name(unsigned char byte) { return is_word_byte(byte) || byte == '$' || byte >= 0x80; }

// The length of the comment or quoted text that `rest` starts with, or 0.
std::size_t skipped_length(std::string_view rest) {
  const auto through = [&](std::string_view end, std::size_t from, bool escapes) {
    while (from < rest.size() && !rest.substr(from).starts_with(end)) {
      from += escapes && rest[from] == '\\' ? 2 : 1;
    }
    return std::min(from + end.size(), rest.size());
  };
  if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
  if (rest.starts_with("/*")) return through("*/", 2, false);
  if (rest.starts_with(R"(""")")) return through(R"(""")", 3, true);
  if (rest.starts_with('"') || rest.starts_with('\'')) return through(rest.substr(0, 1), 1, true);
  return static_cast<unsigned char>(rest.front()) <= ' ' ? 1 : 0;
}

std::vector<std::string_view> tokens_of(std::string_view rest) {
  std::vector<std::string_view> tokens;
  while (!rest.empty()) {
    std::size_t length = skipped_length(rest);
    if (length == 0) {
      const auto name_end = std::find_if_not(rest.begin(), rest.end(), is_in_name);
      length = std::max<std::size_t>(name_end - rest.begin(), 1);
      tokens.push_back(rest.substr(0, length));
    }
    rest.remove_prefix(length);
  }
  return tokens;
}

bool declares_type(std::string_view token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

}  // namespace

JavaNames java_names(std::string_view source) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  JavaNames names;
  std::string package;
  std::vector<std::string> scopes;  // for each open brace, the class that it is in
  std::string declared;             // the class whose brace comes next
  bool is_public = false;
  bool has_main = false;
  bool is_compact = false;  // its main is outside any class
  std::vector<std::string_view> types;
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "package" && scopes.empty()) {
      while (++at < tokens.size() && tokens[at] != ";") package += tokens[at];
      package += '.';
    } else if (token == "public") {
      is_public = true;
    } else if (declares_type(token) && is_in_name(tokens[at + 1].front())) {
      types.push_back(tokens[at + 1]);
      declared = (scopes.empty() ? package : scopes.back() + '$').append(tokens[at + 1]);
      // A name that is not UTF-8 makes no file name, and the compiler will say what is wrong.
      const bool is_text = printable(tokens[at + 1]) == tokens[at + 1];
      if (scopes.empty() && is_public && is_text) names.file = tokens[at + 1];
    } else if (token == "{") {
      scopes.push_back(declared.empty() && !scopes.empty() ? scopes.back() : declared);
      declared.clear();
    } else if (token == "}" && !scopes.empty()) {
      scopes.pop_back();
      is_public = false;
    } else if (token == "void" && tokens[at + 1] == "main" && scopes.empty()) {
      is_compact = true;
    } else if (token == "void" && tokens[at + 1] == "main") {
      if (!has_main || scopes.back() == package + names.file) names.main_class = scopes.back();
      has_main = true;
    }
  }
  if (!is_compact) return names;
  // The file's name becomes that of a class around it all, which none inside may share.
  std::string name = "Main";
  while (std::find(types.begin(), types.end(), name) != types.end()) name += '_';
  return {name, name};
}

}  // namespace gridmax::judge
