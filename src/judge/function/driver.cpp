#include "judge/function/driver.hpp"

#include <numeric>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/function/c_driver.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::judge::function {
namespace {

using enum SourceLanguage;
using Around = std::function<std::string(std::string_view text)>;

constexpr char kMark = '\x1d';

std::string driver_file(std::string_view name) {
  return std::string(embedded_file(formatted("judge/function/embedded/{}", name)));
}

int lines_in(std::string_view text) {
  return 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

void refuse_unknown_types(const Source& source, const Signature& signature) {
  std::vector<Type> types{signature.result};
  for (const Parameter& one : signature.parameters) types.push_back(one.type);
  const bool gives_nothing = signature.result.name == "void" || signature.result.name == "None";
  for (const Type& type : types) {
    if (!contains(type.name, "Node") && !(gives_nothing && signature.result.pointers == 0))
      continue;
    throw error({"{0}: a function with the type {1} cannot be judged. It must take and return "
                 "numbers, booleans, strings, or arrays of those",
                 "{0}: {1} 자료형을 쓰는 함수는 채점할 수 없습니다. 수, 참·거짓, 문자열과 그 "
                 "배열만 받고 반환해야 합니다"},
                printable(source.name), printable(type.name));
  }
}

// The source is compiled by itself, so that nothing stands before its first line.
Around python_driver(const Signature& signature, const std::string& order) {
  return [=, driver = in_hex(driver_file("driver.py"))](std::string_view text) {
    return formatted(
        "{}exec(compile(bytes.fromhex('{}'), '<gridmax>', 'exec'), "
        "{{'GIVEN': (bytes.fromhex('{}'), __file__, '{}', {:d}, [{}])}})\n",
        std::string(lines_in(text), '\n'), driver, in_hex(text), signature.name,
        signature.is_method, order);
  };
}

// Programmers builds with another library, whose headers bring in more of one another.
std::string headers_for(std::string_view text) {
  constexpr auto kUses = std::to_array<std::string_view>(
      {"algorithm sort( reverse( find( _element( _permutation( _bound( unique( fill( count( _if( "
       "max({ min({",
       "cmath sqrt( pow( ceil( floor( round( fabs( log( log2( log10(",
       "cstring memset( memcpy( strlen(", "climits INT_M LONG_M", "numeric accumulate( iota(",
       "functional function< greater<", "iostream cout", "sstream stringstream",
       "unordered_map unordered_map<", "unordered_set unordered_set<", "bitset bitset<",
       "array array<", "limits numeric_limits<"});
  std::string headers;
  for (const std::string_view row : kUses) {
    const auto signs = words(row);
    if (signs.front() == "cmath" && contains(text, "y1")) continue;  // it declares that name
    if (any(std::span(signs).subspan(1), [&](auto sign) { return contains(text, sign); }))
      headers += formatted("#include <{}>\n", signs.front());
  }
  return headers;
}

// The driver stands first, out of reach of the source's macros. A main of its own is left unused.
Around native_driver(const std::string& before, const std::string& call, bool adds_headers) {
  return [=](std::string_view text) {
    return formatted(
        "#line 100000\n{}{}#define main gridmax_unused_main\n#line 1\n{}\n"
        "#line 200000\n#undef main\n#undef int\n{}\n",
        adds_headers ? headers_for(text) : "", before, text, call);
  };
}

// Of overloads, only one with as many parameters can be passed through.
std::string picker_for(const Signature& signature) {
  std::vector<std::string> types;
  for (std::size_t at = 0; at < signature.parameters.size(); ++at)
    types.push_back(formatted("GridmaxP{}", at));
  std::string classes;
  for (const std::string& type : types) classes += ", class " + type;
  return formatted(
      "template <class Result{0}> auto gridmax_pick(Result (*one)({1})) {{ return one; }}\n"
      "template <class Result, class Class{0}> auto gridmax_pick(Result (Class::*one)({1})) {{ "
      "return one; }}\n",
      classes, join(types, ", "));
}

Around cpp_driver(const Signature& signature, const std::string& order) {
  const bool is_leetcodes = signature.is_leetcodes();
  return native_driver(driver_file("driver.h") + picker_for(signature) +
                           (is_leetcodes ? "#include <bits/stdc++.h>\nusing namespace std;\n" : ""),
                       formatted("int main() {{ gridmax_::drive(gridmax_pick(&{}{}), {{{}}}); }}",
                                 signature.is_method ? "Solution::" : "", signature.name, order),
                       !is_leetcodes);
}

Around jvm_driver(SourceLanguage language, const Signature& signature, const std::string& order) {
  const bool is_java = language == java;
  std::string driver = driver_file(is_java ? "Driver.java" : "Driver.kt");
  driver = replaced(replaced(driver, "Solution", signature.owner), "@name", signature.name);
  driver = replaced(driver, "/* order */", order);
  const std::string_view imports = is_java && signature.is_leetcodes()
                                       ? "import java.util.*; import java.util.function.*; import "
                                         "java.util.stream.*; import java.math.*; "
                                       : "";
  return [=](std::string_view text) {
    const bool has_package = text.starts_with("package ") || contains(text, "\npackage ");
    return formatted(
        "{}{}\n{}", has_package ? "" : imports,
        replaced(replaced(std::string(text), " main(", " mai_("), " main (", " mai_ ("), driver);
  };
}

Around driver_around(const Source& source, const Signature& signature,
                     const std::vector<std::size_t>& lines) {
  std::string order;
  for (const std::size_t line : lines) order += formatted("{}{}", order.empty() ? "" : ", ", line);
  switch (source.language) {
    case c:
      return native_driver(driver_file("driver.c"), c_main(source, signature, lines), false);
    case cpp:
      return cpp_driver(signature, order);
    case java:
    case kotlin:
      return jvm_driver(source.language, signature, order);
    case python:
    case pypy:
      return python_driver(signature, order);
    case javascript:
      return [after = formatted("\n;{}gridmaxDrive({}, [{}]);\n", driver_file("driver.js"),
                                signature.name, order)](std::string_view text) {
        return std::string(text) + after;
      };
    default:
      throw error({"{0}: a function in {1} cannot be judged. Use Python, JavaScript, Java, C++, C "
                   "or Kotlin",
                   "{0}: {1} 함수는 채점할 수 없습니다. Python, JavaScript, Java, C++, C, Kotlin "
                   "중 하나로 쓰세요"},
                  printable(source.name), toolchain_of(source.language).title);
  }
}

// A frame names its file and line, and the driver's lines come after the source's.
bool is_drivers_frame(std::string_view line, const Source& source) {
  if (!trimmed(line).starts_with("at ")) return false;
  const std::size_t place = line.find(source.name + ':');
  return contains(line, ".reflect.") ||
         (place != std::string_view::npos &&
          std::atoi(std::string(line.substr(place + source.name.size() + 1)).c_str()) >
              lines_in(source.text));
}

}  // namespace

std::vector<std::size_t> order_by_name(const Signature& signature,
                                       std::span<const std::string> names) {
  std::vector<std::size_t> order;
  for (const Parameter& parameter : signature.parameters) {
    const auto own = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
      return lower_case(name) == lower_case(parameter.name);
    });
    if (own == names.end() || std::count(order.begin(), order.end(), own - names.begin()) > 0)
      return {};
    order.push_back(own - names.begin());
  }
  return order.size() == names.size() ? order : std::vector<std::size_t>{};
}

