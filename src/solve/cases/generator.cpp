#include "solve/cases/generator.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/formatted.hpp"
#include "base/refuse.hpp"
#include "base/settings.hpp"

namespace gridmax {
namespace cases {
namespace {

constexpr std::int64_t kMostCellsHeld = 25'000'000;
constexpr int kCellsInABand = 1'000'000;

std::vector<Pattern> all_patterns(const Generator& generator) {
  std::vector<Pattern> all{
      {"random", {"every cell drawn by chance", "모든 칸이 무작위"}, generator.random},
      {"smallest", {"random, at the least size", "가장 작은 크기의 무작위 판"}, generator.random},
      {"largest", {"random, at the greatest size", "가장 큰 크기의 무작위 판"}, generator.random}};
  all.insert(all.end(), generator.patterns.begin(), generator.patterns.end());
  return all;
}

Pattern find_pattern(const Generator& generator, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& patterns : {all_patterns(generator), generator.variant_patterns}) {
    for (const Pattern& pattern : patterns) {
      if (pattern.name == name) return pattern;
      names.emplace_back(pattern.name);
    }
  }
  throw bad_option("--pattern", name, one_of(names));
}

Size usual_size(const Limits& limits, const Pattern& pattern, std::uint64_t seed) {
  const int least = std::max(limits.min_side, pattern.min_side);
  if (pattern.name == "smallest") return {least, least};
  if (pattern.name == "largest") return {limits.max_side, limits.max_side};
  Random random(~seed);
  const int rows = random.between(least, limits.max_side);
  return {rows, limits.square ? rows : random.between(least, limits.max_side)};
}

std::string size_text(Size size) {
  return size.rows == size.cols ? std::to_string(size.rows)
                                : formatted("{}x{}", size.rows, size.cols);
}

Order checked_order(const Puzzle& puzzle, const Pattern& pattern, const Recipe& recipe) {
  const Generator& generator = puzzle.generator();
  const SettingsReader refuses_unknown_settings(puzzle.about(), recipe.settings);
  const Size size = recipe.size.value_or(usual_size(generator.usual, pattern, recipe.seed));
  const auto bad_size = [&](const Text& expected) {
    return bad_option("--size", size_text(size), expected);
  };
  if (std::min(size.rows, size.cols) < pattern.min_side ||
      std::max(size.rows, size.cols) > generator.max_side) {
    throw bad_size(worded({"sides from {0} to {1}", "각 변이 {0} 이상 {1} 이하"}, pattern.min_side,
                          generator.max_side));
  }
  const std::int64_t cells = std::int64_t{size.rows} * size.cols;
  if (pattern.make != generator.random && cells > kMostCellsHeld) {
    throw bad_size(worded(
        {"at most {0} cells, unless the pattern is random", "무작위 패턴이 아니면 {0}칸 이하"},
        kMostCellsHeld));
  }
  if (generator.usual.needs_two_colours && cells == 1)
    throw bad_size({"two cells or more", "두 칸 이상"});

  if (recipe.colours) {
    if (generator.max_colours == 0) {
      throw input_error(ErrorCode::unknown_option, {}, "--colours", puzzle.about().name);
    }
    if (pattern.make != generator.random) {
      throw input_error(ErrorCode::options_conflict, {}, "--colours",
                        "--pattern " + recipe.pattern);
    }
    check_option("--colours", *recipe.colours, generator.usual.needs_two_colours ? 2 : 1,
                 generator.max_colours);
  }
  const int layers = generator.layers == nullptr ? 1 : generator.layers(recipe.settings);
  return {size, layers, recipe.colours, Random(recipe.seed), recipe.seed, recipe.settings};
}

}  // namespace

Table make_table(const Puzzle& puzzle, const Recipe& recipe) {
  const Pattern pattern = find_pattern(puzzle.generator(), recipe.pattern);
  Order order = checked_order(puzzle, pattern, recipe);
  return pattern.make(order);
}

std::string gen_flags(const Recipe& recipe) {
  std::string flags = formatted("--pattern {} --size {} --seed {}", recipe.pattern,
                                size_text(recipe.size.value()), recipe.seed);
  for (const auto& [name, value] : recipe.settings) flags += formatted(" --{} {}", name, value);
  return flags;
}

}  // namespace cases

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  try {
    const auto side = [](std::string_view digits) {
      return static_cast<int>(parse_option("", digits, 1, std::numeric_limits<int>::max()));
    };
    const int rows = side(text.substr(0, cross));
    return {rows, cross == std::string_view::npos ? rows : side(text.substr(cross + 1))};
  } catch (const InputError&) {
    throw bad_option("--size", text, {"N or HxW, such as 15 or 4x6", "15나 4x6 같은 꼴"});
  }
}

std::vector<PatternInfo> patterns(const Puzzle& puzzle) {
  std::vector<PatternInfo> all;
  for (const cases::Pattern& pattern : cases::all_patterns(puzzle.generator())) {
    all.push_back({pattern.name, pattern.help.english, pattern.help.korean});
  }
  return all;
}

void generate(const Puzzle& puzzle, const Recipe& recipe,
              const std::function<void(std::string_view)>& write) {
  const cases::Generator& generator = puzzle.generator();
  const cases::Pattern pattern = cases::find_pattern(generator, recipe.pattern);
  cases::Order order = cases::checked_order(puzzle, pattern, recipe);
  const Size size = order.size;
  write(cases::size_line(size, generator.usual));

  const int band = pattern.make == generator.random ? cases::kCellsInABand / size.cols : size.rows;
  for (int done = 0; done < size.rows; done += band) {
    order.size.rows = std::min(band, size.rows - done);
    order.digits = recipe.seed;
    write(cases::rows_text(pattern.make(order), generator.usual));
  }
}

std::string generate(const Puzzle& puzzle, const Recipe& recipe) {
  std::string text;
  generate(puzzle, recipe, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace gridmax
