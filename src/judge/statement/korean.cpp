#include "base/edit_distance.hpp"
#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/statement/korean_clause.hpp"
#include "judge/statement/korean_remarks.hpp"
#include "judge/statement/languages.hpp"

namespace gridmax::statements {
namespace {

class KoreanReader {
 public:
  KoreanReader(const Sections& sections, Reading& reading)
      : sections_(sections), reading_(reading), glossary_(reading, sections.description) {}

  // Those that name their subjects come first, and leave fewer for the others to mean.
  std::vector<std::string> finish() {
    for (const Sentence& sentence : sections_.limits) name_misspellings(sentence.text);
    for (const Sentence& sentence : sections_.description) {
      std::string text = in_plain_form(sentence.text);
      if (has(text, "\\]")) name_tuple(text, {}, true);
    }
    std::vector<bool> is_read(sections_.limits.size());
    read_limits(nullptr, is_read);
    read_limits(&glossary_, is_read);
    read_limits(&glossary_, is_read);
    std::vector<std::string> unread;
    for (std::size_t at = 0; at < is_read.size(); ++at) {
      const std::string& text = sections_.limits[at].text;
      if (!is_read[at] || has_lost_power(text)) unread.push_back(text);
    }
    for (const Sentence& sentence : sections_.description) {
      if (!is_description_harmless(in_plain_form(sentence.text))) unread.push_back(sentence.text);
    }
    return unread;
  }

 private:
  struct Item {
    Terms topic{};
    bool is_about_answer = false;
  };

  // Beside `words`, "word" means one of them, unless it has a subscript.
  void name_misspellings(std::string text) {
    for (const Match& word : take_all(text, R"(([A-Za-z_]{6,})(?!\w)(\[?))")) {
      const Terms alike = reading_.parameters_that([&](const std::string& name) {
        return edit_distance(name, word[1]) <= 1 &&
               (!word[2].empty() || !(name.starts_with(word[1]) || word[1].starts_with(name)));
      });
      if (alike.size() == 1 && reading_.variable_of(word[1]) == nullptr)
        reading_.aliases.try_emplace(word[1], alike.front());
    }
  }

  void read_limits(const Glossary* glossary, std::vector<bool>& is_read) {
    std::vector<Item> open;  // by depth
    Topic topic;
    topics_.resize(is_read.size());
    for (std::size_t at = 0; at < is_read.size(); ++at) {
      const auto& [original, depth, starts_item] = sections_.limits[at];
      if (starts_item) {
        open.resize(depth);
        topic = {{}, open.empty() ? Terms{} : open.back().topic};
        open.push_back({topic.list, !open.empty() && open.back().is_about_answer});
      }
      std::string text = in_plain_form(original);
      if (std::string legend = legend_after(at); !legend.empty()) text = with_legend(text, legend);
      if (is_in_legend(at) && !has(text, "항상|만 |존재|개|없는 입력")) is_read[at] = true;
      if (starts_item && is_about_answer(text)) open.back().is_about_answer = true;
      const bool is_under_answer =
          open.back().is_about_answer && !has(text, "보장|주어지|주어집|항상");
      if (!is_read[at]) {
        is_read[at] = read_sentence(text, topic, glossary) || is_under_answer ||
                      (text.starts_with("즉,") && at > 0 && is_read[at - 1]);
        topics_[at] = topic.sentence;
      }
      topic.sentence = topics_[at];
      if (starts_item && !topic.sentence.empty()) open.back().topic = topic.sentence;
    }
  }

  // Such as "S : 시작 지점".
  [[nodiscard]] bool is_in_legend(std::size_t at) const {
    const Sentence& sentence = sections_.limits[at];
    const auto entry = find(in_plain_form(sentence.text), R"(^['"]?([a-z]+|[!-~])['"]? ?: )");
    return sentence.depth > 1 && entry && reading_.variable_of((*entry)[1]) == nullptr &&
           !has(entry->after, "\\d.*(이상|이하|미만)");
  }

  // The letters or words that the items after a sentence explain, in quotes, if each explains one.
  [[nodiscard]] std::string legend_after(std::size_t at) const {
    const Sentences& all = sections_.limits;
    Terms letters;
    for (std::size_t next = at + 1; next < all.size(); ++next) {
      if (!is_in_legend(next) && all[next].depth > all[at].depth) return "";
      if (!is_in_legend(next)) break;
      const auto item = find(in_plain_form(all[next].text), R"(^['"]?([a-z]+|[!-~]))");
      letters.push_back('\'' + item.value()[1] + '\'');
    }
    return replaced(join(letters, ", "), "$", "$$");
  }

