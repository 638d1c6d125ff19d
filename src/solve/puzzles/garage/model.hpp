#pragma once

#include <memory>

#include "gridmax/simd.hpp"
#include "solve/puzzles/garage/stacks.hpp"
#include "solve/search/model.hpp"

namespace gridmax::garage {

/// `stacks` must outlive the model.
std::unique_ptr<search::Model> make_model(const Stacks& stacks, Simd simd);

}  // namespace gridmax::garage
