#include "judge/run/crash.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"

namespace gridmax::judge {
namespace {

constexpr auto kNowhere = std::string_view::npos;

int number_after(std::string_view text, std::size_t found, std::string_view mark) {
  int number = 0;
  if (found != kNowhere) {
    std::from_chars(text.data() + found + mark.size(), text.data() + text.size(), number);
  }
  return number;
}

// Python lists the innermost call last; everything else lists it first.
int line_in(std::string_view errors, std::string_view source) {
  if (source.empty()) return 0;
  const std::string python = std::string(source) + "\", line ";
  if (contains(errors, python)) return number_after(errors, errors.rfind(python), python);
  for (const char after : {':', '('}) {
    const std::string mark = std::string(source) + after;
    for (auto at = errors.find(mark); at != kNowhere; at = errors.find(mark, at + 1)) {
      if (const int line = number_after(errors, at, mark); line > 0) return line;
    }
  }
  return 0;
}

// Such as "IndexError: list index out of range" or "java.lang.NullPointerException".
bool names_exception(std::string_view line) {
  const std::string_view name = line.substr(0, line.find_first_of(":[ "));
  return name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration";
}

std::string_view cause_in(std::string_view line) {
  constexpr auto kLeads = std::to_array<std::string_view>(
      {"runtime error: ", "terminate called after throwing an instance of ",
       "Exception in thread \"main\" ", "FATAL ERROR: ", "Unhandled exception. ",
       "ERROR: AddressSanitizer: ", "panic: ", "fatal error: "});
  for (const std::string_view lead : kLeads) {
    if (!contains(line, lead)) continue;
    line.remove_prefix(line.find(lead) + lead.size());
    return line.substr(0, std::min(line.find(" on address"), line.find(" on unknown address")));
  }
  if (contains(line, "Assertion ")) return line.substr(line.find("Assertion "));
  return names_exception(line) || line.starts_with("memory allocation of") ? line : "";
}

// Rust gives the cause in quotes before the place, or since 1.73 on the line after it.
std::string_view panic_in(std::string_view errors) {
  constexpr std::string_view kLead = " panicked at ";
  if (!contains(errors, kLead)) return {};
  errors.remove_prefix(errors.find(kLead) + kLead.size());
  if (errors.starts_with('\'')) return errors.substr(1, errors.find("', ") - 1);
  errors.remove_prefix(errors.find('\n') + 1);
  return errors.substr(0, errors.find('\n'));
}

struct Signs {
  CrashKind kind;
  std::string_view any_of;  // which '|' separates
};

constexpr auto kSigns = std::to_array<Signs>(
    {{CrashKind::out_of_memory,
      "MemoryError|OutOfMemory|bad_alloc|out of memory|memory allocation of"},
     {CrashKind::stack_or_spread, "call stack"},
     {CrashKind::deep_recursion, "RecursionError|StackOverflow|stack-overflow|stack overflow"},
     {CrashKind::bad_index,
      "IndexError|OutOfBounds|OutOfRange|out_of_range|out of bounds|index out of range|"
      "buffer-overflow|size()"},
     {CrashKind::opens_file, "FileNotFound|ENOENT"},
     {CrashKind::bad_reading,
      "EOFError|NumberFormat|InputMismatch|invalid literal|FormatException"},
     {CrashKind::missing_module, "ModuleNotFound|Cannot find module"},
     {CrashKind::divides_by_zero, "ZeroDivision|by zero|DivideByZero"},
     {CrashKind::missing_return, "without returning"},
     {CrashKind::overflow, "integer overflow"}});

}  // namespace

Crash read_crash(std::string_view errors, std::string_view source) {
  constexpr std::size_t kMostBytes = 200;
  const bool is_python = contains(errors, "Traceback (most recent call last)");
  std::string_view cause = panic_in(errors);
  for (const std::string_view line : split(errors, '\n')) {
    if (!cause.empty() && !is_python) break;
    const std::string_view found = cause_in(line.substr(0, line.find('\r')));
    if (!found.empty()) cause = found;
  }
  return {printable(cause.substr(0, std::min(cause.find_last_not_of(". ") + 1, kMostBytes))),
          line_in(errors, source)};
}

int first_error_line(std::string_view messages, std::string_view source) {
  for (const std::string_view line : split(messages, '\n')) {
    const int number = contains(line, "error") ? line_in(line, source) : 0;
    if (number > 0) return number;
  }
  return line_in(messages, source);
}

CrashKind kind_of(const Crash& crash, std::string_view signal) {
  for (const auto& [kind, any_of] : kSigns) {
    for (const std::string_view sign : split(any_of, '|')) {
      if (contains(crash.cause, sign)) return kind;
    }
  }
  if (signal == "SIGFPE" || signal == "STATUS_INTEGER_DIVIDE_BY_ZERO")
    return CrashKind::divides_by_zero;
  if (signal == "STATUS_STACK_OVERFLOW") return CrashKind::deep_recursion;
  const bool is_stray = signal == "SIGSEGV" || signal == "SIGBUS" ||
                        signal == "STATUS_ACCESS_VIOLATION" || signal == "STATUS_HEAP_CORRUPTION";
  return is_stray ? CrashKind::bad_memory : CrashKind::unknown;
}

}  // namespace gridmax::judge
