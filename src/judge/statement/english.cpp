#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/statement/languages.hpp"

namespace gridmax::statements {
namespace {

// A sentence is understood only if these are all that is left of it.
constexpr std::string_view kIdleWords =
    "a an the all each every any of in is are be and or only it its their that will to for valid i "
    "j "
    "given input array string strings list value values element elements integer integers number "
    "numbers character characters letter letters pair pairs point points word words interval "
    "intervals english consist consists consisting contain contains containing has have either one "
    "guaranteed there both also just made up composed with order inclusive graph edges";

std::string mark_english(const Reading& reading, const std::string& sentence) {
  return reading.mark(sentence, [&](Terms& run, std::string& rest) {
    const auto length = find(rest, R"(^\.(length|size)(\(\))?)");
    if (!length) return;
    run.back() = reading.length_of(run.back());
    rest = length->after;
  });
}

class EnglishSentence {
 public:
  EnglishSentence(const std::string& text, Reading& reading)
      : text_(mark_english(reading, text)), reading_(reading) {}

  bool read() {
    if (has(text_,
            "^(Answers? within|Follow|Could you|Can you|You (may|must) (only |not "
            ")?(use|solve|write))"))
      return true;
    text_ = rewritten(text_, R"([Tt]he (?:length|size) of \x01([^\x02]*)\x02)", "\1len($1)\2");
    text_ = rewritten(text_, R"((\d)(?=\x01))", "$1 * ");
    if (const auto least =
            take(text_, R"([Tt]here (?:is|will be) at least one (\d+|'.') in {term})"))
      return reading_.accept({formatted("count({}, {}) >= 1", (*least)[2],
                                        replaced((*least)[1], "'", "\""))}) &&
             has(text_, "^[ .]*$");
    if (!has(text_, "'[-+*/^%!(),<>=]+'") || has(text_, "\2 [!=]= '"))
      rules_ = reading_.take_formulas(text_);
    subjects_ = terms_in(text_);
    if (take(text_,
             "(does not (have|contain)|has no|contains no) (any )?leading zero(s|es)?( except for "
             "(the )?(zero|0)( itself)?)?"))
      add_for_each("{}[0] != \"0\"");
    read_membership();
    read_range();
    read_order();
    read_distinctness();
    read_letters();
    read_choices();
    if (take(text_, "is connected")) rules_.push_back(reading_.graph_rule("connected"));
    if (take(text_, "(represents?|forms?|is) a (valid )?tree"))
      rules_.push_back(reading_.graph_rule("tree"));
    if (const auto kind =
            take(text_, R"(is (?:an? )?(even|odd|multiple of (\d+)|divisible by (\d+)))")) {
      const std::string step = (*kind)[2] + (*kind)[3];
      add_for_each("{} % " + (step.empty() ? "2" : step) +
                   ((*kind)[1] == "odd" ? " == 1" : " == 0"));
    }
    std::string rest = lower_case(rewritten(text_, "{term}|[.,:;()]", " "));
    return reading_.accept(rules_) && !has(rest, "valid(?! i)") &&
           (!rules_.empty() || has(rest, "^ *(is|are) (an )?integers? *$") ||
            trimmed(rest).empty()) &&
           all(words(rest), [](std::string_view word) { return is_among(word, kIdleWords); });
  }

 private:
  // Each "{}" is a subject's numbers or strings.
  void add_for_each(const std::string& rule) {
    if (subjects_.empty()) rules_.emplace_back(kNotUnderstood);
    for (const std::string& term : subjects_) {
      const std::size_t at = rule.find("{}");
      rules_.push_back(rule.substr(0, at) + reading_.words_of(term) + rule.substr(at + 2));
    }
  }

  void read_membership() {
    const auto list = take(text_, "(?:appears?|exists?|occurs?) in {term}");
    if (!list) return;
    subjects_.pop_back();
    add_for_each("{} in " + (*list)[1]);
  }

  void read_range() {
    auto range = take(text_, R"((?:in the range|between) \[{value}, ?{value}\])");
    if (!range) range = take(text_, "between {value} and {value}");
    if (!range) return;
    subjects_ = terms_in(range->before);
    add_for_each(reading_.arithmetic((*range)[1]) +
                 " <= {} <= " + reading_.arithmetic((*range)[2]));
  }

