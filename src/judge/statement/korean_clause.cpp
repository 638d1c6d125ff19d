#include "judge/statement/korean_clause.hpp"

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/statement/korean_remarks.hpp"

namespace gridmax::statements {
namespace {

// Words that may promise something even in a sentence that says what a value means.
constexpr std::string_view kPromising =
    "항상|반드시|언제나|무조건|보장|만 (입력|주어|존재|들어)|지 않(?!은|는 "
    "|으면)|없(습|다|으|고|음|이 "
    ")|중복|정렬|오름차|내림차|"
    "서로 다|모두 다|적어도|유일|\\d ?{hangul}{0,2} ?(이상|이하|미만|초과|이내)|[<>=]|"
    "(큰|작은|높은|낮은|빠른) 순|\" ?(과 같은|와 같은|의)? ?(형태|형식|구조)";
// Words that may limit the input in any other.
constexpr std::string_view kLimiting =
    "\\d|않|없|아닌|아니|제외|이외|또는|혹은|거나|같|동일|다르|다른|다릅|보다|이상|이하|미만|초과|"
    "이내|사이|최대|최소|"
    "배수|약수|홀수|짝수|소수|제곱|존재|포함|등장|한 ?번|하나|한 개|두 "
    "개|씩|합은|합이|시작|끝나|끝납|형식|형태|구분|특수|"
    "순서로|순으로|증가(합|한|하며)|감소(합|한|하며)|연결되|트리|사이클|순열|올바른|유효|가능|만족|"
    "규칙|조건|범위|뿐|만 "
    "|로만|경우|이루어|구성|넘(?!버)|겹|가장|모양|대칭|곱|차이|차는|이웃|인접|연속";

class KoreanClause {
 public:
  KoreanClause(std::string text, Topic& topic, Reading& reading, const Glossary* glossary)
      : text_(std::move(text)),
        whole_(text_),
        topic_(topic),
        reading_(reading),
        glossary_(glossary) {}

  bool read() {
    if (contains(text_, kTupleMark))
      text_ = rewritten(text_, "(\\d개|하나)의 ({hangul}+)(로 이루어)?", "$2 ");
    if (has(text_, "^ *[ij](는|의 범위는) [^\1]*(사이|이하)")) return true;  // a subscript's range
    find_subject();
    if (is_remark(text_)) return true;
    read_exclusion();
    read_comparison();
    append(rules_, reading_.take_formulas(text_));
    read_corners();
    read_counts();
    read_letters();
    read_choices();
    read_shape();
    read_order();
    read_distinctness();
    read_graph();
    read_range();
    read_divisibility();
    if (!subjects_.empty()) topic_.sentence = subjects_;
    return reading_.accept(rules_) && is_rest_harmless();
  }

 private:
  // It is the first run of terms that has a subject's particle, and so is not a limit's value.
  void find_subject() {
    for (const std::string particles :
         {"은|는", "이 |가 |:|에는|에서|에 |도 |의 |를 기준|을 기준|기준"}) {
      const auto run =
          find(text_, "((?:\1[^\2]*\2(?:, )?)+) ?(?:배열|문자열)? ?(?:" + particles + ')');
      if (run && subjects_.empty()) subjects_ = terms_in((*run)[1]);
    }
  }

  // Which cell is meant is in words, so each that every example has so often must be there so.
  void read_counts() {
    const Terms maps = reading_.parameters_that(
        [&](const std::string& one) { return reading_.levels_in(one) == 2; });
    if (maps.size() != 1 || has(text_, "경로|방법|답|경우|단어|행|열|연속|각 ")) return;
    const Terms symbols = reading_.symbols_of(maps.front());
    const auto once =
        symbols.empty()
            ? std::nullopt
            : take(text_,
                   "(하나|한 ?개|1 ?개|한 ?번)(씩만?|만) (존재|등장|주어|있)|((적어도|최소) "
                   "(하나|한 ?개|1 ?개)의?|(하나|한 ?개|1 ?개) 이상)(?=.* (있|존재))");
    if (!once) return;
    const std::size_t before = rules_.size();
    for (const std::string& symbol : symbols) {
      const std::string rule =
          formatted("count({}, {}) {} 1", maps.front(), symbol, (*once)[1].empty() ? ">=" : "==");
      if (reading_.allows(rule)) rules_.push_back(rule);
    }
    if (rules_.size() == before) rules_.emplace_back(kNotUnderstood);
    text_ = rewritten(text_, "존재|시작|'.'|\".\"", " ");
  }

