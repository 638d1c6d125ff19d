// The moduli that statements ask for, and one that was copied wrongly.

#include "judge/syntax/moduli.hpp"

#include <cstdlib>
#include <utility>

#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/document.hpp"
#include "judge/syntax/proposals.hpp"

namespace gridmax::syntax {
namespace {

// Each number that it takes remainders by, with the places where it is written.
std::map<std::int64_t, std::vector<Node>> written_moduli(const Proposals& out) {
  std::set<std::string_view> divisors;
  for (const Node node : out.nodes) {
    if (is_among(node.field("operator").text(), "% %="))
      divisors.insert(node.field("right").text());
  }
  std::map<std::int64_t, std::vector<Node>> written;
  for (const Node node : out.nodes) {
    if (!node.is(kNumbers) && !node.is("preproc_arg")) continue;
    const Node above = node.parent();
    const bool is_given = above.field("right value") == node;
    const Node divisor = is_among(above.field("operator").text(), "% %=")
                             ? node
                             : above.field("left name declarator");
    const auto value = format::number_in(replaced(std::string(trimmed(node.text())), "_", ""));
    if (is_given && value >= kLeastModulus && divisors.contains(divisor.text()))
      written[*value].push_back(node);
  }
  return written;
}

// By its zeros or by its last digit.
bool is_spelled_nearly_as(std::int64_t one, std::int64_t other) {
  const auto without_zeros = [](std::int64_t number) {
    return replaced(std::to_string(number), "0", "");
  };
  return one / 10 == other / 10 || without_zeros(one) == without_zeros(other);
}

}  // namespace

std::set<std::int64_t> likely_moduli(const judge::Symptom& symptom) {
  std::set<std::int64_t> usual{10'007,        1'000'000,     998'244'353,
                               1'000'000'000, 1'000'000'007, 1'000'000'009};
  if (symptom.modulus > 0 && std::in_range<int>(symptom.modulus)) usual.insert(symptom.modulus);
  return usual;
}

void propose_other_moduli(Proposals& proposals, const judge::Symptom& symptom) {
  const auto expected = format::number_in(symptom.expected);
  const auto actual = format::number_in(symptom.actual);
  if (!expected || !actual) return;
  const std::set<std::int64_t> likely = likely_moduli(symptom);
  for (const auto& [own, places] : written_moduli(proposals)) {
    for (const std::int64_t meant : likely) {
      const bool fits = *actual % meant == *expected || is_spelled_nearly_as(own, meant);
      if (meant == own || meant <= *expected || !fits) continue;
      std::vector<int> edits;
      for (const Node place : places) {
        const std::size_t begin = place.range().begin + place.text().find_first_not_of(" \t");
        edits.push_back(
            proposals.edit({begin, begin + trimmed(place.text()).size()}, std::to_string(meant)));
      }
      proposals.propose(proposals.joined_along_lines(edits), 1.5);
    }
  }
}

}  // namespace gridmax::syntax
