#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/run/executor.hpp"

namespace gridmax::host {

/// Built programs, kept from run to run. Each is one file, which appears whole or not at all, so
/// runs need no lock. A cache that cannot be read or written is as good as an empty one.
class BuildCache {
 public:
  /// With an empty path, it keeps nothing.
  explicit BuildCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool has_folder() const { return !folder_.empty(); }
  /// `key` is all that the build depends on.
  [[nodiscard]] std::optional<std::vector<judge::File>> find(const std::string& key) const;
  /// Past 512 MB, those that were used longest ago go. Tells whether it was written.
  bool keep(const std::string& key, const std::vector<judge::File>& files) const;

  /// For a file that is too large to copy out each time: the folder that has it as `name`. It has
  /// no digest, so whoever uses it must cope with damage.
  [[nodiscard]] std::optional<std::filesystem::path> find_in_place(const std::string& key,
                                                                   const std::string& name) const;
  void keep_in_place(const std::string& key, const std::string& name,
                     const std::filesystem::path& file) const;

 private:
  [[nodiscard]] std::filesystem::path path_of(const std::string& key) const;
  bool write(const std::filesystem::path& path, std::string_view bytes) const;
  void trim() const;

  std::filesystem::path folder_;
};

/// Sixteen hexadecimal digits.
std::string digest_of(std::string_view bytes);

/// The text of the source's own headers, for a key. Nothing if they cannot all be told.
std::optional<std::string> local_headers(const judge::Source& source);

}  // namespace gridmax::host
