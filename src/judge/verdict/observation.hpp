#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "gridmax/options.hpp"
#include "judge/problem/case.hpp"
#include "judge/run/crash.hpp"

namespace gridmax::judge {

/// What was seen of a solution. Each comment lists the values; report/facts.cpp has the words.
enum class Fact {
  // Of the source.
  no_source,
  several_sources,  ///< their names
  does_not_compile,
  invisible_character,  ///< its code, the column
  not_utf8,
  void_main,
  judged_as_cpp,
  old_compiler,
  vendor_function,  ///< its name, the standard one
  missing_return,
  unfinished,
  reads_nothing,
  no_main,
  lone_solution_function,
  no_function,
  counts_tests,
  numbers_answers,

  // Of time.
  did_not_finish,    ///< the size, the time, the limit, cases that it got right
  finished_no_case,  ///< the size, the time, the limit
  asleep,            ///< the size, the idle time, the CPU time
  endless_loop,
  too_slow,           ///< the time, the size, the limit
  too_slow_to_go_on,  ///< the same, and the cases that were run
  near_the_limit,     ///< the time, the limit
  needs_extra_time,   ///< the time, the limit without it
  far_slower,         ///< the time, the size, the reference's time
  try_pypy,
  grows_with_side,    ///< the power, a size, its time, a larger size, its time
  grows_with_length,  ///< the same
  largest_in_time,    ///< the size, the time

  // Of memory.
  over_stated_memory,  ///< the megabytes, the limit before it was raised
  garbage_over_limit,  ///< the megabytes, the limit, the size

  // Of answers.
  prints_nothing,
  several_words,
  not_plain_number,
  last_decimal_differs,
  not_a_number,
  constant_answer,  ///< the answer
  always_too_low,
  always_too_high,
  low_by_exactly,   ///< the amount
  high_by_exactly,  ///< the amount
  too_high_and_too_low,
  right_as_remainder,  ///< the modulus, how many wrong answers
  unsteady,
  first_difference,  ///< the line, the token in it, what was expected, what was there
  ends_too_soon,     ///< the same
  goes_on_too_long,  ///< the same
  item_differs,      ///< its path, what was expected, what was there
  checker_says,      ///< its words
  blanks_differ,     ///< the line
  fails_only_grown,  ///< the problem's own cases, which it passed

  last_failure_passes,
  // Of crashes.
  crash_line,
  always_ends_with,     ///< the exception or signal, its kind
  only_crashes_with,    ///< the same
  sometimes_ends_with,  ///< the exception or signal, its kind
  exit_status,          ///< the status
  sanitizer_report,     ///< the cause, its kind
  overflows_in_passes,  ///< the passing runs that were tried

  // Of what sets the failures apart.
  fails_only_above,    ///< a measure, its least among failures, passes below that
  fails_only_below,    ///< a measure, its most among failures, passes above that
  fails_only_at,       ///< the same, where all failures have one measure
  trait_of_all,        ///< the trait, failures, passes that have it, passes
  trait_of_some,       ///< the trait, failures that have it, cases that do, other failures, others
  share_passed,        ///< passes, cases
  outside_the_limits,  ///< the flaw

  // Traps, which were seen to happen in the failing run.
  integer_overflow,     ///< the sum, the type
  unsafe_integer,       ///< the sum
  unsafe_numeral,       ///< the number in the text
  float_precision,      ///< the division, its result
  power_rounded,        ///< the sum, its result
  negative_division,    ///< the same
  float_truncated,      ///< the real number, the whole one that it falls short of
  floats_differ,        ///< the one, the other
  negative_index,       ///< the index, the place that it stands for
  identity_comparison,  ///< the value
  text_order,           ///< the first as text, the second
  line_end,             ///< the line
  shared_rows,
  shared_list,
  exception_caught,     ///< its type
  exception_in_thread,  ///< the cause, its kind
  uninitialised,        ///< the variable
  slow_shift,           ///< the code, its percentage of the time
  slow_search,          ///< the same
  slow_join,            ///< the same
  slow_output,          ///< the same
  slow_input,           ///< the same
  uses_files,           ///< the file
  names_case_file,      ///< the same
  state_carried,        ///< the count of tests

