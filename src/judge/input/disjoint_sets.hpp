#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace gridmax::format {

class DisjointSets {
 public:
  explicit DisjointSets(std::int64_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::int64_t root_of(std::int64_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// The root of `into` stays one. Returns false if they were in one set already.
  bool merge(std::int64_t member, std::int64_t into) {
    member = root_of(member);
    into = root_of(into);
    parents_[member] = into;
    return member != into;
  }

 private:
  std::vector<std::int64_t> parents_;
};

}  // namespace gridmax::format
