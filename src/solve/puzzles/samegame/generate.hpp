#pragma once

#include "solve/cases/generator.hpp"

namespace gridmax::samegame {

const cases::Generator& generator();

}  // namespace gridmax::samegame
