#include "base/refuse.hpp"
#include "gridmax/input.hpp"
#include "solve/reader/text_stream.hpp"

namespace gridmax {

Play read_moves(const Input& input) {
  constexpr std::size_t kMaxBytes = 32 << 20;  // every cell of the longest game fits
  reader::TextStream stream(input);
  const std::string_view text = stream.peek(kMaxBytes + 1);
  if (text.find('\0') != std::string_view::npos) {
    throw input_error(ErrorCode::binary_input, {1}, "0x00");
  }
  if (text.size() > kMaxBytes) throw input_error(ErrorCode::endless_input, {1});
  return parse_moves(text);
}

}  // namespace gridmax
