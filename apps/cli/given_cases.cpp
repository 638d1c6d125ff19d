#include "given_cases.hpp"

#include <algorithm>

#include "base/refuse.hpp"
#include "board_file.hpp"
#include "console.hpp"
#include "host/process/source_file.hpp"
#include "solve/cases/contest.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostCaseBytes = 64 << 20;

std::vector<std::string> inputs_in(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code code;
  if (fs::is_regular_file(folder, code)) return {folder};
  for (fs::recursive_directory_iterator entry(folder, code), end; entry != end;
       entry.increment(code)) {
    if (entry->path().extension() != ".in" || entry->is_directory()) continue;
    paths.push_back(entry->path().string());
    if (!entry->is_other()) continue;  // a pipe would keep us waiting for ever
    throw error({"{0} is not a regular file", "{0}: 일반 파일이 아닙니다"},
                printable(paths.back()));
  }
  if (code) throw platform::SystemError(folder, platform::kCannotRead, code.value());
  if (paths.empty())
    throw error({"{0} has no .in files", "{0} 폴더에 .in 파일이 없습니다"}, printable(folder));
  std::sort(paths.begin(), paths.end());
  return paths;
}

void check_stored_answer(const judge::GivenCase& given, const Puzzle& puzzle,
                         const judge::Options& options) {
  for (const char* extension : {".ans", ".out"}) {
    const fs::path path = fs::path(given.name).replace_extension(extension);
    if (!fs::is_regular_file(path)) continue;
    const Solution best = puzzle.solve({given.input, options.settings}, {.cancel = options.cancel});
    if (!best.optimal) throw Cancelled();
    if (trimmed(host::read_text(path, kMostCaseBytes)) == std::to_string(best.score)) continue;
    note(tell({"{0}: note: this is not the right answer, which is {1}",
               "{0}: 참고: 이 파일의 답은 틀렸습니다. 정답은 {1}입니다"},
              printable(path.string()), best.score));
  }
}

}  // namespace

std::vector<judge::GivenCase> read_given_cases(const std::string& folder, const Puzzle& puzzle,
                                               const judge::Options& options) {
  const cases::Contest contest = cases::contest_of(puzzle, options.settings);
  std::vector<judge::GivenCase> all;
  for (const std::string& path : inputs_in(folder)) {
    all.push_back({path, platform::InputFile(path).read_all(kMostCaseBytes)});
    try {
      contest.read(all.back().input);
      check_stored_answer(all.back(), puzzle, options);
    } catch (const InputError& error) {
      throw FileError(path, error);
    }
  }
  return all;
}

}  // namespace gridmax::cli
