#include "base/platform/output_file.hpp"

#include <cerrno>
#include <chrono>
#include <string>
#include <thread>

#include "base/formatted.hpp"
#include "base/platform/descriptor.hpp"
#include "base/platform/system.hpp"

namespace gridmax::platform {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded, const fs::path& path) {
  if (const int code = errno; !succeeded) throw SystemError(path.string(), kCannotWrite, code);
}

void require(const std::error_code& error, const fs::path& path) {
  if (error) throw SystemError(path.string(), kCannotWrite, errno_of(error));
}

// Renaming onto a link would replace the link, not the file that it names.
fs::path behind_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

void write_and_close(Descriptor file, std::string_view text, const fs::path& path) {
  require(file.is_open(), path);
  errno = write_all(file.number(), text);
  require(errno == 0, path);
  require(file.close(), path);
}

// A virus scanner may hold a file for a moment, and Windows then refuses to replace it.
std::error_code renamed(const fs::path& from, const fs::path& to) {
  std::error_code error;
  for (int milliseconds = 1;; milliseconds *= 2) {
    fs::rename(from, to, error);
    if (!error || this_system() != System::windows || milliseconds > 500) return error;
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
  }
}

void remove_if_there(const fs::path& path) {
  std::error_code ignored;
  if (!path.empty()) fs::remove(path, ignored);
}

}  // namespace

void check_writable(const fs::path& path) {
  std::error_code error;
  if (fs::is_directory(path, error)) throw SystemError(path.string(), kCannotWrite, EISDIR);
  const fs::path needed = fs::exists(path, error) ? path : behind_links(path).parent_path() / ".";
  require(may_write(needed), path);
}

void write_file(const fs::path& path, std::string_view text) {
  check_writable(path);
  if (is_special(path)) {  // it cannot be replaced
    write_and_close(open_file(path, Access::write_existing), text, path);
    return;
  }
  FileBatch batch;
  batch.add(path, text);
  batch.commit();
}

void overwrite(const fs::path& path, std::string_view text) {
  remove_if_there(path);  // cheaper than truncating, which makes some file systems flush
  write_and_close(open_file(path, Access::write_new), text, path);
}

void make_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  require(error, folder);
}

void make_empty_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::is_empty(folder, error)) return;
  fs::remove_all(folder, error);
  make_folders(folder);
}

FileBatch::~FileBatch() {
  for (const Draft& draft : drafts_) {
    remove_if_there(draft.path);
    remove_if_there(draft.backup);
  }
  for (; !new_folders_.empty(); new_folders_.pop_back()) remove_if_there(new_folders_.back());
}

void FileBatch::make_folder(const fs::path& folder) {
  std::error_code error;
  if (!folder.has_relative_path() || fs::exists(folder, error)) return;
  make_folder(folder.parent_path());
  if (fs::create_directory(folder, error)) new_folders_.push_back(folder);
  require(error, folder);
}

void FileBatch::add(const fs::path& path, std::string_view text) {
  make_folder(path.parent_path());
  check_writable(path);
  const fs::path target = behind_links(path);
  const fs::path draft =
      target.parent_path() / formatted(".gridmax-{}-{}.tmp", process_id(), drafts_.size());
  Descriptor file = open_file(draft, Access::write_new);
  require(file.is_open(), path);
  drafts_.push_back({draft, target});
  std::error_code error;
  if (const auto old = fs::status(path, error); !error) {
    fs::permissions(draft, old.permissions() & fs::perms::all, error);
  }
  write_and_close(std::move(file), text, path);
}

// A second name for the old file, so that its own is never missing.
void FileBatch::back_up(Draft& draft) {
  std::error_code error;
  if (!fs::exists(draft.target, error)) return;
  const fs::path backup = fs::path(draft.path).replace_extension(".old");
  require(fs::exists(backup, error) ? std::make_error_code(std::errc::file_exists) : error, backup);
  draft.backup = backup;
  fs::create_hard_link(draft.target, backup, error);
  if (error) fs::copy_file(draft.target, backup, error);  // not every file system has links
  require(error, draft.target);
}

void FileBatch::put_back(Draft& draft) {
  if (draft.backup.empty()) return remove_if_there(draft.target);
  std::error_code error = renamed(draft.backup, draft.target);
  if (!error) return;
  remove_if_there(draft.target);
  fs::copy_file(draft.backup, draft.target, error);
  if (error) draft.backup.clear();  // it is now the only copy, and must stay
}

void FileBatch::commit() {
  // Nothing can fail after the last rename.
  for (std::size_t at = 0; at + 1 < drafts_.size(); ++at) back_up(drafts_[at]);
  for (std::size_t at = 0; at < drafts_.size(); ++at) {
    const std::error_code error = renamed(drafts_[at].path, drafts_[at].target);
    for (std::size_t done = at; error && done > 0;) put_back(drafts_[--done]);
    require(error, drafts_[at].target);
    drafts_[at].path.clear();
  }
  new_folders_.clear();
}

}  // namespace gridmax::platform
