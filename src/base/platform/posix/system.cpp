#include "base/platform/system.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace gridmax::platform {

System this_system() { return System::posix; }

std::string variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::vector<std::string> arguments(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

// A byte that could steer the terminal is left for printf to make.
std::string shell_word(std::string_view word) {
  const bool is_plain = !word.empty() && std::all_of(word.begin(), word.end(), [](char letter) {
    return is_letter(letter) || is_digit(letter) || contains("_-+=./,:@%", {&letter, 1});
  });
  if (is_plain) return std::string(word);
  std::string quoted = "'";
  while (!word.empty()) {
    const std::string_view character =
        word.substr(0, std::max<std::size_t>(first_character(word).bytes, 1));
    word.remove_prefix(character.size());
    if (character == "\n" || character == "\t" || printable(character) == character) {
      quoted += character == "'" ? R"('\'')" : character;
      continue;
    }
    for (const unsigned char byte : character)
      quoted += formatted(R"x('"$(printf '\{:03o}')"')x", byte);
  }
  return quoted + '\'';
}

std::string_view end_of_input_keys() { return "Ctrl-D"; }

int process_id() { return ::getpid(); }

}  // namespace gridmax::platform
