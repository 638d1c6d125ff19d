#include "solve/search/position_table.hpp"

#include <cstring>
#include <utility>

#include "base/hash.hpp"

namespace gridmax::search {

// A vector that doubles may be half empty, and a shard's slots three quarters.
PositionTable::PositionTable(std::size_t position_bytes, std::size_t memory_bytes)
    : bytes_(position_bytes), capacity_(memory_bytes / (2 * bytes_ + 4 * sizeof(Slot))) {}

std::uint64_t PositionTable::hash_of(const std::byte* position) const {
  return hash_bytes(position, bytes_);
}

std::size_t PositionTable::place(const Shard& shard, std::uint32_t hash,
                                 const std::byte* position) const {
  for (std::size_t at = hash;; ++at) {
    at &= shard.slots.size() - 1;
    const Slot& slot = shard.slots[at];
    if (slot.number == 0) return at;
    if (slot.hash != hash) continue;
    if (std::memcmp(&shard.positions[(slot.number - 1) * bytes_], position, bytes_) == 0) return at;
  }
}

std::optional<PositionTable::Fact> PositionTable::find(const std::byte* position) const {
  const std::uint64_t hash = hash_of(position);
  const Shard& shard = shards_[hash % kShards];
  const Slot& slot = shard.slots[place(shard, hash >> 32, position)];
  if (slot.number == 0) return std::nullopt;
  return slot.fact;
}

void PositionTable::store(const std::byte* position, Fact fact) {
  const std::uint64_t hash = hash_of(position);
  Shard& shard = shards_[hash % kShards];
  Slot& slot = shard.slots[place(shard, hash >> 32, position)];
  slot.fact = fact;
  if (slot.number != 0 || is_full()) return;
  ++count_;
  shard.positions.insert(shard.positions.end(), position, position + bytes_);
  slot.hash = hash >> 32;
  slot.number = static_cast<std::uint32_t>(shard.positions.size() / bytes_);
  if (2 * std::size_t{slot.number} > shard.slots.size()) grow(shard);
}

void PositionTable::grow(Shard& shard) {
  const std::size_t size = 2 * shard.slots.size();
  for (const Slot& slot : std::exchange(shard.slots, std::vector<Slot>(size))) {
    if (slot.number == 0) continue;
    std::size_t at = slot.hash;
    while (shard.slots[at & (size - 1)].number != 0) ++at;
    shard.slots[at & (size - 1)] = slot;
  }
}

}  // namespace gridmax::search
