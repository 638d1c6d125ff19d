#include "solve/search/shortlist.hpp"

#include <algorithm>
#include <bit>

namespace gridmax::search {
namespace {

// A full order, so that the result does not depend on how threads shared the work.
bool is_better(const Candidate& one, const Candidate& other) {
  return one.rank != other.rank ? one.rank > other.rank : one.link < other.link;
}

}  // namespace

void Shortlist::reset(std::size_t places) {
  places_ = places;
  cutoff_ = kLowest;
  items_.clear();
}

void Shortlist::drop_duplicates() {
  slots_.assign(std::bit_ceil(2 * items_.size() + 1), 0);
  const std::size_t mask = slots_.size() - 1;
  std::uint32_t kept = 0;
  for (const Candidate& item : items_) {
    std::size_t at = item.hash & mask;
    while (slots_[at] != 0 && items_[slots_[at] - 1].hash != item.hash) at = (at + 1) & mask;
    if (slots_[at] == 0) {
      items_[kept++] = item;
      slots_[at] = kept;
    } else if (Candidate& twin = items_[slots_[at] - 1]; is_better(item, twin)) {
      twin = item;
    }
  }
  items_.resize(kept);
}

void Shortlist::trim() {
  drop_duplicates();
  if (items_.size() <= places_) return;
  const auto last = items_.begin() + static_cast<std::ptrdiff_t>(places_) - 1;
  std::nth_element(
      items_.begin(), last, items_.end(),
      [](const Candidate& one, const Candidate& other) { return is_better(one, other); });
  cutoff_ = last->rank;
  items_.resize(places_);
}

}  // namespace gridmax::search
