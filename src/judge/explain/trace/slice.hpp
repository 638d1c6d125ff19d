#pragma once

#include "judge/explain/trace/recording.hpp"

namespace gridmax::judge {

/// The few steps that made the first wrong value, or led to the crash, in order. Empty if the
/// output only ended too soon, or if that step is among those that were left out.
std::vector<KeyStep> key_steps(const Recording& recording, const Trial& failure);
/// The same, of what a function returned.
std::vector<KeyStep> steps_to_result(const Recording& recording);
/// The lines that worked out the first wrong value or chose how, the nearest first; not those that
/// only read, print or set a constant. Empty if some value came from a step that was not seen.
std::vector<int> working_lines(const Recording& recording, const Trial& failure);
/// The moment that printed the first wrong word, or added it to what was printed later; or
/// kNoMoment.
int writer_of_wrong_word(const Recording& recording, const Trial& failure);

}  // namespace gridmax::judge
