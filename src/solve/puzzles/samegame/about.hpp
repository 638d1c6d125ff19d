#pragma once

#include "gridmax/catalog.hpp"

namespace gridmax::samegame {

const About& about();
Statement statement(Language language);

}  // namespace gridmax::samegame
