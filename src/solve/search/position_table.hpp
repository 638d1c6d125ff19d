#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gridmax::search {

/// What is known of positions. It keeps each one whole, so two can never be confused.
class PositionTable {
 public:
  struct Fact {
    int value = 0;
    bool is_exact = false;  ///< If not, the true value is no higher.
  };

  PositionTable(std::size_t position_bytes, std::size_t memory_bytes);

  [[nodiscard]] std::optional<Fact> find(const std::byte* position) const;
  /// A full table takes no new positions.
  void store(const std::byte* position, Fact fact);
  [[nodiscard]] bool is_full() const { return count_ == capacity_; }

 private:
  static constexpr std::size_t kShards = 64;  // so that growing one never takes long

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  // of the position in its shard, from 1; 0 for a free slot
    Fact fact;
  };
  struct Shard {
    std::vector<Slot> slots = std::vector<Slot>(4);
    std::vector<std::byte> positions;
  };

  [[nodiscard]] std::uint64_t hash_of(const std::byte* position) const;
  [[nodiscard]] std::size_t place(const Shard& shard, std::uint32_t hash,
                                  const std::byte* position) const;
  static void grow(Shard& shard);

  std::size_t bytes_;
  std::size_t capacity_;
  std::size_t count_ = 0;
  std::vector<Shard> shards_{kShards};
};

}  // namespace gridmax::search
