#include "gridmax/version.hpp"

namespace gridmax {

std::string_view version() { return GRIDMAX_VERSION; }

}  // namespace gridmax
