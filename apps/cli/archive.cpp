#include "archive.hpp"

#include <algorithm>
#include <cstdlib>

#include "arguments.hpp"
#include "base/edit_distance.hpp"
#include "base/platform/system.hpp"
#include "base/refuse.hpp"
#include "host/folders/layouts.hpp"

namespace gridmax::cli {
namespace {

namespace fs = std::filesystem;

// Those with the fewest slips of the finger, and of them the nearest in number.
std::vector<std::string> near_ids(const fs::path& problems, fs::path id) {
  constexpr std::size_t kMostSuggestions = 4;
  std::error_code code;
  std::string wanted;
  for (; !fs::is_directory(problems / id, code); id = id.parent_path())
    wanted = id.filename().string();
  std::vector<std::tuple<int, double, std::string>> ranked;
  for (const fs::path& path : host::entries_in(problems / id)) {
    const std::string name = path.filename().string();
    if (!fs::is_directory(path, code)) continue;
    ranked.emplace_back(
        edit_distance(wanted, name),
        std::abs(std::strtod(name.c_str(), nullptr) - std::strtod(wanted.c_str(), nullptr)),
        (id / name).generic_string());
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(ranked.size(), kMostSuggestions));
  std::vector<std::string> ids;
  ids.reserve(ranked.size());
  for (const auto& one : ranked) ids.push_back(std::get<std::string>(one));
  return ids;
}

}  // namespace

std::string archive_id(const std::string& name) {
  return !name.empty() && std::all_of(name.begin(), name.end(), is_digit) ? "boj/" + name : name;
}

std::optional<fs::path> archived_problem(const std::string& name,
                                         std::optional<std::string> archive) {
  const std::string usual = platform::variable("GRIDMAX_ARCHIVE");
  if (!archive && !usual.empty()) archive = usual;
  const std::string id = archive_id(name);
  const std::string site = id.substr(0, id.find('/'));
  std::error_code code;
  fs::path problems = archive.value_or("");
  if (fs::is_directory(problems / "testcase", code)) problems /= "testcase";
  const bool is_known_site = site == "boj" || site == "koi";
  if (site == id || site.empty() || contains(id, ".") ||
      !(is_known_site || (archive && fs::is_directory(problems / site, code))))
    return std::nullopt;
  if (!archive) {
    throw error({"{0} is a problem of the testcase.ac archive. Get that with\n"
                 "  git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n"
                 "and give its folder with --archive or GRIDMAX_ARCHIVE. For a folder of your own, "
                 "write ./{1}",
                 "{0} 문제는 testcase.ac 저장소에서 찾습니다. 저장소를\n"
                 "  git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n"
                 "명령으로 받은 뒤 --archive 옵션이나 GRIDMAX_ARCHIVE 환경 변수로 알려 주세요. 내 "
                 "폴더라면 ./{1} 꼴로 적으세요"},
                printable(id), printable(name));
  }
  if (!fs::is_directory(problems / site, code)) {
    throw error(
        {"{0} is not a clone of testcase-ac/testcase-ac: it has no testcase/{1}",
         "{0} 폴더는 testcase-ac/testcase-ac 저장소가 아닙니다. testcase/{1} 폴더가 없습니다"},
        printable(*archive), printable(site));
  }
  if (host::is_problem(problems / id)) return problems / id;
  const std::vector<std::string> near = near_ids(problems, id);
  throw error(near.empty()
                  ? Phrase{"the archive has no problem {0}", "저장소에 {0} 문제가 없습니다"}
                  : Phrase{"the archive has no problem {0}; near ones are {1}",
                           "저장소에 {0} 문제가 없습니다. 비슷한 번호: {1}"},
              excerpt(id), printable(join(near, ", ")));
}

}  // namespace gridmax::cli
