#pragma once

#include "judge/statement/korean_terms.hpp"

namespace gridmax::statements {

/// Stands where a sentence named the columns of a table.
inline constexpr const char* kTupleMark = "\5";

/// What a clause with no subject of its own may be about.
struct Topic {
  Terms sentence{};           ///< The subject of the clause before it.
  Terms list{};               ///< That of the item under which it stands.
  bool is_explained = false;  ///< The sentence ends by saying that this is what something means.
};

/// Takes the rules of one marked clause into `reading`, and makes its subject the topic. Returns
/// whether nothing is left in it that could be a limit. With no glossary, subjects must be named.
bool read_korean_clause(std::string clause, Topic& topic, Reading& reading,
                        const Glossary* glossary);

}  // namespace gridmax::statements
