#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridmax/catalog.hpp"

namespace gridmax {

/// The whole of `text` as a number. Throws InputError, which names `option`, outside the range.
std::int64_t parse_option(std::string_view option, std::string_view text, std::int64_t least,
                          std::int64_t greatest);

/// Gives a puzzle its settings' values. Members throw InputError.
class SettingsReader {
 public:
  /// Refuses settings that the puzzle does not have. `settings` must outlive the reader.
  SettingsReader(const About& about, const Settings& settings);

  [[nodiscard]] bool has(std::string_view name) const { return settings_.contains(name); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<int> integer(std::string_view name, int least, int greatest) const;
  /// The place of the value among `choices`. The first is the default.
  [[nodiscard]] int choice(std::string_view name, const std::vector<std::string>& choices) const;

 private:
  const Settings& settings_;
};

}  // namespace gridmax
