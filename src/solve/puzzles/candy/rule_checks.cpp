// Answers that are too high come first, since a board that swaps have spoilt proves nothing else.

#include <bit>
#include <set>

#include "base/cells.hpp"
#include "base/formatted.hpp"
#include "base/random.hpp"
#include "solve/puzzles/candy/contest.hpp"
#include "solve/puzzles/candy/figures.hpp"
#include "solve/puzzles/candy/misreading.hpp"

namespace gridmax::candy {
namespace {

using cases::Probe;
using cases::Probes;
using cases::Table;

struct Sighting : PlantedRun {
  Probe probe;
};
using Sightings = std::vector<Sighting>;

bool is_seen(const Sighting& one) { return one.probe.passes(); }
bool is_missed(const Sighting& one) { return one.probe.is_low(); }

/// Boards that need one ability.
struct Need {
  std::string_view rule;
  bool (*holds)(const Sighting& one);
  Phrase runs;
};

constexpr auto kNeeds = std::to_array<Need>(
    {{"swap-across",
      [](const Sighting& it) { return it.swaps_across(); },
      {"runs that need a swap within a row", "좌우로 바꿔야 생기는 줄"}},
     {"swap-down",
      [](const Sighting& it) { return it.swaps_down(); },
      {"runs that need a swap within a column", "위아래로 바꿔야 생기는 줄"}},
     {"run-in-row", [](const Sighting& it) { return !it.is_down; }, {"runs in a row", "가로줄"}},
     {"run-in-column",
      [](const Sighting& it) { return it.is_down; },
      {"runs in a column", "세로줄"}},
     {"swap-along-run",
      [](const Sighting& it) { return it.making == Making::along_its_line; },
      {"runs that are made by a swap in the run's own line",
       "줄과 같은 방향으로 바꿔야 생기는 줄"}},
     {"untouched-run",
      [](const Sighting& it) { return it.making == Making::untouched; },
      {"runs that are there before any swap", "바꾸기 전부터 있는 줄"}},
     {"swap-into-run",
      [](const Sighting& it) { return it.making == Making::from_the_side; },
      {"runs that need a candy from the side", "옆 줄의 사탕을 끌어와야 생기는 줄"}}});
constexpr std::size_t kWaysAndDirections = 4;  // the first needs; the rest are the makings

struct Place {
  Phrase where;
  bool (*holds)(const Sighting& one);
};

constexpr int kLast = kFigureBoardSide;
int along(const Sighting& it, Cell cell) { return it.is_down ? cell.row : cell.col; }
using It = const Sighting&;

constexpr auto kPlaces = std::to_array<Place>({
    {{"the run reaches the end of its line", "줄이 판의 끝까지 갈 때"},
     [](It it) { return along(it, it.run.last) == kLast; }},
    {{"the run starts at the start of its line", "줄이 첫 칸에서 시작할 때"},
     [](It it) { return along(it, it.run.first) == 1; }},
    {{"the run starts after the start of its line", "줄이 첫 칸에서 시작하지 않을 때"},
     [](It it) { return along(it, it.run.first) > 1; }},
    {{"the run stops short of the end of its line", "줄이 판의 끝에 닿지 않을 때"},
     [](It it) { return along(it, it.run.last) < kLast; }},
    {{"the run reaches the last column", "줄이 마지막 열에 닿을 때"},
     [](It it) { return it.run.last.col == kLast; }},
    {{"the run reaches the last row", "줄이 마지막 행에 닿을 때"},
     [](It it) { return it.run.last.row == kLast; }},
    {{"a run in a row reaches the last column", "가로줄이 마지막 열까지 갈 때"},
     [](It it) { return !it.is_down && it.run.last.col == kLast; }},
    {{"a run in a column reaches the last row", "세로줄이 마지막 행까지 갈 때"},
     [](It it) { return it.is_down && it.run.last.row == kLast; }},
    {{"the run lies in the last row", "줄이 마지막 행에 있을 때"},
     [](It it) { return it.run.first.row == kLast; }},
    {{"the run lies in the last column", "줄이 마지막 열에 있을 때"},
     [](It it) { return it.run.first.col == kLast; }},
    {{"the run reaches the first row", "줄이 첫 행에 닿을 때"},
     [](It it) { return it.run.first.row == 1; }},
    {{"the run reaches the first column", "줄이 첫 열에 닿을 때"},
     [](It it) { return it.run.first.col == 1; }},
    {{"the swap lies in the last row", "마지막 행 안에서 바꿀 때"},
     [](It it) { return it.swap && it.swap->first.row == kLast; }},
    {{"the swap lies in the last column", "마지막 열 안에서 바꿀 때"},
     [](It it) { return it.swap && it.swap->first.col == kLast; }},
    {{"the swap touches the last row", "마지막 행의 사탕을 바꿀 때"},
     [](It it) { return it.swap && it.swap->last.row == kLast; }},
    {{"the swap touches the last column", "마지막 열의 사탕을 바꿀 때"},
     [](It it) { return it.swap && it.swap->last.col == kLast; }},
    {{"the swap touches the first row", "첫 행의 사탕을 바꿀 때"},
     [](It it) { return it.swap && it.swap->first.row == 1; }},
    {{"the swap touches the first column", "첫 열의 사탕을 바꿀 때"},
     [](It it) { return it.swap && it.swap->first.col == 1; }},
    {{"the swap starts on the diagonal", "대각선 위의 칸에서 바꿀 때"},
     [](It it) { return it.swap && it.swap->first.row == it.swap->first.col; }},
});

/// Two parts, which a solution may wrongly make one run of.
struct Lure {
  std::string_view rule;
  std::vector<Cell> one;
  std::vector<Cell> other;
  Phrase seen;
};

std::vector<Lure> lures() {
  const auto three = [](Cell corner) { return figure_drawn("XXX", corner); };
  const Phrase carried{
      "It carries its count from the end of one line into the start of the next, and gives {0}, "
      "not {1}.",
      "한 줄의 끝에서 세던 개수를 다음 줄의 처음까지 이어 세어, {1} 대신 {0}<을/를> 냅니다."};
  const Phrase far{
      "It gains from a candy that no one swap can bring into the run: it gives {0}, not {1}.",
      "한 번 바꿔서는 가져올 수 없는 사탕까지 줄에 넣어, {1} 대신 {0}<을/를> 냅니다."};
  return {{"unbroken-runs",
           three({4, 1}),
           three({4, 6}),
           {"It counts on past a candy of another colour: for CCC..CCC in one line it gives {0}, "
            "not {1}.",
            "색이 바뀌어도 이어서 셉니다. 한 줄에 CCC..CCC가 있으면 {1} 대신 {0}<을/를> 냅니다."}},
          {"unbroken-runs", three({4, 6}), three({5, 1}), carried},
          {"unbroken-runs", three({8, 6}), figure_drawn("X/X/X", {1, 1}), carried},
          {"unbroken-runs", three({4, 6}), figure_drawn("X/X/X", {1, 4}), carried},
          {"unbroken-runs",
           three({3, 2}),
           figure_drawn("X/X/X", {4, 4}),
           {"It counts candies that turn a corner as one run, and gives {0}, not {1}.",
            "꺾여서 이어진 사탕도 한 줄로 세어, {1} 대신 {0}<을/를> 냅니다."}},
          {"one-swap", figure_drawn("XX.XX", {4, 2}), {{3, 3}, {5, 5}}, far},
          {"one-swap", figure_drawn("XX.XX", {1, 2}), {{8, 4}}, far},
          {"one-swap", figure_drawn("XX.XX", {4, 2}), {{7, 8}}, far}};
}

std::vector<Table> mixed_boards() {
  Random random(1);
  std::vector<Table> tables;
  for (int count = 0; count < 36; ++count) {
    Table& table = tables.emplace_back(4 + count % 4, 4 + count % 4);
    for (auto& candy : table.values()) candy = u8"CPZY"[random.between(0, 2 + count % 3 / 2)];
  }
  return tables;
}

// The usual styles of a program that does not undo its swaps, with or without other mistakes.
std::vector<Misreading> spoilers() {
  using Way = Misreading::Way;
  std::vector<Misreading> models;
  for (const char* passes : {"RD", "DR", "R|D", "D|R", "Rd", "dR", "R", "D", "UDLR", "LRUD", "RDLU",
                             "DRUL", "RLDU", "DURL", "URDL", "ULDR", "LU", "UL"}) {
    for (int style = 0; style < 4 * 3 * 3 * 3 * 2; ++style) {
      models.push_back({.passes = passes,
                        .swaps_equal_colours = style % 2 == 1,
                        .measures_first = style / 2 % 2 == 1,
                        .scope = static_cast<Misreading::Scope>(style / 4 % 3),
                        .measures = static_cast<Way>(3 - style / 12 % 3),
                        .leaves_swaps = static_cast<Way>(3 - style / 36 % 3),
                        .drops_last_run = style < 108 ? Way::neither : Way::both});
    }
  }
  return models;
}

class RuleChecks {
 public:
  RuleChecks(cases::Prober& solution, cases::Checklist& list) : solution_(solution), list_(list) {}

