#include "host/process/lean_header.hpp"

#include <array>
#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::host {
namespace {

// Their functions overload one another and a program's own, so leaving one out could change which
// is called.
constexpr std::string_view kAlways =
    "algorithm cassert cctype cfloat cinttypes climits cmath cstdint cstdio cstdlib cstring ctime "
    "iostream limits numeric string tuple utility vector";

// A header, and the names that call for it.
constexpr auto kOnDemand = std::to_array<std::string_view>({
    "array array",
    "bitset bitset",
    "deque deque",
    "fstream fstream ifstream ofstream",
    "functional function bind ref cref mem_fn invoke",
    "iomanip setprecision setw setfill setbase",
    "iterator istream_iterator ostream_iterator",
    "list list",
    "map map multimap",
    "queue queue priority_queue",
    "set set multiset",
    "sstream stringstream istringstream ostringstream",
    "stack stack",
    "unordered_map unordered_map unordered_multimap",
    "unordered_set unordered_set unordered_multiset",
});

constexpr std::string_view kRarer =
    "any chrono complex forward_list locale make_shared make_unique mt19937 mt19937_64 norm "
    "optional popcount random_device ranges regex shared_ptr span thread unique_ptr valarray "
    "variant views";

// Without its comments, and the macros of our own that were put before it.
std::string code_of(std::string_view source) {
  std::string code;
  for (const std::string_view line : split(source, '\n')) {
    if (!lower_case(line).starts_with("#define gridmax_"))
      code.append(line.substr(0, line.find("//"))) += '\n';
  }
  return code;
}

std::set<std::string_view> names_in(std::string_view source) {
  std::set<std::string_view> names;
  for (std::size_t begin = 0, end = 0; end <= source.size(); ++end) {
    if (end < source.size() && is_word_byte(source[end])) continue;
    names.insert(source.substr(begin, end - begin));
    begin = end + 1;
  }
  return names;
}

}  // namespace

std::optional<std::string> lean_header_for(std::string_view source) {
  if (!contains(source, kWholeLibrary)) return std::nullopt;
  const std::string code = code_of(source);
  // After a macro such as `int`, a header is harmless only if it has been read already.
  if (code.find("#include", code.find("#define")) != std::string::npos) return std::nullopt;
  const std::set<std::string_view> names = names_in(code);
  const auto is_named = [&](std::string_view name) { return names.contains(name); };
  if (any(words(kRarer), is_named)) return std::nullopt;
  std::vector<std::string_view> headers = words(kAlways);
  for (const std::string_view row : kOnDemand) {
    const auto parts = words(row);
    if (any(std::span(parts).subspan(1), is_named)) headers.push_back(parts.front());
  }
  std::string text;
  for (const std::string_view header : headers) text += formatted("#include <{}>\n", header);
  return text;
}

bool includes_iostream_before_macros(std::string_view source) {
  const std::string code = replaced(replaced(code_of(source), " ", ""), "#pragma", "#define");
  return std::min(code.find("#include<iostream>"),
                  code.find(formatted("#include<{}>", kWholeLibrary))) < code.find("#define");
}

bool lacks_a_name(std::string_view errors) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"not declared", "not been declared", "undeclared", "not a member", "does not name",
       "incomplete type", "no member", "no template", "unknown type", "no arguments to"});
  return any(kSigns, [&](std::string_view sign) { return contains(errors, sign); });
}

}  // namespace gridmax::host
