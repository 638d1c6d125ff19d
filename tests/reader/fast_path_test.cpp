#include "solve/puzzles/tetromino/format.hpp"
#include "solve/reader/board_reader.hpp"
#include "support/boards.hpp"

namespace gridmax::reader {
namespace {

using tetromino::Board;

std::string text_of(const Board& board, Random& random) {
  const std::string line_end = random.pick(std::array{"\n", "\r\n", " \n"});
  std::string text = std::to_string(board.rows()) + ' ' + std::to_string(board.cols()) + line_end;
  for (const Cell cell : cells_of(board)) {
    text += std::to_string(board[cell]);
    text += cell.col == board.cols() ? line_end : random.one_in(50) ? "  " : " ";
  }
  return text;
}

Board read_in_pieces(std::string_view text, std::size_t piece, Simd simd, BoardReader::Path path) {
  Input input([&](char* buffer, std::size_t capacity) {
    const std::size_t count = text.copy(buffer, std::min(piece, capacity));
    text.remove_prefix(count);
    return count;
  });
  input.simd = simd;
  return BoardReader(input, tetromino::format(), path).read_grid<tetromino::Value>();
}

TEST(FastPath, ReadsEveryWidthAndLengthOfNumber) {
  Random random(1);
  for (int width = 1; width <= 140; ++width) {
    for (const int greatest : {9, 1000, 10'500, 1'000'000'000}) {
      const auto board = random_grid<int>(random, 3, width, width % 5 == 0 ? -9 : 0, greatest);
      const std::string text = text_of(board, random);
      for (const Simd simd : usable_sets()) {
        ASSERT_EQ(read_in_pieces(text, text.size(), simd, BoardReader::Path::fast), board) << text;
      }
    }
  }
}

TEST(FastPath, ReadsNumbersThatAreSplitAcrossBuffers) {
  Random random(2);
  const auto board = random_grid<int>(random, 4, 12'000, 1, 1000);
  const std::string text = text_of(board, random);
  for (const std::size_t piece : {1, 7, 4096, 32'767, 1 << 20}) {
    EXPECT_EQ(read_in_pieces(text, piece, Simd::avx512, BoardReader::Path::fast), board);
  }
}

TEST(FastPath, AgreesWithTheGeneralPathOnDamagedText) {
  const auto outcome = [](const std::string& text, Simd simd, BoardReader::Path path) {
    try {
      const Board board = read_in_pieces(text, 50, simd, path);
      std::string values;
      for (const int value : board.values()) values += std::to_string(value) + ' ';
      return values;
    } catch (const InputError& error) {
      return std::to_string(error.line()) + error.what();
    }
  };
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    std::string text = text_of(random_grid<int>(random, 2, 20, 0, 1200), random);
    const int at = random.between(0, static_cast<int>(text.size()) - 1);
    text[at] = random.pick(std::string_view("0 9-+.,/:\r\n\t#\"e\xB0"));
    const std::string expected = outcome(text, Simd::portable, BoardReader::Path::general);
    for (const Simd simd : usable_sets()) {
      ASSERT_EQ(outcome(text, simd, BoardReader::Path::fast), expected) << text;
    }
  }
}

}  // namespace
}  // namespace gridmax::reader
