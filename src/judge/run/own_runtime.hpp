#pragma once

#include "judge/run/executor.hpp"

namespace gridmax::judge {

/// A small library of ours that an instrumented solution calls. It has a file for each language.
struct OwnRuntime {
  std::string_view folder;  ///< Among the embedded files.
  std::string_view name;    ///< Such as "tracer", for tracer.py and Tracer.java.
  std::string_view placeholder;
  std::string setting;  ///< What takes the place of that.
};

/// A script's runtime, or the declarations of a compiled one, go in at `start`. Lines keep their
/// numbers.
Source with_runtime(Source source, std::size_t start, const OwnRuntime& runtime);

}  // namespace gridmax::judge