  void read_order() {
    const auto order = take(text_,
                            "(?:sorted )?(?:in )?(?:an? )?(strictly "
                            ")?(non-?)?(increasing|ascending|decreasing|descending)");
    if (!order) return;
    const bool is_falling = (*order)[3].starts_with("de") == (*order)[2].empty();
    if (subjects_.empty() ||
        any(subjects_, [&](const std::string& one) { return reading_.levels_in(one) != 1; }))
      rules_.emplace_back(kNotUnderstood);
    for (const std::string& list : subjects_) {
      rules_.push_back("sorted " + list + (is_falling ? " descending" : ""));
      if (!(*order)[1].empty()) rules_.push_back("distinct " + list);
    }
  }

  void read_distinctness() {
    if (take(text_,
             "no (repeated|duplicate|multiple) (edges|connections|roads)|no self-?(loops|edges)( "
             "or repeated edges)?"))
      return rules_.push_back(reading_.graph_rule("simple"));
    if (!take(text_, "(pairwise )?(unique|distinct)|no duplicates?")) return;
    if (subjects_.empty())
      subjects_ = reading_.parameters_that([&](const std::string& one) {
        return reading_.levels_in(one) > (reading_.is_text(one) ? 1 : 0);
      });
    // "All pairs (ai, bi)" names a row by its columns.
    if (subjects_.size() > 1 && has(text_, "[(\\[]\1") && contains(subjects_[0], "[i]["))
      subjects_ = {reading_.variable_of(subjects_[0])->name};
    const bool is_of_cells = has(text_, "values?|integers|numbers|elements");
    for (const std::string& one : subjects_)
      append(rules_,
             reading_.distinct(
                 {is_of_cells && reading_.levels_in(one) > 1 ? reading_.words_of(one) : one}));
    text_ = rewritten(text_, "[\\[\\]]", " ");
  }

