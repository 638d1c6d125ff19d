#include "judge/problem/stretch.hpp"

#include <map>
#include <set>

#include "base/embedded_files.hpp"
#include "base/formatted.hpp"
#include "base/stopwatch.hpp"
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
            format::Tests tests)
      : executor_(executor), generator_(generator), objects_(objects), tests_(tests) {}

  // Another seed may take another branch, with sizes of its own.
  std::optional<std::string> input_for(std::uint64_t seed) {
    seed_ = seed;
    for (const Site& site : likely_sizes(run({}, kTimeForSmall).errors)) {
      if (!is_spent() && tried_.insert(site.number).second) raise_if_size(site);
    }
    const auto input = pins_.empty() ? std::nullopt : input_with(pins_, kTimeForLarge);
    return input && !objection_to(*input) ? input : std::nullopt;
  }

  [[nodiscard]] bool is_spent() const { return time_left_ <= Seconds(0); }

 private:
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

  std::optional<std::string> input_with(const Pins& pins, Seconds time) {
    Outcome outcome = run(pins, time);
    if (!outcome.succeeded()) return std::nullopt;
    return replaced(std::move(outcome.output), "\r\n", "\n");
  }

  std::optional<std::string> objection_to(const std::string& input) {
    const Stopwatch watch;
    auto objection = objects_(input);
    time_left_ -= watch.elapsed();
    return objection;
  }

  format::Probe try_pin(const Site& site, std::int64_t value) {
    Pins pins = pins_;
    pins[site.number] = value;
    const auto input = is_spent() ? std::nullopt : input_with(pins, kTimeForLarge);
    if (!input) return {};
    auto objection = objection_to(*input);
    return {!objection, std::move(objection)};
  }

  // It is one if twice its value makes the input longer by a third.
  void raise_if_size(const Site& site) {
    constexpr std::size_t kRungsToThreefold = 7;
    const std::int64_t value = std::max<std::int64_t>(site.largest, 2) + 2;
    const auto small = input_with({{site.number, value}}, kTimeForSmall);
    const auto large = small ? input_with({{site.number, 2 * value}}, kTimeForSmall) : std::nullopt;
    if (!large || 3 * large->size() < 4 * small->size()) return;
    const bool is_first_line = small->starts_with(formatted("{}\n", value)) &&
                               large->starts_with(formatted("{}\n", 2 * value));
    if (is_first_line && tests_ == format::Tests::counted) return;
    const format::Limit limit = format::highest(
        format::round_numbers(site.largest, format::kLargestSize),
        [&](std::int64_t one) { return try_pin(site, one); }, kRungsToThreefold);
    if (limit.most && !may_count_tests(limit.objection, is_first_line))
      pins_[site.number] = *limit.most;
  }

  // By what stopped it.
  [[nodiscard]] bool may_count_tests(const std::optional<std::string>& objection,
                                     bool is_first_line) const {
    const bool has_tests = tests_ != format::Tests::none;
    if (!objection) return has_tests || is_first_line;
    return format::names_a_loose_count(*objection, has_tests && is_first_line) ||
           format::speaks_of_tests(*objection);
  }

  Executor& executor_;
  const Program& generator_;
  const format::Validator& objects_;
  format::Tests tests_;
  std::uint64_t seed_ = 0;
  Pins pins_;
  std::set<std::int64_t> tried_;  // sites
  Seconds time_left_{10};
};

}  // namespace

std::optional<Tool> stretchable(Source generator) {
  const std::string_view text = generator.text;
  const std::size_t include = std::min(text.find("\"testlib.h\""), text.find("<testlib.h>"));
  const std::size_t line_end = text.find('\n', include);
  if (generator.language != SourceLanguage::cpp || line_end == std::string_view::npos ||
      !contains(text, "rnd."))
    return std::nullopt;
  generator.text = formatted("{}\n{}{}", text.substr(0, line_end),
                             embedded_file("judge/problem/embedded/pins.h"),
                             with_numbered_sites(text.substr(line_end)));
  return Tool(std::move(generator));
}

std::vector<std::string> stretched_inputs(Executor& executor, const Tool& stretchable,
                                          const format::Validator& objects, format::Tests tests,
                                          std::uint64_t first_seed) {
  constexpr std::uint64_t kMostSeeds = 2 * kMostStretched;
  const Program* generator = stretchable.program(executor);
  if (generator == nullptr) return {};
  Stretcher stretcher(executor, *generator, objects, tests);
  std::vector<std::string> inputs;
  for (std::uint64_t at = 0; at < kMostSeeds && inputs.size() < kMostStretched; ++at) {
    if (auto input = stretcher.input_for(first_seed + at)) inputs.push_back(std::move(*input));
    if (stretcher.is_spent()) break;
  }
  return inputs;
}

}  // namespace gridmax::judge
