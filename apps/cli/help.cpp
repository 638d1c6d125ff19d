#include "help.hpp"

#include "console.hpp"
#include "gridmax/catalog.hpp"
#include "solve/render/layout.hpp"

namespace gridmax::cli {
namespace {

constexpr Phrase kExamples{"\nExamples:\n", "\n예시:\n"};

std::string puzzle_list() {
  std::string text = tell({"\nPuzzles:\n", "\n퍼즐:\n"});
  for (const Puzzle* puzzle : catalog()) {
    text += formatted("  {:<11}{}\n", puzzle->about().name, tell(puzzle->about().summary));
  }
  return text;
}

}  // namespace

std::string program_help() {
  std::string commands;
  std::string examples;
  for (const Command& command : all_commands()) {
    commands += formatted("  {:<11}{}\n", command.name, tell(command.summary));
    examples += formatted("  {}\n", command.examples.front());
  }
  return tell({"gridmax finds the best move on a grid, proves it, and shows it; and it tells you "
               "why\n"
               "your own solution is wrong. --lang ko gives Korean.\n\n"
               "Usage: gridmax COMMAND PUZZLE [ARGUMENTS]\n"
               "       gridmax COMMAND --help\n"
               "       gridmax --version\n\n"
               "Commands:\n",
               "gridmax는 격자에서 최선의 수를 찾아 증명하고 보여 줍니다. 내 풀이가 왜 틀렸는지도\n"
               "알려 줍니다. 영어로 보려면 --lang en 옵션을 붙이세요.\n\n"
               "사용법: gridmax 명령 퍼즐 [인자]\n"
               "        gridmax 명령 --help\n"
               "        gridmax --version\n\n"
               "명령:\n"}) +
         commands + puzzle_list() + tell(kExamples) + examples;
}

std::string command_help(const Command& command) {
  std::string text = tell({"{0}.\n\nUsage: gridmax {1} {2}\n{3}\nFlags:\n",
                           "{0}.\n\n사용법: gridmax {1} {2}\n{3}\n옵션:\n"},
                          command.summary, command.name, command.operands, puzzle_list());
  for (const Flag& flag : command.flags() + language_flags()) {
    const std::string names = flag.alias.empty() ? flag.name : flag.alias + ", " + flag.name;
    text += formatted("  {} {}\n", render::pad_right(names + ' ' + tell(flag.placeholder), 21),
                      flag.help.in(language()));
  }
  if (command.more_help != nullptr) text += command.more_help();
  text += tell(kExamples);
  for (const std::string_view example : command.examples) text += formatted("  {}\n", example);
  return text;
}

}  // namespace gridmax::cli
