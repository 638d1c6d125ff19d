#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gridmax::host {

/// A node of a YAML document. One that is missing is empty.
struct Yaml {
  std::string key{};  ///< In its mapping.
  std::string text{};
  std::vector<Yaml> children{};

  const Yaml& operator[](std::string_view name) const;
  [[nodiscard]] bool is_empty() const { return text.empty() && children.empty(); }
  [[nodiscard]] bool is_map() const { return !children.empty() && !children.front().key.empty(); }
  [[nodiscard]] bool is_true() const;
  /// Of a scalar, or the items of a sequence.
  [[nodiscard]] std::vector<std::string> words() const;
  /// Nothing if it is missing. Throws Error, which names `file`, unless it is a number above 0.
  [[nodiscard]] std::optional<double> positive(const std::filesystem::path& file) const;
};

/// Throws Error. A file that is not there is empty.
Yaml parse_yaml(std::string_view text, const std::filesystem::path& file);
Yaml read_yaml(const std::filesystem::path& file);

}  // namespace gridmax::host
