#include "judge/input/reduce.hpp"

#include <map>
#include <set>

#include "base/hash.hpp"

namespace gridmax::format {
namespace {

using Reply = Predicate::Reply;

constexpr Slice kEverywhere{0, INT64_MAX};

class Reduction {
 public:
  Reduction(const Format& format, Document document, const Predicate& predicate)
      : format_(format), document_(std::move(document)), predicate_(predicate) {
    const std::string text = format.write(document_);
    replies_[hash_bytes(text.data(), text.size())] = Reply::not_allowed;
  }

  void run() {
    shorten();
    last_run_ = runs_ + predicate_.runs_for_values;
    while (simplify_values()) shorten();
  }

 private:
  Reply offer(Document candidate) {
    if (predicate_.is_spent()) return Reply::passes;
    if (!predicate_.has_validator && !conforms(format_, candidate)) return Reply::not_allowed;
    std::string text = format_.write(candidate);
    const auto [known, is_new] = replies_.try_emplace(hash_bytes(text.data(), text.size()));
    if (!is_new) return known->second == Reply::still_fails ? Reply::not_allowed : known->second;
    known->second = predicate_.ask(std::move(text));
    if (known->second != Reply::not_allowed) ++runs_;
    if (known->second == Reply::still_fails) document_ = std::move(candidate);
    return known->second;
  }

  // A square grid has more ways to lose a slice than a list has.
  [[nodiscard]] std::vector<Slice> slices(const Dimension& dimension, Slice plain) const {
    std::vector<Slice> all{plain};
    for_each_node(format_.grammar, [&](const Node& node) {
      const bool is_square = node.kind == Node::Kind::lines && node.count.of == dimension.node &&
                             node.body.front().count.of == dimension.node;
      if (!is_square || all.size() > 1) return;
      for (const std::int64_t column :
           {plain.begin, std::int64_t{0}, dimension.size - plain.end + plain.begin}) {
        all.push_back({plain.begin, plain.end, column});
        if (node.count.times > 1) all.push_back({plain.begin, plain.end, column, true});
      }
    });
    return all;
  }

  bool try_cut(const Dimension& dimension, std::int64_t begin, std::int64_t end) {
    const auto helps = [&](Slice slice, Reindexing reindexing) {
      if (predicate_.is_spent()) return false;
      Document candidate = document_;
      return cut(format_, candidate, dimension, slice, reindexing) &&
             offer(std::move(candidate)) == Reply::still_fails;
    };
    if (std::any_of(format_.traits.begin(), format_.traits.end(),
                    [&](const Traits& one) { return one.bound == dimension.node; })) {
      return std::any_of(kReindexings.begin(), kReindexings.end(), [&](Reindexing one) {
        return helps({begin, end}, one);
      });
    }
    const std::vector<Slice> all = slices(dimension, {begin, end});
    return std::any_of(all.begin(), all.end(),
                       [&](Slice one) { return helps(one, Reindexing::none); });
  }

  // Halves of every dimension, then quarters, and so on down to single places.
  bool shorten() {
    bool has_helped = false;
    for (std::int64_t pieces = 2, largest = 2; pieces < 2 * largest && !predicate_.is_spent();) {
      bool helps = false;
      largest = 1;
      for (std::size_t at = 0; at < dimensions_of(format_, document_).size(); ++at) {
        helps = shorten(at, pieces) || helps;
        largest = std::max(largest, dimension(at).size);
      }
      has_helped = has_helped || helps;
      if (!helps) pieces *= 2;
    }
    return has_helped;
  }

  [[nodiscard]] Dimension dimension(std::size_t at) const {
    const std::vector<Dimension> all = dimensions_of(format_, document_);
    return at < all.size() ? all[at] : Dimension{kNone, 0, 0};
  }

  bool shorten(std::size_t at, std::int64_t pieces) {
    const Dimension first = dimension(at);
    const std::int64_t length = (first.size + pieces - 1) / pieces;
    const bool may_be_empty = format_.traits[first.node].least <= 0;
    bool has_helped = false;
    for (std::int64_t end = first.size; end > 0 && !predicate_.is_spent(); end -= length) {
      const Dimension now = dimension(at);
      const std::int64_t begin = std::max<std::int64_t>(end - length, 0);
      if (now.node != first.node || (end - begin == now.size && !may_be_empty)) break;
      has_helped = try_cut(now, begin, end) || has_helped;
      // Some problems want an even or an odd count.
      if (!has_helped && length == 1 && end >= 2 && now.size > 2 &&
          format_.traits[first.node].steps_by_two())
        has_helped = try_cut(now, end - 2, end);
      if (has_helped && length == 1) end = std::min(end, dimension(at).size + 1);
    }
    return has_helped;
  }

