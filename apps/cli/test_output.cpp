#include "test_output.hpp"

#include "base/platform/output_file.hpp"
#include "base/refuse.hpp"
#include "console.hpp"
#include "judge/report/json.hpp"
#include "judge/report/text.hpp"
#include "judge_flags.hpp"
#include "output_style.hpp"
#include "solve/render/layout.hpp"

namespace gridmax::cli {
namespace {

std::string label_of(const Entry& entry) {
  return printable(entry.is_from_folder ? entry.student : entry.submission->source.string());
}

// It takes the first free name, so that no earlier case is lost.
void save(const judge::Counterexample& example, const std::filesystem::path& stem) {
  const auto is_taken = [](const std::string& base) {
    return std::filesystem::exists(std::filesystem::symlink_status(base + ".in")) ||
           std::filesystem::exists(std::filesystem::symlink_status(base + ".ans"));
  };
  std::string base = stem.string();
  for (int copy = 2; is_taken(base); ++copy) base = formatted("{}-{}", stem.string(), copy);
  platform::FileBatch batch;
  batch.add(base + ".in", example.input);
  if (example.has_expected) batch.add(base + ".ans", example.expected + '\n');
  batch.commit();
  remark(example.has_expected ? Phrase{"saved {0}.in and {0}.ans", "저장했습니다: {0}.in, {0}.ans"}
                              : Phrase{"saved {0}.in", "저장했습니다: {0}.in"},
         printable(base));
}

}  // namespace

TestOutput::TestOutput(const Arguments& arguments, std::size_t problem_operands,
                       std::string problem, std::span<const Entry> entries)
    : arguments_(arguments),
      problem_operands_(problem_operands),
      problem_(std::move(problem)),
      is_table_(entries.size() > 1 || entries.front().is_from_folder) {
  for (const Entry& entry : entries)
    name_width_ = std::max(name_width_, render::display_width(label_of(entry)));
  if (const auto csv = arguments.text("--csv")) {
    std::error_code code;
    if (std::filesystem::is_regular_file(*csv, code) && !std::filesystem::is_empty(*csv, code) &&
        !lower_case(*csv).ends_with(".csv")) {
      throw error(
          {"--csv would overwrite {0}; give it a file name such as grades.csv",
           "--csv 옵션이 다른 파일({0})을 덮어쓰게 됩니다. grades.csv 같은 파일 이름을 주세요"},
          printable(*csv));
    }
    platform::FileBatch().add(*csv, "");  // never committed
  }
  if (const auto folder = arguments.text("--save"))
    platform::FileBatch().add(std::filesystem::path(*folder) / ".gridmax", "");
  if (const auto folder = arguments.text("--report"))
    platform::FileBatch().add(std::filesystem::path(*folder) / "index.html", "");
}

void TestOutput::show(const Entry& entry, const report::Grade& grade) {
  report::Labels labels{problem_};
  if (is_table_ && entry.submission) labels.file = entry.file;
  if (entry.is_from_folder) labels.student = entry.student;
  if (!grade.report) {
    if (labels.student && arguments_.has("--json"))
      print(report::trouble_json(grade.trouble, labels) + '\n');
    return entry.is_from_folder ? remark({"{0}: {1}", "{0}: {1}"}, label_of(entry), grade.trouble)
                                : remark(verbatim(grade.trouble));
  }
  const judge::Report& report = *grade.report;
  if (arguments_.has("--json")) {
    print(report::to_json(report, labels) + '\n');
  } else if (is_table_) {
    if (!std::exchange(has_heading_, true))
      print(report::table_heading(name_width_, entry.is_from_folder, language()));
    print(report::table_row(label_of(entry), name_width_, report));
  } else {
    print(report::explanation_text(report, entry.file,
                                   repeat_command(arguments_, problem_operands_, *entry.submission),
                                   arguments_.has("--fix"), output_style()));
  }
  if (const auto folder = arguments_.text("--save");
      folder && (report.counterexample || report.disagreement)) {
    save(report.disagreement ? report.disagreement->example : *report.counterexample,
         std::filesystem::path(*folder) / (entry.is_from_folder ? replaced(entry.student, "/", "_")
                                           : is_table_ ? entry.submission->source.stem().string()
                                                       : "failing"));
  }
}

void TestOutput::write_grades(std::span<const report::Grade> grades, std::string_view title,
                              std::span<const std::string> check_ids) const {
  if (const auto csv = arguments_.text("--csv")) {
    const std::filesystem::path path = *csv;
    if (path.has_parent_path()) platform::make_folders(path.parent_path());
    platform::write_file(path, report::to_csv(grades, check_ids));
  }
  const auto folder = arguments_.text("--report");
  if (!folder) return;
  platform::FileBatch batch;
  for (const auto& [name, html] :
       report::to_pages(grades, title, arguments_.has("--fix"), language()))
    batch.add(std::filesystem::path(*folder) / name, html);
  batch.commit();
  remark({"the report starts at {0}", "보고서의 첫 페이지: {0}"},
         printable((std::filesystem::path(*folder) / "index.html").string()));
}

}  // namespace gridmax::cli
