#pragma once

#include <span>

#include "judge/function/signature.hpp"
#include "judge/syntax/tree.hpp"

namespace gridmax::syntax {

/// The function that a site would call. `names` are its parameters', as far as they are known.
std::optional<judge::function::Signature> signature_in(std::string_view source,
                                                       judge::SourceLanguage language,
                                                       std::span<const std::string> names);

}  // namespace gridmax::syntax
