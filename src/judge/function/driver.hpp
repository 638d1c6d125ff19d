// A function is judged as a whole program: its source, and a driver from embedded/. That reads one
// JSON value from a line for each parameter, and prints what is returned between two \x1d.
#pragma once

#include <span>

#include "judge/function/signature.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge::function {

/// For each parameter, the line of a case that has its name, in any letter case. Empty unless they
/// have just those names.
std::vector<std::size_t> order_by_name(const Signature& signature,
                                       std::span<const std::string> names);

/// Each parameter gets the line that `order` gives, or if that does not fit, its own. Throws Error
/// for a language or a type that cannot be judged.
Driver driver_for(const Source& source, const std::optional<Signature>& signature,
                  std::vector<std::size_t> order);

/// For an executor: builds a source that has a driver, by building ones that have none.
Program build_driven(Executor& executor, Source source);

/// What was returned, out of all that a driven program printed. Empty if it never returned.
std::string_view result_in(std::string_view output);
std::string without_result(std::string_view output);
/// Leaves only what was returned as the output. What the function printed joins the errors, which
/// lose the driver's own frames.
void take_result(const Source& source, Outcome& outcome);

}  // namespace gridmax::judge::function
