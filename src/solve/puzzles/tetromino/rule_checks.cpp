// On a board of 1s, a few cells of 1000 show whether a solution adds up just those cells, there.

#include <bit>
#include <set>

#include "base/cells.hpp"
#include "base/formatted.hpp"
#include "base/random.hpp"
#include "solve/puzzles/tetromino/contest.hpp"

namespace gridmax::tetromino {
namespace {

using cases::Probe;
using cases::Probes;
using cases::Table;
using Cells = std::vector<Cell>;

constexpr int kSide = 8;
constexpr Cell kMiddle{3, 3};  // from here, every shape stays two cells from each edge
constexpr std::int64_t kHigh = 1000;
constexpr Score kFourHigh = kContestCells * kHigh;

Table with_cells(Table table, const Cells& cells, Cell corner, std::int64_t value = kHigh) {
  for (const Cell cell : cells)
    table[{cell.row + corner.row - 1, cell.col + corner.col - 1}] = value;
  return table;
}

Table showing(const Cells& cells, Cell corner = kMiddle, Size size = {kSide, kSide}) {
  return with_cells(Table(size.rows, size.cols, 1), cells, corner);
}

Cells high_cells(const Table& table) {
  Cells cells;
  for (const Cell cell : cells_of(table)) {
    if (table[cell] == kHigh) cells.push_back(cell);
  }
  return cells;
}

std::vector<Cells> high_cells(const Probes& probes) {
  std::vector<Cells> sets;
  for (const Probe& probe : probes) sets.push_back(high_cells(probe.table));
  return sets;
}

// No piece covers four high cells, and yet the answer is their sum.
bool counts_non_piece(const Probe& probe) { return probe.is_high() && probe.given == kFourHigh; }

// As many high cells as can be, with no four of them joined.
Table crowded(Random& random) {
  Table table(kSide, kSide, 1);
  for (int tries = 0; tries < 2 * kSide * kSide; ++tries) {
    const int row = random.between(1, kSide);
    Cells joined{{row, random.between(1, kSide)}};
    for (std::size_t next = 0; next < joined.size(); ++next) {
      for (const Cell cell : neighbours(joined[next])) {
        const bool is_new = std::count(joined.begin(), joined.end(), cell) == 0;
        if (is_new && table.contains(cell) && table[cell] == kHigh) joined.push_back(cell);
      }
    }
    if (joined.size() < kContestCells) table[joined.front()] = kHigh;
  }
  return table;
}

// Sets of four cells that are no piece, in the boxes that solutions look through.
std::vector<Table> near_pieces() {
  const Pieces pieces;
  std::set<Cells> sets;
  for (const Size box : {Size{3, 3}, Size{2, 4}, Size{4, 2}}) {
    for (unsigned bits = 0; bits < 1U << box.rows * box.cols; ++bits) {
      if (std::popcount(bits) != kContestCells) continue;
      Cells cells;
      for (int bit = 0; bit < box.rows * box.cols; ++bit) {
        if ((bits >> bit & 1) != 0) cells.push_back({bit / box.cols + 1, bit % box.cols + 1});
      }
      if (bounding_box(cells).first == Cell{1, 1} && !pieces.contains(cells)) sets.insert(cells);
    }
  }
  std::vector<Table> tables;
  tables.reserve(sets.size());
  for (const Cells& cells : sets) tables.push_back(showing(cells));
  return tables;
}

// Where a shape lies each way: against the first edge, in the middle, or against the last.
struct Anchor {
  int down;
  int across;
  Phrase name;

  [[nodiscard]] Cell corner_for(const Shape& shape) const {
    const Box box = bounding_box(shape);
    const auto start = [](int way, int length) {
      return way == 0 ? kMiddle.row : way < 0 ? 1 : kSide - length + 1;
    };
    return {start(down, box.rows()), start(across, box.cols())};
  }
};

class RuleChecks {
 public:
  RuleChecks(cases::Prober& solution, cases::Checklist& list) : solution_(solution), list_(list) {}

