#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridmax/catalog.hpp"

namespace gridmax::scene {

/// A statement in every language.
struct StatementText {
  std::vector<Text> story;
  Text input;
  Text output;
  std::vector<Text> limits;
  std::vector<Sample> samples;
  Text credit;
};

Statement localise(const StatementText& text, const Phrase& title,
                   const std::optional<Allowance>& allowance, Language language);

}  // namespace gridmax::scene
