// Clauses on what the solution itself does, as in statistical debugging (Liblit and others, 2005).
#include "base/select.hpp"
#include "judge/explain/conditions/clauses.hpp"

namespace gridmax::judge {

std::vector<Clause> line_clauses_for(const std::vector<Probe>& probes, const Hits& of_failure) {
  std::map<int, std::vector<int>> by_line;
  std::vector<Clause> on_values;
  for (int at = 0; at < std::ssize(probes); ++at) {
    const Probe& probe = probes[at];
    if (probe.kind != Probe::Kind::equality) {
      by_line[probe.line].push_back(at);
    } else if (of_failure[at] > 0) {
      on_values.push_back({"line",
                           worded({"line {0} is reached with {1} equal to {2}",
                                   "{1} 값이 {2}<과/와> 같은 채로 {0}번째 줄에 올 때"},
                                  probe.line, printable(probe.variable), printable(probe.value)),
                           [at](const Specimen& one) { return one.hits[at] > 0; },
                           {},
                           probe.line});
    }
  }
  std::array<std::vector<Clause>, 3> by_hits;
  for (const auto& [line, own] : by_line) {
    // A line with a test and what it guards is a branch. Any other mix has no one count.
    const Probe& last = probes[own.back()];
    const bool is_branch = own.size() > 1 && last.guard == own.front();
    const auto is_alike = [&](int one) {
      return (is_branch && one == last.guard) ||
             (probes[one].kind != Probe::Kind::test && probes[one].guard == last.guard);
    };
    if (last.kind == Probe::Kind::entry || !all(own, is_alike) || (is_branch && own.size() > 2))
      continue;
    const int probe = own.back();
    const Text subject = worded(is_branch ? Phrase{"the statement under the test on line {0}",
                                                   "{0}번째 줄의 조건 뒤에 오는 문장이"}
                                          : Phrase{"line {0}", "{0}번째 줄이"},
                                line);
    const auto add = [&, line = line](int hits, const Phrase& pattern) {
      const auto holds = [=](const Specimen& one) {
        return hits == 0 ? one.hits[probe] == 0 : one.hits[probe] >= hits;
      };
      by_hits.at(hits).push_back({"line", worded(pattern, subject), holds, {}, line});
      if (hits != 1) return;
      by_hits[1].back().running =
          is_branch ? Text{"the statement under its test", "이 줄의 조건 뒤에 오는 문장"}
                    : Text{"this line", "이 줄"};
    };
    if (of_failure[probe] == 0) add(0, {"{0} never runs", "{0} 한 번도 실행되지 않을 때"});
    if (of_failure[probe] >= 1) add(1, {"{0} runs", "{0} 실행될 때"});
    if (of_failure[probe] >= 2) add(2, {"{0} runs more than once", "{0} 두 번 이상 실행될 때"});
  }
  append(by_hits[1], by_hits[0]);
  append(by_hits[1], on_values);
  append(by_hits[1], by_hits[2]);
  return by_hits[1];
}

}  // namespace gridmax::judge
