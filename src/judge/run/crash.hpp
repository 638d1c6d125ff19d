#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridmax::judge {

/// What standard error says about a program's end.
struct Crash {
  std::string cause{};           ///< The exception or the failed check; empty if there is none.
  int line = 0;                  ///< In the program's source; 0 if it is not known.
  bool is_at_recursion = false;  ///< That line makes the calls that filled the stack.
};

/// `source` is the name by which `errors` knows the program's file; it may be empty.
Crash read_crash(std::string_view errors, std::string_view source);

/// The line of `source` that a compiler's first error is on, or 0.
int first_error_line(std::string_view messages, std::string_view source);

/// As much of standard error as fits in `most_lines`, where "..." stands for lines left out. It
/// keeps the exception, and the innermost frame in `source_name` with its line of source; failing
/// those, the end. An excerpt may be cut shorter by the same function.
std::string error_excerpt(std::string_view errors, std::string_view source_name,
                          std::size_t most_lines);

enum class CrashKind {
  unknown,
  out_of_memory,
  stack_or_spread,
  deep_recursion,
  bad_index,
  opens_file,
  bad_reading,
  missing_module,
  divides_by_zero,
  missing_return,
  overflow,
  bad_memory,
};

/// By a crash's cause, or failing that its signal.
CrashKind kind_of(const Crash& crash, std::string_view signal = {});

/// Whether a sanitizer saw a read or write beside a local array.
bool is_stray_on_the_stack(const Crash& crash);

}  // namespace gridmax::judge
