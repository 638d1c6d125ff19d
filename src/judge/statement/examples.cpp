#include "judge/statement/examples.hpp"

#include <nlohmann/json.hpp>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/statement/matching.hpp"

namespace gridmax::statements {
namespace {

using Row = std::vector<std::string>;

std::optional<std::string> compact(std::string_view text) {
  constexpr int kMostDepth = 20;
  const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
    return depth < kMostDepth;
  };
  const auto value = nlohmann::json::parse(text, is_shallow, false);
  return value.is_discarded() ? std::nullopt : std::optional(value.dump());
}

bool is_answer_title(const std::string& title) {
  return has(lower_case(title), "^(results?|returns?|answer|output|출력|결과|정답|리턴)( ?값)?$");
}

// "캐시크기(cacheSize)" names cacheSize.
std::string name_in(const std::string& title) {
  const auto name = find(title, R"([A-Za-z_]\w*(?=\)?$))");
  return name ? (*name)[0] : "";
}

// A column of strings may have lost its quotes, so that "12" looks like a number.
std::optional<Row> column_of(const std::vector<Row>& rows, std::size_t column) {
  Row values;
  const auto is_bare = [&](const Row& row) { return !as_json(row[column]); };
  const bool has_bare = any(rows, is_bare);
  for (const Row& row : rows) {
    const std::string& cell = row[column];
    if (cell.starts_with('[') && is_bare(row)) return std::nullopt;
    const bool is_text = has_bare && (is_bare(row) || !cell.starts_with('"'));
    values.push_back(is_text ? nlohmann::json(cell).dump() : as_json(cell).value());
  }
  return values;
}

// Its first row has the names, and the answer is in the last column that is not a remark.
bool add_table(std::vector<Row> rows, Examples& examples) {
  if (rows.size() < 2) return false;
  const Row titles = rows.front();
  rows.erase(rows.begin());
  std::erase_if(rows, [](const Row& row) { return all(row, &std::string::empty); });
  if (rows.empty() || any(rows, [&](const Row& row) { return row.size() < titles.size(); }))
    return false;
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < titles.size(); ++at) {
    if (!has(lower_case(titles[at]),
             "^(|no\\.?|#|번호|예제|예시|입출력 예|설명|비고|explanation)$"))
      columns.push_back(at);
  }
  if (columns.size() < 2) return false;
  Row names;
  Row inputs(rows.size());
  for (const std::size_t column : columns) {
    const auto values = column_of(rows, column);
    if (!values) return false;
    if (column == columns.back()) {
      if (examples.are_calls && names != examples.parameters) return false;
      append(examples.answers, *values);
      break;
    }
    if (names.emplace_back(name_in(titles[column])).empty()) return false;
    for (std::size_t row = 0; row < rows.size(); ++row) inputs[row] += (*values)[row] + '\n';
  }
  append(examples.inputs, inputs);
  examples.parameters = names;
  return examples.are_calls = true;
}

// Each row is then a parameter. Its first may be only titles, such as "매개변수" and "값".
std::vector<Row> turned(const std::vector<Row>& rows) {
  std::vector<Row> columns(rows.front().size());
  for (const Row& row : rows) {
    if (row.size() != columns.size()) return {};
    if (&row == rows.data() && name_in(row.front()).empty()) continue;
    for (std::size_t at = 0; at < row.size(); ++at) columns[at].push_back(row[at]);
  }
  return columns;
}

void add_tables(const Blocks& blocks, bool needs_title, Examples& examples) {
  for (const Block& block : blocks) {
    const std::vector<Row>& rows = block.rows;
    if (rows.empty() || any(rows, &Row::empty)) continue;
    if (is_answer_title(rows.back().front())) {
      add_table(turned(rows), examples);
    } else if (any(rows.front(), is_answer_title) || (!needs_title && !examples.are_calls)) {
      add_table(rows, examples);
    }
  }
}

