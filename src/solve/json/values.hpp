#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "gridmax/json.hpp"

namespace gridmax::json {

using Value = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
std::string to_line(const Value& value);

Value of(Cell cell);
Value of(const std::vector<Cell>& cells);
Value of(const Move& move);
Value of(const Solution& solution, const JsonHeader& header);

}  // namespace gridmax::json
