#pragma once

#include "judge/problem/problem_spec.hpp"
#include "solve/json/values.hpp"

// The visitor's own problem. Both throw Error for a fault in it.
namespace gridmax::wasm {

/// The examples and the limits that are understood of the request's statement.
json::Value reading_of(const json::Value& request, Language language);
/// With its reference, and any examples or limits that stand in for the statement's.
judge::ProblemSpec spec_of(const json::Value& request, Language language);

}  // namespace gridmax::wasm