  static std::string with_legend(std::string text, const std::string& legend) {
    text = rewritten(text, "(다음|아래)[^,.]*?문자들?(로만?|중 하나로) ", legend + "로만 ");
    return rewritten(text, "(다음|아래)[^,.]*?문자열들?로만? 이루어져 있(으며 각각의 의미는 .*)?",
                     legend + " 중 하나로 이루어져 있");
  }

  // The same words may name the values of a short list.
  bool name_fields(const std::string& before, const Terms& names) {
    const auto subject = find(mark_korean(reading_, before), R"(^\x01(\w+)\x02(은|는) ?$)");
    const std::string list = subject ? (*subject)[1] : "";
    if (reading_.levels_in(list) != 1 || reading_.is_text(list) ||
        !reading_.accept({formatted("len({}) == {}", list, names.size())}))
      return false;
    for (std::size_t at = 0; at < names.size(); ++at)
      reading_.aliases[names[at]] = formatted("{}[{}]", list, at);
    return true;
  }

  // "[a, b, c] 형태" names the columns of a table. The words for it leave the text.
  void name_tuple(std::string& text, const Terms& context, bool must_be_named) {
    const auto tuple = find(text, R"((?:^|[^\w\]])([\[(])([^\[\]()<>=]+,[^\[\]()<>=]+)[\])])");
    if (!tuple || ((*tuple)[1] == "(" && has((*tuple)[2], "{hangul}")) ||
        has(tuple->after, "^ ?!?= ?\\("))
      return;
    Terms names;
    for (const std::string_view name : split((*tuple)[2], ','))
      names.emplace_back(trimmed(rewritten(std::string(name), "\"|(\\b[a-z]) 좌표", "$1")));
    if (any(names, [&](const std::string& one) {
          return one.empty() || has(one, R"(^-?\d+$)") || reading_.variable_of(one) != nullptr;
        }))
      return;
    const auto fits = [&](const std::string& term) {
      return reading_.width_of(term) == std::ssize(names);
    };
    Terms tables = those(terms_in(mark_korean(reading_, tuple->before + ' ')), fits);
    const std::string rest =
        rewritten(tuple->after,
                  "^ ?(의|과 같은|와 같은)? ?(좌표 )?(형태|형식|구조|순)(으?로|를|의)? "
                  "?(이루어|구성|가지)?|^ ?으?로 (이루어|구성)",
                  " ");
    if (tables.empty() && name_fields(tuple->before, names)) {
      text = tuple->before + ' ' + kTupleMark + rest;
      return;
    }
    if (tables.empty() && !must_be_named) tables = those(context, fits);
    if (tables.empty() && !must_be_named && (*tuple)[1] == "[")
      tables = reading_.parameters_that(fits);
    if (tables.empty() ||
        reading_.variable_of(tables.front()) != reading_.variable_of(tables.back()))
      return;
    const std::string table = reading_.variable_of(tables.front())->name;
    const bool is_known =
        all(names, [&](const std::string& one) { return reading_.aliases.contains(one); });
    if (!is_known && !reading_.name_columns(table, names)) return;
    const bool is_subject = has(rest, "^(가|이|는|은) ");
    text = tuple->before + (*tuple)[0].substr(0, (*tuple)[0].find((*tuple)[1])) +
           (is_subject ? table + "[i]" : kTupleMark) + rest;
  }

  // What is in brackets is a clause of its own, unless it is arithmetic or only a remark.
  static std::vector<std::string> clauses_of(std::string text) {
    text = rewritten(text, R"(\x02 ?\( ?= ?([A-Za-z]) ?\))", "\2 = $1");
    text = rewritten(text, R"((\x01len[^\x02]*\x02)(?: ?\(| (?=. :))([A-Za-z])(?:\)|(?= :))(.*))",
                     "$1$3\n$1 = $2");
    text = rewritten(text, R"((\]\x02) = [a-z] (?=<))", "$1 ");
    text = rewritten(text, R"((\d) ?\(\d+ ?(만|억|조)\)|\([01]-(indexed|based)\))", "$1");
    text = replaced(replaced(text, "'('", "\16"), "')'", "\17");  // letters, and no brackets
    text = rewritten(text, R"(\x02 ?(\( ?= ?({hangul}| )+\)|= ?({hangul}| )+(?=[<=])))", "\2 ");
    text =
        rewritten(text, R"(^(-?\d+) ?<= ?((?:{hangul}| )+?) ?<= ?(\d+)$)", "$2는 $1 이상 $3 이하");
    std::vector<std::string> asides;
    std::string done;
    while (const auto aside = find(text, R"(\(((?:\x01[^\x02]*\x02|[^()\x01])*)\))")) {
      const std::string inside = (*aside)[1];
      done += aside->before;
      text = aside->after;
      const bool is_in_term =
          std::count(done.begin(), done.end(), '\1') > std::count(done.begin(), done.end(), '\2');
      if (is_in_term || has(inside, "^\\d+, ?\\d+$") ||
          (!has(inside, "{hangul}|[<>]|!=") && !has(done, "{hangul}$"))) {
        done += (*aside)[0];
      } else if (has(inside, "^(\1[^\2]*\2(, )?)+$") && !contains(done, "\1")) {
        done += ' ' + inside;
      } else if (has(inside, "\\d|[<>=]|않|없|항상|단,|만 ")) {
        asides.push_back(inside);
      }
    }
    text =
        rewritten(done + text,
                  "(이며|이고|으며|하며|되며|내며|가지며|있고|없고|배열로|으로,|지만),? ", "$1\n");
    for (const std::string& aside : asides) text += '\n' + aside;
    text = rewritten(text, R"((<= ?[\d^]+), (?=\x01[^\x02]*\x02(은|는)))", "$1\n");
    text = replaced(replaced(text, "\16", "'('"), "\17", "')'");
    std::vector<std::string> clauses;
    for (const std::string_view clause : split(text, '\n')) clauses.emplace_back(clause);
    return clauses;
  }