  void run() {
    const Probes mixed = solution_.run(mixed_boards());
    if (leaves_swaps(mixed)) return;
    const bool resists_lures = check_lures();
    const bool overcounts = list_.is_broken("unbroken-runs");
    const bool is_ever_high = !those(mixed, &Probe::is_high).empty();
    if (is_ever_high && !overcounts && !list_.is_broken("one-swap")) return;

    const Probe quiet = solution_.run({board_showing({}, false)}).front();
    if (!quiet.given || *quiet.given > 4) return;
    const Sightings sightings = sight(overcounts);
    if (those(sightings, is_seen).empty()) return;
    check_needs(sightings);
    if (resists_lures && !is_ever_high &&
        !any(sightings, [](It it) { return it.probe.is_high(); })) {
      list_.keep("unbroken-runs");
      list_.keep("one-swap");
    }
  }

 private:
  bool leaves_swaps(const Probes& mixed) {
    const Probes high = those(mixed, &Probe::is_high);
    if (high.size() < 3) return false;
    const auto explains = [&](const Misreading& model) {
      return all(mixed,
                 [&](const Probe& probe) { return probe.given == model.answer(probe.table); });
    };
    if (those(spoilers(), explains).empty()) return false;
    list_.break_with(
        "one-swap",
        worded({"Its swaps pile up: on all {0} boards it gives just what it would if it "
                "did not swap the candies back.",
                "바꾼 사탕이 계속 쌓입니다. 판 {0}개 모두에서 사탕을 되돌려 놓지 않을 "
                "때 나오는 답과 똑같은 답을 냅니다."},
               mixed.size()),
        high.front());
    return true;
  }

