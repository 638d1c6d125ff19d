#include "judge/statement/korean_remarks.hpp"

#include "judge/statement/matching.hpp"

namespace gridmax::statements {

// What it says of the answer's size is a promise about the input.
bool is_about_answer(const std::string& sentence) {
  return has(sentence, "return|Return|리턴|반환|출력(합|하|해|한)") &&
         !has(sentence,
              "보장|주어지지|만 (입력|주어)|항상|(이하|미만|이내)(입|이|임|인 (자연|정)수입)|넘지 "
              "않|범위|값은 .*보다 (작|크|큽)|경우는 없");
}

bool is_provided_for(const std::string& sentence) {
  return has(sentence, "없(으나|지만),? 만약 .*경우에는");
}

bool is_about_story(const std::string& sentence) {
  if (has(sentence, "오버플로|오차|실수형") &&
      !has(sentence, "않|없|보장|주어|입력|항상|제외|\\d.*(이상|초과|<)"))
    return true;
  if (has(sentence, "^\\d+{hangul}?(은|는) {hangul}+입니다[ .]*$")) return true;
  if (is_provided_for(sentence)) return true;
  if (has(sentence,
          "주어|입력|보장|존재|항상|반드시|중복|정렬|[<>=]|(자연|정)수(이|입|로)|이하(이|입)") ||
      has(sentence, "차순|[짝홀배]수|나열|뿐|거나 같|갈수록|경우는 (고려|생각)하지 않"))
    return false;
  if (has(sentence, "(대소문자|대문자와 소문자)[^,]*(구분|구별)[^,]*$|(고려|생각)하지 않[^,]*$") &&
      !has(sentence, "\\d|이루어|구성"))
    return true;
  if (has(sentence, "(구성|구분|포함|한정|제한|연결|시작|표현|고정)(됩|된)"))
    return has(sentence, "부터 .*번호로 구분");
  return has(sentence,
             "(의미입니다|뜻입니다|수록 .*습니다|(정의|표기)(합니다|한다)|(면|경우),? "
             ".*(옵니다|고릅니다|선택합니다|우선합니다|위치합니다)|됩니다|된다|높입니다|낮춥니다|"
             "버립니다|(입|받|먹|얻)습니다|순서대로 "
             "(이루어집니다|진행합니다)|(이동|삭제|수행|처리|판단|"
             "간주|무시|취급)(합니다|한다))[ .]*$") ||
         (has(sentence, "가정(합니다|한다)[ .]*$") &&
          !has(sentence, "없|있다|않|\\d|같|다르|가능"));
}

bool is_remark(const std::string& clause) {
  const bool is_permission =
      has(clause, "(수도? 있|정해져 ?있지 않|상관 ?없)[^ ]*( ?있[^ ]*)?[ .]*$") &&
      (!has(clause, "항상|반드시|언제나|모든|임의의|만 |최대|까지|\\d ?{hangul}? ?이하") ||
       has(clause, "여러 번 [^ ]+ 수 있"));
  const bool is_of_notation =
      has(clause, "대소문자 구분을 하지 않|(문자|숫자)로 표기(하며|합니다)[ .]*$") &&
      !has(clause, "\\d|\1");
  const bool is_definition =
      has(clause, "^{term}(은|는) ({hangul}| )+ (시간|거리|비용|가중치)입니다[ .]*$") &&
      !has(clause, "항상|보다|가장|최[대소단]|같은|다른");
  return is_permission || is_of_notation || is_definition;
}

}  // namespace gridmax::statements
