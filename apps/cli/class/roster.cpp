#include "class/roster.hpp"

#include <utf8proc.h>

#include <map>
#include <memory>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "class/hand_ins.hpp"
#include "class/zip.hpp"
#include "console.hpp"
#include "host/folders/files.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

// macOS stores a Hangul syllable as its letters, which others show apart and sort elsewhere.
// A name that is not UTF-8 has its bytes spelled out, so that no two become alike.
std::string composed(const std::string& name) {
  const std::unique_ptr<void, void (*)(void*)> text(
      utf8proc_NFC(static_cast<const utf8proc_uint8_t*>(static_cast<const void*>(name.c_str()))),
      std::free);
  return text ? static_cast<const char*>(text.get()) : printable(name);
}

HandIn within(const HandIn& folder, const fs::path& path) {
  return {path, folder.shown / path.lexically_relative(folder.path)};
}

std::vector<HandIn> files_in(const HandIn& folder) {
  std::vector<HandIn> files;
  for (const fs::path& path : own_files_under(folder.path)) files.push_back(within(folder, path));
  return files;
}

void warn_of(const HandIn& entry) {
  remark({"warning: {0} is not judged, since it is no student's source, zip or folder",
          "경고: {0} 파일은 학생의 소스 파일, zip 파일, 폴더가 아니라서 채점하지 않습니다"},
         printable(entry.shown.string()));
}

}  // namespace

HandIn Rosters::unpacked(const HandIn& zip, bool is_class) {
  if (!scratch_) scratch_.emplace();
  HandIn folder{scratch_->path() / std::to_string(++zips_), zip.shown};
  // Each of a class's files is made, so that no student is lost with theirs.
  const auto is_wanted = [&](const fs::path& path) {
    const bool is_header = path.extension() == ".h" || path.extension() == ".hpp";
    return !any(path, is_made_by_a_tool) && (is_class || language_handed_in(path) || is_header ||
                                             is_zip(path) || path.filename() == "pyvenv.cfg");
  };
  unzip(zip.path, folder.path, is_wanted, is_class ? 1024 : 64);
  // A zip of a folder has that folder in it.
  const std::vector<fs::path> top = host::entries_in(folder.path);
  const bool is_wrapped =
      is_class && top.size() == 1 && fs::is_directory(top.front()) &&
      (top.front().filename() == zip.path.stem() || host::entries_in(top.front()).size() > 1);
  return is_wrapped ? within(folder, top.front()) : folder;
}

void Rosters::choose_sources(Student& student, int zips_opened) {
  constexpr int kMostZipsInZips = 2;
  const auto zips = those(student.sources, [](const HandIn& one) { return is_zip(one.path); });
  for (const HandIn& one : student.sources) {
    if (one.path.extension() == ".ipynb") warn_of(one);
  }
  std::erase_if(student.sources, [](const HandIn& one) { return !language_handed_in(one.path); });
  if (!student.sources.empty() || zips.empty()) return;
  if (zips_opened == kMostZipsInZips || zips.size() > 8) {
    throw error({"{0} was not opened, since it is among too many zips, or too deep in them",
                 "{0} 파일을 열지 않았습니다. zip 파일이 너무 많거나 여러 겹입니다"},
                printable(zips.front().shown.filename().string()));
  }
  for (const HandIn& zip : zips) append(student.sources, files_in(unpacked(zip, false)));
  choose_sources(student, zips_opened + 1);
}

std::vector<Student> Rosters::read(const fs::path& place) {
  std::error_code code;
  const HandIn folder =
      fs::is_directory(place, code) ? HandIn{place, place} : unpacked({place, place}, true);
  std::map<std::string, std::vector<HandIn>> by_name;
  for (const fs::path& path : host::entries_in(folder.path)) {
    const HandIn entry = within(folder, path);
    const bool is_folder = fs::is_directory(path, code);
    if (any(ours_, [&](const fs::path& one) { return fs::equivalent(one, path, code); }) ||
        (is_folder && is_old_report(path)))
      continue;
    const bool is_own = !is_made_by_a_tool(path) && !is_note_to_a_hand_in(path);
    if (is_own && is_folder) {
      append(by_name[composed(path.filename().string())], files_in(entry));
    } else if (is_own && fs::is_regular_file(path, code) &&
               (language_handed_in(path) || is_zip(path))) {
      by_name[composed(student_of(path))].push_back(entry);
    } else {
      warn_of(entry);
    }
  }
  if (by_name.empty()) {
    throw error({"{0} has no source files and no subfolders",
                 "{0} 폴더에 소스 파일도 하위 폴더도 없습니다"},
                printable(place.string()));
  }
  std::vector<Student> students;
  for (auto& [name, files] : by_name) {
    Student& student = students.emplace_back(Student{name, std::move(files)});
    try {
      choose_sources(student, 0);
    } catch (const Error& refusal) {
      student = {name, {}, refusal.text()};
    }
  }
  return students;
}

}  // namespace gridmax::cli
