#include "host/process/build_cache.hpp"

#include <charconv>
#include <map>
#include <set>

#include "base/formatted.hpp"
#include "base/hash.hpp"
#include "base/platform/input_file.hpp"
#include "base/platform/output_file.hpp"
#include "base/text.hpp"

namespace gridmax::host {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMostCacheBytes = 512 * judge::kMegabyte;
constexpr std::size_t kMostEntryBytes = 200 * judge::kMegabyte;
constexpr std::size_t kDigestLength = 16;

// An entry is the key, each file's name and text, and a digest. Each but the last is
// "LENGTH:BYTES".
void append_field(std::string& entry, std::string_view field) {
  entry.append(formatted("{}:", field.size())).append(field);
}

std::string_view take_field(std::string_view& entry) {
  std::size_t length = 0;
  const char* colon = std::from_chars(entry.data(), entry.data() + entry.size(), length).ptr;
  entry.remove_prefix(std::min<std::size_t>(colon - entry.data() + 1, entry.size()));
  const std::string_view field = entry.substr(0, length);
  entry.remove_prefix(field.size());
  return field;
}

// Returns false for an #include that only the preprocessor can make sense of.
bool add_headers(std::string_view text, std::vector<fs::path> folders, std::set<fs::path>& seen,
                 std::string& all) {
  for (std::string_view line : split(text, '\n')) {
    if (!(line = trimmed(line)).starts_with('#')) continue;
    if (!(line = trimmed(line.substr(1))).starts_with("include")) continue;
    const std::size_t open = line.find_first_of("\"<");
    if (open == std::string_view::npos) return false;
    const std::string_view name =
        line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
    std::error_code error;
    const auto home = std::find_if(folders.begin(), folders.end(), [&](const fs::path& folder) {
      return fs::is_regular_file(folder / name, error);
    });
    if (home == folders.end()) continue;
    const fs::path path = fs::weakly_canonical(*home / name, error);
    if (!seen.insert(path).second) continue;
    const std::string header = platform::InputFile(path.string()).read_all(kMostEntryBytes);
    append_field(all, name);
    append_field(all, header);
    std::vector<fs::path> nearer = folders;
    nearer.insert(nearer.begin(), path.parent_path());
    if (!add_headers(header, std::move(nearer), seen, all)) return false;
  }
  return true;
}

}  // namespace

std::string digest_of(std::string_view bytes) {
  return formatted("{:016x}", hash_bytes(bytes.data(), bytes.size()));
}

fs::path BuildCache::path_of(const std::string& key) const { return folder_ / digest_of(key); }

std::optional<std::vector<judge::File>> BuildCache::find(const std::string& key) const {
  std::error_code error;
  if (folder_.empty() || !fs::is_regular_file(path_of(key), error)) return std::nullopt;
  std::string whole;
  try {
    whole = platform::InputFile(path_of(key).string()).read_all(kMostEntryBytes);
  } catch (const Error&) {
    return std::nullopt;
  }
  std::string_view entry = std::string_view(whole).substr(0, whole.size() - kDigestLength);
  if (!whole.ends_with(digest_of(entry)) || take_field(entry) != key) return std::nullopt;
  std::vector<judge::File> files;
  while (!entry.empty()) {
    const std::string name(take_field(entry));
    files.push_back({name, std::string(take_field(entry))});
  }
  fs::last_write_time(path_of(key), fs::file_time_type::clock::now(), error);
  return files;
}

bool BuildCache::keep(const std::string& key, const std::vector<judge::File>& files) const {
  if (folder_.empty()) return false;
  std::string entry;
  append_field(entry, key);
  for (const auto& [name, text] : files) {
    append_field(entry, name);
    append_field(entry, text);
  }
  entry += digest_of(entry);
  return entry.size() <= kMostEntryBytes && write(path_of(key), entry);
}

std::optional<fs::path> BuildCache::find_in_place(const std::string& key,
                                                  const std::string& name) const {
  std::error_code error;
  if (folder_.empty() || !fs::is_regular_file(path_of(key) / name, error)) return std::nullopt;
  fs::last_write_time(path_of(key) / name, fs::file_time_type::clock::now(), error);
  return fs::absolute(path_of(key));
}

void BuildCache::keep_in_place(const std::string& key, const std::string& name,
                               const fs::path& file) const {
  std::error_code error;
  if (folder_.empty() || fs::file_size(file, error) > kMostEntryBytes) return;
  write(path_of(key) / name, platform::InputFile(file.string()).read_all(kMostEntryBytes));
}

bool BuildCache::write(const fs::path& path, std::string_view bytes) const {
  try {
    platform::make_folders(path.parent_path());
    platform::write_file(path, bytes);
  } catch (const Error&) {
    return false;
  }
  trim();
  return true;
}

void BuildCache::trim() const {
  std::multimap<fs::file_time_type, std::pair<fs::path, std::uintmax_t>, std::greater<>> newest;
  std::error_code error;
  for (fs::recursive_directory_iterator one(folder_, error), end; one != end;
       one.increment(error)) {
    const std::uintmax_t size = one->file_size(error);  // another run may just have removed it
    if (!error) newest.insert({one->last_write_time(error), {one->path(), size}});
  }
  for (std::uintmax_t total = 0; const auto& [time, file] : newest) {
    if ((total += file.second) > kMostCacheBytes) fs::remove(file.first, error);
  }
}

std::optional<std::string> local_headers(const judge::Source& source) {
  const std::vector<fs::path> folders(source.include_folders.begin(), source.include_folders.end());
  std::set<fs::path> seen;
  std::string all;
  bool is_whole = add_headers(source.text, folders, seen, all);
  for (const auto& [name, text] : source.companions) {
    append_field(all, name);
    append_field(all, text);
    is_whole = is_whole && add_headers(text, folders, seen, all);
  }
  return is_whole ? std::optional(std::move(all)) : std::nullopt;
}

}  // namespace gridmax::host
