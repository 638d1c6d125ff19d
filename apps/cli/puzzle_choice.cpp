#include "puzzle_choice.hpp"

#include <algorithm>
#include <utility>

#include "base/refuse.hpp"

namespace gridmax::cli {

const Puzzle& chosen_puzzle(const Arguments& arguments) {
  const std::string_view name = arguments.operands.empty() ? "" : arguments.operands[0].c_str();
  if (const Puzzle* puzzle = find_puzzle(name)) return *puzzle;
  std::vector<std::string> names;
  for (const Puzzle* puzzle : catalog()) names.emplace_back(puzzle->about().name);
  if (name.empty())
    throw error({"name a puzzle: {0}", "퍼즐 이름을 적어 주세요: {0}"}, one_of(names));
  throw unknown({"puzzle", "퍼즐"}, name, names);
}

Flags setting_flags() {
  Flags flags;
  for (const Puzzle* puzzle : catalog()) {
    for (const Setting& setting : puzzle->about().settings) {
      Flag flag{
          "--" + std::string(setting.name),
          {setting.placeholder,
           setting.korean_placeholder.empty() ? setting.placeholder : setting.korean_placeholder},
          {std::string(puzzle->about().name).append(": ").append(setting.help),
           std::string(puzzle->about().name).append(": ").append(setting.korean_help)}};
      const auto same_name = [&](const Flag& other) { return other.name == flag.name; };
      if (std::none_of(flags.begin(), flags.end(), same_name)) flags.push_back(std::move(flag));
    }
  }
  return flags;
}

Settings chosen_settings(const Arguments& arguments) {
  Settings settings;
  for (const Flag& flag : setting_flags()) {
    for (const std::string& value : arguments.texts(flag.name)) {
      settings.emplace(flag.name.substr(2), value);
    }
  }
  return settings;
}

}  // namespace gridmax::cli
