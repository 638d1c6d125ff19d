#include "solve/puzzles/garage/contest.hpp"
#include "solve/puzzles/garage/misreading.hpp"

namespace gridmax::garage {
namespace {

using cases::Mistake;
using cases::Table;

template <class Narrow>
void narrow_colours(Table& table) {
  for (auto& colour : table.values())
    colour = static_cast<std::int64_t>(static_cast<Narrow>(colour));
}

}  // namespace

std::vector<Mistake> mistakes() {
  std::vector<Mistake> all;
  const auto add = [&](const char* id, const Text& text, const std::vector<Misreading>& readings) {
    all.push_back({id, text});
    for (const Misreading& reading : readings) {
      all.back().models.emplace_back(
          [reading](const Table& table) { return reading.answers(table); });
    }
  };
  add("greedy",
      {"It takes the biggest gain on each turn. A small move can drop cars into a far bigger "
       "group, "
       "so try every group on every turn.",
       "턴마다 당장 점수가 가장 큰 무리를 고릅니다. 작은 수 하나로 훨씬 큰 무리가 생길 수 있으니, "
       "매 턴 모든 무리를 시도하세요."},
      {{.greedy = true}});
  add("no-singles",
      {"It never picks a lone car. One car is a group too: it earns 2, and the cars above it fall.",
       "혼자 있는 차는 고르지 않습니다. 한 대도 무리입니다. 2점을 얻고, 그 위의 차들이 "
       "떨어집니다."},
      {{.singles = false}, {.singles = false, .needs_three_moves = true}});
  add("no-gravity",
      {"It fills the gaps straight from the reserve. The cars above a gap must fall first, and the "
       "reserve comes in on top of them.",
       "빈칸을 대기 중인 차로 바로 채웁니다. 빈칸 위의 차가 먼저 떨어지고, 대기하던 차는 그 위로 "
       "들어와야 합니다."},
      {{.refill = Misreading::Refill::gaps_lowest_first},
       {.refill = Misreading::Refill::gaps_highest_first}});
  add("group-enters-reserve",
      {"It follows a group up out of the garage. Only the bottom N rows count, so stop the flood "
       "fill at the garage's top row.",
       "무리를 찾다가 차고 밖까지 올라갑니다. 아래쪽 N개의 행만 차고이니, 탐색을 차고 맨 윗줄에서 "
       "멈추세요."},
      entering_the_reserve({}));
  add("reserve-reversed",
      {"It drops the top row of the reserve first. The row just above the garage comes in first.",
       "대기 중인 차를 맨 윗줄부터 내립니다. 차고 바로 위의 행이 먼저 들어와야 합니다."},
      {{.misread = reverse_reserve}});
  add("upside-down",
      {"It takes the first N rows for the garage. The top row comes first, so the garage is the "
       "last N rows.",
       "처음 N개의 행을 차고로 봅니다. 입력은 맨 윗줄부터 주어지므로 마지막 N개의 행이 "
       "차고입니다."},
      {{.misread = turn_upside_down}});
  add("no-rectangle",
      {"It scores twice the cars. The gain is the cars plus the area of the smallest rectangle "
       "around them, which a group need not fill.",
       "차 수의 두 배를 점수로 셉니다. 점수는 차의 수에 그 차들을 둘러싸는 가장 작은 직사각형의 "
       "넓이를 더한 값이고, 무리가 직사각형을 꽉 채우지 않을 수도 있습니다."},
      {{.gain = [](Score cars, Score, Score) { return 2 * cars; }}});
  add("rectangle-off-by-one",
      {"It measures a side of the rectangle as max - min. Both ends count: it is max - min + 1.",
       "직사각형의 변을 (최댓값 - 최솟값)으로 잽니다. 양 끝을 모두 세어야 하니 1을 더하세요."},
      {{.gain = [](Score cars, Score h, Score w) { return cars + (h - 1) * (w - 1); }},
       {.gain = [](Score cars, Score h, Score w) { return cars + (h - 1) * w; }},
       {.gain = [](Score cars, Score h, Score w) { return cars + h * (w - 1); }}});
  add("diagonal-neighbours",
      {"It joins cars that touch only at a corner. Neighbours share an edge: four ways, not eight.",
       "대각선으로만 닿은 차도 같은 무리로 묶습니다. 이웃은 여덟 방향이 아니라 상하좌우 네 "
       "방향입니다."},
      {{.corners_join = true}});
  add("wrong-turn-count",
      {"It does not play three turns. Check where the recursion stops.",
       "세 턴을 두지 않습니다. 재귀의 종료 조건을 확인하세요."},
      {{.turns = 1}, {.turns = 2}});
  add("narrow-colours",
      {"It keeps colours in a type that is too small, so different ones look alike. They go up to "
       "10^9, which needs a 32-bit integer.",
       "색을 너무 작은 자료형에 담아서 다른 색이 같아 보입니다. 색 번호는 10^9까지이므로 32비트 "
       "정수가 필요합니다."},
      {{.misread = narrow_colours<std::uint8_t>},
       {.misread = narrow_colours<std::uint16_t>},
       {.misread = narrow_colours<float>}});
  return all;
}

}  // namespace gridmax::garage
