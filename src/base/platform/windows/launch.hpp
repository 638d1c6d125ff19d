#pragma once

#include <string>
#include <string_view>

#include "base/platform/job.hpp"
#include "base/platform/windows/win32.hpp"

namespace gridmax::platform {

/// A job that has been started. Closing `family` ends all its processes.
struct Launched {
  Handle family;  ///< The job object.
  Handle process;
  Handle output;
  Handle errors;
};

/// Throws SystemError.
Launched launch(const Job& job);

/// `word` in double quotes, as the C runtime reads them.
std::string in_quotes(std::string_view word);

}  // namespace gridmax::platform
