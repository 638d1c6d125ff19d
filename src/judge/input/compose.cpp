#include "judge/input/compose.hpp"

#include <bitset>
#include <set>
#include <utility>

#include "base/hash.hpp"
#include "base/key_set.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "judge/input/edges.hpp"

namespace gridmax::format {
namespace {

using Kind = Node::Kind;
using Values = std::vector<std::int64_t>;

constexpr std::int64_t kMostValues = 4'200'000;
constexpr std::size_t kMostBytes = 30'000'000;

std::int64_t between(std::int64_t least, std::int64_t most, std::uint64_t chance) {
  return least + static_cast<std::int64_t>(chance % static_cast<std::uint64_t>(most - least + 1));
}

// Lone values are spread from the first cell to the last, so that a start is far from its goal.
std::optional<std::int64_t> value_fixed_at(const Traits& traits, const Scope& place) {
  for (const auto& [spot, value] : traits.fixed) {
    if (is_at(spot, place)) return value;
  }
  const std::int64_t count = std::ssize(traits.lone_values);
  const std::int64_t margin = traits.fixed.contains(Spot::border) ? place.columns + 1 : 0;
  const std::int64_t last = place.rows * place.columns - 1 - 2 * margin;
  const std::int64_t cell = place.row * place.columns + place.column - margin;
  for (std::int64_t at = 0; at < count; ++at) {
    if (cell == (at == 0 ? 0 : at == 1 ? last : at - 1)) return traits.lone_values[at];
  }
  return std::nullopt;
}

class Composer {
 public:
  Composer(const Format& format, const Blueprint& blueprint)
      : format_(format), blueprint_(blueprint), random_(blueprint.seed), columns_(kMostNodes) {}

  std::optional<std::string> run() {
    return write(format_.grammar, 0, 1) ? std::optional(std::move(out_.text)) : std::nullopt;
  }

 private:
  // `turn` is of the nearest repeat around the nodes.
  bool write(std::span<const Node> nodes, std::int64_t turn, std::int64_t turns) {
    for (const Node& node : nodes) {
      const Traits& traits = format_.traits[node.id];
      if (node.repeats()) {
        if (!write_repeat(node)) return false;
      } else if (node.kind == Kind::line_end) {
        out_.print(node, 0);
      } else if (node.has_value()) {
        if (!traits.was_seen()) return false;
        out_.print(node, scope_.values[node.id] = on_step(node.id, value_of(node, turn, turns)));
      } else {
        if (traits.terms.empty()) return false;
        const std::string& term = term_for(node);
        out_.print(node, 0, term);
        if (node.kind == Kind::choice && !write(node.branch(term)->body, turn, turns)) return false;
      }
      if (node.kind == Kind::number || node.kind == Kind::term) ++values_;
    }
    return values_ <= kMostValues && out_.text.size() <= kMostBytes;
  }

  const std::string& term_for(const Node& node) {
    const std::vector<std::string>& terms = format_.traits[node.id].terms;
    if (node.kind != Kind::choice || blueprint_.branches == ~0U)
      return terms[random_.next() % terms.size()];
    for (int tries = 0;; ++tries) {
      const std::size_t branch = random_.next() % node.body.size();
      if ((blueprint_.branches >> branch & 1) != 0 || tries == 30) return node.body[branch].tag;
    }
  }

  [[nodiscard]] std::int64_t on_step(int id, std::int64_t value) const {
    const Domain& domain = blueprint_.nodes[id];
    if (domain.step == 1 || format_.traits[id].is_count ||
        (value - format_.traits[id].least) % 2 == 0)
      return value;
    return value > domain.least ? value - 1 : value + 1;
  }

  [[nodiscard]] std::int64_t bottom_of(int id) const {
    return blueprint_.nodes[id].has_floor ? format_.traits[id].bottom_in(scope_) : INT64_MIN;
  }

  std::int64_t free_turns(const Node& repeat) {
    const Traits& traits = format_.traits[repeat.id];
    const std::int64_t turns =
        std::min(blueprint_.nodes[repeat.id].pinned.value_or(usual(traits, random_.next())),
                 top_of(repeat.id));
    return std::max(turns, traits.least_edges_in(scope_));
  }

