#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace gridmax::cli {

enum class Status { done = 0, no = 1, refused = 2, interrupted = 130 };

struct Flag {
  std::string name;    ///< With its dashes.
  Phrase placeholder;  ///< Empty for a switch.
  Text help;
  std::string alias{};  ///< A one-letter form.

  [[nodiscard]] bool takes_value() const { return !placeholder.english.empty(); }
};
using Flags = std::vector<Flag>;

inline Flags operator+(Flags flags, const Flags& more) {
  flags.insert(flags.end(), more.begin(), more.end());
  return flags;
}

inline constexpr Phrase kFile{"FILE", "파일"};
inline constexpr Phrase kFolder{"DIR", "폴더"};
inline constexpr Phrase kName{"NAME", "이름"};
inline constexpr Phrase kSeconds{"SECONDS", "초"};

/// Every command has these.
inline Flags language_flags() {
  return {
      {"--lang",
       {"en|ko", "en|ko"},
       {"English or Korean (default: by the locale)", "영어 또는 한국어 (기본값: 시스템 언어)"}}};
}

/// A subcommand, as data. The parser and the help are made from it.
struct Command {
  std::string_view name;
  Phrase operands;  ///< As the usage line shows them.
  Phrase summary;
  std::vector<std::string_view> examples;
  Flags (*flags)();
  Status (*run)(const Arguments& arguments);
  std::string (*more_help)() = nullptr;
};

Command solve_command();
Command explain_command();
Command score_command();
Command rules_command();
Command test_command();
Command run_command();
Command limits_command();
Command gen_command();
Command validate_command();
Command export_command();

inline std::vector<Command> all_commands() {
  return {solve_command(),    explain_command(), score_command(),  rules_command(),
          test_command(),     run_command(),     limits_command(), gen_command(),
          validate_command(), export_command()};
}

}  // namespace gridmax::cli
