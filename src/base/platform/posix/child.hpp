#pragma once

#include <sys/types.h>

#include "base/platform/descriptor.hpp"
#include "base/platform/job.hpp"

namespace gridmax::platform {

struct Child {
  pid_t id = -1;  ///< Its process group has this number too.
  Descriptor output;
  Descriptor errors;
};

/// Starts a job in a group of its own. Throws SystemError.
Child start(const Job& job);

}  // namespace gridmax::platform