  void run() {
    check_only_pieces();
    check_every_shape();
    if (known_.empty()) return;
    check_every_place();
    check_best_of_all();
    check_any_size();
  }

 private:
  void check_only_pieces() {
    const Probes plain = solution_.run({Table(kSide, kSide, 1), Table(kSide, kSide, 7),
                                        showing({{1, 1}}), showing({{1, 1}, {1, 2}})});
    if (!plain[0].given) return;
    if (const Score count = *plain[0].given;
        count > kContestCells && count <= kSide * kSide && plain[1].given == 7 * count) {
      return list_.break_with("only-pieces",
                              worded({"It adds up {0} cells, not 4: on a board of 7s it gives {1}.",
                                      "4칸이 아니라 {0}칸을 더합니다. 7로 가득한 판에서 "
                                      "{1}<을/를> 냅니다."},
                                     count, 7 * count),
                              plain[1]);
    }
    for (const Probe& probe : {plain[2], plain[3]}) {
      if (!plain[0].passes() || !probe.is_high() || *probe.given > kFourHigh) continue;
      if ((*probe.given - kContestCells) % (kHigh - 1) != 0) continue;
      repeats_cells_ = true;
      return list_.break_with(
          "only-pieces",
          worded(
              {"It counts a cell more than once: with {0} cell<s> of 1000 among 1s, it gives {1}.",
               "같은 칸을 두 번 이상 셉니다. 1 사이에 1000이 {0}칸뿐인 판에서 {1}<을/를> 냅니다."},
              high_cells(probe.table).size(), *probe.given),
          probe);
    }

    Random random(1);
    std::vector<Table> tables(24);
    for (Table& table : tables) table = crowded(random);
    const Probes crowds = solution_.run(std::move(tables));
    const auto is_not_high = [](const Probe& probe) { return probe.given && !probe.is_high(); };
    if (all(plain, is_not_high) && all(crowds, is_not_high)) {
      const Probes near = solution_.run(near_pieces());
      if (any(near, counts_non_piece))
        return report_non_pieces(those(near, counts_non_piece).front());
      if (any(crowds, &Probe::passes) && all(near, is_not_high)) list_.keep("only-pieces");
    } else if (const Probes signs = those(crowds, counts_non_piece);
               !signs.empty() && all(plain, is_not_high)) {
      report_non_pieces(signs.front());
    }
  }

  void report_non_pieces(const Probe& crowd) {
    Probes found = those(solution_.run(near_pieces()), counts_non_piece);
    if (found.empty()) found = {thinned(crowd)};
    const std::vector<Cells> sets = high_cells(found);
    if (sets.front().size() > kContestCells) return;
    const Box box = bounding_box(sets.front());
    Phrase seen{"It counts these {0} sets of cells, which are not pieces:{1}",
                "조각이 아닌 다음 {0}가지 모양도 더합니다.{1}"};
    if (sets.front().size() < kContestCells) {
      seen = {"It makes a piece of just these cells, by counting one of them twice:{1}",
              "다음 칸들만 가지고, 한 칸을 두 번 세어 조각을 만듭니다.{1}"};
    } else if (box.rows() == kSide || box.cols() == kSide) {
      seen = {"It joins cells at opposite edges of the board into one piece:{1}",
              "판의 반대쪽 끝에 있는 칸들을 이어서 한 조각으로 셉니다.{1}"};
    } else if (sets.size() == 1) {
      seen = {"It counts this set of cells, which is not a piece:{1}",
              "조각이 아닌 다음 모양도 더합니다.{1}"};
    }
    list_.break_with("only-pieces", worded(seen, sets.size(), cases::drawing_of(sets)), found[0]);
  }

