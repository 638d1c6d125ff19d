// Any text is refused with a line and a safe message, or else read as a board that reads back the
// same from its clean form.

#include "base/text.hpp"
#include "fuzzing.hpp"
#include "solve/cases/contest.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::fuzzing {

void try_input(std::string_view bytes) {
  const Puzzle& puzzle = *catalog()[take_choice(bytes) % catalog().size()];
  const bool is_valid = puzzle.contest() != nullptr && !validate(puzzle, bytes);
  try {
    require(puzzle.score({bytes}, {}).moves.empty(), "no moves are played");
  } catch (const InputError& error) {
    require(!is_valid, "valid input is read");
    require(error.line() > 0, "a refusal has a line");
    for (const Language language : {Language::english, Language::korean}) {
      require(printable(error.message(language)) == error.message(language), "a message is safe");
    }
    return;
  }
  if (puzzle.contest() == nullptr) return;
  const cases::Table table = puzzle.contest()->read(bytes);
  const std::string clean = cases::to_text(table, puzzle.generator().usual);
  require(puzzle.contest()->read(clean) == table, "the clean form reads the same");
  require(!is_valid || clean == bytes, "valid input is its own clean form");
}

}  // namespace gridmax::fuzzing
