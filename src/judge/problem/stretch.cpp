#include "judge/problem/stretch.hpp"

#include <map>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/input/limit_search.hpp"

namespace gridmax::judge {
namespace {

using Pins = std::map<std::int64_t, std::int64_t>;  // values, by their sites

/// A place in the generator that calls for a random number.
struct Site {
  std::int64_t number;
  std::int64_t largest;  ///< That it drew.
};

std::string with_numbered_sites(std::string_view text) {
  constexpr std::string_view kRandom = "rnd";
  std::string numbered;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const bool is_site = (rest.starts_with("rnd.next(") || rest.starts_with("rnd.wnext(")) &&
                         (at == 0 || !is_word_byte(text[at - 1]));
    numbered += is_site ? formatted("GridmaxSite({}, {})", kRandom, at) : std::string(1, text[at]);
    at += is_site ? kRandom.size() : 1;
  }
  return numbered;
}

// The first few that drew only small numbers, as a size is in a generator of small cases.
std::vector<Site> likely_sizes(std::string_view errors) {
  constexpr std::size_t kMostSites = 16;
  constexpr std::int64_t kLargestDrawn = 200;
  std::vector<Site> sites;
  for (const format::Line& line : format::lines_of(errors)) {
    if (line.size() != 3 || line[0] != "@gridmax" || sites.size() == kMostSites) continue;
    const auto number = format::number_in(line[1]);
    const auto largest = format::number_in(line[2]);
    if (number && largest && *largest <= kLargestDrawn) sites.push_back({*number, *largest});
  }
  return sites;
}

class Stretcher {
 public:
  Stretcher(Executor& executor, const Program& generator, const format::Validator& objects,
            bool has_tests)
      : executor_(executor), generator_(generator), objects_(objects), has_tests_(has_tests) {}

  // Another seed may take another branch, with sizes of its own.
  std::optional<std::string> input_for(std::uint64_t seed) {
    seed_ = seed;
    for (bool is_first = true; const Site& site : likely_sizes(run({}, kTimeForSmall).errors)) {
      if (is_spent()) break;
      const bool is_new = !growths_.contains(site.number);
      if (is_new) growths_[site.number] = growth_by(site);
      if (growths_[site.number] < kLeastGrowth) continue;
      if (is_new) raise(site, is_first);
      is_first = false;
    }
    const auto input = pins_.empty() ? std::nullopt : input_with(pins_);
    return input && !objects_(*input) ? input : std::nullopt;
  }

 private:
  static constexpr double kLeastGrowth = 1.3;  // of a site that is a size
  static constexpr Seconds kTimeForSmall{0.5};
  static constexpr Seconds kTimeForLarge{1.5};

  // A pin can break what the generator takes for granted, so it may well crash or hang.
  Outcome run(const Pins& pins, Seconds time) {
    constexpr int kMostMegabytes = 512;
    std::string input;
    for (const auto& [site, value] : pins) input += formatted("{} {}\n", site, value);
    Outcome outcome = executor_.run(
        generator_, {input, {time, kMostMegabytes, 8 * kMegabyte}, {std::to_string(seed_)}});
    time_left_ -= outcome.cpu_time;
    return outcome;
  }

  [[nodiscard]] bool is_spent() const { return time_left_ <= Seconds(0) || bytes_left_ <= 0; }

  // How many times as long the input gets when the site's value is doubled.
  double growth_by(const Site& site) {
    const std::int64_t value = std::max<std::int64_t>(site.largest, 2) + 2;
    const Outcome small = run({{site.number, value}}, kTimeForSmall);
    if (!small.succeeded() || small.output.empty()) return 0;
    const Outcome large = run({{site.number, 2 * value}}, kTimeForSmall);
    return large.succeeded()
               ? static_cast<double>(large.output.size()) / static_cast<double>(small.output.size())
               : 0;
  }

  std::optional<std::string> input_with(const Pins& pins) {
    Outcome outcome = run(pins, kTimeForLarge);
    bytes_left_ -= std::ssize(outcome.output);
    if (!outcome.succeeded()) return std::nullopt;
    return replaced(std::move(outcome.output), "\r\n", "\n");
  }

  format::Probe try_pin(const Site& site, std::int64_t value) {
    Pins pins = pins_;
    pins[site.number] = value;
    const auto input = is_spent() ? std::nullopt : input_with(pins);
    if (!input) return {};
    auto objection = objects_(*input);
    return {!objection, std::move(objection)};
  }

  // The first size may be a count of tests, which a validator often leaves all but unbounded.
  void raise(const Site& site, bool is_first) {
    constexpr double kMostLinearGrowth = 3.5;
    constexpr std::size_t kRungsToThreefold = 7;
    if (is_first && has_tests_) return;
    const auto [most, objection] = format::highest(
        format::round_numbers(site.largest, format::kLargestSize),
        [&](std::int64_t value) { return try_pin(site, value); }, kRungsToThreefold);
    const bool may_count_tests = objection ? format::names_a_loose_count(*objection, false)
                                           : is_first && growths_[site.number] < kMostLinearGrowth;
    if (most && !may_count_tests) pins_[site.number] = *most;
  }

  Executor& executor_;
  const Program& generator_;
  const format::Validator& objects_;
  bool has_tests_;
  std::uint64_t seed_ = 0;
  Pins pins_;
  std::map<std::int64_t, double> growths_;  // by their sites
  Seconds time_left_{6};
  std::int64_t bytes_left_ = 60 * kMegabyte;
};

}  // namespace

std::optional<Tool> stretchable(Source generator) {
  const std::string_view text = generator.text;
  const std::size_t include = std::min(text.find("\"testlib.h\""), text.find("<testlib.h>"));
  const std::size_t line_end = text.find('\n', include);
  if (generator.language != SourceLanguage::cpp || line_end == std::string_view::npos)
    return std::nullopt;
  generator.text = formatted("{}\n{}{}", text.substr(0, line_end),
                             embedded_file("judge/problem/embedded/pins.h"),
                             with_numbered_sites(text.substr(line_end)));
  return Tool(std::move(generator));
}

std::vector<std::string> stretched_inputs(Executor& executor, const Tool& stretchable,
                                          const format::Validator& objects, bool has_tests,
                                          std::uint64_t first_seed) {
  constexpr std::uint64_t kMostSeeds = 2 * kMostStretched;
  const Program* generator = stretchable.program(executor);
  if (generator == nullptr) return {};
  Stretcher stretcher(executor, *generator, objects, has_tests);
  std::vector<std::string> inputs;
  for (std::uint64_t at = 0; at < kMostSeeds && inputs.size() < kMostStretched; ++at) {
    if (auto input = stretcher.input_for(first_seed + at)) inputs.push_back(std::move(*input));
  }
  return inputs;
}

}  // namespace gridmax::judge