  // "The start is at (1, 1)" leaves unsaid that it is no wall.
  void read_corners() {
    const Terms maps = reading_.parameters_that(
        [&](const std::string& one) { return reading_.levels_in(one) == 2; });
    if (maps.size() != 1 ||
        !has(text_, "(좌측|왼쪽|우측|오른쪽) (상단|하단|위|아래)|(출발|도착|시작)(점| 지점)") ||
        reading_.symbols_of(maps.front()).empty() ||
        take_all(
            text_,
            R"(\((0, ?0|1, ?1|\x01[^\x02]*\x02( ?- ?1)?, ?\x01[^\x02]*\x02( ?- ?1)?)\)|(값|\x02)은 (항상 )?\d(?=이다|입니다))")
            .empty())
      return;
    for (const std::string& symbol : reading_.symbols_of(maps.front())) {
      for (const std::string& cell :
           {std::string("[0][0]"), formatted("[len({0}) - 1][len({0}[0]) - 1]", maps.front())}) {
        if (const std::string rule = formatted("{}{} == {}", maps.front(), cell, symbol);
            reading_.allows(rule))
          rules_.push_back(rule);
      }
    }
  }

  /// The subject, or else the topic.
  [[nodiscard]] Terms about() const {
    return !subjects_.empty()         ? subjects_
           : !topic_.sentence.empty() ? topic_.sentence
                                      : topic_.list;
  }

  /// The same, as the lists or strings that they are lengths of, or else the only ones that pass.
  [[nodiscard]] Terms about_one_that(const std::function<bool(const std::string&)>& test) const {
    Terms terms = about();
    for (std::string& term : terms) {
      if (subjects_.empty() && term.starts_with("len(")) term = term.substr(4, term.size() - 5);
    }
    terms = those(terms, test);
    if (!terms.empty() || !subjects_.empty() || glossary_ == nullptr) return terms;
    Terms candidates = reading_.parameters_that(test);
    if (candidates.size() == 1 || has(text_, "모든 문자열|^ ?문자열들?은")) return candidates;
    terms = glossary_->likeliest({whole_, false, {}, {}}, candidates);
    // What is said of names holds in whichever list they stand.
    return terms.empty() && has(text_, "(이름|단어|아이디)들?(은|는) ") ? candidates : terms;
  }

  void add_for_each(const Terms& terms,
                    const std::function<std::string(const std::string&)>& rule) {
    if (terms.empty()) rules_.emplace_back(kNotUnderstood);
    for (const std::string& term : terms) rules_.push_back(rule(term));
  }

