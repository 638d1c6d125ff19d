#include "solve/json/values.hpp"

namespace gridmax {
namespace json {

std::string to_line(const Value& value) {
  return value.dump(-1, ' ', false, Value::error_handler_t::replace);
}

Value of(Cell cell) { return Value::array({cell.row, cell.col}); }

Value of(const std::vector<Cell>& cells) {
  Value list = Value::array();
  for (const Cell cell : cells) list.push_back(of(cell));
  return list;
}

Value of(const Move& move) {
  return {{"move", move.text}, {"cells", of(move.cells)}, {"gain", move.gain}};
}

Value of(const Solution& solution, const JsonHeader& header) {
  Value object{{"puzzle", header.puzzle}};
  if (header.file) object["file"] = *header.file;
  object["score"] = solution.score;
  if (header.searched) object["optimal"] = solution.optimal;
  object["moves"] = Value::array();
  for (const Move& move : solution.moves) object["moves"].push_back(of(move));
  if (solution.run) object["run"] = of(std::vector{solution.run->first, solution.run->last});
  if (solution.bonus) object["bonus"] = *solution.bonus;
  if (header.ranked) object["top"] = Value::array();
  for (const Hint& hint : solution.top) {
    object["top"].push_back({{"move", hint.move.text},
                             {"cells", of(hint.move.cells)},
                             {"score", hint.score},
                             {"optimal", hint.optimal}});
  }
  return object;
}

}  // namespace json

std::string to_json(const Solution& solution, const JsonHeader& header) {
  return json::to_line(json::of(solution, header));
}

}  // namespace gridmax