  [[nodiscard]] bool is_out_of_runs() const { return runs_ >= last_run_ || predicate_.is_spent(); }

  // Changes the values of one node, at these of its occurrences.
  template <class Change>
  bool try_values(const Node& target, Slice occurrences, const Change& change) {
    if (is_out_of_runs()) return false;
    Document candidate = document_;
    std::int64_t at = 0;
    walk(format_.grammar, candidate, [&](const Node& node, Item& item, const Scope& /*scope*/) {
      if (node.id == target.id && at++ >= occurrences.begin && at <= occurrences.end)
        item.value = change(item.value);
    });
    return refit(format_, candidate) && offer(std::move(candidate)) == Reply::still_fails;
  }

  [[nodiscard]] std::vector<std::int64_t> values_of(const Node& target) const {
    std::vector<std::int64_t> values;
    walk(format_.grammar, document_,
         [&](const Node& node, const Item& item, const Scope& /*scope*/) {
           if (node.id == target.id) values.push_back(item.value);
         });
    return values;
  }

  [[nodiscard]] std::int64_t simplest(const Node& node) const {
    const Traits& traits = format_.traits[node.id];
    if (node.kind == Node::Kind::letter) return traits.least;
    return traits.least <= 0 || !predicate_.has_validator
               ? std::clamp<std::int64_t>(0, traits.least, traits.most)
               : 1;
  }