  // Where there is just one list, or one table, a sentence need not name it.
  [[nodiscard]] std::string with_sole_names(std::string text) const {
    const auto with_levels = [&](int least) {
      return reading_.parameters_that(
          [&](const std::string& one) { return reading_.variable_of(one)->word_level() >= least; });
    };
    if (const Terms lists = with_levels(1); lists.size() == 1) {
      if (reading_.variable_of("array") == nullptr) text = rewritten(text, "^array\\b", lists[0]);
      text = rewritten(text, R"(\(({hangul}| )+ (수|개수) - 1\))", lists[0] + "의 길이 - 1");
    }
    if (const Terms tables = with_levels(2); tables.size() == 1) {
      text = rewritten(text, "^(?=(행|열)의 (개수|길이|크기))", tables[0] + "의 ");
      text = rewritten(text, "^첫 ?번째 (컬럼|열)(?=은 )", tables[0] + "[i][0]");
    }
    return text;
  }

  [[nodiscard]] std::string in_usual_words(std::string text) const {
    for (const constraints::Variable& one : reading_.parameters)
      text = rewritten(text, formatted(R"({{hangul}}+\({}\)(?=의))", one.name), one.name);
    text = rewritten(text, R"(\b(min|max) ?\{([^}]*)\})", "$1($2)");
    text = rewritten(text, R"re("(\d+ ?x ?\d+)")re", "$1");
    text = rewritten(text, "int ?범위의", "-2147483648 이상 2147483647 이하인");
    text = rewritten(text, R"(원소\({hangul}+\))", "원소");
    text = rewritten(text, R"(^\d+ ?~ ?\d+의 (?=각 숫자는.*의미))", "");
    text =
        rewritten(text, "(항상 )?(서로 )?다른 (곳|칸|위치)에 존재하며 (?=(하나|한 개|1개)씩)", "");
    return with_sole_names(std::move(text));
  }

  // Their names are those that the description says to return.
  [[nodiscard]] bool compares_parts_of_answer(const std::string& text) const {
    const auto part = find(text, "([a-z]{2,}) ?[<>].*만족해야 합니다[ .]*$");
    return part && any(sections_.description, [&](const Sentence& one) {
             return is_about_answer(one.text) && has(one.text, "\\b" + (*part)[1] + "\\b");
           });
  }

