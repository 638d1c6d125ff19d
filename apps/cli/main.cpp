#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <new>

#include "base/platform/interrupt.hpp"
#include "base/platform/system.hpp"
#include "base/platform/terminal.hpp"
#include "board_file.hpp"
#include "command.hpp"
#include "console.hpp"
#include "gridmax/simd.hpp"
#include "gridmax/version.hpp"
#include "help.hpp"
#include "parser.hpp"
#include "solve/cases/contest.hpp"

namespace gridmax::cli {
namespace {

using Words = std::vector<std::string>;

bool is_help(const std::string& word) { return word == "--help" || word == "-h"; }

// It is taken out before the rest is parsed, since that may already have something to say.
void take_language(Words& words) {
  constexpr std::string_view kJoined = "--lang=";
  set_language(platform::locale_language());
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    if (*word != "--lang" && !word->starts_with(kJoined)) {
      ++word;
      continue;
    }
    if (*word == "--lang" && word + 1 == words.end()) throw lacks_value("--lang");
    if (*word == "--lang") word = words.erase(word);
    const std::string code = word->substr(word->starts_with(kJoined) ? kJoined.size() : 0);
    if (code != kLanguageCode.english && code != kLanguageCode.korean) {
      throw unknown_value("--lang", code, {"en", "ko"});
    }
    set_language(code == kLanguageCode.korean ? Language::korean : Language::english);
    word = words.erase(word);
  }
}

void check_simd_cap() {
  const std::string cap = platform::variable("GRIDMAX_SIMD");
  if (!cap.empty() && !find_simd(cap)) {
    throw unknown_value("GRIDMAX_SIMD", cap, {"portable", "avx2", "avx512"});
  }
}

Command find_command(const std::string& name) {
  Words names;
  for (const Command& command : all_commands()) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  if (name.starts_with('-')) throw unknown({"flag", "옵션"}, name, {"--help", "--version"});
  throw unknown({"command", "명령"}, name, names);
}

Status dispatch(Words words) {
  take_language(words);
  check_simd_cap();
  if (words.empty()) {
    note(program_help());
    return Status::refused;
  }
  if (words[0] == "--version") {
    print(formatted("gridmax {} ({})\n", version(), name(usable_simd())));
  } else if (is_help(words[0]) || words[0] == "help") {
    print(words.size() > 1 ? command_help(find_command(words[1])) : program_help());
  } else {
    const Command command = find_command(words[0]);
    if (std::none_of(words.begin(), std::find(words.begin(), words.end(), "--"), is_help)) {
      return command.run(
          parse(command.flags() + language_flags(), {words.begin() + 1, words.end()}));
    }
    print(command_help(command));
  }
  return Status::done;
}

Status run(const Words& words) {
  platform::catch_interrupts();
  try {
    return dispatch(words);
  } catch (const Cancelled&) {
    return Status::interrupted;
  } catch (const IllegalMove& error) {
    remark(verbatim(error.message(language())));
    return Status::no;
  } catch (const InputError& error) {
    remark(verbatim(error.message(language())));
  } catch (const FileError& error) {
    note(error.text().in(language()));
  } catch (const platform::SystemError& error) {
    if (error.code() != EPIPE) remark(error.text());  // or else the reader has left
  } catch (const Error& error) {
    remark(error.text());
  } catch (const cases::NotAContest& error) {
    remark(error.text());
  } catch (const std::filesystem::filesystem_error& error) {
    remark(platform::SystemError(error.path1().string(), platform::kCannotOpen,
                                 platform::errno_of(error.code()))
               .text());
  } catch (const std::bad_alloc&) {
    remark(Phrase{"out of memory", "메모리가 부족합니다"});
  } catch (const std::exception& error) {
    remark(verbatim(error.what()));
  }
  return Status::refused;
}

}  // namespace
}  // namespace gridmax::cli

int main(int argc, char** argv) {
  return static_cast<int>(gridmax::cli::run(gridmax::platform::arguments(argc, argv)));
}
