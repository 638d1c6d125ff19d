#include "judge/problem/task.hpp"

#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace gridmax::judge {

std::vector<SharedCase> Task::draft_cases(Executor& executor, std::vector<std::string> inputs,
                                          const Case& like) {
  std::vector<SharedCase> cases(inputs.size());
  executor.for_each(cases.size(), [&](std::size_t at) {
    cases[at] = make_case(executor, std::move(inputs[at]), like);
  });
  return cases;
}

std::vector<Text> warnings_of(std::span<const Fault> faults) {
  std::vector<Text> warnings;
  std::set<std::string_view> told;
  for (const Fault& fault : faults) {
    if (!told.insert(fault.topic).second) continue;
    const auto count = std::count_if(faults.begin(), faults.end(),
                                     [&](const Fault& one) { return one.topic == fault.topic; });
    warnings.push_back(
        worded(count == 1 ? Phrase{"1 case is set aside ({1}), since {2}",
                                   "케이스 1개({1})는 채점하지 못했습니다. {2}"}
                          : Phrase{"{0} cases are set aside (the first is {1}), since {2}",
                                   "케이스 {0}개({1} 등)는 채점하지 못했습니다. {2}"},
               count, Text{printable(fault.origin.english), printable(fault.origin.korean)},
               fault.reason));
  }
  return warnings;
}

}  // namespace gridmax::judge
