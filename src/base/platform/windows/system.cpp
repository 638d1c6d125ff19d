#include "base/platform/system.hpp"

#include <algorithm>

#include "base/platform/windows/launch.hpp"
#include "base/platform/windows/win32.hpp"
#include "base/text.hpp"

// The C runtime's own way to split a command line. MinGW has no header for it.
extern "C" __declspec(dllimport) int __wgetmainargs(int* count, wchar_t*** words,
                                                    wchar_t*** environment, int expands_wildcards,
                                                    int* new_mode);

namespace gridmax::platform {

System this_system() { return System::windows; }

std::string variable(const std::string& name) {
  const std::wstring key = to_utf16(name);
  std::wstring value(::GetEnvironmentVariableW(key.c_str(), nullptr, 0), 0);
  value.resize(
      ::GetEnvironmentVariableW(key.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return to_utf8(value);
}

// Those of main are in the system's code page, and no Windows shell expands *.py.
std::vector<std::string> arguments(int count, char** /*words*/) {
  wchar_t** words = nullptr;
  wchar_t** environment = nullptr;
  int new_mode = 0;
  __wgetmainargs(&count, &words, &environment, 1, &new_mode);
  std::vector<std::string> all;
  for (int at = 1; at < count; ++at) all.push_back(to_utf8(words[at]));
  return all;
}

// It must be safe in both cmd and PowerShell.
std::string shell_word(std::string_view word) {
  std::string text = printable(word);
  const auto has_any = [&](std::string_view marks) {
    return text.find_first_of(marks) != std::string::npos;
  };
  // PowerShell takes typeset quotes for plain ones. A wildcard still finds the file.
  for (const char* quote : {"‘", "’", "‚", "‛", "“", "”", "„"}) text = replaced(text, quote, "?");
  if (!has_any("$`%\"")) {
    return text.empty() || has_any(" &|<>^(){}[];,'@#!=") ? in_quotes(text) : text;
  }
  // Only PowerShell has quotes that keep these, and cmd would act on what stands in them.
  std::replace_if(
      text.begin(), text.end(),
      [](char mark) {
        return contains("&|<>", {&mark, 1});
      },
      '?');
  return '\'' + replaced(text, "'", "''") + '\'';
}

std::string_view end_of_input_keys() { return "Ctrl-Z, Enter"; }

int process_id() { return static_cast<int>(::GetCurrentProcessId()); }

}  // namespace gridmax::platform