  // Lowers high cells for as long as the answer stays the sum of four of them.
  Probe thinned(Probe probe) {
    for (std::size_t step = 8; step > 0;) {
      const Cells cells = high_cells(probe.table);
      std::vector<Table> tables;
      for (std::size_t first = 0; first < cells.size(); first += step) {
        const Cells some(cells.begin() + first,
                         cells.begin() + std::min(first + step, cells.size()));
        tables.push_back(with_cells(probe.table, some, {1, 1}, 1));
      }
      const Probes thinner = those(solution_.run(std::move(tables)), counts_non_piece);
      thinner.empty() ? void(step /= 2) : void(probe = thinner.front());
    }
    return probe;
  }

  // A shape that is missed at one offset gets three more chances.
  void check_every_shape() {
    const Pieces pieces;
    std::vector<Table> tables;
    for (const Shape& shape : pieces.shapes()) tables.push_back(showing(shape));
    const Probes middle = solution_.run(std::exchange(tables, {}));
    for (const Probe& probe : those(middle, &Probe::passes)) known_.push_back(shape_of(probe));
    if (known_.size() == middle.size() && !repeats_cells_) list_.keep("every-shape");
    if (known_.empty()) return;

    const Probes low = those(middle, &Probe::is_low);
    const Cells offsets{{3, 4}, {4, 3}, {4, 4}};
    for (const Probe& probe : low) {
      for (const Cell corner : offsets) tables.push_back(showing(shape_of(probe), corner));
    }
    const Probes moved = solution_.run(std::move(tables));
    Probes missed;
    for (std::size_t index = 0; index < low.size(); ++index) {
      const Probes again(moved.begin() + index * offsets.size(),
                         moved.begin() + (index + 1) * offsets.size());
      if (all(again, &Probe::is_low)) missed.push_back(low[index]);
      if (!those(again, &Probe::passes).empty()) misplaced_.push_back(low[index]);
    }
    if (missed.empty()) return;
    const bool finds_few = known_.size() < missed.size() && missed.size() > 10;
    list_.break_with(
        "every-shape",
        finds_few
            ? worded(
                  {"It misses {0} of the 19 shapes. In the middle of a board it finds only:{1}",
                   "19가지 모양 중 {0}가지를 놓칩니다. 판 가운데에서 찾는 모양은 이것뿐입니다.{1}"},
                  missed.size(), cases::drawing_of(known_))
            : worded({"It misses {0} of the 19 shapes, even in the middle of a board:{1}",
                      "19가지 모양 중 다음 {0}가지를 판 가운데에서도 놓칩니다.{1}"},
                     missed.size(), cases::drawing_of(high_cells(missed))),
        missed.front());
  }

  static Shape shape_of(const Probe& probe) {
    return Pieces({high_cells(probe.table)}, Orientations::fixed).shapes().front();
  }

