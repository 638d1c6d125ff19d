#pragma once

#include "judge/function/signature.hpp"
#include "judge/run/executor.hpp"

namespace gridmax::judge::function {

/// The file in which a C driver finds the lengths of the right answer's arrays, since a pointer
/// does not tell its own. Programmers goes by those too.
inline constexpr std::string_view kLengthsFile = ".lengths";

/// Whether C would return an array as this type.
bool is_c_array(const Type& type);

/// The `main` that calls a C function, with the values on these lines. C cannot look at its own
/// types, so it is written for each. Throws Error for a type that it does not know.
std::string c_main(const Source& source, const Signature& signature,
                   const std::vector<std::size_t>& lines);

}  // namespace gridmax::judge::function
