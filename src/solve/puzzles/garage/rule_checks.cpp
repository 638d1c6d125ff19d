// The rules are taken in turn, each on boards where the later ones do not matter. Where a
// misreading gives all of the solution's answers, it is kept, so that the later rules still show.

#include <set>

#include "base/cells.hpp"
#include "base/formatted.hpp"
#include "base/random.hpp"
#include "solve/puzzles/garage/contest.hpp"
#include "solve/puzzles/garage/misreading.hpp"

namespace gridmax::garage {
namespace {

using cases::Probe;
using cases::Probes;
using cases::Table;
using Figure = std::vector<Cell>;  // in the garage's own rows; row 0 is the reserve's lowest
using Refill = Misreading::Refill;

constexpr int kSmallSide = 3;

// Every car has its own colour, but those of one figure.
Table garage_showing(const std::vector<Figure>& figures, int side = kSmallSide) {
  Table table(kContestTurns * side, side);
  std::int64_t colour = std::ssize(figures);
  for (auto& car : table.values()) car = ++colour;
  for (colour = 0; const Figure& figure : figures) {
    ++colour;
    for (const Cell cell : figure) table[{cell.row + table.rows() - side, cell.col}] = colour;
  }
  return table;
}

Figure figure_at(std::string_view drawing, Cell corner) {
  Figure figure;
  for (Cell cell = corner; const char mark : drawing) {
    if (mark == 'X') figure.push_back(cell);
    cell = mark == '/' ? Cell{cell.row + 1, corner.col} : Cell{cell.row, cell.col + 1};
  }
  return figure;
}

// Each way in which a group may lie in its rectangle, beside two pairs. The three take all the
// turns, so no lone car can be spared to let the group fall into another shape.
std::vector<Table> boards_of_three_groups() {
  std::vector<Table> tables;
  for (const char* drawing :
       {"X./XX", ".X/XX", "XX/X.", "XX/.X", "XXX/X.X", "X.X/XXX", "XX/X./XX", "XX/.X/XX", "XX./.XX",
        ".XX/XX.", "X./XX/.X", ".X/XX/X.", ".X./XXX/.X.", "XXX/.X.", "XX/XX", "XXX", "X/X/X"}) {
    tables.push_back(garage_showing(
        {figure_at(drawing, {2, 1}), figure_at("X/X", {1, 4}), figure_at("X/X", {3, 4})}, 4));
  }
  return tables;
}

bool predicts(const Misreading& reading, const Probe& probe) {
  if (!probe.given) return false;
  const std::vector<Score> answers = reading.answers(probe.table);
  return std::binary_search(answers.begin(), answers.end(), *probe.given);
}

using Gain = decltype(Misreading::gain);
constexpr auto kGains = std::to_array<Gain>(
    {[](Score cars, Score h, Score w) { return cars + h * w; },
     [](Score cars, Score, Score) { return 2 * cars; },
     [](Score cars, Score, Score) { return cars; }, [](Score, Score h, Score w) { return h * w; },
     [](Score, Score h, Score w) { return 2 * h * w; },
     [](Score cars, Score h, Score w) { return cars * h * w; },
     [](Score cars, Score h, Score w) { return cars + (h - 1) * (w - 1); },
     [](Score cars, Score h, Score w) { return cars + (h - 1) * w; },
     [](Score cars, Score h, Score w) { return cars + h * (w - 1); },
     [](Score cars, Score h, Score w) { return cars + h + w; },
     [](Score cars, Score h, Score w) { return cars + h + w - 1; },
     [](Score cars, Score h, Score) { return cars + h * h; },
     [](Score cars, Score, Score w) { return cars + w * w; },
     [](Score cars, Score h, Score) { return cars + h; },
     [](Score cars, Score, Score w) { return cars + w; },
     [](Score cars, Score h, Score w) { return cars - 1 + h * w; },
     [](Score cars, Score h, Score w) { return cars + 1 + h * w; }});

class RuleChecks {
 public:
  RuleChecks(cases::Prober& solution, cases::Checklist& list) : solution_(solution), list_(list) {}

