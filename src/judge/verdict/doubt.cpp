#include "judge/verdict/doubt.hpp"

#include "base/select.hpp"

namespace gridmax::judge {

Settlement settle(const Runner& runner, const Judgement& all) {
  const Trial& deciding = all.deciding();
  Settlement settled{all, all};
  if (!deciding.passes()) settled.unchecked = runner.task.unchecked(runner.executor, *deciding.on);
  std::erase_if(settled.counted.trials, [&](const Trial& one) {
    return one.on->is_doubtful() ||
           (!settled.unchecked.empty() && one.on->is_guessed && !one.passes());
  });
  if (any(settled.counted.trials, std::not_fn(&Trial::passes))) settled.unchecked.clear();
  if (settled.unchecked.empty() && !settled.counted.trials.empty())
    settled.studied = settled.counted;
  return settled;
}

}  // namespace gridmax::judge
