#include "judge/explain/extra_output.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"

namespace gridmax::judge {
namespace {

constexpr std::string_view kLastNumber = "0 from the end";

struct Number {
  std::string_view digits;
  std::string_view label;  // what stands between it and the number or line end before it
  bool alone = false;      // on its line
};

std::vector<Number> numbers_in(std::string_view output) {
  std::vector<Number> numbers;
  for (const std::string_view line : split(output, '\n')) {
    for (std::string_view rest = line; !rest.empty();) {
      std::size_t first = std::min(rest.find_first_of("0123456789"), rest.size());
      const std::size_t end = std::min(rest.find_first_not_of("0123456789", first), rest.size());
      if (first == end) break;
      if (first > 0 && rest[first - 1] == '-') --first;
      const std::string_view digits = rest.substr(first, end - first);
      numbers.push_back(
          {digits, rest.substr(0, first), line.size() < 32 && trimmed(line) == digits});
      rest.remove_prefix(end);
    }
  }
  return numbers;
}

// Each way in which a number could be pointed out in this output, and the number.
std::map<std::string, std::string_view> places_in(std::string_view output) {
  constexpr std::size_t kFurthest = 50;  // from an end, to be found by counting
  const std::vector<Number> numbers = numbers_in(output);
  std::map<std::string, std::string_view> places;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Number& number = numbers[index];
    const std::size_t from_end = numbers.size() - 1 - index;
    if (index < kFurthest) places[formatted("{} from the start", index)] = number.digits;
    if (from_end < kFurthest) places[formatted("{} from the end", from_end)] = number.digits;
    places[number.alone ? "alone" : formatted("after {}", number.label)] = number.digits;
  }
  return places;
}

// For each place, the runs that have their right answer there.
std::map<std::string, int> right_places(const Trials& trials) {
  std::map<std::string, int> counts;
  for (const Trial& trial : trials) {
    if (!trial.finished()) continue;
    const std::string_view right = trimmed(trial.on->answer);
    for (const auto& [place, digits] : places_in(trial.outcome.output)) {
      if (digits == right) ++counts[place];
    }
  }
  return counts;
}

// Whether every run that finished has the right answer in one and the same place in its output, and
// several have more besides.
bool hides_right_answer(const Trials& trials) {
  constexpr int kLeastRuns = 3;
  int finished = 0;
  int with_extra = 0;
  for (const Trial& trial : trials) {
    if (!trial.finished()) continue;
    ++finished;
    if (trial.is_right()) continue;
    const std::string_view text = trimmed(trial.outcome.output);
    // One such as "15.0" is another mistake.
    if (text.find_first_not_of("0123456789.+-e") == std::string_view::npos) return false;
    ++with_extra;
  }
  const std::map<std::string, int> counts = right_places(trials);
  return with_extra >= kLeastRuns &&
         std::any_of(counts.begin(), counts.end(),
                     [&](const auto& place) { return place.second == finished; });
}

}  // namespace

Explanation extra_output(const Evidence& evidence) {
  const Trial& failure = evidence.failure.trial;
  if (!failure.is_faulty() || (failure.mismatch && failure.mismatch->is_blanks_alone)) return {};
  if (!hides_right_answer(evidence.all_trials())) return {};
  return {.mistakes = {{std::string(kExtraOutput),
                        {"It prints the right answer among other text. Print the number and "
                         "nothing else: no prompts or "
                         "labels, and debugging lines only to standard error.",
                         "정답을 다른 글과 섞어서 출력합니다. 안내 문구 없이 수만 출력하고, 디버깅 "
                         "출력은 지우거나 표준 "
                         "에러로 보내세요."}}}};
}

AnswerReader::AnswerReader(const Trials& trials) : place_(kLastNumber) {
  std::map<std::string, int> counts = right_places(trials);
  // A number on the board is often the answer by chance, so another place must do far better.
  int most = std::max<int>(counts[place_] * 3 / 2, std::ssize(trials) / 2);
  for (const auto& [place, count] : counts) {
    if (count <= most) continue;
    most = count;
    place_ = place;
  }
}

std::optional<Score> AnswerReader::read(std::string_view output) const {
  constexpr std::size_t kBytesAtEachEnd = 4096;
  const std::string ends = both_ends(output, kBytesAtEachEnd);
  const auto tokens = words(ends);
  if (tokens.size() == 1 && tokens[0].ends_with(".0")) {
    return lone_number(tokens[0].substr(0, tokens[0].size() - 2));
  }
  const auto places = places_in(ends);
  return places.contains(place_) ? lone_number(places.at(place_)) : std::nullopt;
}

}  // namespace gridmax::judge
