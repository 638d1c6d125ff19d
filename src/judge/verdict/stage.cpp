#include "judge/verdict/stage.hpp"

#include "base/formatted.hpp"
#include "judge/run/timed_executor.hpp"

namespace gridmax::judge {

void Setbacks::guard(const Phrase& stage, const Runner& runner, Seconds time,
                     const std::function<void(const Runner& timed)>& work) {
  if (was_cancelled) return;
  const auto warn = [&](const Text& cause) {
    warnings.push_back(
        worded({"{0} was left undone: {1}", "{0} 단계를 마치지 못했습니다: {1}"}, stage, cause));
  };
  TimedExecutor clock(runner.executor, time);
  try {
    work(runner.on(clock));
  } catch (const OutOfTime&) {  // noted below, as it is when the stage catches this itself
  } catch (const Cancelled&) {
    was_cancelled = true;
  } catch (const Error& error) {
    warn(error.text());
  } catch (const std::exception& error) {
    warn(verbatim(error.what()));
  }
  if (clock.has_struck()) stages_cut.push_back(worded(stage));
}

Observations Setbacks::cut_short(std::string_view flag) const {
  if (stages_cut.empty()) return {};
  constexpr std::size_t kMostNamed = 3;
  Text stages = stages_cut.front();
  if (stages_cut.size() > kMostNamed) {
    stages = worded({"{0} and {1} later steps", "{0} 외 {1}단계"}, stages, stages_cut.size() - 1);
  } else {
    for (const Text& more : std::span(stages_cut).subspan(1))
      stages = worded({"{0}, {1}", "{0}, {1}"}, stages, more);
  }
  return {{Fact::cut_short, {stages, std::string(flag)}}};
}

}  // namespace gridmax::judge