  void read_exclusion() {
    const auto both =
        take(text_, "{term}, {term}(?:이|가) 모두 (\\d+)인 경우는 (입력으로 )?(주어지지 않|없)");
    if (both)
      rules_.push_back(formatted("{0} != {2} or {1} != {2}", (*both)[1], (*both)[2], (*both)[3]));
    if (const auto point = take(
            text_,
            R"(\({term}, {term}\) ?= ?\( ?{value}, ?{value} ?\)인 (입력|경우)(은|는) [^,]*(않|없))")) {
      rules_.push_back(formatted("{} != {} or {} != {}", (*point)[1],
                                 reading_.arithmetic((*point)[3]), (*point)[2],
                                 reading_.arithmetic((*point)[4])));
    }
    if (const auto points = take(text_, R"(\({term}, {term}\) ?!= ?\( ?{term}, {term} ?\))")) {
      rules_.push_back(formatted("{} != {} or {} != {}", (*points)[1], (*points)[3], (*points)[2],
                                 (*points)[4]));
    }
    if (const auto two = take(text_, "^{term}, {term}(?:은|는) (?:서로 )?같지 않"))
      rules_.push_back((*two)[1] + " != " + (*two)[2]);
    if (const auto part =
            take(text_, R"(^{term}(?:은|는) \x01(\w+)\[i\]\x02(?:으?로만|만으로) (이루어|구성))"))
      rules_.push_back(reading_.words_of((*part)[1]) + " in " + (*part)[2]);
    if (const auto some = take(
            text_,
            R"(^{term}에는 ['"](.)['"](?:이|가) (?:최소|적어도)? ?(하나|한 개|1개)( 이상)? 포함)"))
      rules_.push_back(formatted("count({}, {}) >= 1", (*some)[1], in_quotes((*some)[2])));
    if (const auto apart = take(text_,
                                "{term}에 (?:포함되는|포함된|있는|들어 ?있는) {hangul}+(?:은|는) "
                                "{term}에는? (?:포함되지 않|없)")) {
      rules_.push_back(formatted("{} not in {}", reading_.item_of((*apart)[2]), (*apart)[1]));
    }
    if (const auto pair = take(
            text_, R"(.*\bi != j ?(?:이면|라면|일 때),? \x01(\w+)\[i\]\x02 != \x01\1\[j\]\x02)"))
      rules_.push_back("distinct " + (*pair)[1]);
    if (take(text_,
             R"(\x02가 있다면 \[\x01[^\x02]*\[1\]\x02, \x01[^\x02]*\[0\]\x02\]는 [^,]*(않|없))"))
      rules_.push_back(reading_.graph_rule("simple"));
    if (take(text_, "0으로 시작하지 않")) {
      add_for_each(about(), [&](const std::string& term) {
        return reading_.words_of(term) + "[0] != \"0\"";
      });
    }
    if (const auto member = take(text_,
                                 "(?:은|는) (?:항상 |모두 )?{term}(?:에 (존재하는|있는|포함된|들어 "
                                 "?있는) {hangul}+| 중 하나|(?=입니다|이며))")) {
      const constraints::Variable* list = reading_.variable_of((*member)[1]);
      const bool is_of_list =
          list != nullptr && list->word_level() == 1 && !(*member)[1].ends_with(')');
      add_for_each(subjects_, [&](const std::string& term) {
        return is_of_list ? reading_.words_of(term) + " in " + list->name
                          : term + " == " + (*member)[1];
      });
    }
  }

  void read_comparison() {
    const auto of_level = [&](int level) {
      return reading_.parameters_that(
          [&](const std::string& one) { return reading_.levels_in(one) == level; });
    };
    if (reading_.parameters.size() == 2 && of_level(0).size() == 1 && of_level(1).size() == 1 &&
        !has(text_, "합|곱|차이|이웃|인접|연속") &&
        take(text_, "(은|는) 항상 [^,]* 중 최댓값보다 (크게|큽)( 주어지므로 .*)?"))
      rules_.push_back(formatted("{}[i] < {}", of_level(1)[0], of_level(0)[0]));
    if (topic_.list.size() == 1 && subjects_.empty() &&
        take(text_, "(은|는) (최소|적어도) (1|한) ?개 이상 가지고"))
      rules_.push_back(formatted("sum({}) >= 1", topic_.list[0]));
    if (take(text_, "^ *모든 (단어|문자열)의 길이는 (같|동일)")) {
      Terms lengths = reading_.parameters_that([&](auto& one) { return reading_.is_text(one); });
      for (std::string& term : lengths) term = reading_.length_of(reading_.words_of(term));
      rules_.push_back(lengths.size() > 1 ? join(lengths, " == ") : kNotUnderstood);
    }
  }

  void read_letters() {
    if (!has(text_, "소문자|대문자|알파벳|영문|이루어|이뤄|구성|중 하나|또는|혹은|만 |이외") ||
        has(text_, "구분|구별|같은 (알파벳|문자|글자)(이|가) 중복"))
      return;
    const Terms strings =
        about_one_that([&](const std::string& term) { return reading_.is_text(term); });
    std::string rest = rewritten(text_, "{term}", "\1\2");
    rest = rewritten(rest, "((공백|숫자|특수 ?문자),? )+(등)?(이|가) 없는", " ");
    std::string listed;
    Terms words;
    for (
        const Match& range : take_all(
            rest,
            R"(['"]?\b(\w)['"]? ?(?:~|-|부터|과|에서) ?['"]?(\w)\b['"]? ?(?:까지의?|사이의) ?(?:숫자|자연수|정수|수)?|['"]?\b([a-zA-Z0])['"]? ?[~-] ?['"]?([a-zA-Z9])\b['"]?)"))
      listed += range[1] + range[3] + '-' + range[2] + range[4];
    for (const Match& quoted : take_all(rest, R"re('([^']+)'|"([^"]+)")re"))
      words.push_back(quoted[1] + quoted[2]);
    for (const Match& bare : take_all(
             rest, R"((?:^| |,)([A-Za-z0-9#*.+_-])(?= ?(,|과|와|또는|혹은|으?로만? |중|만 )))"))
      words.push_back(bare[1]);
    const bool are_strings = any(
        words, [](const std::string& one) { return constraints::string_value(one).number > 1; });
    if (are_strings && !take(rest, "중 하나|중의 하나|또는|혹은")) return;
    std::string families;
    const auto family = [&](std::string_view name, std::string_view letters) {
      const bool is_named = !take_all(rest, name).empty();
      const auto members = constraints::alphabet_of(letters);
      // "대문자 'A', 'B'" means those two.
      const bool is_narrowed = any(words,
                                   [&](const std::string& one) {
                                     return std::count(members.begin(), members.end(), one[0]) > 0;
                                   }) ||
                               contains(listed, letters.substr(0, 1));
      if (is_named && !is_narrowed) families += letters;
      return is_named;
    };
    const bool has_both = family("대소문자|대/소문자|대, ?소문자", "a-zA-Z");
    const bool has_small = family("소문자", "a-z");
    const bool has_case = family("대문자", "A-Z") || has_small || has_both;
    family("알파벳|영문자?|영어", has_case ? "" : "a-zA-Z");
    family("숫자", "0-9");
    family("소괄호", "()");
    family("중괄호", "{}");
    family("대괄호", "[]");
    family("공백( ?문자)?|스페이스|띄어쓰기", " ");
    // Those of the examples are sure to be among them.
    if (!strings.empty() && words.empty() && contains(rest, "특수"))
      family("특수 ?(문자|기호)", reading_.signs_in(strings[0]));
    if (families.empty() && listed.empty() && words.empty()) return;
    if (strings.empty() && !has_case) return;
    add_for_each(strings, [&](const std::string& term) {
      Terms quoted;
      std::string letters = families + listed;
      for (const std::string& word : words) {
        quoted.push_back(in_quotes(word));
        letters += constraints::class_of({constraints::string_value(word).items.front().number});
      }
      return are_strings ? formatted("{} in {{{}}}", reading_.words_of(term), join(quoted, ", "))
                         : formatted("{} in \"{}\"", reading_.words_of(term), letters);
    });
    text_ = rewritten(rest,
                      "이외(에|의) 문자는 (주어지지 않|없)|로만|만 "
                      "(포함|존재|주어|들어|가)|만으로|이루어|이뤄|구성|중 하나|또는|혹은",
                      " ");
    // "숫자 하나" and "대문자 3글자" give the length too.
    if (const auto count = take(text_, "(?:^| )(\\d+|한) ?(글자|자리|자)(?=로|인|입|의)")) {
      for (const std::string& term : strings)
        rules_.push_back(formatted("len({}) == {}", reading_.words_of(term),
                                   (*count)[1] == "한" ? "1" : (*count)[1]));
    }
    if (subjects_.empty()) subjects_ = strings;
    counts_letters_ = true;
  }

  void read_choices() {
    text_ = rewritten(text_, "\2(?:은|는) .*(?:경우|면) (\\d), [^,]*(?:경우|면) (\\d)입니다",
                      "\2는 $1 또는 $2입니다");
    const auto list = find(
        text_,
        R"((-?\d+(?: ?(?:,|또는|혹은|과|와|이나) ?-?\d+)+) ?(?:중의? ?하나|(?:으?로)만? (?:이루어|구성)|입니다|이다|이며|의 값만?|만 ))");
    if (!list || any(subjects_, [&](const std::string& term) { return reading_.is_text(term); }))
      return;
    text_ = list->before + ' ' + list->after;
    const std::string values = rewritten((*list)[1], " ?(,|또는|혹은|과|와|이나) ?", ", ");
    const auto rule = [&](const std::string& term) {
      return formatted("{} in {{{}}}", reading_.words_of(term), values);
    };
    add_for_each(subjects_.empty() ? unnamed(list->before, false, rule) : subjects_, rule);
  }

  void read_shape() {
    const auto is_table = [&](const std::string& term) { return reading_.levels_in(term) > 1; };
    constexpr std::string_view kSide = R"((\d+|\b[A-Za-z]\b|\x01[^\x02]*\x02))";
    if (const auto range = take(
            text_,
            R"((\d+) ?[xX*] ?(\d+) ?(?:이상|, 최대 크기는) ?(\d+) ?[xX*] ?(\d+)(?: ?이하)?)")) {
      Terms tables = about();
      for (std::string& term : tables)
        term = reading_.variable_of(term) == nullptr ? term : reading_.variable_of(term)->name;
      for (const int side : {0, 1}) {
        add_for_each(tables, [&](const std::string& table) {
          return formatted("{} <= len({}{}) <= {}", (*range)[1 + side], table,
                           side == 0 ? "" : "[i]", (*range)[3 + side]);
        });
      }
    }
    if (const auto sides = has(text_, "크기|배열|격자|행렬|\1len")
                               ? take(text_, formatted("{0} ?[xX*] ?{0}", kSide))
                               : std::nullopt) {
      Terms tables = subjects_;
      for (std::string& term : tables)
        term = term.starts_with("len(") ? term.substr(4, term.size() - 5) : term;
      tables = subjects_.empty() ? about_one_that(is_table) : those(tables, is_table);
      if (tables.empty()) tables = those(terms_in(text_), is_table);
      if (tables.empty()) rules_.emplace_back(kNotUnderstood);
      for (const std::string& table : tables) {
        reading_.name_length(table, (*sides)[1], rules_);
        reading_.name_length(reading_.item_of(table), (*sides)[2], rules_);
      }
    }
    if (const auto shape = take(text_, "(정|직)사각(형|행렬)? ?(형태|모양|배열|입니다|이다)")) {
      add_for_each(about_one_that(is_table), [&](const std::string& table) {
        return formatted("len({0}[i]) == len({0}{1})", table, (*shape)[1] == "정" ? "" : "[0]");
      });
    }
    Terms terms = terms_in(text_);
    if (has(text_, "(행과 열|가로와 세로)의 (길이|크기|개수)") && about().size() == 1 &&
        terms.empty())
      terms = {reading_.length_of(about()[0]), reading_.length_of(reading_.item_of(about()[0]))};
    const auto is_length = [](const std::string& term) { return term.starts_with("len("); };
    if (const auto apart = subjects_.size() == 1
                               ? take(text_, "{term}보다 (\\d+) ?(?:만큼 )?(작|짧|큽|크|깁)")
                               : std::nullopt) {
      rules_.push_back(formatted("{} == {} {} {}", subjects_[0], (*apart)[1],
                                 has((*apart)[3], "작|짧") ? '-' : '+', (*apart)[2]));
    } else if (any(terms, is_length) &&
               all(terms, [&](const auto& one) { return reading_.levels_in(one) == 0; }) &&
               !has(text_, "거나") && take(text_, "(같|동일)(습|다|으|고|합|하)")) {
      rules_.push_back(terms.size() > 1 ? join(terms, " == ")
                                        : terms[0] + " == " + replaced(terms[0], "[i]", "[0]"));
      if (terms.size() == 1 && !contains(terms[0], "[i]")) rules_.emplace_back(kNotUnderstood);
    }
  }

  void read_order() {
    const auto order = take(text_, "(비?)(오름|내림)차순(으로)? ?(정렬)?");
    if (!order) return;
    const bool is_falling = ((*order)[2] == "내림") == (*order)[1].empty();
    const auto key = take(text_, "{term}(?:을|를)? ?기준(으로)?");
    Terms lists = key ? Terms{(*key)[1]} : about_one_that([&](const std::string& one) {
      return reading_.levels_in(one) > 0 || contains(one, "[");
    });
    if (has(text_, "기준") || any(lists, [&](const std::string& one) {
          return reading_.levels_in(one) > 1 && !reading_.is_text(one);
        }))
      lists.clear();
    add_for_each(lists, [&](const std::string& list) {
      return "sorted " + list + (is_falling ? " descending" : "");
    });
  }

  void read_distinctness() {
    const std::string before = text_;
    const auto said =
        take(text_,
             "중복(?:되|돼|된|해|하|이|은| )[^,]*?(?:않|없)|(?:서로|모두) (?:다릅|다르|달라)|"
             "서로 다른(?=[^,]*(?:만 |이루어|구성|담|입니다))(?![^,]*(?:같|경우))|모든 "
             "{hangul}+(?:이|가) 한 ?번씩 등장|"
             "(?:같은|동일한) [^,]*?(?:않|없)|유일(합|하게 식별 가능|하)");
    if (!said) return;
    text_ =
        rewritten(text_, "서로 다른 두?|동일한|같은|만 (존재|주어|들어)|여러 번|이루어|구성", " ");
    const std::string skipped = rewritten((*said)[0], "{term}|(2|두) ?(개|번) 이상", " ");
    Terms lists = subjects_;
    if (lists.empty() && !has(before, "(와|과) ")) {
      lists = about_one_that([&](const std::string& one) {
        const bool is_table = reading_.levels_in(one) > 1 && !reading_.is_text(one);
        return (reading_.levels_in(one) > 0 || contains(one, "[")) &&
               (!is_table || has(before, "중복"));
      });
    }
    if (has(skipped, "\\d|연속|인접|이웃") ||
        any(lists, [](const std::string& one) { return one.ends_with(')'); }))
      lists.clear();
    if (lists.size() == 1 && read_distinct_parts(before, lists.front())) return;
    append(rules_, reading_.distinct(lists));
  }

  // It may be said of each string's letters, or of a table's cells. Returns whether that is all.
  bool read_distinct_parts(const std::string& said, const std::string& list) {
    const std::string word = reading_.words_of(list);
    const std::string letters = "distinct letters " + word;
    if (reading_.is_text(list) && word.ends_with(']')) {
      if (has(said, "같은 (알파벳|문자|글자)(이|가) 중복")) return rules_.push_back(letters), true;
      // Straight after a string is described, "X가 중복" may be said of its letters as well.
      if (!topic_.sentence.empty() && has(said, "^ *{hangul}+(이|가) 중복") &&
          reading_.allows(letters))
        rules_.push_back(letters);
    }
    if (!word.ends_with("[i][j]") || !has(said, "중복된 (값|수|숫자|원소)") || subjects_.empty())
      return false;
    const std::string cells = "distinct " + word;
    const bool are_all_distinct = reading_.allows(cells);
    if (!are_all_distinct && word != list) return false;
    rules_.push_back(are_all_distinct ? cells : cells.substr(0, cells.size() - 3));
    return true;
  }

  void read_graph() {
    if (take(text_,
             "(항상 )?(하나의 )?트리 ?(형태|구조)?(입니다|이다|로 주어|임이 보장|가 아닌 경우는 "
             "(입력으로 "
             ")?주어지지 않|인 경우만 (입력으로 )?주어)")) {
      rules_.push_back(reading_.graph_rule("tree"));
    } else if (take(text_,
                    "(임의의|모든) [^,]*(경로가 (항상 )?존재|연결되어 있|이동(이|할 수) "
                    "(가능|있(는 {hangul}+ (항상 )?존재)?))(하도록 입력이)?")) {
      rules_.push_back(reading_.graph_rule("connected"));
    }
  }

  [[nodiscard]] Terms unnamed(const std::string& subject, bool is_count,
                              const std::function<std::string(const std::string&)>& rule) const {
    const bool is_bare =
        has(subject,
            "^[ ,]*(각각|모두|항상|그 )? ?((길이|크기|범위|값)(는|가|은)?)? ?(각각|모두|항상)? *$");
    if (is_bare && !about().empty()) return about();
    if (glossary_ == nullptr) return {};
    const auto fits = [&](const std::string& term) { return reading_.allows(rule(term)); };
    const Terms terms = glossary_->meant_by({subject, is_count, about(), fits});
    // A value of a list may itself be a number of things.
    const bool is_of_item = terms.empty() && is_count &&
                            (!about().empty() || has(subject, "별 |각 ")) && !has(subject, "길이");
    return is_of_item ? glossary_->meant_by({subject, false, about(), fits}) : terms;
  }

  void put_ranges_alike() {
    constexpr std::string_view kUnit =
        " ?(개|명|글자|자|문제|대|장|권|편|종류|가지|마리|곡|회|점|일|번|초|분|원|칸|줄|자리|kg|g|"
        "cm|km|m|%)? ?";
    const auto rewrite = [&](std::string_view pattern, const std::string& by) {
      text_ = rewritten(text_, replaced(std::string(pattern), "{unit}", kUnit), by);
    };
    rewrite("{value}{unit}(?:~|부터|에서|과|와) ?{value}{unit}(?:까지|사이)", "$1 이상 $3$4 이하");
    rewrite("{value} ?~ ?{value}", "$1 이상 $2 이하");
    rewrite("보다 (크거나 같|같거나 (크|큽|큰))", " 이상 ");
    rewrite("보다 (작거나 같|같거나 작)|(을|를) (넘지|넘기지|초과하지) 않|이내", " 이하 ");
    rewrite("보다 (작|적)(?=은|고|습|다|으)", " 미만 ");
    rewrite("보다 (큰|크고|큽|크다|크며)", " 초과 ");
    rewrite("최대 ((?:{hangul}| )*(?:수|크기)(?:는|가)) {value}{unit}", "$1 $2$3 이하 ");
    rewrite("최대 (길이 ?(?:는|가)? ?)?{value}{unit}(?:까지)?", "$1$2$3 이하 ");
    rewrite("최소 (길이 ?(?:는|가)? ?)?{value}{unit}(?:이상)?", "$1$2$3 이상 ");
    rewrite("{value}{unit}(이상|이하|미만|초과)", "\3$1\4$2\4$3\4");
  }

  void read_range() {
    put_ranges_alike();
    const std::vector<Match> ends = take_all(text_, "\3([^\4]*)\4([^\4]*)\4([^\4]*)\4");
    std::string least;
    std::string most;
    std::string unit;
    for (const Match& end : ends) {
      const bool is_lower = end[3] == "이상" || end[3] == "초과";
      const std::string sign = end[3] == "이상" || end[3] == "이하" ? " <= " : " < ";
      std::string& side = is_lower ? least : most;
      if (!side.empty()) rules_.emplace_back(kNotUnderstood);
      side = is_lower ? reading_.arithmetic(end[1]) + sign : sign + reading_.arithmetic(end[1]);
      unit += end[2];
    }
    if (ends.empty() && (rules_.empty() || counts_letters_)) read_exact_value();
    const auto kind = take(text_, "자연수|양의 정수|양수|(음이 아닌 정수)");
    if (ends.empty() && (!kind || subjects_.empty() || has(text_, "임을|인지"))) return;
    if (kind && least.empty()) least = (*kind)[1].empty() ? "1 <= " : "0 <= ";
    const std::string subject = ends.empty() ? "" : ends.front().before;
    const bool is_length = has(subject, "(길이|크기) ?(는|가)? ?$") ||
                           has(unit, "개|명|자|대|장|권|편|종류|가지|마리|곡|문제|줄") ||
                           (!ends.empty() && has(ends.back().after, "^의? ?길이"));
    const auto rule = [&](const std::string& term) {
      const bool is_of_words = reading_.is_text(term) && (counts_letters_ || contains(unit, "자"));
      return least +
             (is_of_words ? reading_.length_of(reading_.words_of(term))
              : is_length ? reading_.length_of(term)
                          : reading_.words_of(term)) +
             most;
    };
    const bool is_named =
        !subjects_.empty() && (ends.empty() || contains(subject, "\1") || counts_letters_);
    const bool is_count =
        is_length || has(subject, "(수|길이|크기)(는|가|은)? ?:? ?$") ||
        (has(subject, "높이는 $") && reading_.parameters.size() == 1 && !has(subject, "각 "));
    const Terms terms =
        is_named ? subjects_
                 : unnamed(subject, is_count && !has(subject, "(두|모든|각) 수|점수|지수"), rule);
    add_for_each(terms, rule);
    subjects_ = terms;
    text_ = rewritten(text_, "범위|이루어|구성|로만", " ");
  }

  void read_exact_value() {
    const auto exact = find(text_,
                            "(길이(?:가|는)? ?|\2(?:은|는) |^ *)(?:항상 |모두 )?{value} "
                            "?(?:개|글자)? ?(?:입니다|이다|인 |이며|이고|으?로 고정)");
    if (!exact || about().empty() || (trimmed((*exact)[1]).empty() && !contains(whole_, "항상")))
      return;
    const bool is_length = (*exact)[1].starts_with("길이");
    text_ = exact->before + ((*exact)[1].starts_with('\2') ? "\2 " : " ") + exact->after;
    add_for_each(about(), [&](const std::string& term) {
      const std::string value = " == " + reading_.arithmetic((*exact)[2]);
      // "road는 길이가 3인 배열" may speak of its rows.
      std::string rows = reading_.length_of(reading_.item_of(term)) + value;
      if (is_length && reading_.levels_in(term) > 1 && reading_.allows(rows) &&
          !contains(term, "["))
        return rows;
      return (is_length ? reading_.length_of(term) : term) + value;
    });
  }

  void read_divisibility() {
    // Drawing again finds one such value soon enough, but not a list of them.
    if (take(text_, "2의 (지수 ?승|거듭 ?제곱수?)(으로 주어지므로 .*| 형태|(?=입니다|이며))")) {
      add_for_each(about(), [&](const std::string& term) {
        return reading_.levels_in(term) > 0 || contains(term, "[")
                   ? kNotUnderstood
                   : "2^62 % " + term + " == 0  # 2^k";
      });
    }
    const auto kind = take(text_, "(?:(\\d+)의 배수|(짝수)|홀수)(?=입니다|이다|이며|이고|로 주어)");
    if (!kind) return;
    const std::string rest = !(*kind)[1].empty()  ? (*kind)[1] + " == 0"
                             : (*kind)[2].empty() ? "2 == 1"
                                                  : "2 == 0";
    add_for_each(about(),
                 [&](const std::string& term) { return reading_.words_of(term) + " % " + rest; });
  }

  // It says that a list is a list of something, or what a value is a number of; not what it is
  // like.
  [[nodiscard]] bool only_names_a_kind() const {
    const bool is_of_list =
        any(subjects_, [&](const std::string& one) { return reading_.levels_in(one) > 0; });
    if (contains(whole_, kTupleMark)) return true;
    if (has(whole_, "(들어|담겨|담고|되어|이루어져) ?있|주어(집|진|지며)|배열로")) return true;
    if (is_of_list)
      return has(whole_,
                 "(배열|문자열|리스트|정보|좌표|이름|목록|정수|자연수|수|값|형태)(입니다|이다|이며|"
                 "이고)") ||
             !has(whole_, "다[ .]*$");
    return !has(whole_, "다[ .]*$") || has(whole_, "(입니다|이다|합니다|한다)[ .]*$");
  }

  [[nodiscard]] bool is_rest_harmless() const {
    std::string rest = rewritten(text_, "{term}", " ");
    rest = rewritten(
        rest,
        R"(\d ?차원|\b[ij] ?[-+] ?1|\d+ ?- ?[ij]\b|\d+ ?번째?|입력으로 주어(집|진|지며)|(배열|문자열|정수) 형태|형태(입니다|이다|이며|로|의|를)|string형|다음과 같|다음 조건|가 포함되어 있)",
        " ");
    if (!rules_.empty())
      rest = rewritten(rest, "항상|반드시|언제나|만 (입력|주어)|경우만|범위|도록 보장", " ");
    if (has(rest, kPromising)) return false;
    // In "a의 곱은 100 이하", the rule is not about a at all.
    if (!rules_.empty() && has(text_, "\2의 (?!범위|값|길이|크기)({hangul}| )+?(은|는|이|가) "))
      return false;
    if (rules_.empty() && topic_.is_explained) return true;
    if (rules_.empty() && has(rest,
                              "(의미|뜻)(합|하|입|한|이)|나타(냅|내|낸다)|표현(합|한)|(간주|판단|"
                              "처리|무시)(합|한|해)|(적혀|저장되어) ?있"))
      return true;
    if (rules_.empty() && !only_names_a_kind()) return false;
    return !has(rewritten(rest, "(배열|문자열|정수)(로|으로) (이루어|구성)|사용 가능", " "),
                kLimiting);
  }

  std::string text_;  // what has not been read yet
  std::string whole_;
  Topic& topic_;
  Reading& reading_;
  const Glossary* glossary_;
  Terms subjects_;
  Rules rules_;
  bool counts_letters_ = false;
};

}  // namespace

bool read_korean_clause(std::string clause, Topic& topic, Reading& reading,
                        const Glossary* glossary) {
  return KoreanClause(std::move(clause), topic, reading, glossary).read();
}

}  // namespace gridmax::statements