// "nums = [1,2], k = 3", cut at each comma that is outside brackets and strings.
bool add_call(std::string_view input, std::string_view output, Examples& examples) {
  Row pieces(1);
  int open = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < input.size(); ++at) {
    const char letter = input[at];
    if (letter == '"') is_in_string = !is_in_string;
    if (!is_in_string) open += letter == '[' ? 1 : letter == ']' ? -1 : 0;
    if (letter == ',' && open == 0 && !is_in_string) {
      pieces.emplace_back();
    } else {
      pieces.back() += input.substr(at, letter == '\\' ? 2 : 1);
      at += letter == '\\' ? 1 : 0;
    }
  }
  Row names;
  std::string lines;
  for (const std::string& piece : pieces) {
    const auto name = find(piece.substr(0, 60), R"(^\s*(\w+)\s*=)");
    const auto value = as_json(piece.substr(name ? (*name)[0].size() : 0));
    if (!value || (!name && !value->starts_with('[') && !value->starts_with('"'))) return false;
    if (name) names.push_back((*name)[1]);
    lines += *value + '\n';
  }
  const auto answer = as_json(output);
  const bool is_like_first =
      examples.inputs.empty() || (examples.are_calls && names.size() == examples.parameters.size());
  if (!answer || !is_like_first || (!names.empty() && names.size() != pieces.size())) return false;
  if (examples.inputs.empty()) examples.parameters = names;
  examples.inputs.push_back(lines);
  examples.answers.push_back(*answer);
  return examples.are_calls = true;
}

struct Pair {
  std::string input{};
  std::string output{};
};

// What stands after each "Input" and "Output", up to the next such word or remark.
std::vector<Pair> labelled_pairs(const Blocks& blocks) {
  std::vector<Pair> pairs;
  std::string* open = nullptr;
  for (const Block& block : blocks) {
    for (const std::string_view line : split(block.text, '\n')) {
      const std::string_view text = trimmed(line);
      const auto label = find(
          lower_case(text.substr(0, 50)),
          R"(^(?:sample |example |예제 )?(?:(input|입력)|(output|출력)|explanation|example|note|설명|예제|입출력))"
          R"((?: ?#? ?\d+)?(?: ?복사)? ?(?::|$))");
      if (label) {
        if (!(*label)[1].empty()) open = &pairs.emplace_back().input;
        if ((*label)[1].empty())
          open = (*label)[2].empty() || pairs.empty() ? nullptr : &pairs.back().output;
      } else if (block.kind == Block::Kind::heading) {
        open = nullptr;
      }
      const std::string_view rest =
          label ? trimmed(text.substr((*label)[0].size())) : trimmed_right(line);
      if (open == nullptr || (rest.empty() && (label || open->empty()))) continue;
      (*open += rest) += '\n';
      if (open == &pairs.back().output && label && as_json(*open)) open = nullptr;
    }
    if (block.kind == Block::Kind::code && open != nullptr && !open->empty()) open = nullptr;
  }
  return pairs;
}

}  // namespace

std::optional<std::string> as_json(std::string_view value) {
  std::string text(trimmed(value));
  if (auto json = compact(text)) return json;
  if (has(text, R"(^-?\d+(,\d\d\d)+$)")) return compact(replaced(text, ",", ""));
  for (const std::string_view quote : {"“", "”", "‘", "’"}) text = replaced(text, quote, "\"");
  if (!contains(text, "\""))
    text = replaced(replaced(replaced(text, "True", "true"), "False", "false"), "'", "\"");
  return compact(replaced(text, "\n", ""));
}

Examples examples_in(const Sections& sections) {
  Examples examples;
  add_tables(sections.examples, false, examples);
  if (!examples.are_calls) add_tables(sections.tables, true, examples);
  if (examples.are_calls) return examples;
  const std::vector<Pair> pairs = labelled_pairs(sections.examples);
  for (const auto& [input, output] : pairs) {
    if (add_call(input, output, examples)) continue;
    const bool looks_like_call = has(input.substr(0, 60), R"(^\s*(\w+ ?= ?[-\d\["]|\[["\[]))");
    if (examples.are_calls || looks_like_call || trimmed(output).empty()) {
      ++examples.unread;
      continue;
    }
    examples.inputs.push_back(std::string(trimmed_right(input)) + '\n');
    examples.answers.emplace_back(trimmed_right(output));
  }
  return examples;
}

}  // namespace gridmax::statements
