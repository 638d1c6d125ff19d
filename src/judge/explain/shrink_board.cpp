#include "judge/explain/shrink_board.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/cells.hpp"

namespace gridmax::judge {
namespace {

using cases::Table;

/// Lines `first` to `first + count - 1`.
struct Band {
  int first = 1;
  int count = 0;

  [[nodiscard]] bool holds(int line) const { return first <= line && line < first + count; }
};

Table without(const Table& table, const std::vector<Band>& rows, Band cols) {
  std::vector<std::int64_t> kept;
  for (const Cell cell : cells_of(table)) {
    const auto holds_row = [&](Band band) { return band.holds(cell.row); };
    if (!cols.holds(cell.col) && std::none_of(rows.begin(), rows.end(), holds_row)) {
      kept.push_back(table[cell]);
    }
  }
  const int width = table.cols() - cols.count;
  const int height = static_cast<int>(kept.size()) / width;
  return {height, width, std::move(kept)};
}

// Bands of `count` lines that cover a side, the two at its ends first.
std::vector<Band> bands(int side, int count) {
  std::vector<Band> all{{side - count + 1, count}};
  for (int first = 1; first + count <= side; first += count) all.push_back({first, count});
  return all;
}

/// It works on ranks, where 0 is the least value or the first letter. Each step that it keeps has
/// fewer cells or a smaller sum, so it ends.
class Shrinker {
 public:
  Shrinker(Table table, const ShrinkRules& rules)
      : rules_(rules), limits_(rules.limits), ranks_(std::move(table)) {
    for (auto& value : ranks_.values()) {
      value = limits_.letters.empty()
                  ? value - limits_.least
                  : static_cast<std::int64_t>(limits_.letters.find(static_cast<char>(value)));
    }
  }

  Table finish() {
    for (Table before; before != ranks_ && !rules_.is_time_up();) {
      before = ranks_;
      while (cut_lines()) {
      }
      rename_values();
      clear_stretches();
      merge_values();
      rename_values();
      lower_cells();
    }
    return as_values(ranks_);
  }

 private:
  [[nodiscard]] Table as_values(Table table) const {
    for (auto& rank : table.values()) {
      rank = limits_.letters.empty() ? rank + limits_.least : limits_.letters[rank];
    }
    return table;
  }

  bool adopt(Table ranks) {
    const auto weight = [](const Table& table) {
      const auto values = table.values();
      return std::pair(values.size(),
                       std::accumulate(values.begin(), values.end(), std::int64_t{0}));
    };
    if (weight(ranks) >= weight(ranks_) || rules_.is_time_up()) return false;
    if (!rules_.still_fails(as_values(ranks))) return false;
    ranks_ = std::move(ranks);
    return true;
  }

  template <class Change>
  bool adopt_each(Change change) {
    if (rules_.is_time_up()) return false;
    Table ranks = ranks_;
    std::transform(ranks.values().begin(), ranks.values().end(), ranks.values().begin(), change);
    return adopt(std::move(ranks));
  }

  // A reserve must lose rows too: from its top, or from the same place in each layer.
  bool cut(Band rows, Band cols) {
    if (rules_.is_time_up()) return false;
    const int height = limits_.size_of(ranks_).rows;
    std::vector<Band> in_each_layer;
    in_each_layer.reserve(limits_.layers);
    for (int layer = 0; layer < limits_.layers; ++layer) {
      in_each_layer.push_back({layer * height + rows.first, rows.count});
    }
    const Band top{1, (limits_.layers - 1) * rows.count};
    if (adopt(without(ranks_, {top, in_each_layer.back()}, cols))) return true;
    return limits_.layers > 1 && (adopt(without(ranks_, in_each_layer, cols)) ||
                                  adopt(without(ranks_, {{1, top.count + rows.count}}, cols)));
  }

  bool cut_lines() {
    const auto [rows, cols] = limits_.size_of(ranks_);
    const int spare_rows = rows - limits_.min_side;
    const int spare_cols = cols - limits_.min_side;
    return limits_.square
               ? cut_both(rows, spare_rows)
               : cut_one_way(rows, spare_rows, true) || cut_one_way(cols, spare_cols, false);
  }

  bool cut_both(int side, int spare) {
    for (int count = spare; count > 0; count /= 2) {
      for (const Band rows : few(bands(side, count))) {
        for (const Band cols : few(bands(side, count))) {
          if (cut(rows, cols)) return true;
        }
      }
    }
    return false;
  }

  bool cut_one_way(int side, int spare, bool cuts_rows) {
    for (int count = spare; count > 0; count /= 2) {
      for (const Band band : few(bands(side, count))) {
        if (cuts_rows ? cut(band, {}) : cut({}, band)) return true;
      }
    }
    return false;
  }

  // A failure that needs a large side would otherwise use up the time on every line in turn.
  static std::vector<Band> few(std::vector<Band> all) {
    constexpr std::size_t kMost = 7;
    if (all.size() > kMost) all = {all[0], all[1], all[all.size() / 2]};
    return all;
  }

  [[nodiscard]] std::set<std::int64_t> values_used() const {
    return {ranks_.values().begin(), ranks_.values().end()};
  }

  void rename_values() {
    std::map<std::int64_t, std::int64_t> place;
    for (const auto value : values_used()) place.emplace(value, place.size());
    if (adopt_each([&](auto rank) { return place.at(rank); })) return;
    for (const int divisor : {1000, 100, 10, 3, 2}) {
      while (adopt_each([&](auto rank) { return rank / divisor; })) {
      }
    }
  }

  void clear_stretches() {
    const std::size_t cells = ranks_.values().size();
    for (std::size_t length = cells; length > 0; length /= 2) {
      for (std::size_t first = 0; first < cells && !rules_.is_time_up(); first += length) {
        Table ranks = ranks_;
        std::fill_n(ranks.values().begin() + first, std::min(length, cells - first), 0);
        adopt(std::move(ranks));
      }
    }
  }

  void merge_values() {
    constexpr int kMostTargets = 4;
    for (const auto from : values_used()) {
      for (int tried = 0; const auto to : values_used()) {
        if (to >= from || tried++ == kMostTargets || rules_.is_time_up()) break;
        if (adopt_each([&](auto rank) { return rank == from ? to : rank; })) break;
      }
    }
  }

  void lower_cells() {
    for (const Cell cell : cells_of(ranks_)) {
      for (std::int64_t step = ranks_[cell] - 1; step > 0 && !rules_.is_time_up();) {
        Table ranks = ranks_;
        ranks[cell] -= step;
        step = adopt(std::move(ranks)) ? std::min(step, ranks_[cell]) : step / 2;
      }
    }
  }

  const ShrinkRules& rules_;
  const cases::Limits& limits_;
  Table ranks_;
};

}  // namespace

Table shrink_board(Table table, const ShrinkRules& rules) {
  return Shrinker(std::move(table), rules).finish();
}

}  // namespace gridmax::judge
