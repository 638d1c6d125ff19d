// The problem with other pieces, as an exam would set it.

#include <algorithm>
#include <cmath>

#include "base/formatted.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "solve/puzzles/tetromino/about.hpp"
#include "solve/puzzles/tetromino/contest.hpp"

namespace gridmax::tetromino {
namespace {

// Adding up every shape in every place takes a sixth of the contest's work, at the most.
cases::Limits limits_for(const Pieces& pieces) {
  constexpr double kMostAdditions = 3.2e6;
  cases::Limits limits = generator().usual;
  double cells = 0;
  for (const Shape& shape : pieces.shapes()) {
    const Box box = bounding_box(shape);
    limits.min_side = std::max({limits.min_side, box.rows(), box.cols()});
    cells += static_cast<double>(shape.size());
  }
  const int side = static_cast<int>(std::sqrt(kMostAdditions / cells));
  limits.max_side =
      std::clamp(side < 20 ? side : side / 10 * 10, limits.min_side + 4, limits.max_side);
  return limits;
}

std::vector<cases::Batch> variant_plan(const Pieces& pieces, const cases::Limits& limits) {
  constexpr int kMostPlanted = 70;
  const int least = limits.min_side;
  const int most = limits.max_side;
  const int planted = std::clamp(static_cast<int>(pieces.shapes().size()), 8, kMostPlanted);
  // clang-format off
  return {
      {"random", {least, least}, 8}, {"few-values", {least, least}, 4},
      {"all-equal", {least, least}, 2}, {"lone-peak", {least, least}, 4},
      {"each-piece", {least + 1, least + 1}, planted}, {"each-piece", {least, least + 2}, planted},
      {"near-misses", {least + 2, least}, 8}, {"random", {least + 2, least + 2}, 8},
      {"close-values", {least + 3, least + 4}, 4}, {"random", {least, most}}, {"random", {most, least}},
      {"each-piece", {most, most}}, {"all-equal", {most, most}}, {"ascending", {most, most}},
      {"lone-peak", {most, most}}};
  // clang-format on
}

std::vector<std::string> drawings_of(const Pieces& pieces) {
  std::vector<std::string> drawings;
  for (const Shape& shape : pieces.shapes()) drawings.push_back(to_drawing(shape));
  return drawings;
}

Statement variant_statement(const Settings& settings, const cases::Limits& limits,
                            Language language) {
  const Pieces pieces = chosen_pieces(settings);
  Statement text = statement(language);
  text.title = say(language, {"{0} (variant)", "{0} (변형)"}, text.title);
  text.story[0] =
      settings.contains("shape")
          ? say(language,
                {"A piece is one of these shapes, just as it is drawn: {0}. An X is a cell, and a "
                 "slash starts a row.",
                 "조각은 다음 모양 중 하나이고, 그려진 방향 그대로만 놓습니다: {0}. X는 칸이고, "
                 "빗금(/)은 새 행의 시작입니다."},
                join(drawings_of(pieces), "  "))
          : say(language,
                {"A piece is {0} square cell<s>, joined edge to edge in any shape. Turned and "
                 "mirrored, the pieces have {1} orientation<s>.",
                 "조각은 정사각형 {0}칸을 변끼리 이어 붙인 것입니다. 돌리거나 뒤집은 것까지 세면 "
                 "모두 {1}가지 모양이 됩니다."},
                pieces.shapes().front().size(), pieces.shapes().size());
  text.story[1] =
      say(language, {"Each cell of a grid holds a number. Place one piece wholly on the grid.",
                     "격자의 칸마다 수가 하나씩 적혀 있습니다. 조각 하나를 격자 밖으로 나가지 않게 "
                     "놓습니다."});
  text.limits.paragraphs[0] = say(language, kLimitsText, limits.min_side, limits.max_side);
  text.samples.clear();
  for (const auto& [pattern, extra] : {std::pair{"few-values", 0}, {"random", 1}}) {
    const std::string input =
        generate(puzzle(), {pattern, 1, Size{limits.min_side, limits.min_side + extra}});
    text.samples.push_back({input, solve(read(input), pieces).score});
  }
  text.credit = say(language, {"This is a variant of Baekjoon problem 14500.",
                               "백준 14500번을 변형한 문제입니다."});
  return text;
}

}  // namespace

cases::Contest variant(const Settings& settings) {
  const Pieces pieces = chosen_pieces(settings);
  if (pieces.shapes() == Pieces().shapes()) return contest();
  const cases::Limits limits = limits_for(pieces);
  const cases::SampleSolution right{"accepted/pieces.cpp",
                                    "solve/puzzles/tetromino/embedded/pieces.cpp",
                                    {{"XX/XX", join(drawings_of(pieces), " \"\n    \"")}}};
  return {
      .settings = settings,
      .limits = limits,
      .allowance = contest().allowance,
      .statement = [=](Language language) { return variant_statement(settings, limits, language); },
      .read = [=](const Input& input) { return read_table(input, pieces); },
      .plan = variant_plan(pieces, limits),
      .solutions = cases::with_wrong_twins(
          right, {{"skips_last_row", {"top + height <= rows", "top + height < rows"}},
                  {"skips_first_column", {"int left = 0", "int left = 1"}}})};
}

}  // namespace gridmax::tetromino
