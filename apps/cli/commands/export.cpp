#include <algorithm>
#include <filesystem>
#include <set>

#include "base/platform/interrupt.hpp"
#include "base/platform/output_file.hpp"
#include "base/refuse.hpp"
#include "base/text.hpp"
#include "command.hpp"
#include "console.hpp"
#include "gridmax/package.hpp"
#include "host/folders/files.hpp"
#include "puzzle_choice.hpp"
#include "seed_flag.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

Flags flags() {
  return Flags{{"--format",
                {"kattis|oj", "kattis|oj"},
                {"a Kattis package (default), or a folder for oj test",
                 "Kattis 패키지(기본값) 또는 oj test용 폴더"}},
               {"--force",
                {},
                {"write into a folder that is not empty, over files of the same name",
                 "비어 있지 않은 폴더에도 쓰고, 이름이 같은 파일은 덮어씁니다"}}} +
         seed_flags() + setting_flags();
}

fs::path chosen_folder(const Arguments& arguments) {
  arguments.allow_paths(1);
  if (arguments.paths().empty() || arguments.paths().front().empty()) {
    throw error({"name a folder to write the package in", "패키지를 쓸 폴더를 적어 주세요"});
  }
  fs::path folder = arguments.paths().front();
  std::error_code code;
  if (fs::is_directory(folder, code) && !fs::is_empty(folder, code) && !arguments.has("--force")) {
    throw error({"{0} is not empty; add --force to write into it",
                 "{0} 폴더가 비어 있지 않습니다. 그래도 쓰려면 --force 옵션을 붙이세요"},
                printable(folder.string()));
  }
  return folder;
}

bool suits_kattis(const fs::path& folder) {
  const std::string name = fs::canonical(folder).filename().string();
  return std::all_of(name.begin(), name.end(), [](char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z');
  });
}

// They may be the user's own, or another variant's, whose answers do not fit these rules.
std::size_t other_cases(const fs::path& folder, const std::vector<PackageFile>& files) {
  std::set<fs::path> ours;
  std::set<fs::path> homes;
  for (const PackageFile& file : files) {
    if (file.path.ends_with(".in"))
      homes.insert(ours.insert(folder / file.path).first->parent_path());
  }
  std::size_t others = 0;
  for (const fs::path& home : homes) {
    for (const fs::path& path : host::entries_in(home))
      others += path.extension() == ".in" && !ours.contains(path) ? 1 : 0;
  }
  return others;
}

Status run(const Arguments& arguments) {
  const Puzzle& puzzle = chosen_puzzle(arguments);
  const fs::path folder = chosen_folder(arguments);
  const auto format =
      static_cast<PackageFormat>(arguments.choice("--format", {"kattis", "oj"}).value_or(0));
  const std::vector<PackageFile> files =
      make_package(puzzle, format, chosen_seed(arguments), chosen_settings(arguments));

  platform::catch_terminations();  // so that the batch can tidy up
  platform::FileBatch batch;
  for (const auto& [path, text] : files) {
    platform::throw_if_interrupted();
    batch.add(folder / path, text);
  }
  batch.commit();
  remark({"wrote {0} files in {1}", "{1} 폴더에 파일 {0}개를 썼습니다"}, files.size(),
         printable(folder.string()));
  if (const std::size_t others = other_cases(folder, files); others > 0) {
    remark(
        {"the folder also has cases that this package does not, and a judge will run them too: {0}",
         "이 패키지의 것이 아닌 케이스 {0}개가 폴더에 남아 있고, 채점할 때 함께 쓰입니다"},
        others);
  }
  if (format == PackageFormat::kattis && !suits_kattis(folder)) {
    remark(Phrase{"Kattis wants a folder name of lower-case letters and digits only; rename it",
                  "Kattis에서는 폴더 이름에 영문 소문자와 숫자만 쓸 수 있으니 이름을 바꾸세요"});
  }
  return Status::done;
}

}  // namespace

Command export_command() {
  return {"export",
          {"PUZZLE DIR", "퍼즐 폴더"},
          {"Write a problem package for another judge",
           "다른 채점 시스템에 올릴 문제 패키지를 만듭니다"},
          {"gridmax export garage garage", "gridmax export candy practice --format oj"},
          flags,
          run};
}

}  // namespace gridmax::cli
