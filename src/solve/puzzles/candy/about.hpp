#pragma once

#include "gridmax/catalog.hpp"

namespace gridmax::candy {

const About& about();
Statement statement(Language language);

}  // namespace gridmax::candy