  // A lure must work on every background, and its parts must not work alone.
  bool check_lures() {
    constexpr int kPhases = 3;
    const std::vector<Lure> all_lures = lures();
    std::vector<Table> tables;
    for (const Lure& lure : all_lures) {
      std::vector<Cell> both = lure.one;
      both.insert(both.end(), lure.other.begin(), lure.other.end());
      for (const bool is_down : {false, true}) {
        tables.push_back(board_showing(lure.one, is_down));
        tables.push_back(board_showing(lure.other, is_down));
        for (int phase = 0; phase < kPhases; ++phase)
          tables.push_back(board_showing(both, is_down, phase));
      }
    }
    const Probes probes = solution_.run(std::move(tables));
    for (auto group = probes.begin(); group != probes.end(); group += 2 + kPhases) {
      const Lure& lure = all_lures[(group - probes.begin()) / (2 * (2 + kPhases))];
      if (!group[0].given || !group[1].given) continue;
      const Score alone = std::max(*group[0].given, *group[1].given);
      const auto is_lured = [&](const Probe& probe) {
        const bool is_far = lure.rule == "one-swap";
        return probe.is_high() && *probe.given > alone && *probe.given >= 5 &&
               (is_far ? *probe.given == 5 && alone < 4 : *probe.given >= probe.right + 2);
      };
      if (!all(Probes(group + 2, group + 2 + kPhases), is_lured)) continue;
      list_.break_with(lure.rule, worded(lure.seen, *group[2].given, group[2].right), group[2]);
    }
    return all(probes, &Probe::passes);
  }

