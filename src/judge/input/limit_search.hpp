#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Finding how far a validator lets a number go, and reading what it says of one that goes further.
namespace gridmax::format {

inline constexpr std::int64_t kLargestValue = 2'000'000'000'000'000'000;
inline constexpr std::int64_t kLargestSize = 10'000'000;

/// The numbers that setters choose as limits, above `least` and up to `most`.
std::vector<std::int64_t> round_numbers(std::int64_t least, std::int64_t most);

/// `first`, and the powers of `base` above it.
std::vector<std::int64_t> powers_from(std::int64_t first, int base, std::int64_t most);

/// The upper end of the range that an objection names, as testlib's do with "[1, 2*10^5]".
std::optional<std::int64_t> limit_in(std::string_view objection);
bool names_a_range(std::string_view objection);

/// What came of trying one number.
struct Probe {
  bool holds = false;
  std::optional<std::string> objection{};       ///< None if no input was made.
  std::vector<std::string> other_objections{};  ///< To other inputs with that number.
};

struct Limit {
  std::optional<std::int64_t> most{};
  std::optional<std::string> objection{};  ///< To going further. None if no such input was made.
  std::vector<std::string> other_objections{};  ///< To other inputs that went as far.
};

/// The last of the rungs that holds, by bisection, and then the exact limit above it. An objection
/// may spare the rest of the search. No try is more than `stride` rungs above one that held.
Limit highest(const std::vector<std::int64_t>& rungs,
              const std::function<Probe(std::int64_t)>& probe, std::size_t stride);

/// Whether what stopped a search was a limit: its objection names a range, or all of them name the
/// size that was reached or a round total. Any other number is more likely the position of a fault,
/// and one that only some inputs hear of belongs to a rule on their values.
bool is_named(const Limit& limit);

/// Not counting the place that testlib adds, as in "(test case 2, stdin, line 5)".
bool speaks_of_tests(std::string_view objection);

/// Where a statement gives no count of tests, its validator's author most often writes 100000.
bool names_a_loose_count(std::string_view objection, bool is_of_tests);

}  // namespace gridmax::format
