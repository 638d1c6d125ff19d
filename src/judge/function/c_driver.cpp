#include "judge/function/c_driver.hpp"

#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"

namespace gridmax::judge::function {
namespace {

bool is_c_string(const Type& type) { return type.name == "char" && type.pointers > 0; }
int depth_of(const Type& type) { return type.pointers - (is_c_string(type) ? 1 : 0); }

// The letter by which driver.c knows the type of its innermost values.
char kind_of(const Source& source, const Type& type) {
  if (is_c_string(type)) return 's';
  for (const auto& [name, kind] : {std::pair("int", 'i'),
                                   {"unsigned", 'i'},
                                   {"unsigned int", 'i'},
                                   {"long long", 'l'},
                                   {"long long int", 'l'},
                                   {"unsigned long long", 'l'},
                                   {"int64_t", 'l'},
                                   {"size_t", 'l'},
                                   {"ll", 'l'},
                                   {"long", 'L'},
                                   {"long int", 'L'},
                                   {"bool", 'b'},
                                   {"char", 'c'},
                                   {"double", 'd'},
                                   {"float", 'f'}}) {
    if (type.name == name) return kind;
  }
  throw error({"{0}: a function with the type {1} cannot be judged",
               "{0}: {1} 자료형을 쓰는 함수는 채점할 수 없습니다"},
              printable(source.name), printable(type.name));
}

}  // namespace

bool is_c_array(const Type& type) { return depth_of(type) > 0; }

std::string c_main(const Source& source, const Signature& signature,
                   const std::vector<std::size_t>& lines) {
  if (signature.result.name.empty()) return "#error there is no function named solution";
  std::string code = "int main(void) {\n";
  std::vector<std::string> arguments;
  for (std::size_t at = 0; at < signature.parameters.size(); ++at) {
    const auto& [name, type, sizes, is_contiguous] = signature.parameters[at];
    code += formatted("  struct GridmaxValue gridmax_{} = gridmax_argument({}, '{}', {}, {:d});\n",
                      at, lines[at], kind_of(source, type), depth_of(type), is_contiguous);
    arguments.push_back(
        formatted("*({}*)gridmax_{}.place", type.pointers > 0 ? "void*" : type.name, at));
    for (int size = 0; size < sizes; ++size)
      arguments.push_back(formatted("gridmax_{}.sizes[{}]", at, size));
  }
  return code + formatted(
                    "  __typeof__({0}({1})) gridmax_result = {0}({1});\n"
                    "  gridmax_return(&gridmax_result, '{2}', {3});\n  return 0;\n}}",
                    signature.name, join(arguments, ", "), kind_of(source, signature.result),
                    depth_of(signature.result));
}

}  // namespace gridmax::judge::function
