#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

// Functions here throw SystemError.
namespace gridmax::platform {

/// Fails now if `write_file` is sure to fail later.
void check_writable(const std::filesystem::path& path);

/// Either the file gets all of `text`, or it is left as it was.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Quicker, for a scratch file of our own: a failure may leave a part of `text`.
void overwrite(const std::filesystem::path& path, std::string_view text);

void make_folders(const std::filesystem::path& folder);
/// For a scratch folder of our own: what it holds is removed.
void make_empty_folder(const std::filesystem::path& folder);

/// Files that are written together. Unless `commit` succeeds, the disk is left as it was.
class FileBatch {
 public:
  FileBatch() = default;
  FileBatch(const FileBatch&) = delete;
  FileBatch& operator=(const FileBatch&) = delete;
  ~FileBatch();

  /// Makes the folders that `path` needs, and writes a draft beside it.
  void add(const std::filesystem::path& path, std::string_view text);
  void commit();

 private:
  struct Draft {
    std::filesystem::path path;
    std::filesystem::path target;
    std::filesystem::path backup{};
  };

  void make_folder(const std::filesystem::path& folder);
  static void back_up(Draft& draft);
  static void put_back(Draft& draft);

  std::vector<Draft> drafts_;
  std::vector<std::filesystem::path> new_folders_;
};

}  // namespace gridmax::platform
