#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/random.hpp"

namespace gridmax {

/// A fast hash for tables, not for secrets. Its words are mixed apart, so they overlap in the CPU.
inline std::uint64_t hash_bytes(const void* bytes, std::size_t size, std::uint64_t salt = 0) {
  std::uint64_t sum = 0;
  const auto add = [&](std::size_t at, std::size_t count) {
    std::uint64_t word = 0;
    std::memcpy(&word, static_cast<const char*>(bytes) + at, count);
    sum += scramble(word + (salt += 0x9E3779B97F4A7C15));
  };
  std::size_t at = 0;
  for (; at + 8 <= size; at += 8) add(at, 8);
  if (at < size) add(at, size - at);
  return sum;
}

/// Quicker and weaker, for a table in which a clash does little harm.
template <std::size_t kCount>
std::uint64_t hash_words(const std::array<std::uint64_t, kCount>& words) {
  std::uint64_t sum = 0;
  std::uint64_t factor = 0x9E3779B97F4A7C15;
  for (const std::uint64_t word : words)
    sum += (word ^ word >> 29) * (factor *= 0xD6E8FEB86659FD93);
  return sum ^ sum >> 32;
}

}  // namespace gridmax