  bool write_repeat(const Node& repeat) {
    const Traits& traits = format_.traits[repeat.id];
    if (!traits.was_seen()) return false;
    const std::int64_t turns = repeat.count.is_free ? free_turns(repeat) : repeat.count.in(scope_);
    if (turns < 0 || turns > (repeat.kind == Kind::letters ? 4 : 1) * kMostValues) return false;
    if (repeat.kind == Kind::letters && turns > 0) out_.start_token();
    if (blueprint_.style == Style::copied && !traits.rows.empty()) return copy(traits.rows, turns);
    const bool is_any_word = repeat.count.is_free && turns <= traits.most;
    if (blueprint_.style == Style::copied && is_any_word && !traits.terms.empty())
      return copy(traits.terms, 1);
    for (const Node& node : repeat.body) columns_[node.id] = column_for(node, turns);
    const bool is_laid = lay_edges(repeat, turns) || lay_cells(repeat, turns);
    const bool avoids_repeats = traits.has_distinct_rows && !is_laid && !blueprint_.repeats_values;
    KeySet rows;
    return for_each_turn(repeat, turns, scope_, [&](std::int64_t turn) {
      constexpr int kMostTries = 30;
      const std::size_t start = out_.text.size();
      for (int tries = 0;; ++tries) {
        is_retry_ = tries > 0;
        if (!write(repeat.body, turn, turns)) return false;
        if (!avoids_repeats || tries == kMostTries || is_crowded_) return true;
        if (rows.insert(hash_bytes(&out_.text[start], out_.text.size() - start))) return true;
        is_crowded_ = tries + 1 == kMostTries;
        out_.text.resize(start);
        values_ -= std::ssize(repeat.body) - 1;
      }
    });
  }

  // None comes twice while there are others, since a problem may forbid that.
  bool copy(const std::vector<std::string>& texts, std::int64_t count) {
    std::set<std::string_view> taken;
    std::size_t& different = different_texts_[&texts];
    if (different == 0) different = std::set(texts.begin(), texts.end()).size();
    while (count > 0 && out_.text.size() <= kMostBytes) {
      const std::string& text = texts[random_.next() % texts.size()];
      if (taken.size() < different && !taken.insert(text).second) continue;
      out_.text += text;
      --count;
    }
    return count == 0;
  }

