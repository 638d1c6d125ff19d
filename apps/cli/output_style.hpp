#pragma once

#include "base/platform/terminal.hpp"
#include "gridmax/render.hpp"

namespace gridmax::cli {

/// What suits standard output.
inline TextStyle output_style() {
  return {platform::terminal_width(platform::Stream::output),
          platform::wants_colour(platform::Stream::output)};
}

}  // namespace gridmax::cli