  // Towards the simplest value: at one go, by division, and then by ever smaller steps.
  bool lower(const Node& node, Slice occurrences) {
    const std::int64_t goal = simplest(node);
    if (try_values(node, occurrences, [&](std::int64_t /*value*/) { return goal; })) return true;
    if (node.kind == Node::Kind::letter) return false;
    bool has_helped = false;
    for (const std::int64_t divisor : {100'000'000, 10'000, 100, 10, 2}) {
      const auto nearer = [&](std::int64_t value) { return goal + (value - goal) / divisor; };
      while (try_values(node, occurrences, nearer)) has_helped = true;
    }
    const std::vector<std::int64_t> values = values_of(node);
    const bool is_one = occurrences.end == occurrences.begin + 1;
    const std::int64_t distance = is_one ? std::abs(values[occurrences.begin] - goal) : 0;
    for (std::int64_t step = distance <= 2000 ? (distance + 1) / 4 : 0; step > 0; step /= 2) {
      const auto nearer = [&](std::int64_t value) {
        return value - std::clamp(value - goal, -step, step);
      };
      while (try_values(node, occurrences, nearer)) has_helped = true;
    }
    return has_helped;
  }

  // Each value becomes its rank among them, so that only their order is left.
  bool close_up(const Node& node) {
    std::map<std::int64_t, std::int64_t> ranks;
    for (const std::int64_t value : values_of(node)) ranks[value];
    for (std::int64_t next = simplest(node); auto& one : ranks) one.second = next++;
    return node.kind == Node::Kind::number && !ranks.empty() &&
           ranks.begin()->first >= simplest(node) &&
           try_values(node, kEverywhere, [&](std::int64_t value) { return ranks[value]; });
  }

  bool lower_together(const Node& node) { return lower(node, kEverywhere); }

  bool clear_stretches(const Node& node) {
    bool has_helped = false;
    const std::int64_t count = std::ssize(values_of(node));
    for (std::int64_t length = count / 2; length > 1 && length >= count / 32; length /= 2) {
      for (std::int64_t begin = 0; begin < count; begin += length) {
        has_helped |= try_values(node, {begin, begin + length},
                                 [&](std::int64_t /*value*/) { return simplest(node); });
      }
    }
    return has_helped;
  }

  // Fewer colours: each of a few values becomes a lower one.
  bool merge_values(const Node& node) {
    constexpr std::size_t kMostColours = 6;
    const std::vector<std::int64_t> values = values_of(node);
    const std::set<std::int64_t> colours(values.begin(), values.end());
    if (colours.size() > kMostColours || 2 * colours.size() > values.size()) return false;
    bool has_helped = false;
    for (const std::int64_t from : colours) {
      has_helped |= std::any_of(colours.begin(), colours.find(from), [&](std::int64_t to) {
        return try_values(node, kEverywhere,
                          [&](auto value) { return value == from ? to : value; });
      });
    }
    return has_helped;
  }

  bool lower_each(const Node& node) {
    constexpr std::int64_t kMostOneByOne = 100;
    const std::int64_t count = std::ssize(values_of(node));
    bool has_helped = false;
    for (std::int64_t at = 0; count <= kMostOneByOne && at < count; ++at)
      has_helped |= at < std::ssize(values_of(node)) && lower(node, {at, at + 1});
    return has_helped;
  }

  // A fault at a boundary needs two numbers to stay equal, so neither can be lowered alone.
  bool lower_equals() {
    constexpr std::size_t kMostValues = 4;
    const auto is_free = [&](const Node& node) {
      return node.kind == Node::Kind::number && !format_.traits[node.id].is_count;
    };
    std::map<std::int64_t, std::map<int, std::int64_t>> holders;  // value, node, its simplest
    walk(format_.grammar, document_,
         [&](const Node& node, const Item& item, const Scope& /*scope*/) {
           if (is_free(node)) holders[item.value][node.id] = simplest(node);
         });
    if (holders.size() > kMostValues) return false;
    return std::any_of(holders.begin(), holders.end(), [&](const auto& shared) {
      std::int64_t goal = INT64_MIN;
      for (const auto& holder : shared.second) goal = std::max(goal, holder.second);
      if (shared.second.size() < 2 || goal >= shared.first || is_out_of_runs()) return false;
      Document candidate = document_;
      walk(format_.grammar, candidate, [&](const Node& node, Item& item, const Scope& /*scope*/) {
        if (is_free(node) && item.value == shared.first) item.value = goal;
      });
      return refit(format_, candidate) && offer(std::move(candidate)) == Reply::still_fails;
    });
  }

  bool simplify_values() {
    bool has_helped = false;
    for (const auto pass :
         {&Reduction::close_up, &Reduction::lower_together, &Reduction::clear_stretches,
          &Reduction::merge_values, &Reduction::lower_each}) {
      for_each_node(format_.grammar, [&](const Node& node) {
        if (node.has_value() && !format_.traits[node.id].is_count && !is_out_of_runs())
          has_helped |= (this->*pass)(node);
      });
    }
    return has_helped || lower_equals();
  }

  const Format& format_;
  Document document_;
  const Predicate& predicate_;
  std::map<std::uint64_t, Reply> replies_;  // by the hash of each text
  int runs_ = 0;
  int last_run_ = 0;  // for values
};

// A reduction depends on nothing but its replies, so it can be played again, and a little further.
std::vector<std::string> inputs_after(std::span<const Reply> replies, const Format& format,
                                      const Document& start, Predicate guess) {
  constexpr std::size_t kCount = 12;
  std::vector<std::string> inputs;
  auto reply = replies.begin();
  guess.ask = [&](std::string input) {
    if (reply != replies.end()) return *reply++;
    inputs.push_back(std::move(input));
    return Reply::passes;
  };
  guess.is_spent = [&] { return inputs.size() >= kCount; };
  Reduction(format, start, guess).run();
  return inputs;
}

}  // namespace

void reduce(const Format& format, Document document, const Predicate& predicate) {
  constexpr std::size_t kMostToReplay = 200;
  if (!predicate.prepare) return Reduction(format, std::move(document), predicate).run();
  std::vector<Reply> replies;
  std::vector<std::string> prepared;
  Predicate foreseeing = predicate;
  foreseeing.ask = [&](std::string input) {
    if (replies.size() < kMostToReplay &&
        std::count(prepared.begin(), prepared.end(), input) == 0) {
      prepared = inputs_after(replies, format, document, predicate);
      prepared.resize(predicate.prepare(prepared));
    }
    return replies.emplace_back(predicate.ask(std::move(input)));
  };
  Reduction(format, document, foreseeing).run();
}

std::optional<std::string> scaled(const Format& format, Document document, double share,
                                  Reindexing reindexing) {
  constexpr std::int64_t kLeastToScale = 16;
  constexpr std::size_t kMostScaled = 4;
  const std::vector<Dimension> whole = dimensions_of(format, document);
  for (std::size_t at = 0; at < std::min(whole.size(), kMostScaled); ++at) {
    const std::vector<Dimension> now = dimensions_of(format, document);
    const auto kept = static_cast<std::int64_t>(static_cast<double>(whole[at].size) * share) + 1;
    if (at >= now.size() || now[at].node != whole[at].node) break;
    if (now[at].size < kLeastToScale || now[at].size <= kept) continue;
    if (!cut(format, document, now[at], {kept, now[at].size}, reindexing)) return std::nullopt;
  }
  return format.write(document);
}

}  // namespace gridmax::format
