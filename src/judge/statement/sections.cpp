#include "judge/statement/sections.hpp"

#include <array>

#include "base/text.hpp"
#include "judge/statement/matching.hpp"

namespace gridmax::statements {
namespace {

enum class Section { description, limits, examples, aside };

std::optional<Section> section_headed(const Block& block) {
  constexpr std::size_t kMostBytes = 70;
  if (block.kind == Block::Kind::table || block.kind == Block::Kind::code) return std::nullopt;
  std::string title = lower_case(block.text.substr(0, kMostBytes));
  if (title.starts_with("follow")) return Section::aside;
  if (block.text.size() > kMostBytes) return std::nullopt;
  std::erase_if(title, [](char one) { return contains(" []<>:#*_.0123456789", {&one, 1}); });
  if (has(title,
          "^(제한(사항|조건)?|제약(사항|조건)|입력(형식|설명)|매개변수설명|constraints?|limits|"
          "inputformat)$"))
    return Section::limits;
  // "입력 #1" heads an example, and so may "Input" after "Example".
  if (title == "입력" || title == "input") {
    const bool is_numbered = block.text.find_first_of("0123456789") != std::string::npos;
    return is_numbered ? Section::examples : Section::limits;
  }
  if (has(title,
          "^(입출력(예|예제|예시)|예제(입출력|입력|출력)?(복사)?|예시|(examples?|samples?)(input|"
          "output)?)$"))
    return Section::examples;
  if (has(title,
          "^(입출력예.*설명|(정확성|효율성)테스트.*|테스트케이스구성안내|성능요약|채점결과|구분|"
          "분류|제출일자|"
          "출력형식|outputformat|hints?)$"))
    return Section::aside;
  if (title == "문제설명" || title == "문제") return Section::description;
  return std::nullopt;
}

void add_sentences(std::string_view text, int depth, Sentences& sentences) {
  std::string line = squeezed(text);
  for (const std::string_view bullet : {"•", "·", "◦", "※"}) {
    if (line.starts_with(bullet)) line = trimmed(line.substr(bullet.size()));
  }
  std::size_t start = 0;
  int open = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    open += line[at] == '(' ? 1 : line[at] == ')' && open > 0 ? -1 : 0;
    const std::string_view so_far = std::string_view(line).substr(start, at + 1 - start);
    const bool is_stop = line[at] == '.' && open == 0 && at > 0 && !so_far.ends_with("i.e.") &&
                         !so_far.ends_with("e.g.") &&
                         (so_far.ends_with("다.") || (line[at + 1] == ' ' && line[at - 1] > '.'));
    if (!is_stop && at + 1 < line.size()) continue;
    if (!trimmed(so_far).empty())
      sentences.push_back({std::string(trimmed(so_far)), depth, start == 0});
    start = at + 1;
  }
}

std::string with_plain_signs(std::string_view sentence) {
  constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  constexpr std::u32string_view kFancy = U"＜＞＝×−–“”‘’～∼ᵢⱼ₁₂ⁿ";
  constexpr std::string_view kPlain = "<>=*--\"\"''~~ij12n";
  std::string text;
  for (bool was_raised = false; !sentence.empty();) {
    const auto [code, bytes] = first_character(sentence);
    const bool is_raised = kRaised.find(code) != std::string::npos;
    if ((is_raised || code == U'ⁿ') && !was_raised) text += '^';
    if (is_raised) {
      text += static_cast<char>('0' + kRaised.find(code));
    } else {
      text += kFancy.find(code) != std::string::npos ? kPlain.substr(kFancy.find(code), 1)
              : code == U'≤' || code == U'≦'         ? "<="
              : code == U'≥' || code == U'≧'         ? ">="
              : code == U'≠'                         ? "!="
                                                     : sentence.substr(0, bytes);
    }
    was_raised = is_raised;
    sentence.remove_prefix(std::max<std::size_t>(bytes, 1));
  }
  return text;
}

}  // namespace

Sections sections_of(const Blocks& blocks) {
  Sections sections;
  Section section = Section::description;
  for (const Block& block : blocks) {
    if (block.kind == Block::Kind::table) sections.tables.push_back(block);
    auto headed = section_headed(block);
    const std::string start = lower_case(block.text.substr(0, 8));
    if (section == Section::examples && (start.starts_with("input") || start.starts_with("입력")) &&
        block.kind != Block::Kind::heading)
      headed = Section::examples;
    if (!headed && block.kind == Block::Kind::heading && section != Section::examples)
      headed = block.text == "출력" || start == "output" ? Section::aside
               : section == Section::limits              ? Section::limits
                                                         : Section::description;
    section = headed.value_or(section);
    if (section == Section::examples) sections.examples.push_back(block);
    const bool is_note = section == Section::examples && start.starts_with("note");
    if (headed || section == Section::aside || (section == Section::examples && !is_note)) continue;
    for (const std::string_view line : split(block.text, '\n'))
      add_sentences(line, block.depth,
                    section == Section::limits ? sections.limits : sections.description);
  }
  return sections;
}

bool has_lost_power(std::string_view sentence) {
  return has(in_plain_form(sentence), R"((^|[^\d^])(10[3-9]|101[0258]|231)(?!\d))");
}

std::string in_plain_form(std::string_view sentence) {
  std::string text = with_plain_signs(sentence);
  if (contains(text, "$") && contains(text, "\\")) {
    text = rewritten(rewritten(text, R"(\\leq?\b)", "<="), R"(\\geq?\b)", ">=");
    text = rewritten(rewritten(text, R"(\\(times|cdot)\b)", "*"), R"(\\neq?\b)", "!=");
    text = rewritten(text, R"([${}]|\\,)", "");
  }
  // In brackets, a comma is between two numbers.
  std::string done;
  while (const auto number = find(text, R"(\d+(,\d\d\d)+(?!\d))")) {
    done += number->before;
    done += done.ends_with('[') ? (*number)[0] : replaced((*number)[0], ",", "");
    text = number->after;
  }
  text = done + text;
  if (!has(text, R"(\d ?(천|만|억|조|백))")) return text;
  constexpr auto kUnits = std::to_array<std::pair<std::string_view, int>>(
      {{"천만", 7}, {"백만", 6}, {"조", 12}, {"억", 8}, {"만", 4}, {"천", 3}});
  for (const auto& [unit, noughts] : kUnits) {
    const std::string pattern =
        R"((\d))" + std::string(unit) + "(?= ?(이하|이상|미만|이내|개|명|보다|을|<))";
    text = rewritten(text, pattern, "$01" + std::string(noughts, '0'));
  }
  return text;
}

}  // namespace gridmax::statements
