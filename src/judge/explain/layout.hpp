#pragma once

#include "judge/verdict/trial.hpp"

namespace gridmax::judge {

/// Whether it is a wrong answer that has just the right letters and numbers, and differs only in
/// blanks, punctuation or capitals.
bool is_only_laid_out_wrongly(const Trial& trial);

}  // namespace gridmax::judge
