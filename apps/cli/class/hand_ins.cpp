#include "class/hand_ins.hpp"

#include "base/select.hpp"
#include "base/text.hpp"
#include "host/folders/files.hpp"
#include "host/process/source_file.hpp"
#include "judge/run/toolchain.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

bool is_one_of(const fs::path& name, std::string_view names) {
  const std::string own = lower_case(name.string());
  return any(words(names), [&](std::string_view one) { return one == own; });
}

fs::path without_txt(const fs::path& path) {
  return is_one_of(path.extension(), ".txt") ? path.stem() : path.filename();
}

bool has_a_source(const std::vector<fs::path>& files) { return any(files, language_handed_in); }

}  // namespace

bool is_zip(const fs::path& path) { return is_one_of(path.extension(), ".zip"); }

std::optional<judge::SourceLanguage> language_handed_in(const fs::path& path) {
  return judge::language_of(without_txt(path).extension().string());
}

std::string student_of(const fs::path& path) { return without_txt(path).stem().string(); }

bool is_made_by_a_tool(const fs::path& path) {
  return is_one_of(
             path.filename(),
             "venv site-packages node_modules cmakefiles module-info.java package-info.java") ||
         path.filename().string().starts_with("cmake-build-") ||
         is_one_of(path.stem(), "tempcoderunnerfile");
}

bool is_note_to_a_hand_in(const fs::path& path) {
  const std::string name = path.filename().string();
  const std::size_t mark = name.find("_assignsubmission_onlinetext");
  return mark != std::string::npos &&
         any(host::entries_in(path.parent_path()), [&](const fs::path& other) {
           return other.filename().string().starts_with(name.substr(0, mark) +
                                                        "_assignsubmission_file");
         });
}

bool is_old_report(const fs::path& folder) {
  const std::vector<fs::path> files = host::entries_in(folder);
  const auto is_page = [](const fs::path& one) { return one.extension() == ".html"; };
  return fs::is_regular_file(folder / "index.html") && all(files, is_page) &&
         contains(host::read_text(folder / "index.html", 64 << 20), ".good { color: #116329 }");
}

// A student may keep their only source in a folder with a tool's usual name.
std::vector<fs::path> own_files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  std::vector<fs::path> built;
  for (const fs::path& path : host::entries_in(folder)) {
    std::error_code code;
    if (is_made_by_a_tool(path) || fs::exists(path / "pyvenv.cfg", code)) continue;
    if (!fs::is_directory(path, code)) {
      if (fs::is_regular_file(path, code)) files.push_back(path);
    } else if (!host::leads_back(path)) {
      const bool is_for_builds =
          is_one_of(path.filename(), "build out bin obj dist target debug release x64");
      append(is_for_builds ? built : files, own_files_under(path));
    }
  }
  if (!has_a_source(files)) append(files, built);
  return files;
}

}  // namespace gridmax::cli
