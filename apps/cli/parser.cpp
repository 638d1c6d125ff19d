// The only file that includes CLI11, which is slow to compile.

#include "parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/refuse.hpp"

namespace gridmax::cli {
namespace {

void declare(CLI::App& app, const Flag& flag) {
  const std::string names = flag.alias.empty() ? flag.name : flag.alias + ',' + flag.name;
  if (!flag.takes_value()) {
    app.add_flag(names)->disable_flag_override();
  } else {
    app.add_option(names)->take_all();
  }
}

bool looks_like_flag(const std::string& word) { return word.size() > 1 && word.front() == '-'; }

}  // namespace

Arguments parse(const Flags& flags, std::vector<std::string> words) {
  Arguments arguments;
  if (const auto dashes = std::find(words.begin(), words.end(), "--"); dashes != words.end()) {
    arguments.after_dashes.emplace(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  if (std::none_of(words.begin(), words.end(), looks_like_flag)) {
    arguments.operands = std::move(words);  // setting up CLI11 is a tenth of a short run
    return arguments;
  }

  CLI::App app;
  app.allow_extras()->set_help_flag();
  for (const Flag& flag : flags) declare(app, flag);
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    const std::string_view message = error.what();  // in English, and it starts with the flag
    const std::string_view flag = message.substr(0, message.find_first_of(": "));
    if (contains(message, "missing")) throw lacks_value(flag);
    throw gridmax::error(
        {"{0} takes no value", "{0} 옵션에는 값을 붙이지 않습니다"},
        excerpt(flag.starts_with('-') ? std::string(flag) : formatted("--{}", flag)));
  }

  std::vector<std::string> names;
  for (const Flag& flag : flags) {
    names.push_back(flag.name);
    const std::vector<std::string>& values = app.get_option(flag.name)->results();
    if (!values.empty()) arguments.flags[flag.name] = values;
  }
  arguments.operands = app.remaining();
  for (const std::string& word : arguments.operands) {
    if (looks_like_flag(word))
      throw unknown({"flag", "옵션"}, word.substr(0, word.find('=')), names);
  }
  return arguments;
}

}  // namespace gridmax::cli
