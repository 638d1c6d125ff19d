#pragma once

#include <map>

#include "judge/run/executor.hpp"

namespace gridmax::judge {

/// A small library of ours that an instrumented solution calls. It has a file for each language.
struct OwnRuntime {
  std::string_view folder;  ///< Among the embedded files.
  std::string_view name;    ///< Such as "tracer", for tracer.py and Tracer.java.
  std::map<std::string_view, std::string> settings;  ///< What takes the place of each placeholder.
};

/// A script's runtime, or the declarations of a compiled one, go in at `start`. Lines keep their
/// numbers.
Source with_runtime(Source source, std::size_t start, const OwnRuntime& runtime);

}  // namespace gridmax::judge