  void read_letters() {
    if (subjects_.empty() && has(text_, "All (the )?strings"))
      subjects_ =
          reading_.parameters_that([&](const std::string& one) { return reading_.is_text(one); });
    if (subjects_.empty() ||
        !all(subjects_, [&](const std::string& one) { return reading_.is_text(one); }))
      return;
    std::string letters;
    Terms strings;
    for (const Match& range : take_all(text_, R"('?\b(\w)'? ?(?:-|to) ?'?(\w)\b'?)"))
      letters += range[1] + '-' + range[2];
    const bool are_whole = has(text_, "\" ?(,|or) .*\"") && has(text_, "either|one of|is \"");
    for (const Match& quoted : take_all(text_, R"re('([^']+)'|"([^"]+)")re")) {
      const std::string word = quoted[1] + quoted[2];
      strings.push_back(in_quotes(word));
      std::vector<constraints::Number> codes;
      for (const constraints::Value& letter : constraints::string_value(word).items)
        codes.push_back(letter.number);
      letters += constraints::class_of(codes);
    }
    if (const auto bare = take(text_, R"(\b[a-zA-Z](, [a-zA-Z])*,? (or|and) [a-zA-Z]\b)"))
      letters += rewritten((*bare)[0], ",? (or|and) |, ", "");
    if (are_whole) return add_for_each("{} in {" + join(strings, ", ") + '}');
    const bool lists_digits = any(letters, is_digit);
    const bool has_small = !take_all(text_, "lower[ -]?case").empty();
    const bool has_capitals = !take_all(text_, "upper[ -]?case").empty();
    const bool has_any =
        !has_small && !has_capitals && !any(letters, is_letter) && has(text_, "letters?");
    letters +=
        std::string(has_small || has_any ? "a-z" : "") + (has_capitals || has_any ? "A-Z" : "");
    if (take(text_, "digits?") && !lists_digits) letters += "0-9";
    if (take(text_, "spaces?") && !contains(letters, " ")) letters += ' ';
    if (take(text_, "printable (ASCII|ascii)")) letters += " -~";
    if (!strings.empty()) take_all(text_, "parentheses|(square )?brackets|symbols|and/or");
    if (!letters.empty()) add_for_each("{} in \"" + letters + '"');
  }

  void read_choices() {
    const auto list =
        take(text_, R"((?:is|are|be) (?:either |one of )?({value}(?:(?:,|,? or) {value})+))");
    if (list) add_for_each("{} in {" + rewritten((*list)[1], ",? or ", ", ") + '}');
  }

  std::string text_;  // what has not been read yet
  Reading& reading_;
  Terms subjects_;
  Rules rules_;
};

// "edges[i] = [ai, bi]", "an m x n grid" and "nums of length n".
void read_described_names(const std::string& sentence, Reading& reading) {
  Rules found;
  std::string text = sentence;
  for (const Match& tuple : take_all(text, R"((\w+)\[\w\] ?==? ?[\[(]([\w, ]+)[\])])")) {
    Terms names;
    for (const std::string_view name : split(tuple[2], ',')) names.emplace_back(trimmed(name));
    reading.name_columns(tuple[1], names);
  }
  text = mark_english(reading, text);
  if (const auto list =
          find(text, R"({term},? (?:of|with) (?:length|size) ([a-z]\b|\x01\w+\x02)(?! ?[-+*x]))"))
    reading.name_length((*list)[1], (*list)[2], found);
  const Terms tables =
      reading.parameters_that([&](const std::string& one) { return reading.levels_in(one) > 1; });
  if (const auto sides = find(text, R"(\b([a-z]) [x*] ([a-z])\b)"); sides && tables.size() == 1) {
    reading.name_length(tables[0], (*sides)[1], found);
    reading.name_length(tables[0] + "[i]", (*sides)[2], found);
  }
  reading.accept(found);
}

bool promises_nothing(const std::string& sentence, Reading& reading) {
  const std::string text = lower_case(sentence);
  if (has(text, "^(for example|e\\.g)")) return true;
  if (has(text,
          "guarantee|assume|generated (such|so|in)|test ?cases are|will always|always "
          "(exists?|be|valid|has|have)|"
          "exactly one (solution|answer)|there (is|will be) (exactly|at least|always)")) {
    return has(text, "assume .*(infinite|unlimited)");
  }
  const bool tells_of_input = has(text, "given|^there (is|are)|^you (have|also have) an?\\b") ||
                              has(mark_english(reading, sentence),
                                  "^(All|Each|Every|The|\1)[^,]*\2 (is|are|was|has|contains)");
  if (!tells_of_input) return true;
  const std::string given =
      text.substr(0, std::min({text.find("return"), text.find("find "), text.find("determine")}));
  const auto is_kept = [&](std::string_view words, const std::string& kind) {
    if (!has(given, words) || reading.has_rule('^' + kind)) return true;
    const Terms lists =
        reading.parameters_that([&](const std::string& one) { return reading.levels_in(one) > 0; });
    return !lists.empty() && has(given, "given") && all(lists, [&](const std::string& list) {
      return reading.levels_in(list) == 1 && reading.accept({kind + ' ' + list});
    });
  };
  return is_kept("distinct|unique|permutation", "distinct") &&
         is_kept("\\bsorted|non-decreasing|ascending", "sorted") &&
         (!has(given, "\\btree\\b") || reading.has_rule("^tree")) &&
         (!has(given, "connected (\\w+ )?graph") || reading.has_rule("^(tree|connected)")) &&
         !has(given,
              "rotated|\\bvalid (\\w+ "
              ")?(string|expression|path)|acyclic|\\bdag\\b|non-overlapping|disjoint|linked list|"
              "exactly (once|twice|one)|appears? "
              "(once|twice)|encoded|expression|except|palindrom\\w+ string|leading");
}

}  // namespace

std::vector<std::string> read_english(const Sections& sections, Reading& reading) {
  // A name may be used before the line that gives it.
  for (const Sentence& one : sections.limits)
    EnglishSentence(in_plain_form(one.text), reading).read();
  for (const Sentence& one : sections.description)
    read_described_names(in_plain_form(one.text), reading);
  for (const Sentence& one : sections.limits)
    EnglishSentence(in_plain_form(one.text), reading).read();
  std::vector<std::string> unread;
  for (const Sentence& one : sections.limits) {
    const std::string text = in_plain_form(one.text);
    if (!EnglishSentence(text, reading).read() || has_lost_power(text) ||
        text.size() > kMostMatchedBytes / 2)
      unread.push_back(one.text);
  }
  for (const Sentence& one : sections.description) {
    if (!promises_nothing(in_plain_form(one.text), reading)) unread.push_back(one.text);
  }
  return unread;
}

}  // namespace gridmax::statements