Driver driver_for(const Source& source, const std::optional<Signature>& signature,
                  std::vector<std::size_t> order) {
  const Signature own = signature.value_or(Signature{});
  refuse_unknown_types(source, own);
  if (order.size() != own.parameters.size()) {
    order.resize(own.parameters.size());
    std::iota(order.begin(), order.end(), 0);
  }
  const Around around = driver_around(source, own, order);
  // A compiler takes a byte-order mark only at the very start.
  const auto unmarked = [around](std::string_view text) {
    return around(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  };
  return {own.name, unmarked, order, signature.has_value(),
          source.language == c && is_c_array(own.result)};
}

Program build_driven(Executor& executor, Source source) {
  std::string whole = source.whole_text();
  source.driver.reset();
  // Python's driver compiles the source only when it runs, too late for a compile error.
  if (is_python(source.language) && source.mode == BuildMode::contest) {
    if (Program alone = executor.build(source); !alone.built) return alone;
  }
  source.text = std::move(whole);
  return executor.build(source);
}

std::string_view result_in(std::string_view output) {
  const std::size_t end = output.rfind(kMark);
  if (end == std::string_view::npos) return {};
  const std::size_t start = output.substr(0, end).rfind(kMark);
  return start == std::string_view::npos ? "" : output.substr(start + 1, end - start - 1);
}

std::string without_result(std::string_view output) {
  const std::string_view result = result_in(output);
  if (result.empty()) return std::string(output);
  return std::string(output).erase(result.data() - output.data() - 1, result.size() + 2);
}

void take_result(const Source& source, Outcome& outcome) {
  constexpr std::size_t kBytesAtEachEnd = 262'144;
  std::string result(result_in(outcome.output));
  std::string printed = both_ends(without_result(outcome.output), kBytesAtEachEnd);
  if (!printed.empty() && !printed.ends_with('\n')) printed += '\n';
  for (const std::string_view line : split(trimmed_right(outcome.errors), '\n')) {
    if (!line.empty() && !is_drivers_frame(line, source)) printed.append(line) += '\n';
  }
  outcome.errors = std::move(printed);
  outcome.output = result.empty() ? "" : std::move(result) + '\n';
  if (outcome.crash.line > lines_in(source.text)) outcome.crash.line = 0;
}

}  // namespace gridmax::judge::function
