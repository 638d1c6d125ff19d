#pragma once

#include <string>
#include <string_view>
#include <vector>

// Each back end, posix/ or windows/, defines what these headers declare and the files beside them
// do not. Text is UTF-8 on both, and the reasons for failures are errno's.
namespace gridmax::platform {

enum class System { posix, windows };

System this_system();

/// Empty if it is not set.
std::string variable(const std::string& name);

/// The words after the program's name.
std::vector<std::string> arguments(int count, char** words);

/// `word` as the user's shell reads it, whatever it holds.
std::string shell_word(std::string_view word);

/// What ends a terminal's input, such as "Ctrl-D".
std::string_view end_of_input_keys();

int process_id();

}  // namespace gridmax::platform
