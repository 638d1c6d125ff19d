// A file has three lines, and then the input:
//   "verdict" or "disagreement";  whether it may have been "grown";  a digest of what it rests on
#include "memory.hpp"

#include "base/formatted.hpp"
#include "base/hash.hpp"
#include "base/platform/folders.hpp"
#include "base/platform/input_file.hpp"
#include "base/platform/output_file.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "puzzle_choice.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRememberedBytes = 8 << 20;

std::string whole_path(const fs::path& path) {
  std::error_code code;
  return path.empty() ? "" : fs::weakly_canonical(fs::absolute(path, code), code).string();
}

std::string identity_of(const Arguments& arguments, const judge::Problem& problem) {
  if (problem.puzzle != nullptr) {
    std::string identity = problem.name;
    for (const Flag& flag : setting_flags())
      identity += '\n' + arguments.text(flag.name).value_or("");
    return identity;
  }
  if (!problem.folder.empty()) return whole_path(problem.folder);
  std::string identity =
      whole_path(problem.statement ? *problem.statement : problem.references.front());
  for (const fs::path& generator : problem.generators) identity += '\n' + whole_path(generator);
  return identity;
}

// An input that these once vouched for means nothing once they have changed.
std::string grounds_of(const Arguments& arguments, const judge::Problem& problem) {
  std::string grounds = whole_path(arguments.text("--data").value_or(""));
  for (const fs::path& path :
       {problem.statement.value_or(""), problem.limits.value_or(problem.folder / "limits.txt")}) {
    std::error_code code;
    if (fs::is_regular_file(path, code))
      grounds += platform::InputFile(path.string()).read_all(kMostRememberedBytes);
  }
  for (const fs::path& validator : problem.validators) grounds += '\n' + whole_path(validator);
  return formatted("{:016x}", hash_bytes(grounds.data(), grounds.size()));
}

void forget_the_oldest(const fs::path& folder) {
  constexpr std::size_t kMostKept = 100;
  std::multimap<fs::file_time_type, fs::path> files;
  std::error_code code;
  for (fs::directory_iterator one(folder, code), end; one != end; one.increment(code))
    files.emplace(one->last_write_time(code), one->path());
  for (; files.size() > kMostKept; files.erase(files.begin()))
    fs::remove(files.begin()->second, code);
}

}  // namespace

Memory::Memory(const Arguments& arguments, const judge::Problem& problem, const fs::path& source)
    : grounds_(grounds_of(arguments, problem)), grows_(problem.grows) {
  const std::string key = identity_of(arguments, problem) + '\n' + whole_path(source);
  if (const fs::path cache = platform::cache_folder(); !cache.empty())
    file_ = cache / "failures" / formatted("{:016x}", hash_bytes(key.data(), key.size()));
}

std::optional<judge::LastFailure> Memory::recall() const {
  std::error_code code;
  if (!fs::is_regular_file(file_, code)) return std::nullopt;
  try {
    const std::string text = platform::InputFile(file_.string()).read_all(2 * kMostRememberedBytes);
    const auto lines = split(text, '\n');
    if (lines.size() < 4 || lines[2] != grounds_ || (lines[1] == "grown" && !grows_))
      return std::nullopt;
    return judge::LastFailure{text.substr(lines[3].data() - text.data()), lines[0] != "verdict"};
  } catch (const Error&) {
    return std::nullopt;
  }
}

void Memory::note(const judge::Report& report) const {
  const auto& example =
      report.disagreement ? std::optional(report.disagreement->example) : report.counterexample;
  if (file_.empty() || report.cases == 0 || (example && example->origin == "remembered")) return;
  std::error_code code;
  fs::remove(file_, code);
  if (!example || example->input.size() > kMostRememberedBytes) return;
  try {
    platform::make_folders(file_.parent_path());
    platform::write_file(
        file_, formatted("{}\n{}\n{}\n{}", report.disagreement ? "disagreement" : "verdict",
                         example->is_grown ? "grown" : "", grounds_, example->input));
    forget_the_oldest(file_.parent_path());
  } catch (const Error&) {  // the run goes on without it
  }
}

}  // namespace gridmax::cli
