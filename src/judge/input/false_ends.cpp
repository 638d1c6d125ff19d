#include "judge/input/false_ends.hpp"

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::format {
namespace {

std::string_view last_line(std::string_view input) {
  input = trimmed_right(input);
  return input.substr(input.rfind('\n') + 1);
}

}  // namespace

std::vector<std::string> with_false_ends(const Format& format,
                                         std::span<const std::string_view> samples) {
  constexpr std::size_t kLeastSamples = 10;
  if (format.notation || samples.size() < kLeastSamples ||
      !any(format.grammar, &Node::is_open_ended))
    return {};
  const std::string_view end = last_line(samples.front());
  const std::string_view sample = samples[samples.size() / 2];
  const std::string_view line = sample.substr(0, sample.find('\n'));
  // A validator may let through a sign, such as #, that the statement keeps for the end.
  if (end.empty() || !all(end, is_letter) || line.empty() || line == end ||
      !all(samples, [&](auto one) { return last_line(one) == end; }))
    return {};
  return {formatted("{}{}", end, sample),
          formatted("{}{}{}", line, end, sample.substr(line.size()))};
}

}  // namespace gridmax::format
