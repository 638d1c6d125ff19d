#include "replies.hpp"

#include <array>

#include "solve/cases/generator.hpp"

namespace gridmax::wasm {
namespace {

using json::Value;

Value describe(const Statement& statement) {
  Value sections = Value::array();
  for (const auto* section : {&statement.input, &statement.output, &statement.limits}) {
    sections.push_back({{"heading", section->heading}, {"paragraphs", section->paragraphs}});
  }
  Value samples = Value::array();
  for (const auto& [input, answer] : statement.samples) {
    samples.push_back({{"input", input}, {"answer", answer}});
  }
  return {{"story", statement.story},
          {"sections", sections},
          {"samples", samples},
          {"credit", statement.credit}};
}

}  // namespace

Value describe(const Puzzle& puzzle, Language language) {
  const About& about = puzzle.about();
  Value dials = Value::array();
  for (const Setting& setting : about.settings) {
    if (!setting.dial) continue;
    dials.push_back({{"name", setting.name},
                     {"label", setting.dial->label.in(language)},
                     {"greatest", setting.dial->greatest},
                     {"usual", setting.dial->usual}});
  }
  return {{"name", about.name},
          {"title", about.title.in(language)},
          {"summary", about.summary.in(language)},
          {"maxSide", puzzle.generator().max_side},
          {"maxColours", puzzle.generator().max_colours},
          {"dials", dials},
          {"isJudged", puzzle.contest() != nullptr},
          {"statement", describe(puzzle.statement(language))}};
}

Value describe(const Position& position, std::string_view puzzle) {
  constexpr std::array kContents{"colours", "letters", "numbers"};
  constexpr std::array kGestures{"group", "swap", "piece"};
  Value::array_t cells;
  cells.reserve(position.cells.values().size());
  for (const auto& cell : position.cells.values()) cells.push_back(cell ? Value(*cell) : Value());
  Value slides = Value::array();
  for (const auto& [from, to] : position.slides) {
    slides.push_back({{"from", json::of(from)}, {"to", json::of(to)}});
  }
  return {{"content", kContents.at(static_cast<std::size_t>(position.content))},
          {"gesture", kGestures.at(static_cast<std::size_t>(position.gesture))},
          {"cellsInMove", position.cells_in_move},
          {"rows", position.cells.rows() - position.reserve_rows},
          {"cols", position.cells.cols()},
          {"reserveRows", position.reserve_rows},
          {"cells", std::move(cells)},
          {"turnsLeft", position.turns_left ? Value(*position.turns_left) : Value()},
          {"over", position.over},
          {"played", json::of(position.played, {.puzzle = puzzle, .searched = false})},
          {"slides", slides},
          {"scoresRectangle", position.scores_rectangle}};
}

Value refusal(std::string_view code, std::int64_t line, const Text& message, Language language) {
  return {{"code", code},
          {"line", line},
          {"message", message.in(language)},
          {"messages", {{"en", message.english}, {"ko", message.korean}}}};
}

Value describe(const InputError& error, Language language) {
  return refusal(name(error.code()), error.line(),
                 {error.message(Language::english), error.message(Language::korean)}, language);
}

Value describe(const IllegalMove& error, Language language) {
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"outside_board", "empty_cell", "not_one_group", "lone_cell", "not_two_cells",
       "not_neighbours", "same_colour", "not_a_piece", "game_over"});
  Value value =
      refusal("illegal_move", 0,
              {error.message(Language::english), error.message(Language::korean)}, language);
  value["reason"] = kReasons.at(static_cast<std::size_t>(error.reason()));
  return value;
}

}  // namespace gridmax::wasm
