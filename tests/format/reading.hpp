#pragma once

#include <sstream>

#include "base/random.hpp"
#include "judge/input/grow.hpp"
#include "judge/input/learn.hpp"

namespace gridmax::format {

using Numbers = std::vector<std::int64_t>;

/// Reads as a validator does, and remembers whether all was well.
struct Reading {
  explicit Reading(const std::string& text) : in(text) {}

  std::int64_t number(std::int64_t least, std::int64_t most) {
    std::int64_t value = least;
    is_valid = is_valid && in >> value && value >= least && value <= most;
    return is_valid ? value : least;
  }
  Numbers numbers(std::int64_t count, std::int64_t least, std::int64_t most) {
    Numbers values;
    while (std::ssize(values) < count) values.push_back(number(least, most));
    return values;
  }
  std::string word() {
    std::string text;
    is_valid = is_valid && in >> text;
    return text;
  }

  std::istringstream in;
  bool is_valid = true;
  bool shows_bug = false;
};

template <class Make>
Format format_of_many(const Make& make) {
  Random random(1);
  std::vector<std::string> samples(80);
  for (std::string& text : samples) text = make(random);
  const std::vector<std::string_view> views(samples.begin(), samples.end());
  return study_samples(learn_grammar(views), views);
}

inline std::vector<std::string> grown_inputs(const Format& format, const Validator& objects) {
  const Growth grown = plan_growth(format, find_ranges(format, objects).value(), objects, 1 << 28);
  std::vector<std::string> inputs;
  for (const Blueprint& blueprint : grown.plan) {
    if (auto input = realise(format, blueprint, objects)) inputs.push_back(std::move(*input));
  }
  return inputs;
}

inline std::int64_t number_at(const std::vector<Line>& lines, std::size_t line, std::size_t token) {
  return number_in(lines.at(line).at(token)).value();
}

}  // namespace gridmax::format