  void check_every_place() {
    const std::vector<Anchor> corners{{-1, -1, {"top left", "왼쪽 위"}},
                                      {-1, 1, {"top right", "오른쪽 위"}},
                                      {1, -1, {"bottom left", "왼쪽 아래"}},
                                      {1, 1, {"bottom right", "오른쪽 아래"}}};
    const std::vector<Anchor> edges{{-1, 0, {"top", "위쪽"}},
                                    {1, 0, {"bottom", "아래쪽"}},
                                    {0, -1, {"left", "왼쪽"}},
                                    {0, 1, {"right", "오른쪽"}}};
    const bool has_all_edges = check_anchors(
        edges,
        {"It finds {0} shape<s> in the middle of a board, but misses {1} of them against the "
         "{2} edge:{3}",
         "판 가운데에서는 찾는 {0}가지 모양 중 {1}가지를 {2} 가장자리에 붙으면 놓칩니다.{3}"});
    if (list_.is_broken("every-place")) return;
    const bool has_all_corners = check_anchors(
        corners,
        {"It finds {0} shape<s> in the middle of a board, but misses {1} of them in the {2} "
         "corner:{3}",
         "판 가운데에서는 찾는 {0}가지 모양 중 {1}가지를 {2} 구석에서는 놓칩니다.{3}"});
    std::vector<Table> tables;
    for (std::size_t index = 0; index < known_.size(); ++index) {
      const Cells offsets{{2, 2}, {2, 3}, {3, 2}, {4, 4}, {3, 4}, {4, 3}, {4, 2}};
      tables.push_back(showing(known_[index], offsets[index % offsets.size()]));
    }
    const Probes inner = solution_.run(std::move(tables));
    for (const Probe& probe : those(inner, &Probe::is_low)) misplaced_.push_back(probe);
    if (!misplaced_.empty()) {
      const Cell corner = bounding_box(high_cells(misplaced_[0].table)).first;
      list_.break_with(
          "every-place",
          worded({"It finds this shape elsewhere, but misses it at row {0}, column {1} "
                  "of an 8 x 8 board:{2}",
                  "다음 모양을 다른 자리에서는 찾지만 8 x 8 판의 {0}행 {1}열에서는 "
                  "놓칩니다.{2}"},
                 corner.row, corner.col, cases::drawing_of({shape_of(misplaced_[0])})),
          misplaced_[0]);
    }
    if (has_all_edges && has_all_corners && all(inner, &Probe::passes)) list_.keep("every-place");
  }

  bool check_anchors(const std::vector<Anchor>& anchors, const Phrase& seen) {
    std::vector<Table> tables;
    for (const Anchor& anchor : anchors) {
      for (const Shape& shape : known_) tables.push_back(showing(shape, anchor.corner_for(shape)));
    }
    const Probes probes = solution_.run(std::move(tables));
    std::vector<Phrase> names;
    const Anchor* last_named = nullptr;
    std::set<Shape> missed;
    for (std::size_t index = 0; index < probes.size(); ++index) {
      if (!probes[index].is_low()) continue;
      missed.insert(known_[index % known_.size()]);
      const Anchor* anchor = &anchors[index / known_.size()];
      if (std::exchange(last_named, anchor) != anchor) names.push_back(anchor->name);
    }
    if (!missed.empty()) {
      list_.break_with("every-place",
                       worded(seen, known_.size(), missed.size(), cases::any_one_of(names),
                              cases::drawing_of({missed.begin(), missed.end()})),
                       those(probes, &Probe::is_low).front());
    }
    return all(probes, &Probe::passes);
  }

  // Each decoy is too far off to join the piece, and each board has a twin without it.
  void check_best_of_all() {
    constexpr int kRoomy = 12;
    const auto decoys = std::to_array<Phrase>(
        {{"a larger single cell comes before it", "더 큰 칸 하나가 앞에 있으면"},
         {"a larger single cell comes after it", "더 큰 칸 하나가 뒤에 있으면"},
         {"a piece that is nearly as good comes before it", "조금 작은 조각이 앞에 있으면"},
         {"a piece that is nearly as good comes after it", "조금 작은 조각이 뒤에 있으면"}});
    std::vector<Table> tables;
    for (std::size_t index = 0; index < 3 * decoys.size(); ++index) {
      const Shape& shape = known_[index * 7 % known_.size()];
      const bool is_before = index % 2 == 0;
      const Cell corner = is_before ? Cell{7, 7} : kMiddle;
      const Cell other = is_before ? Cell{2, 2} : Cell{8, 8};
      Table plain = with_cells(Table(kRoomy, kRoomy, 1), shape, corner, 600);
      // A search that gives up on a poor start is drawn off too.
      if (index >= decoys.size()) {
        plain =
            with_cells(plain, {shape[0], shape[3]}, corner, index >= 2 * decoys.size() ? 590 : 300);
      }
      const bool is_single = index % decoys.size() < 2;
      const std::int64_t nearly = index / decoys.size() == 1 ? 449 : 594;
      tables.push_back(plain);
      tables.push_back(is_single ? with_cells(plain, {{1, 1}}, other)
                                 : with_cells(plain, shape, other, nearly));
    }
    const Probes probes = solution_.run(std::move(tables));
    bool is_kept = false;
    for (std::size_t pair = 0; 2 * pair < probes.size(); ++pair) {
      const Probe& lured = probes[2 * pair + 1];
      if (!probes[2 * pair].passes()) continue;
      is_kept = true;
      if (lured.passes()) continue;
      if (!lured.is_low()) return;
      return list_.break_with(
          "best-of-all",
          worded({"It finds the best piece by itself, but gives {0}, not {1}, when {2}.",
                  "정답 조각만 있을 때는 찾지만, {2} {1} 대신 {0}<을/를> 냅니다."},
                 *lured.given, lured.right, decoys[pair % decoys.size()]),
          lured);
    }
    if (is_kept) list_.keep("best-of-all");
  }