  // One that counts past a gap gets a run along its own line right without any swap.
  Sightings sight(bool overcounts) {
    std::vector<PlantedRun> runs = planted_runs();
    std::erase_if(runs,
                  [&](auto& run) { return overcounts && run.making == Making::along_its_line; });
    std::vector<Table> tables;
    tables.reserve(runs.size());
    for (const PlantedRun& run : runs) tables.push_back(run.table);
    Sightings sightings;
    for (Probe& probe : solution_.run(std::move(tables))) {
      sightings.push_back({std::move(runs[sightings.size()]), std::move(probe)});
    }
    return sightings;
  }

  // A form is lost if it is missed at every place. The fewest needs that account for the lost
  // forms are broken; a form that is only sometimes missed is a matter of place.
  void check_needs(const Sightings& sightings) {
    const auto is_lost = [&](const Sighting& one) {
      return all(sightings, [&](It it) {
        return it.form != one.form || it.is_down != one.is_down || is_missed(it);
      });
    };
    const Sightings lost = those(sightings, is_lost);
    std::vector<const Need*> unmet;
    for (const Need& need : kNeeds) {
      const Sightings needing = those(sightings, need.holds);
      if (!needing.empty() && all(needing, is_missed) && need.rule != "swap-into-run")
        unmet.push_back(&need);
    }
    const auto is_covered = [](It it, const std::vector<const Need*>& needs, const Need* but) {
      return !all(needs, [&](const Need* need) { return need == but || !need->holds(it); });
    };
    for (const Need* need : std::vector(unmet.rbegin(), unmet.rend())) {
      if (all(those(sightings, need->holds), [&](It it) { return is_covered(it, unmet, need); })) {
        std::erase(unmet, need);
      }
    }
    const Sightings rest = those(sightings, [&](It it) { return !is_covered(it, unmet, nullptr); });
    for (const Need* need : unmet) {
      const Sightings own =
          those(lost, [&](It it) { return need->holds(it) && !is_covered(it, unmet, need); });
      list_.break_with(
          need->rule,
          worded({"It sees none of {0} {1}, though it sees {2} other<s>.",
                  "다른 줄 {2}개는 찾지만, {1} {0}개는 하나도 찾지 못합니다."},
                 those(sightings, need->holds).size(), need->runs, those(rest, is_seen).size()),
          own[own.size() / 2].probe);
    }
    // A run that fills its line is also one that reaches both edges.
    const bool sees_full_lines =
        all(rest, [&](It it) { return !it.fills_line || !it.swap || !is_lost(it); });
    const auto is_kind_of_run = [&](It it) {
      return is_lost(it) && (!it.fills_line || (sees_full_lines && !it.swap));
    };
    check_makings(those(rest, is_kind_of_run), rest);
    check_places(those(rest, std::not_fn(is_kind_of_run)));
    for (const Need& need : kNeeds) {
      const Sightings needing = those(rest, need.holds);
      const auto is_seen_somewhere = [&](It one) {
        return any(needing, [&](It it) {
          return it.form == one.form && it.is_down == one.is_down && is_seen(it);
        });
      };
      // A form that another broken rule hides has not been passed.
      if (!needing.empty() && all(those(sightings, need.holds), is_seen_somewhere))
        list_.keep(need.rule);
    }
  }

  void check_makings(const Sightings& lost, const Sightings& rest) {
    for (const Need& need : std::span(kNeeds).subspan(kWaysAndDirections)) {
      const Sightings own = those(lost, need.holds);
      if (own.empty()) continue;
      const Sighting& example = own[own.size() / 2];
      std::vector<Cell> figure;
      for (const Cell cell : cells_of(example.table)) {
        if (example.table[cell] == 'C') figure.push_back(cell);
      }
      list_.break_with(
          need.rule,
          worded(example.fills_line
                     ? Phrase{"It misses {0} of {1} {2}: a line that is all one colour, "
                              "wherever it lies.",
                              "{2} {1}개 중 {0}개를 놓칩니다. 한 줄 전체가 같은 색이면 "
                              "어디에 있든 놓칩니다."}
                     : Phrase{"It misses {0} of {1} {2}; this one, wherever it lies:{3}",
                              "{2} {1}개 중 {0}개를 놓칩니다. 다음 모양은 어디에 있든 "
                              "놓칩니다.{3}"},
                 own.size(), those(rest, need.holds).size(), need.runs,
                 cases::drawing_of({figure})),
          example.probe);
    }
  }