  void run() {
    check_large_colours();
    if (!check_single_moves()) return;
    check_garage_only();
    check_plays();
  }

 private:
  [[nodiscard]] bool is_predicted(const Probe& probe) const { return predicts(reading_, probe); }
  [[nodiscard]] Probes surprises(const Probes& probes) const {
    return those(probes, [&](const Probe& probe) { return !is_predicted(probe); });
  }

  // Takes on the first of `readings` that gives every answer.
  bool fit(const std::vector<Misreading>& readings, const Probes& probes) {
    for (const Misreading& reading : readings) {
      if (!all(probes, [&](const Probe& probe) { return predicts(reading, probe); })) continue;
      reading_ = reading;
      return true;
    }
    return false;
  }

  // A breach needs an example whose answer is wrong, and another fault may have set it right.
  void break_with(std::string_view rule, const Text& seen, const Probes& examples) {
    const Probes failures = those(examples, &Probe::fails);
    if (!failures.empty()) list_.break_with(rule, seen, failures.front());
  }

  // The same board in other colours must get the same answer, whatever else is wrong.
  void check_large_colours() {
    using Recolour = std::int64_t (*)(std::int64_t);
    const auto recolours =
        std::to_array<Recolour>({[](std::int64_t colour) { return colour; },
                                 [](std::int64_t colour) { return colour + 50; },
                                 [](std::int64_t colour) { return colour * 256 + 1; },
                                 [](std::int64_t colour) { return colour * 65536 + 1; },
                                 [](std::int64_t colour) { return 1'000'000'001 - colour; }});
    std::vector<Table> tables;
    for (const Recolour recolour : recolours) {
      for (const char* drawing : {"XX", "X./XX"}) {
        Table& table = tables.emplace_back(garage_showing({figure_at(drawing, {1, 1})}, 2));
        for (auto& car : table.values()) car = recolour(car);
      }
    }
    const Probes probes = solution_.run(std::move(tables));
    const auto is_as_before = [&](std::size_t at) {
      return probes[at].given == probes[at % 2].given;
    };
    if (!probes[0].given || !probes[1].given || !is_as_before(2) || !is_as_before(3)) return;
    for (std::size_t at = 4; at < probes.size(); ++at) {
      if (is_as_before(at)) continue;
      const auto colours = probes[at].table.values();
      return break_with(
          "large-colours",
          worded(probes[at].crashed
                     ? Phrase{"It gives {0} on a board of small colours, but crashes on the same "
                              "board "
                              "with colours up to {2}.",
                              "색 번호가 작은 판에서는 {0}<을/를> 내지만, 같은 판의 색을 최대 "
                              "{2}까지 키우면 런타임 에러가 납니다."}
                     : Phrase{"It gives {0} on a board of small colours, but {1} on the same board "
                              "with "
                              "colours up to {2}.",
                              "색 번호가 작은 판에서는 {0}<을/를> 내지만, 같은 판의 색을 최대 "
                              "{2}까지 키우면 {1}<을/를> 냅니다."},
                 *probes[at % 2].given, probes[at].given.value_or(0),
                 *std::max_element(colours.begin(), colours.end())),
          {probes[at]});
    }
    if (all(probes, &Probe::passes)) list_.keep("large-colours");
  }

  // Boards whose groups are all there from the start. Returns whether it is understood on them.
  bool check_single_moves() {
    std::vector<Table> tables{garage_showing({})};
    std::vector<Figure> pairs;  // one more than there are turns, and none rests on another
    for (int col = 1; col <= kContestTurns + 1; ++col) {
      pairs.push_back(figure_at("X/X", {3, col}));
      tables.push_back(garage_showing(pairs, kContestTurns + 1));
    }
    std::vector<Figure> figures;
    for (const char* drawing :
         {"XX", "X/X", "X./XX", ".X/XX", "XX/X.", "XX/.X", "XXX/X.X", "X.X/XXX", "XX/X./XX",
          "XX/.X/XX", "XXX", "XX/XX", ".X./XXX/.X.", "X.X/.X./X.X", "X./.X", ".X/X."}) {
      const Box size = bounding_box(figure_at(drawing, {1, 1}));
      for (const Cell corner : cells_of(Box{{1, 1}, {4 - size.rows(), 4 - size.cols()}})) {
        tables.push_back(garage_showing({figures.emplace_back(figure_at(drawing, corner))}));
      }
    }
    const Probes probes = solution_.run(std::move(tables));
    const Probes counts(probes.begin(), probes.begin() + 1 + pairs.size());
    const Probes shapes(probes.begin() + counts.size(), probes.end());

    Probes quick_first = shapes;  // the larger boards are slow to play out
    quick_first.insert(quick_first.begin(), counts.front());
    quick_first.insert(quick_first.end(), counts.begin() + 1, counts.end());
    if (fit(readings_of_single_moves(counts.front()), quick_first)) {
      report_reading(counts, shapes, figures);
      return true;
    }
    if (!is_predicted(counts.front())) return false;
    if (all(counts, &Probe::passes)) list_.keep("three-turns");
    contrast_single_moves(counts, shapes, figures);
    return false;
  }

  // Those with fewer faults come first.
  static std::vector<Misreading> readings_of_single_moves(const Probe& lone_cars) {
    std::vector<Misreading> joins(2);
    joins.back().corners_join = true;
    for (const char* steps : {"LRD", "URD", "ULD", "ULR", "RD", "UR", "UL", "LD", "UD", "LR"}) {
      using enum Misreading::Scan;
      for (const auto scan : {down, up, by_column_up})
        joins.push_back({.steps = steps, .scan = scan});
    }
    std::vector<Misreading> readings;
    for (Misreading reading : joins) {
      for (const Gain gain : kGains) {
        if (reading.steps.size() < 4 && gain != kGains.front()) break;
        for (const int turns : {3, 2, 1, 4}) {
          for (const int style : {0, 1, 2}) {
            reading.gain = gain;
            reading.turns = turns;
            reading.singles = style == 0;
            reading.needs_three_moves = style == 2;
            if (lone_cars.given == (style == 0 ? turns * gain(1, 1, 1) : 0))
              readings.push_back(reading);
          }
        }
      }
    }
    return readings;
  }

  void report_reading(const Probes& counts, const Probes& shapes,
                      const std::vector<Figure>& figures) {
    const auto changed_by = [&](const Probes& probes, auto mend) {
      Misreading mended = reading_;
      mend(mended);
      return those(probes, [&](const Probe& probe) { return !predicts(mended, probe); });
    };
    if (all(counts, &Probe::passes)) list_.keep("three-turns");
    if (reading_.turns != kContestTurns) {
      break_with(
          "three-turns",
          worded({"It plays {0} turn<s>, not 3: with four pairs to take, it scores {0} of them.",
                  "3턴이 아니라 {0}턴을 둡니다. 두 대짜리 무리가 넷 있으면 그중 {0}개의 "
                  "점수를 셉니다."},
                 reading_.turns),
          {counts.rbegin(), counts.rend()});
    }
    if (!reading_.singles) {
      break_with(
          "groups",
          worded({"It never takes a lone car: where all the colours differ it gives 0, not 6.",
                  "혼자 있는 차는 고르지 않습니다. 색이 모두 다른 판에서 6 대신 0을 냅니다."}),
          counts);
    } else if (reading_.corners_join) {
      break_with("groups",
                 worded({"It joins cars that touch only at a corner.",
                         "대각선으로만 닿은 차도 한 무리로 묶습니다."}),
                 changed_by(shapes, [](Misreading& it) { it.corners_join = false; }));
    } else if (reading_.steps.size() < 4) {
      break_with(
          "groups",
          worded({"It splits groups, just as a search does that spreads in only {0} of the four "
                  "directions.",
                  "네 방향 중 {0}방향으로만 탐색할 때와 똑같이 무리를 쪼갭니다."},
                 reading_.steps.size()),
          changed_by(shapes, [](Misreading& it) { it.steps = "ULRD"; }));
    }
    if (all(shapes, &Probe::passes) &&
        all(solution_.run(boards_of_three_groups()), &Probe::passes)) {
      list_.keep("groups");
      list_.keep("score");
    }
    if (reading_.gain == kGains.front()) return;
    for (std::size_t at = 0; at < figures.size() && !list_.is_broken("score"); ++at) {
      const Box box = bounding_box(figures[at]);
      const Score gain = reading_.gain(std::ssize(figures[at]), box.rows(), box.cols());
      break_score(figures[at], gain, shapes[at]);
    }
  }

  void break_score(const Figure& figure, Score gain, const Probe& probe) {
    const Box box = bounding_box(figure);
    const Score right = std::ssize(figure) + box.rows() * box.cols();
    if (gain == right) return;
    break_with(
        "score",
        worded(
            {"It gives this group of {0} cars {1}, not {2} ({0} cars + a rectangle of {3} x "
             "{4}):{5}",
             "다음 {0}대짜리 무리에 {2}점({0}대 + 직사각형 {3} x {4})이 아니라 {1}점을 줍니다.{5}"},
            figure.size(), gain, right, box.rows(), box.cols(), cases::drawing_of({figure})),
        {probe});
  }

  // No misreading fits, but it is right where every car is alone: three moves of 2.
  void contrast_single_moves(const Probes& counts, const Probes& shapes,
                             const std::vector<Figure>& figures) {
    const Score lone = counts.front().right;
    Probes pairs;
    for (std::size_t at = 0; at < figures.size(); ++at) {
      const Box box = bounding_box(figures[at]);
      if (box.rows() * box.cols() == 2) pairs.push_back(shapes[at]);
    }
    const auto is_overlooked = [&](const Probe& probe) {
      return probe.is_low() && probe.given == lone;
    };
    const auto is_clear = [&](const Probe& probe) {
      return probe.passes() || is_overlooked(probe);
    };
    const Probes across(pairs.begin(), pairs.begin() + pairs.size() / 2);
    const Probes down(pairs.begin() + across.size(), pairs.end());
    const auto is_patchy = [&](const Probes& some) {
      return !all(some, &Probe::passes) && !all(some, is_overlooked);
    };
    if (all(pairs, is_clear) && (is_patchy(across) || is_patchy(down))) {
      return break_with(
          "looks-ahead",
          worded({"It does not try every move: it takes the one pair of cars in {0} of {1} "
                  "places, and overlooks it in the rest.",
                  "모든 수를 시도하지 않습니다. 하나뿐인 두 대짜리 무리를 {1}곳 중 "
                  "{0}곳에서만 찾습니다."},
                 those(pairs, &Probe::passes).size(), pairs.size()),
          pairs);
    }
    if (all(shapes, &Probe::passes) &&
        all(counts, [](auto& one) { return one.passes() || one.is_low(); })) {
      return break_with(
          "looks-ahead",
          worded({"It finds any one group, but not the best play where there are several, "
                  "though no car needs to fall.",
                  "무리가 하나일 때는 찾지만, 여럿일 때는 차가 떨어질 필요가 없는데도 "
                  "최선의 수순을 놓칩니다."}),
          counts);
    }
    // An answer that is too low might be that of a split group, but not one that is too high. Nor
    // can pairs and lone cars, which earn even scores, add up to an odd one.
    for (std::size_t at = 0; at < figures.size(); ++at) {
      if (!shapes[at].fails() || shapes[at].crashed || figures[at].size() > 3) continue;
      const Box box = bounding_box(figures[at]);
      const Score right = std::ssize(figures[at]) + box.rows() * box.cols();
      const bool is_one_move = shapes[at].right == lone - 2 + right;
      const bool is_joined = box.rows() * box.cols() < 2 * std::ssize(figures[at]);
      const Score gain = *shapes[at].given - (lone - 2);
      if (is_one_move && is_joined && gain > 2 && gain % 2 == 1 && shapes[at].is_low()) {
        return break_score(figures[at], gain, shapes[at]);
      }
    }
  }

  // A bar of cars in the reserve, with and without one of their colour just below it.
  void check_garage_only() {
    std::vector<Table> tables;
    for (int col = 1; col <= kSmallSide; ++col) {
      for (const char* drawing : {"XXX", "XXX/XXX"}) {
        Figure figure = figure_at(drawing, {drawing[3] == '/' ? -1 : 0, 1});
        tables.push_back(garage_showing({figure}));
        figure.push_back({1, col});
        tables.push_back(garage_showing({figure}));
      }
    }
    const Probes probes = solution_.run(std::move(tables));
    const Probes high = those(probes, [&](const Probe& probe) {
      return probe.given > reading_.answers(probe.table).back();
    });
    if (all(probes, &Probe::passes)) return list_.keep("garage-only");
    std::vector<Misreading> readings = entering_the_reserve(reading_);
    if (high.empty() || !fit(readings, probes)) return;
    break_with("garage-only",
               worded({"It counts cars that are still in the reserve as part of a group: it gives "
                       "{0}, not {1}.",
                       "아직 대기 중인 차까지 무리에 넣어, {1} 대신 {0}<을/를> 냅니다."},
                      *high[0].given, high[0].right),
               {high[0]});
  }

  struct Fall {
    Misreading reading;
    Phrase seen;
  };

  [[nodiscard]] std::vector<Fall> wrong_falls() const {
    const auto with = [&](Refill refill, void (*misread)(Table&) = nullptr) {
      Misreading reading = reading_;
      reading.refill = refill;
      reading.misread = misread;
      return reading;
    };
    const Phrase straight{"gaps were filled straight from the reserve, with no car falling",
                          "차가 떨어지지 않고 빈칸이 대기 중인 차로 바로 채워질"};
    return {{with(Refill::nothing_falls), {"no car ever fell", "차가 전혀 떨어지지 않을"}},
            {with(Refill::never), {"the reserve never came in", "대기 중인 차가 들어오지 않을"}},
            {with(Refill::falling, reverse_reserve),
             {"the reserve came in top row first", "대기 중인 차가 맨 윗줄부터 들어올"}},
            {with(Refill::gaps_lowest_first), straight},
            {with(Refill::gaps_highest_first), straight}};
  }

  // Random boards, by what their best play needs: nothing, falling cars, or a poor first move.
  void check_plays() {
    constexpr std::size_t kEach = 14;
    const std::vector<Fall> falls = wrong_falls();
    Misreading greedy = reading_;
    greedy.greedy = true;
    Random random(1);
    std::array<std::vector<Table>, 3> kinds;
    for (int tries = 0; tries < 400 && !all(kinds, [](auto& some) { return some.size() == kEach; });
         ++tries) {
      Table table = garage_showing({{}, {}, {}}, tries % 3 == 0 ? 2 : kSmallSide);
      for (auto& car : table.values()) car = random.one_in(4) ? car : random.between(1, 3);
      const std::vector<Score> best = reading_.answers(table);
      const std::vector<Score> hasty = greedy.answers(table);
      if (hasty != best && hasty.back() == best.back()) continue;
      const auto is_same = [&](const Fall& fall) { return fall.reading.answers(table) == best; };
      auto& kind = kinds[hasty != best ? 2 : all(falls, is_same) ? 0 : 1];
      if (kind.size() < kEach) kind.push_back(std::move(table));
    }
    const Probes still = solution_.run(kinds[0]);
    const Probes falling = solution_.run(kinds[1]);
    const Probes patient = solution_.run(kinds[2]);
    if (!check_gravity(still, falling, falls)) return;

    const Probes wrong = surprises(patient);
    if (all(patient, &Probe::passes)) return list_.keep("looks-ahead");
    const auto is_lower = [&](const Probe& probe) {
      return probe.given && *probe.given < reading_.answers(probe.table).back();
    };
    if (wrong.size() < 2 || !all(wrong, is_lower)) return;
    break_with(
        "looks-ahead",
        worded({"It finds the best play when that takes the biggest gain each turn, but misses "
                "it on {0} of {1} boards where a smaller move must come first.",
                "매 턴 가장 큰 점수를 고르면 되는 판은 맞히지만, 작은 수를 먼저 둬야 하는 판 "
                "{1}개 중 {0}개에서 최선의 수순을 놓칩니다."},
               wrong.size(), patient.size()),
        wrong);
  }

  // Returns whether its falls are understood.
  bool check_gravity(const Probes& still, const Probes& falling, const std::vector<Fall>& falls) {
    const Probes wrong = surprises(falling);
    if (!surprises(still).empty() || still.size() < 5) return false;
    if (all(falling, &Probe::passes)) list_.keep("gravity");
    if (wrong.empty()) return true;
    for (const auto& [reading, seen] : falls) {
      Misreading hasty = reading;
      hasty.greedy = true;
      if (!fit({reading, hasty}, falling)) continue;
      reading_.greedy = false;
      break_with(
          "gravity",
          worded({"On all {0} boards where falling matters, it gives just what it would if {1}.",
                  "차가 떨어지는 것이 중요한 판 {0}개 모두에서, {1} 때와 똑같은 답을 냅니다."},
                 falling.size(), seen),
          wrong);
      return false;
    }
    if (wrong.size() < 3 || !all(wrong, [](auto& one) { return one.given.has_value(); }))
      return false;
    break_with(
        "gravity",
        worded(
            {"It is right on all {0} boards where it does not matter how cars fall, and wrong on "
             "{1} of {2} where it does.",
             "차가 어떻게 떨어지든 상관없는 판 {0}개는 모두 맞히지만, 상관있는 판은 {2}개 중 "
             "{1}개를 틀립니다."},
            still.size(), wrong.size(), falling.size()),
        all(still, &Probe::passes) ? wrong : Probes{});
    return false;
  }

  cases::Prober& solution_;
  cases::Checklist& list_;
  Misreading reading_;  // what is known so far of how the solution plays
};

}  // namespace

std::vector<cases::Rule> rules_to_check() {
  return {
      {"score", {"It gives the cars plus the rectangle.", "차의 수에 직사각형의 넓이를 더합니다."}},
      {"groups",
       {"It joins cars by all four sides, and takes lone cars.",
        "상하좌우로 닿은 차를 묶고, 혼자 있는 차도 고릅니다."}},
      {"garage-only", {"It keeps a group out of the reserve.", "차고 안의 차만 묶습니다."}},
      {"gravity",
       {"It lets cars fall, and the reserve in order.",
        "차가 떨어지고, 대기하던 차가 순서대로 들어옵니다."}},
      {"three-turns", {"It plays exactly three turns.", "정확히 세 턴을 둡니다."}},
      {"looks-ahead", {"It tries every play.", "모든 수순을 시도합니다."}},
      {"large-colours",
       {"It tells all colours up to 10^9 apart.", "10^9까지의 색을 모두 구별합니다."}}};
}

std::vector<Table> rule_boards() { return boards_of_three_groups(); }

void check_rules(cases::Prober& solution, cases::Checklist& checklist) {
  RuleChecks(solution, checklist).run();
}

}  // namespace gridmax::garage
