#include "roster.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>

#include "base/refuse.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;
using host::entries_in;
using host::files_under;
using host::is_source;

// macOS stores a Hangul syllable as its letters, which others show apart and sort elsewhere.
std::string composed(const std::string& name) {
  const std::unique_ptr<void, void (*)(void*)> text(
      utf8proc_NFC(static_cast<const utf8proc_uint8_t*>(static_cast<const void*>(name.c_str()))),
      std::free);
  return text ? static_cast<const char*>(text.get()) : name;
}

}  // namespace

std::vector<Student> read_roster(const fs::path& folder, const std::vector<fs::path>& ours) {
  std::map<std::string, std::vector<fs::path>> by_name;
  for (const fs::path& path : entries_in(folder)) {
    std::error_code code;
    const auto is_it = [&](const fs::path& one) { return fs::equivalent(one, path, code); };
    if (is_source(path)) by_name[composed(path.stem().string())].push_back(path);
    if (!fs::is_directory(path, code) || std::any_of(ours.begin(), ours.end(), is_it)) continue;
    std::vector<fs::path>& sources = by_name[composed(path.filename().string())];
    const std::vector<fs::path> files = files_under(path);
    std::copy_if(files.begin(), files.end(), std::back_inserter(sources), is_source);
  }
  if (by_name.empty()) {
    throw error({"{0} has no source files and no subfolders",
                 "{0} 폴더에 소스 파일도 하위 폴더도 없습니다"},
                printable(folder.string()));
  }
  std::vector<Student> students;
  students.reserve(by_name.size());
  for (auto& [name, sources] : by_name) students.push_back({name, std::move(sources)});
  return students;
}

}  // namespace gridmax::cli
