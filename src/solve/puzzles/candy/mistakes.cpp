#include <algorithm>

#include "base/formatted.hpp"
#include "solve/puzzles/candy/contest.hpp"
#include "solve/puzzles/candy/misreading.hpp"

namespace gridmax::candy {
namespace {

using cases::Mistake;
using Scope = Misreading::Scope;
using Way = Misreading::Way;

class Models {
 public:
  /// Starts a mistake. The models that follow are of this one.
  Models& add(const std::string& id, const Text& text) {
    all_.push_back({id, text});
    return *this;
  }

  void as(const Misreading& reading) {
    all_.back().models.emplace_back(
        [reading](const cases::Table& table) { return std::vector{reading.answer(table)}; });
  }

  /// The same mistake in each style of program that would be right without it.
  void in_every_style(Misreading reading) {
    for (const Scope scope : {Scope::board, Scope::touched_lines}) {
      for (const bool equal : {false, true}) {
        for (const bool first : {false, true}) {
          if (scope != Scope::board && !equal && !first) continue;
          reading.scope = scope;
          reading.swaps_equal_colours = equal;
          reading.measures_first = first;
          as(reading);
        }
      }
    }
  }

  std::vector<Mistake> take() { return std::move(all_); }

 private:
  std::vector<Mistake> all_;
};

void add_swapping_mistakes(Models& models) {
  models
      .add("no-swap",
           {"It measures the board as it stands. Make each swap, and measure the board after it.",
            "처음 판만 잽니다. 교환을 하나씩 해 보고, 바꾼 뒤의 판을 재세요."})
      .as({.passes = "", .measures_first = true});
  models
      .add("one-swap-direction", {"It swaps only across. Try each candy with the one below it too.",
                                  "좌우로만 바꿉니다. 아래쪽 사탕과도 바꿔 보세요."})
      .in_every_style({.passes = "R"});
  models
      .add("one-swap-direction",
           {"It swaps only down. Try each candy with the one to its right too.",
            "위아래로만 바꿉니다. 오른쪽 사탕과도 바꿔 보세요."})
      .in_every_style({.passes = "D"});

  models.add(
      "skips-diagonal",
      {"It skips the cells whose row equals their column. Look for a test such as i == j or i != "
       "j.",
       "행 번호와 열 번호가 같은 칸을 건너뜁니다. i == j나 i != j 같은 조건이 있는지 보세요."});
  models.in_every_style({.skips = [](Cell from, Cell, Box) { return from.row == from.col; }});
  models.in_every_style({.skips = [](Cell, Cell to, Box) { return to.row == to.col; }});
  models.in_every_style(
      {.skips = [](Cell from, Cell to, Box) { return from.row == from.col || to.row == to.col; }});
  const auto add_edge = [&](const Phrase& swaps, decltype(Misreading::skips) skips) {
    models
        .add("skips-last-line",
             worded({"It tries no swap within {0}. Both loops must run to the end, with each "
                     "neighbour checked on its own.",
                     "{0} 안에서는 바꿔 보지 않습니다. 두 반복문 모두 끝까지 돌고, 이웃마다 범위를 "
                     "따로 "
                     "검사해야 합니다."},
                    swaps))
        .in_every_style({.skips = skips});
  };
  add_edge({"the last row or the last column", "마지막 행과 마지막 열"},
           [](Cell from, Cell, Box board) {
             return from.row == board.rows() || from.col == board.cols();
           });
  add_edge({"the last row", "마지막 행"},
           [](Cell from, Cell, Box board) { return from.row == board.rows(); });
  add_edge({"the last column", "마지막 열"},
           [](Cell from, Cell, Box board) { return from.col == board.cols(); });
}

// What such a program finds depends on the order of its swaps, so there is a model for each.
void add_swaps_not_undone(Models& models) {
  models.add(
      "swap-not-undone",
      {"It leaves a trial swap in place, so later swaps start from a changed board. Swap the two "
       "candies back after measuring.",
       "바꾼 사탕을 되돌리지 않아서, 다음 교환이 달라진 판에서 시작합니다. 잰 다음에는 원래대로 "
       "돌려놓으세요."});
  for (const char* passes : {"RD", "DR", "R|D", "D|R", "Rd", "dR", "R|d", "d|R"}) {
    for (const Way way : {Way::both, Way::across, Way::down}) {
      models.in_every_style({.passes = passes, .leaves_swaps = way});
    }
  }
  std::string four_ways = "DLRU";
  do {
    for (const bool equal : {false, true}) {
      models.as({.passes = four_ways, .swaps_equal_colours = equal, .leaves_swaps = Way::both});
    }
  } while (std::next_permutation(four_ways.begin(), four_ways.end()));
}

void add_measuring_mistakes(Models& models) {
  models
      .add("one-run-direction", {"It measures only rows. Runs lie in columns too.",
                                 "가로줄만 잽니다. 세로줄도 재야 합니다."})
      .in_every_style({.measures = Way::across});
  models
      .add("one-run-direction", {"It measures only columns. Runs lie in rows too.",
                                 "세로줄만 잽니다. 가로줄도 재야 합니다."})
      .in_every_style({.measures = Way::down});
  models.add(
      "touched-lines-only",
      {"It ignores runs that the swap does not touch. A run that is already there counts "
       "too, so measure the whole board.",
       "교환과 상관없는 줄은 보지 않습니다. 원래 있던 줄도 답이 될 수 있으니 판 전체를 재세요."});
  for (const Scope scope : {Scope::touched_lines, Scope::touched_runs}) {
    models.as({.scope = scope});
  }
  models.add(
      "misses-swap-line",
      {"It measures the two lines that cross the swap, but not the line along it. "
       "Swapping the last two of CCPC makes a run in that very line.",
       "교환 방향과 수직인 두 줄만 재고, 교환이 일어난 줄은 재지 않습니다. CCPC의 마지막 둘을 "
       "바꾸면 바로 그 줄이 길어집니다."});
  for (const bool equal : {false, true}) {
    for (const bool first : {false, true}) {
      models.as(
          {.swaps_equal_colours = equal, .measures_first = first, .scope = Scope::crossing_lines});
    }
  }
}

void add_counting_mistakes(Models& models) {
  for (const Way way : {Way::both, Way::across, Way::down}) {
    const Phrase where = way == Way::both     ? Phrase{}
                         : way == Way::across ? Phrase{" in rows", "가로로 셀 때, "}
                                              : Phrase{" in columns", "세로로 셀 때, "};
    models
        .add("last-run-dropped",
             worded({"It counts a run{0} only when another colour ends it, so one that reaches the "
                     "edge is lost. Update the best after the loop too.",
                     "{0}색이 바뀔 때만 최댓값을 갱신해서 판의 끝까지 가는 줄을 놓칩니다. 반복문이 "
                     "끝난 "
                     "뒤에도 갱신하세요."},
                    where))
        .in_every_style({.drops_last_run = way});
    models
        .add(
            "run-not-reset",
            worded(
                {"It keeps counting{0} after the colour changes. Set the count back to 1 when a "
                 "candy differs from the one before it.",
                 "{0}색이 바뀐 뒤에도 계속 셉니다. 앞의 사탕과 색이 다르면 개수를 1로 되돌리세요."},
                where))
        .in_every_style({.never_resets = way});
    models.add("count-carried",
               worded({"It carries the count{0} from the end of one line into the next. Start "
                       "each line at 1.",
                       "{0}앞 줄에서 세던 개수를 다음 줄로 넘깁니다. 줄마다 1부터 다시 세세요."},
                      where));
    for (const bool equal : {false, true}) {
      models.as({.swaps_equal_colours = equal, .carries_count = way});
    }
  }
}

}  // namespace

std::vector<Mistake> mistakes() {
  Models models;
  add_swapping_mistakes(models);
  add_measuring_mistakes(models);
  add_counting_mistakes(models);
  add_swaps_not_undone(models);
  return models.take();
}

}  // namespace gridmax::candy
