#include <limits>

#include "base/formatted.hpp"
#include "base/platform/interrupt.hpp"
#include "command.hpp"
#include "console.hpp"
#include "gridmax/cases.hpp"
#include "puzzle_choice.hpp"
#include "seed_flag.hpp"
#include "solve/cases/generator.hpp"

namespace gridmax::cli {
namespace {

Flags flags() {
  return seed_flags() +
         Flags{{"--size",
                {"N|HxW", "N|HxW"},
                {"default: one within the contest's limits", "기본값: 문제의 제한 안에서 하나"}},
               {"--pattern",
                kName,
                {"the kind of board (default: random)", "판의 종류 (기본값: random)"}},
               {"--colours",
                {"K", "K"},
                {"how many colours a random board has", "무작위 판에 쓸 색의 가짓수"}}} +
         setting_flags();
}

std::string pattern_row(std::string_view name, const Phrase& help) {
  return formatted("  {:<15}{}\n", name, tell(help));
}

std::string pattern_list() {
  std::string text;
  for (const Puzzle* puzzle : catalog()) {
    text += tell({"\nPatterns of {0}:\n", "\n{0} 퍼즐의 패턴:\n"}, puzzle->about().name);
    for (const auto& [name, help, korean] : patterns(*puzzle))
      text += pattern_row(name, {help, korean});
    for (const cases::Pattern& pattern : puzzle->generator().variant_patterns) {
      text += tell({"\nFor its variants:\n", "\n변형 문제용:\n"}) +
              pattern_row(pattern.name, pattern.help);
    }
  }
  return text;
}

Status run(const Arguments& arguments) {
  const Puzzle& puzzle = chosen_puzzle(arguments);
  arguments.allow_paths(0);
  std::vector<std::string> names;
  for (const PatternInfo& pattern : patterns(puzzle)) names.emplace_back(pattern.name);
  for (const auto& pattern : puzzle.generator().variant_patterns) names.emplace_back(pattern.name);
  Recipe recipe{.pattern = names[arguments.choice("--pattern", names).value_or(0)],
                .seed = chosen_seed(arguments),
                .colours = arguments.integer("--colours", 1, std::numeric_limits<int>::max()),
                .settings = chosen_settings(arguments)};
  if (const auto size = arguments.text("--size")) recipe.size = parse_size(*size);
  generate(puzzle, recipe, [](std::string_view text) {
    platform::throw_if_interrupted();
    print(text);
  });
  return Status::done;
}

}  // namespace

Command gen_command() {
  return {"gen",
          {"PUZZLE", "퍼즐"},
          {"Write a board", "판을 하나 만듭니다"},
          {"gridmax gen garage --size 15 --pattern poor-start --seed 7",
           "gridmax gen tetromino --size 4x500 | gridmax solve tetromino"},
          flags,
          run,
          pattern_list};
}

}  // namespace gridmax::cli
