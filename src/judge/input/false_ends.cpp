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

// One token is the closing line's, and the others are the line's own.
std::string with_token_of(std::vector<std::string_view> line,
                          const std::vector<std::string_view>& end, std::size_t place) {
  line[place] = end[place];
  return join(std::vector<std::string>(line.begin(), line.end()), " ");
}

}  // namespace

std::vector<std::string> with_false_ends(const Format& format,
                                         std::span<const std::string_view> samples) {
  constexpr std::size_t kLeastSamples = 10;
  if (format.notation || samples.size() < kLeastSamples || !any(format.grammar, [](auto& one) {
        return one.kind == Node::Kind::lines && one.count.is_free;
      }))
    return {};
  const std::string_view end = last_line(samples.front());
  const std::string_view sample = samples[samples.size() / 2];
  const std::string_view line = sample.substr(0, sample.find('\n'));
  if (end.empty() || line == end || !all(samples, [&](auto one) { return last_line(one) == end; }))
    return {};
  const auto own = words(line);
  const auto closing = words(end);
  std::vector<std::string> lines;
  // A validator may let through a sign, such as #, that the statement keeps for the end.
  if (all(end, is_letter)) {
    lines = {formatted("{}{}", end, line), formatted("{}{}", line, end)};
  } else if (closing.size() > 1 && closing.size() == own.size() &&
             all(closing, [](auto one) { return number_in(one).has_value(); })) {
    lines = {with_token_of(own, closing, 0), with_token_of(own, closing, own.size() - 1)};
  }
  for (std::string& one : lines) one += sample.substr(line.size());
  return lines;
}

}  // namespace gridmax::format
