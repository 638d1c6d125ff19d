#include "solve/reader/number.hpp"

#include <charconv>
#include <optional>

#include "base/refuse.hpp"
#include "base/text.hpp"

namespace gridmax::reader {
namespace {

struct Parts {
  bool negative = false;
  std::string_view whole;
  std::string_view decimals;
  bool has_exponent = false;
};

std::optional<Parts> take_apart(std::string_view text) {
  const auto take = [&](std::string_view choices) {
    const bool found = !text.empty() && choices.find(text.front()) != std::string_view::npos;
    if (found) text.remove_prefix(1);
    return found;
  };
  const auto take_digits = [&] {
    std::size_t count = 0;
    while (count < text.size() && is_digit(text[count])) ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
  };

  Parts parts;
  parts.negative = text.starts_with('-');
  take("+-");
  parts.whole = take_digits();
  if (take(".")) {
    parts.decimals = take_digits();
    if (parts.decimals.empty()) return std::nullopt;
  } else if (parts.whole.empty()) {
    return std::nullopt;
  }
  parts.has_exponent = take("eE");
  if (parts.has_exponent) {
    take("+-");
    if (take_digits().empty()) return std::nullopt;
  }
  if (!text.empty()) return std::nullopt;
  return parts;
}

}  // namespace

bool is_number(std::string_view text) { return take_apart(text).has_value(); }

std::int64_t parse_number(std::string_view text, Range range, Place place) {
  const std::optional<Parts> parts = take_apart(text);
  if (!parts) throw input_error(ErrorCode::not_a_number, place, text);
  if (parts->has_exponent) throw input_error(ErrorCode::exponent, place, text);
  const std::string_view whole = parts->whole;
  if (whole.empty() || parts->decimals.find_first_not_of('0') != std::string_view::npos) {
    throw input_error(ErrorCode::fraction, place, text);
  }
  if (parts->decimals.size() == 3) throw input_error(ErrorCode::thousands_mark, place, text);

  std::int64_t value = 0;
  const std::errc error = std::from_chars(whole.data(), whole.data() + whole.size(), value).ec;
  if (parts->negative) value = -value;
  if (error != std::errc{} || value < range.least || value > range.greatest) {
    throw input_error(ErrorCode::out_of_range, place, text, range.least, range.greatest);
  }
  return value;
}

}  // namespace gridmax::reader