  // The piece stays as far from the nearest edges as it was on a board that the solution passed.
  void check_any_size() {
    const Shape& shape = known_.back();
    const auto at_both_ends = [&](Size size) {
      return std::vector{showing(shape, kMiddle, size),
                         showing(shape, {size.rows - kSide + 3, size.cols - kSide + 3}, size)};
    };
    const int most = contest().limits.max_side;
    for (const Size size : {Size{kSide, 20}, Size{20, kSide}, Size{20, 20}, Size{kSide, most},
                            Size{most, kSide}, Size{70, 70}}) {
      const Probes probes = solution_.run(at_both_ends(size));
      if (all(probes, &Probe::passes)) continue;
      const Probes failures = those(probes, &Probe::fails);
      if (failures.empty()) return;
      // A solution that skips offsets, or stays near the edges, might miss it at any size.
      if (!misplaced_.empty() && !failures[0].crashed) return;
      return list_.break_with(
          "any-size",
          worded(
              failures[0].crashed
                  ? Phrase{"It finds a piece on an 8 x 8 board, but crashes on one of {0} x {1}.",
                           "8 x 8 판에서는 조각을 찾지만 {0} x {1} 판에서는 런타임 에러가 납니다."}
                  : Phrase{"It finds a piece on an 8 x 8 board, but not the same piece on one of "
                           "{0} x {1}.",
                           "8 x 8 판에서는 찾는 조각을 {0} x {1} 판에서는 찾지 못합니다."},
              size.rows, size.cols),
          failures[0]);
    }
    // A failure that needs a larger board than these, or none at all, leaves the largest in doubt.
    const std::optional<Size> failure = solution_.smallest_failure();
    if (failure && std::max(failure->rows, failure->cols) <= 20) list_.keep("any-size");
  }

  cases::Prober& solution_;
  cases::Checklist& list_;
  std::vector<Shape> known_;  // that it finds in the middle
  Probes misplaced_;          // inner places where it misses a shape that it finds elsewhere
  bool repeats_cells_ = false;
};

}  // namespace

std::vector<cases::Rule> rules_to_check() {
  return {{"every-shape", {"It finds all 19 shapes.", "19가지 모양을 모두 찾습니다."}},
          {"only-pieces", {"It adds up only cells that are one piece.", "조각인 칸들만 더합니다."}},
          {"every-place",
           {"It finds a shape at every edge, corner and offset.",
            "가장자리와 구석을 비롯해 어느 자리에서나 모양을 찾습니다."}},
          {"any-size",
           {"It copes with tall, wide and large boards.", "길쭉한 판과 큰 판도 처리합니다."}},
          {"best-of-all",
           {"It is not drawn off by a large cell or a good piece.",
            "큰 칸이나 그럴듯한 조각에 속지 않습니다."}}};
}

void check_rules(cases::Prober& solution, cases::Checklist& checklist) {
  RuleChecks(solution, checklist).run();
}

}  // namespace gridmax::tetromino