  void check_places(const Sightings& sightings) {
    Sightings left = those(sightings, is_missed);
    if (all(sightings, is_seen)) list_.keep("every-place");
    if (left.empty()) return;
    const Sighting example = left.front();
    const std::size_t missed = left.size();
    std::vector<Phrase> places;
    while (!left.empty() && places.size() < 3) {
      const Place* best = nullptr;
      std::size_t most = 0;
      for (const Place& place : kPlaces) {
        const std::size_t count = those(left, place.holds).size();
        if (count > most && all(those(sightings, place.holds), is_missed))
          best = &place, most = count;
      }
      if (best == nullptr) break;
      places.push_back(best->where);
      std::erase_if(left, best->holds);
    }
    list_.break_with(
        "every-place",
        left.empty()
            ? worded({"It sees runs elsewhere, but none of the {0} where {1}.",
                      "다른 자리의 줄은 찾지만, {1}에는 {0}개를 모두 놓칩니다."},
                     missed, cases::any_one_of(places))
            : worded({"It misses {0} of {1} runs that it sees in other places, such as the one "
                      "from row {2}, column {3} to row {4}, column {5} of an 8 x 8 board.",
                      "다른 자리에서는 찾는 줄 {1}개 중 {0}개를 놓칩니다. 8 x 8 판의 {2}행 "
                      "{3}열부터 {4}행 {5}열까지의 줄이 그렇습니다."},
                     missed, sightings.size(), left[0].run.first.row, left[0].run.first.col,
                     left[0].run.last.row, left[0].run.last.col),
        left.empty() ? example.probe : left[0].probe);
  }

  cases::Prober& solution_;
  cases::Checklist& list_;
};

}  // namespace

std::vector<cases::Rule> rules_to_check() {
  return {
      {"swap-across", {"It tries swaps within a row.", "좌우로 바꿔 봅니다."}},
      {"swap-down", {"It tries swaps within a column.", "위아래로 바꿔 봅니다."}},
      {"run-in-row", {"It measures runs in rows.", "가로줄을 셉니다."}},
      {"run-in-column", {"It measures runs in columns.", "세로줄을 셉니다."}},
      {"swap-into-run",
       {"It sees a run that gets a candy from the side.",
        "옆 줄의 사탕을 끌어와 생기는 줄을 찾습니다."}},
      {"swap-along-run",
       {"It sees a run made by a swap in its own line.",
        "줄과 같은 방향으로 바꿔 생기는 줄을 찾습니다."}},
      {"untouched-run",
       {"It sees a run that no swap needs to touch.", "바꾸기 전부터 있는 줄을 찾습니다."}},
      {"every-place",
       {"It sees swaps and runs at every edge, corner and offset.",
        "가장자리와 구석을 비롯해 어느 자리에서나 줄을 찾습니다."}},
      {"unbroken-runs",
       {"It counts only neighbours of one colour in one line.",
        "한 줄로 이어진 같은 색만 셉니다."}},
      {"one-swap",
       {"It gains from one swap of neighbours, and no more.", "이웃한 사탕을 한 번만 바꿉니다."}}};
}

// Each form of a run in each direction, at one of its places; and each lure.
std::vector<Table> rule_boards() {
  std::vector<Table> tables;
  std::set<std::pair<int, bool>> forms;
  for (const PlantedRun& run : planted_runs()) {
    if (forms.emplace(run.form, run.is_down).second) tables.push_back(run.table);
  }
  for (Lure lure : lures()) {
    append(lure.one, lure.other);
    for (const bool is_down : {false, true}) tables.push_back(board_showing(lure.one, is_down));
  }
  return tables;
}

void check_rules(cases::Prober& solution, cases::Checklist& checklist) {
  RuleChecks(solution, checklist).run();
}

}  // namespace gridmax::candy
