#include "judge/input/reduce.hpp"

#include <map>

#include "base/hash.hpp"

namespace gridmax::format {
namespace {

using Reply = Oracle::Reply;

class Reduction {
 public:
  Reduction(const Format& format, Document document, const Oracle& oracle)
      : format_(format), document_(std::move(document)), oracle_(oracle) {
    const std::string text = to_text(format.grammar, document_);
    replies_[hash_bytes(text.data(), text.size())] = Reply::not_allowed;
  }

  void run() {
    shorten();
    last_run_ = runs_ + oracle_.runs_for_values;
    while (simplify_values() && shorten()) {
    }
  }

 private:
  Reply offer(Document candidate) {
    if (oracle_.is_time_up()) return Reply::passes;
    if (!oracle_.has_validator && !conforms(format_, candidate)) return Reply::not_allowed;
    std::string text = to_text(format_.grammar, candidate);
    const auto [known, is_new] = replies_.try_emplace(hash_bytes(text.data(), text.size()));
    if (!is_new) return known->second == Reply::still_fails ? Reply::not_allowed : known->second;
    known->second = oracle_.ask(std::move(text));
    if (known->second != Reply::not_allowed) ++runs_;
    if (known->second == Reply::still_fails) document_ = std::move(candidate);
    return known->second;
  }

  bool try_cut(const Dimension& dimension, std::int64_t begin, std::int64_t end) {
    const bool has_indexes =
        std::any_of(format_.traits.begin(), format_.traits.end(),
                    [&](const Traits& one) { return one.bound == dimension.node; });
    for (const Reindexing reindexing : kReindexings) {
      if (oracle_.is_time_up() || (!has_indexes && reindexing != Reindexing::none)) continue;
      Document candidate = document_;
      if (cut(format_, candidate, dimension, begin, end, reindexing) &&
          offer(std::move(candidate)) == Reply::still_fails)
        return true;
    }
    return false;
  }

  // Halves of every dimension, then quarters, and so on down to single places.
  bool shorten() {
    bool has_helped = false;
    for (std::int64_t pieces = 2, largest = 2; pieces < 2 * largest && !oracle_.is_time_up();) {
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
    for (std::int64_t end = first.size; end > 0 && !oracle_.is_time_up(); end -= length) {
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

  [[nodiscard]] bool is_out_of_runs() const { return runs_ >= last_run_ || oracle_.is_time_up(); }

  // Changes the values of one node: at one occurrence, or with kNone at all.
  template <class Change>
  bool try_values(const Node& target, int occurrence, const Change& change) {
    if (is_out_of_runs()) return false;
    Document candidate = document_;
    int at = 0;
    walk(format_.grammar, candidate, [&](const Node& node, Item& item, const Scope& /*scope*/) {
      if (node.id == target.id && (at++ == occurrence || occurrence == kNone))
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
    return traits.least <= 0 || !oracle_.has_validator
               ? std::clamp<std::int64_t>(0, traits.least, traits.most)
               : 1;
  }

  bool simplify(const Node& node, int occurrence) {
    const std::int64_t goal = simplest(node);
    if (try_values(node, occurrence, [&](std::int64_t /*value*/) { return goal; })) return true;
    if (node.kind == Node::Kind::letter) return false;
    bool has_helped = false;
    for (const std::int64_t divisor : {10'000, 100, 10, 2}) {
      const auto nearer = [&](std::int64_t value) { return goal + (value - goal) / divisor; };
      while (try_values(node, occurrence, nearer)) has_helped = true;
    }
    const auto step = [&](std::int64_t value) {
      return value == goal || std::abs(value) > 20 ? value : value + (value < goal ? 1 : -1);
    };
    while (try_values(node, occurrence, step)) has_helped = true;
    return has_helped;
  }

  bool simplify_values() {
    constexpr std::size_t kMostOneByOne = 60;
    bool has_helped = false;
    for (const bool together : {true, false}) {
      for_each_node(format_.grammar, [&](const Node& node) {
        if (!node.has_value() || format_.traits[node.id].is_count) return;
        const std::size_t count = values_of(node).size();
        if (together && count > 0) has_helped = simplify(node, kNone) || has_helped;
        for (std::size_t at = 0; !together && at < count && count <= kMostOneByOne; ++at)
          has_helped = simplify(node, static_cast<int>(at)) || has_helped;
      });
    }
    return has_helped;
  }

  const Format& format_;
  Document document_;
  const Oracle& oracle_;
  std::map<std::uint64_t, Reply> replies_;  // by the hash of each text
  int runs_ = 0;
  int last_run_ = 0;  // for values
};

}  // namespace

void reduce(const Format& format, Document document, const Oracle& oracle) {
  Reduction(format, std::move(document), oracle).run();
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
    if (!cut(format, document, now[at], kept, now[at].size, reindexing)) return std::nullopt;
  }
  return to_text(format.grammar, document);
}

}  // namespace gridmax::format
