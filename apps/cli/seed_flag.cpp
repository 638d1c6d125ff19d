#include "seed_flag.hpp"

#include <charconv>

#include "base/refuse.hpp"

namespace gridmax::cli {

std::uint64_t chosen_seed(const Arguments& arguments) {
  const std::string text = arguments.text("--seed").value_or("1");
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc{} || *end != '\0') {
    throw bad_option("--seed", text,
                     {"a whole number from 0 to 2^64 - 1", "0 이상 2^64 - 1 이하의 정수"});
  }
  return seed;
}

}  // namespace gridmax::cli