  bool read_sentence(std::string text, Topic& topic, const Glossary* glossary) {
    if (text.size() > kMostMatchedBytes / 2) return false;
    if (has(text, "^\\(?(예를 ?들|예\\)|예:|예시|ex\\b|다른 예)")) return true;
    if (has(text, "특수 ?문자는 [!-~]+ ?로 한정")) return true;  // only the examples' are used
    if (has(text, "(제한 ?(조건|사항)은|다음은).*(같다|같습니다|설명이다)|추가 제한 ?사항|배점"))
      return true;
    text = in_usual_words(std::move(text));
    name_tuple(text, topic.sentence.empty() ? topic.list : topic.sentence, false);
    if (is_about_story(text) && !has(text, "\\d.*(이하|미만)|\\d ?~|(이며|이고),? ")) return true;
    const std::vector<std::string> clauses = clauses_of(mark_korean(reading_, text));
    if (!contains(join(clauses, ""), "\1") && compares_parts_of_answer(text)) return true;
    if (is_about_answer(text) && !has(clauses.front(), "\2.*\\d.*(이하|<).*(이며|이고)$"))
      return true;
    bool is_whole = true;
    topic.is_explained =
        has(text, "(의미합니다|나타냅니다|나타낸다|들어온다|입력받는다)[ .]*$") ||
        (has(text, "(입력으로|^입력은 .*) 주어(집니다|진다)[ .]*$") && !has(text, "\\d(?!차원)") &&
         terms_in(mark_korean(reading_, text)).size() > 1);
    for (const std::string& clause : clauses) {
      // A name that one clause gives may be used by the next.
      is_whole =
          read_korean_clause(mark_korean(reading_, clause), topic, reading_, glossary) && is_whole;
    }
    // One side stands for both of a square's.
    if (has(text, R"(한 변|\b(\d+) ?x ?\1 이상 (\d+) ?x ?\2 )")) {
      for (const std::string& term : terms_in(clauses.front())) {
        if (const constraints::Variable* table = reading_.variable_of(term))
          reading_.accept({formatted("len({0}[i]) == len({0})", table->name)});
      }
    }
    for (const std::string& term : has(text, "자릿수") ? terms_in(clauses.front()) : Terms{}) {
      const constraints::Variable* number = reading_.variable_of(term);
      if (number != nullptr && reading_.is_string(number->name))
        reading_.accept({number->name + " in \"0-9\""});
    }
    if (const Terms named = terms_in(clauses.front()); topic.sentence.empty() && !named.empty())
      topic.sentence = {named.front()};
    return is_whole;
  }

  // "0과 1로 이루어진 문자열 s" is a limit that is often given only there.
  void read_described_letters(const std::string& marked_text) {
    const auto phrase =
        find(marked_text, "([^\2]*(?:이루어진|이뤄진|구성된)) (?:어떤 )?문자열 {term}");
    if (!phrase || !any(reading_.gaps(), [&](const constraints::Gap& gap) {
          return gap.term == (*phrase)[2] && gap.lack == constraints::Gap::Lack::letters;
        }))
      return;
    Reading trial = reading_;
    Topic topic;
    if (read_korean_clause(marked((*phrase)[2]) + "는 " + (*phrase)[1], topic, trial, nullptr))
      reading_.accept(trial.rules);
  }

  bool is_description_harmless(const std::string& text) {
    if (has(text, "^(예를 ?들|예:|예\\))|공지|지문|테스트 ?케이스가 (추가|변경|수정)") ||
        is_provided_for(text))
      return true;
    // What is endless, or can be proven, restricts nothing unless it is said of the input.
    if (has(text, "무한|무제한|증명|걸리는 시간은 없") &&
        !has(text, "보장|주어지지|주어집|주어진다|입력|경우는 없"))
      return true;
    const std::string marked_text = mark_korean(reading_, with_sole_names(text));
    read_described_letters(marked_text);
    if (has(text,
            "보장|주어지지 않(습|는다|으|음)|만 (입력으로 )?주어(집|진다|지며)|입력(은|이|으로) "
            ".*(없습|없다|않습)|경우는 (없|존재하지)|"
            "(항상|반드시|언제나|무조건) .*(존재|주어집|가능합)|(있다|없다|않는다)고 가정")) {
      Reading trial = reading_;
      Topic topic;
      const bool is_read = read_korean_clause(marked_text, topic, trial, nullptr) &&
                           trial.rules.size() > reading_.rules.size();
      return is_read && reading_.accept(trial.rules);
    }
    // What describes a parameter, as it is handed over or as the subject, must be among the rules.
    const bool is_of_parameter =
        has(marked_text, "^{term}(은|는|에서|에는) ") && !is_about_answer(text);
    const std::size_t end = is_of_parameter ? marked_text.size() : marked_text.rfind("주어");
    const std::string given =
        contains(marked_text, "\1") && end != std::string::npos ? marked_text.substr(0, end) : "";
    const auto is_kept = [&](std::string_view words, std::string_view rule) {
      return !has(given, words) || reading_.has_rule(rule);
    };
    return is_kept("서로 다른|(서로|모두) 다릅|중복(이|되지|없| 없)", "^distinct|!=") &&
           is_kept("정렬(된|되어)|차순", "^sorted") && is_kept("순열", "^distinct") &&
           is_kept("올바른|균형|유효한|번씩? 등장", "^$") &&
           (!has(text, "트리 ?(형태|구조|모양)|트리(가|를|의) ") || reading_.has_rule("^tree") ||
            std::exchange(has_doubted_tree_, true));
  }

  const Sections& sections_;
  Reading& reading_;
  Glossary glossary_;
  bool has_doubted_tree_ = false;  // which is said once
  std::vector<Terms> topics_;      // of each sentence of the limits
};

}  // namespace

std::vector<std::string> read_korean(const Sections& sections, Reading& reading) {
  return KoreanReader(sections, reading).finish();
}

}  // namespace gridmax::statements