  // Of what was left undone.
  not_at_the_limits,  ///< why
  no_trace,
  cut_short,          ///< the stages, the flag that gives them longer
  too_large_to_edit,  ///< the most bytes, nodes and depth
  edits_could_harm,   ///< the name that could
  language_not_edited,
  mended_but_slow,
  fix_below_the_limits,

  // Of a broken rule.
  rule_broken,  ///< what the puzzle saw
  output_is_empty,
  output_is_more,  ///< the output
  took_too_long,   ///< the size, the time, the limit
  was_stopped,     ///< the same

  // Of a condition, and of the neighbour.
  fails_exactly_when,  ///< the clause
  fails_only_when,     ///< the same
  fails_whenever,      ///< the same
  right_with_number,   ///< its place in its line, that line, the new value, the old
  right_with_letter,   ///< the same
  right_with_value,    ///< its name, the new value, the old
  right_when_shorter,

  // Of a suspect line.
  differs_here,         ///< the other version, the lines that matter, those that differ, its part
  mends_the_failure,    ///< the same
  fixed_here,           ///< cases that the fix passed
  partly_fixed_here,    ///< the same, and the lines that it changes
  mends_every_failure,  ///< failures that were tried
  mends_failures,       ///< failures mended, and tried
  mends_with_others,    ///< the same, and the lines that are edited
  crashes_here,
  forced_here,  ///< failures that were tried
  works_out_the_value,
  same_operands,    ///< the operation
  ends_first_turn,  ///< the loop's line
  repeats_a_test,   ///< the line of the first
  empty_branch,
  prints_too_much,
  prints_too_much_with_others,  ///< the count of such lines
  prints_beside_the_word,       ///< the right answers that were seen
  prints_foreign_text,          ///< the text, the right answers that were seen
  prints_other_layout,          ///< the wrong answers that were seen
  prints_start_value,           ///< the variable, its value, the lines that set and print it
  memory_runs_out_here,
  calls_the_reader,  ///< the function, the line where it crashes
  sets_crash_value,  ///< the variable, its value
  loop_repeats,
  loop_returns_to,  ///< what its test reads, with the values
  sets_loop_value,  ///< the variable, its value
  orders_the_sort,  ///< the line of the sort
  calls_pile_up,
  sizes_the_array,        ///< its name, the line that indexes it
  runs_only_in_failures,  ///< what runs
  runs_in_failures,       ///< the same
  leads_to_line,          ///< the line
  sanitizer_stops_here,   ///< the cause, its kind
  time_goes_here,         ///< the percentage
};

constexpr bool is_trap(Fact fact) {
  return fact >= Fact::integer_overflow && fact <= Fact::state_carried;
}

constexpr bool is_of_a_stuck_loop(Fact fact) {
  return fact >= Fact::loop_repeats && fact <= Fact::sets_loop_value;
}

constexpr bool is_stray_print(Fact fact) {
  return fact >= Fact::prints_too_much && fact <= Fact::prints_start_value;
}

enum class Measure { side, rows, columns, cells, largest_value };

struct Observation {
  /// A Text is a puzzle's own words, and a string is someone else's.
  using Value =
      std::variant<std::int64_t, Seconds, std::string, Text, Measure, InputSize, CrashKind>;

  Fact fact;
  std::vector<Value> values{};
  int line = 0;  ///< Of the source; 0 if none applies.
};

using Observations = std::vector<Observation>;

inline bool has(const Observations& all, Fact fact) {
  return std::any_of(all.begin(), all.end(),
                     [&](const Observation& one) { return one.fact == fact; });
}

}  // namespace gridmax::judge
