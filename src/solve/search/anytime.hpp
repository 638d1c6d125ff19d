#pragma once

#include "solve/search/budget.hpp"
#include "solve/search/model.hpp"
#include "solve/search/variation.hpp"

namespace gridmax::search {

/// The best play that can be found within the budget, by ever wider beams and attempts at a proof.
/// It returns early with a proof; and, if there is no time limit, when a proof outgrows memory.
/// `known` is a whole play to improve on, or empty. Without one, if time is very short,
/// the play may stop before the game does.
Variation search_anytime(const ModelMaker& make_model, Budget& budget, const Variation& known = {});

/// The play of one beam of this width, or an empty one if the budget runs out.
Variation search_narrowly(const ModelMaker& make_model, std::size_t width, Budget& budget);

}  // namespace gridmax::search
