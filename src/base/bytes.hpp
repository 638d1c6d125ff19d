#pragma once

#include <bit>
#include <cstring>

namespace gridmax {

static_assert(std::endian::native == std::endian::little,
              "the kernels read text as words, with the first byte lowest");

template <class Word>
Word load_word(const void* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

template <class Word>
void store_word(void* to, Word word) {
  std::memcpy(to, &word, sizeof word);
}

}  // namespace gridmax