  bool lay_edges(const Node& table, std::int64_t turns) {
    const int vertices = format_.traits[table.id].vertices;
    if (table.kind != Kind::lines || vertices == kNone) return false;
    const auto [first, second] = format_.ends_in(table, vertices).value();
    const int one = table.body[first].id;
    const int other = table.body[second].id;
    const std::int64_t size = scope_.values[vertices];
    if (!blueprint_.nodes[one].is_bounded || !blueprint_.nodes[other].is_bounded || size < 0 ||
        size > 1'000'000'000)
      return false;
    const auto is_from_zero = [&](int id) {
      return format_.traits[id].least <= 0 && format_.traits[id].bound_plus < 0;
    };
    const int base = is_from_zero(one) || is_from_zero(other) ? 0 : 1;
    const bool falls = format_.traits[one].least > format_.traits[other].least;
    columns_[one].clear();
    columns_[other].clear();
    for (const auto& [from, to] :
         edges_for(format_.traits[table.id], size, turns, blueprint_.style, random_)) {
      columns_[one].push_back(base + (falls ? to : from));
      columns_[other].push_back(base + (falls ? from : to));
    }
    return true;
  }

  // Things on a grid, each on a cell of its own.
  bool lay_cells(const Node& table, std::int64_t turns) {
    if (table.kind != Kind::lines || !format_.traits[table.id].has_distinct_cells) return false;
    const std::array ids{table.body[0].id, table.body[1].id};
    std::array<std::int64_t, 2> sides{};
    for (const int axis : {0, 1})
      sides[axis] = std::min(format_.traits[ids[axis]].top_in(scope_), kMostValues) -
                    format_.traits[ids[axis]].least + 1;
    const std::int64_t stretch = turns == 0 || sides[0] < 1 ? 0 : sides[0] * sides[1] / turns;
    if (stretch < 1) return false;
    Values cells;
    for (std::int64_t turn = 0; turn < turns; ++turn)
      cells.push_back(turn * stretch + between(0, stretch - 1, random_.next()));
    random_.shuffle(cells);
    for (const int axis : {0, 1}) {
      columns_[ids[axis]].clear();
      for (const std::int64_t cell : cells)
        columns_[ids[axis]].push_back(format_.traits[ids[axis]].least +
                                      (axis == 0 ? cell / sides[1] : cell % sides[1]));
    }
    return true;
  }

  [[nodiscard]] std::int64_t top_of(int id) const {
    return blueprint_.nodes[id].is_bounded ? format_.traits[id].top_of_new_in(scope_) : INT64_MAX;
  }

  // For a list whose values depend on each other. Empty for any other.
  Values column_for(const Node& node, std::int64_t turns) {
    const Traits& traits = format_.traits[node.id];
    const Domain& domain = blueprint_.nodes[node.id];
    const Style style = blueprint_.style;
    if (node.kind != Kind::number || !traits.is_listed || traits.is_count || turns == 0) return {};
    const bool is_by_cell =
        style == Style::zero || style == Style::winding || style == Style::unwinding;
    const bool is_distinct = traits.is_distinct && !blueprint_.repeats_values;
    int direction = style == Style::rising ? 1 : style == Style::falling ? -1 : 0;
    if (traits.direction != 0) direction = traits.direction;
    if (is_by_cell || (!is_distinct && direction == 0) || (traits.behind && !is_distinct))
      return {};

    const bool is_in_row = traits.bound != kNone && format_.traits[traits.bound].is_listed;
    std::int64_t most = std::min(domain.most, is_in_row ? INT64_MAX : top_of(node.id));
    std::int64_t least = std::min(domain.least, most);
    const std::int64_t room = is_distinct ? turns - 1 : 0;
    if (domain.pinned) {
      (*domain.pinned > traits.least ? most : least) = *domain.pinned;
      *domain.pinned > traits.least ? least = most - room : most = least + room;
    } else if (style == Style::high || style == Style::far) {
      least = std::max(least, most - room);
    } else if (style == Style::low || style == Style::usual) {
      most = std::min(most, std::max(least + room, style == Style::usual ? traits.most : least));
    }
    Values values;
    const std::int64_t width = (most - least + 1) / turns;  // each value has a stretch of its own
    for (std::int64_t turn = 0; turn < turns; ++turn) {
      values.push_back(width > 0 ? least + turn * width + between(0, width - 1, random_.next())
                                 : least + turn * (most - least + 1) / turns);
    }
    if (direction == 0) random_.shuffle(values);
    if (direction < 0) std::reverse(values.begin(), values.end());
    return values;
  }

  static std::int64_t usual(const Traits& traits, std::uint64_t chance) {
    return traits.values[chance % traits.values.size()];
  }

  std::int64_t value_of(const Node& node, std::int64_t turn, std::int64_t turns) {
    const Traits& traits = format_.traits[node.id];
    const Domain& domain = blueprint_.nodes[node.id];
    if (!domain.quotas.empty() && is_at(Spot::first, scope_)) scatter(node.id);
    if (const auto value = value_fixed_at(traits, scope_)) return *value;
    if (const auto letter = traits.affix_at(scope_)) return *letter;
    if (traits.barred.empty() && domain.quotas.empty()) return free_value_of(node, turn, turns);
    const auto scattered = scattered_.find({scope_.row, scope_.column});
    if (!domain.quotas.empty() && scattered != scattered_.end()) return scattered->second;
    return symbol_allowed_here(node.id, free_value_of(node, turn, turns));
  }

  std::int64_t free_value_of(const Node& node, std::int64_t turn, std::int64_t turns) {
    const Traits& traits = format_.traits[node.id];
    const Domain& domain = blueprint_.nodes[node.id];
    if (turn < std::ssize(columns_[node.id]) && !is_retry_)
      return std::max(columns_[node.id][turn], bottom_of(node.id));

    std::int64_t top = top_of(node.id);
    if (traits.behind && domain.is_bounded) top = std::min(top, turn + *traits.behind);
    std::int64_t bottom = bottom_of(node.id);
    if (traits.is_count && traits.is_connected) bottom = traits.least_edges_in(scope_);
    const std::int64_t most = std::min(domain.most, top);
    const std::int64_t least = std::min(std::max(domain.least, bottom), most);
    const bool is_pinned =
        domain.pinned && (traits.is_count || !traits.is_listed || !has_come_[node.id]);
    has_come_.set(node.id);
    std::int64_t value = is_pinned ? *domain.pinned : drawn(node, least, most, turn, turns);
    value = std::min(std::max(value, bottom), top);
    if (traits.unlike != kNone && value == scope_.values[traits.unlike])
      value += value > least ? -1 : 1;
    return value;
  }

  // Each value that has a quota gets that many cells of the grid that starts here.
  void scatter(int id) {
    constexpr int kMostTries = 100;
    scattered_.clear();
    Scope place = scope_;
    for (const auto& [value, quota] : blueprint_.nodes[id].quotas) {
      for (std::int64_t left = quota, tries = 0; left > 0 && tries < kMostTries; ++tries) {
        place.row = between(0, place.rows - 1, random_.next());
        place.column = between(0, place.columns - 1, random_.next());
        if (value_fixed_at(format_.traits[id], place) || format_.traits[id].bars(value, place) ||
            !scattered_.try_emplace({place.row, place.column}, value).second)
          continue;
        --left;
        tries = 0;
      }
    }
  }

  // As a start, a goal or a value with a quota is.
  [[nodiscard]] bool is_placed(int id, std::int64_t value) const {
    return format_.traits[id].is_lone(value) || blueprint_.nodes[id].quotas.contains(value);
  }

  // The value itself, or else the next of the grid's symbols, going round.
  [[nodiscard]] std::int64_t symbol_allowed_here(int id, std::int64_t value) const {
    const Traits& traits = format_.traits[id];
    const auto is_allowed = [&](std::int64_t one) {
      return !is_placed(id, one) && !traits.bars(one, scope_);
    };
    for (std::size_t tries = 0; tries < traits.symbols.size() && !is_allowed(value); ++tries) {
      const auto next = traits.symbols.upper_bound(value);
      value = (next == traits.symbols.end() ? traits.symbols.begin() : next)->first;
    }
    return value;
  }

  std::int64_t drawn(const Node& node, std::int64_t least, std::int64_t most, std::int64_t turn,
                     std::int64_t turns) {
    const Traits& traits = format_.traits[node.id];
    const auto [near, far] = std::minmax(scope_.row, scope_.column);
    const std::uint64_t chance =
        traits.is_symmetric ? scramble(blueprint_.seed + (near << 32) + far) : random_.next();
    if (traits.is_count) return usual(traits, chance);
    const Style style = blueprint_.style;
    if ((style == Style::high_walls || style == Style::low_walls) && scope_.columns > 1)
      return in_corridor(node.id);
    if (node.kind == Kind::letter || !traits.lone_values.empty())
      return symbol(node.id, chance, turn, turns);
    switch (is_retry_ ? Style::random : style) {
      case Style::usual:
      case Style::copied:
        return std::clamp(usual(traits, chance), least, most);
      case Style::far:
        if (format_.is_index(traits) && ++indexes_ % 2 == 1) return least;
        [[fallthrough]];
      case Style::high:
        return most;
      case Style::low:
        return least;
      case Style::zero:
        return std::clamp<std::int64_t>(0, least, most);
      case Style::winding:
        return on_winding_path(least, most);
      case Style::unwinding:
        return most - (on_winding_path(least, most) - least);
      case Style::extreme: {
        const std::int64_t gap = std::min<std::int64_t>(chance >> 8 & 3, most - least);
        return chance % 3 == 0 ? least + gap : most - gap;
      }
      case Style::rising:
        if (traits.behind) return most;
        // With a row for each vertex, it may be a parent, and then this makes a path.
        if (format_.is_index(traits) && turns + 1 == most) return std::min(least + turn, most);
        [[fallthrough]];
      default:
        return between(least, most, chance);
    }
  }

  // How far along its row a path is that turns at each side, and takes every other row.
  [[nodiscard]] std::int64_t along_row() const {
    return scope_.row % 4 < 2 ? scope_.column : scope_.columns - 1 - scope_.column;
  }

  // Every other row is a low wall, with a gap at one end, so that there is no short cut.
  [[nodiscard]] std::int64_t on_winding_path(std::int64_t least, std::int64_t most) const {
    const std::int64_t row = scope_.row;
    if (row % 2 == 1 && along_row() + 1 < scope_.columns) return least;
    const std::int64_t gone = row / 2 * (scope_.columns + 1) + along_row() + row % 2;
    return std::min(least + 1 + gone, most);
  }

  // The floor is the commonest value but for the walls'. A third, in the last cell, may be a goal.
  std::int64_t in_corridor(int id) {
    const Traits& traits = format_.traits[id];
    const auto [found, is_new] = corridors_.try_emplace(id);
    auto& [wall, floor, goal] = found->second;
    if (is_new) {
      std::map<std::int64_t, int> counts;
      for (const std::int64_t value : symbols_of(id)) ++counts[value];
      wall = blueprint_.style == Style::low_walls ? counts.begin()->first : counts.rbegin()->first;
      if (counts.size() > 1) counts.erase(wall);
      floor = std::max_element(counts.begin(), counts.end(), [](auto one, auto other) {
                return one.second < other.second;
              })->first;
      if (counts.size() > 1) counts.erase(floor);
      goal = counts.begin()->first;
    }
    if (is_at(Spot::last, scope_)) return goal;
    const int gap = traits.fixed.contains(Spot::border) ? 2 : 1;
    return scope_.row % 2 == 1 && along_row() + gap < scope_.columns ? wall : floor;
  }

  // Those that the samples had, in order, and as often. None of them has cells of its own.
  const Values& symbols_of(int id) {
    const Traits& traits = format_.traits[id];
    Values& symbols = symbols_[id];
    if (!symbols.empty()) return symbols;
    symbols = traits.values;
    std::erase_if(symbols, [&](std::int64_t one) { return is_placed(id, one); });
    if (symbols.empty()) symbols = traits.values;
    std::sort(symbols.begin(), symbols.end());
    // Runs of equal length make brackets match and nest, and no letter comes on two diagonals in a
    // row.
    if (blueprint_.style == Style::rising || blueprint_.style == Style::diagonal)
      symbols.erase(std::unique(symbols.begin(), symbols.end()), symbols.end());
    if (blueprint_.style == Style::one_sign && !traits.is_symmetric)
      symbols = {blueprint_.sign, *std::find_if(symbols.rbegin(), symbols.rend() - 1, is_letter)};
    return symbols;
  }

  std::int64_t symbol(int id, std::uint64_t chance, std::int64_t turn, std::int64_t turns) {
    const Traits& traits = format_.traits[id];
    const Values& symbols = symbols_of(id);
    const std::int64_t count = std::ssize(symbols);
    switch (traits.is_symmetric ? Style::random : blueprint_.style) {
      case Style::high:
        return symbols.back();
      case Style::low:
        return symbols.front();
      case Style::rising:
        return symbols[turn * count / turns];
      case Style::diagonal:
        return symbols[(scope_.row + scope_.column) % count];
      case Style::one_sign:
        return symbols[chance % 2];
      case Style::falling:
        return symbols[count - 1 - turn * count / turns];
      default:
        // A long number must not start with 0.
        return turn == 0 && symbols.front() == '0' && symbols.back() == '9'
                   ? '9'
                   : symbols[chance % count];
    }
  }

  const Format& format_;
  const Blueprint& blueprint_;
  Random random_;
  Scope scope_;
  Printer out_;
  std::vector<Values> columns_;  // by node
  std::map<int, Values> symbols_;
  std::map<int, std::array<std::int64_t, 3>> corridors_;
  std::map<const std::vector<std::string>*, std::size_t> different_texts_;
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> scattered_;  // by row and column
  std::bitset<kMostNodes> has_come_;
  std::int64_t values_ = 0;
  std::int64_t indexes_ = 0;  // that were drawn, and not laid as edges
  bool is_retry_ = false;     // of a row that was there already
  bool is_crowded_ = false;   // so that there is no new row to be found
};

Format without_patterns(Format format) {
  for (Traits& traits : format.traits) {
    traits.is_strongly_connected = false;
    traits.barred.clear();
    traits.prefix = traits.suffix = "";
  }
  return format;
}

}  // namespace

Blueprint blueprint_of(const Format& format) {
  Blueprint blueprint;
  for (const Traits& traits : format.traits)
    blueprint.nodes.push_back(
        {.least = traits.least,
         .most = traits.most,
         .step = traits.was_seen() && traits.steps_by_two() && traits.values.size() >= 12 ? 2 : 1});
  return blueprint;
}

std::optional<std::string> compose(const Format& format, const Blueprint& blueprint) {
  std::optional<std::string> text = blueprint.keeps_patterns
                                        ? Composer(format, blueprint).run()
                                        : Composer(without_patterns(format), blueprint).run();
  if (!text || !format.notation) return text;
  const std::optional<Document> document = parse(format.grammar, *text);
  return document ? std::optional(format.write(*document)) : std::nullopt;
}

}  // namespace gridmax::format
