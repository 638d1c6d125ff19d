#include "base/settings.hpp"

#include <algorithm>
#include <charconv>

#include "base/refuse.hpp"
#include "base/text.hpp"

namespace gridmax {
namespace {

std::string as_flag(std::string_view name) { return "--" + std::string(name); }

}  // namespace

std::int64_t parse_option(std::string_view option, std::string_view text, std::int64_t least,
                          std::int64_t greatest) {
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || value < least || value > greatest) {
    throw bad_option(option, text, range_text(least, greatest));
  }
  return value;
}

SettingsReader::SettingsReader(const About& about, const Settings& settings) : settings_(settings) {
  for (const auto& given : settings) {
    const auto is_given = [&](const Setting& setting) { return setting.name == given.first; };
    if (std::none_of(about.settings.begin(), about.settings.end(), is_given)) {
      throw input_error(ErrorCode::unknown_option, {}, as_flag(given.first), about.name);
    }
  }
}

std::vector<std::string> SettingsReader::all(std::string_view name) const {
  std::vector<std::string> values;
  for (auto [at, end] = settings_.equal_range(name); at != end; ++at) values.push_back(at->second);
  return values;
}

std::optional<int> SettingsReader::integer(std::string_view name, int least, int greatest) const {
  if (!has(name)) return std::nullopt;
  return static_cast<int>(parse_option(as_flag(name), all(name).back(), least, greatest));
}

int SettingsReader::choice(std::string_view name, const std::vector<std::string>& choices) const {
  if (!has(name)) return 0;
  const std::string value = all(name).back();
  const auto found = std::find(choices.begin(), choices.end(), value);
  if (found == choices.end()) {
    throw bad_option(as_flag(name), value, one_of(choices));
  }
  return static_cast<int>(found - choices.begin());
}

}  // namespace gridmax
