#pragma once

#include "judge/explain/result.hpp"
#include "solve/json/values.hpp"

namespace gridmax::wasm {

/// The report in each language, and what a page needs to show it as the program does.
json::Value view_of(const judge::Result& result, const judge::Task& task, std::string_view name);

}  // namespace gridmax::wasm
