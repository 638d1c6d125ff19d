#include "gridmax/error.hpp"

#include <utility>
#include "base/formatted.hpp"

namespace gridmax {
namespace {

struct Wording {
  std::string_view name;
  Phrase pattern;  // {0}, {1}, ... stand for the error's values
};

Wording wording(ErrorCode code) {
  switch (code) {
    case ErrorCode::empty_input:
      return {"empty_input",
              {"the input is empty, expected a size line and rows",
               "입력이 비어 있습니다. 크기 줄과 각 행이 필요합니다"}};
    case ErrorCode::no_board:
      return {"no_board",
              {"expected a size line or a row, found only text such as '{0}'",
               "크기 줄이나 행이 필요한데 '{0}' 같은 글만 있습니다"}};
    case ErrorCode::binary_input:
      return {"binary_input",
              {"expected text (UTF-8, or UTF-16 with a BOM), found binary data: byte {0}",
               "텍스트(UTF-8 또는 BOM이 있는 UTF-16)가 아닌 이진 데이터입니다: 바이트 {0}"}};
    case ErrorCode::endless_input:
      return {"endless_input",
              {"expected a board, found text that is too long or never ends",
               "판이 필요한데 글이 너무 길거나 끝나지 않습니다"}};
    case ErrorCode::bad_size:
      return {"bad_size",
              {"expected a size of 1 or more, found {0}", "크기는 1 이상이어야 하는데 {0}입니다"}};
    case ErrorCode::size_needs_two:
      return {"size_needs_two",
              {"expected two numbers on the size line, rows and columns, found only '{0}'",
               "크기 줄에는 행과 열, 두 수가 필요한데 '{0}'만 있습니다"}};
    case ErrorCode::too_many_rows:
      return {"too_many_rows",
              {"{0} rows are past the limit of {1}", "행의 수가 한도인 {1}개를 넘습니다: {0}"}};
    case ErrorCode::too_many_columns:
      return {"too_many_columns",
              {"{0} columns are past the limit of {1}", "열이 {0}개로 한도 {1}개를 넘습니다"}};
    case ErrorCode::too_many_colours:
      return {"too_many_colours",
              {"{0} colours are past the limit of {1}", "색이 {0}가지로 한도 {1}가지를 넘습니다"}};
    case ErrorCode::row_length:
      return {"row_length",
              {"row {0} has {1} {3}, expected {2}",
               "{0}번째 행은 {2}칸이어야 하는데 칸 수가 {1}입니다"}};
    case ErrorCode::size_exchanged:
      return {"size_exchanged",
              {"row {0} has {1} {3}, expected {2}; are H and W exchanged on the size line?",
               "{0}번째 행은 {2}칸이어야 하는데 {1}칸입니다. 크기 줄의 행과 열이 바뀌었나요?"}};
    case ErrorCode::missing_rows:
      return {"missing_rows",
              {"rows are missing: found {0}, expected {1}",
               "행이 모자랍니다. 행의 수는 {1}<이어야/여야> 하는데 {0}입니다"}};
    case ErrorCode::extra_rows:
      return {"extra_rows",
              {"expected the input to end after row {0}, found an extra row: '{1}'",
               "{0}번째 행에서 끝나야 하는데 '{1}' 줄이 더 있습니다"}};
    case ErrorCode::size_missing:
      return {"size_missing",
              {"with no size line, rows of length {1} must number {2}, found {0}",
               "크기 줄이 없으면 {1}칸짜리 행이 {2}개여야 하는데 행의 수가 {0}입니다"}};
    case ErrorCode::cell_count:
      return {
          "cell_count",
          {"a lone line starts with its size; after '{0}', found {1} cells, expected {2}",
           "한 줄 입력은 크기로 시작합니다. '{0}' 뒤의 칸 수는 {2}<이어야/여야> 하는데 {1}입니다"}};
    case ErrorCode::ambiguous_size:
      return {"ambiguous_size",
              {"the size could be '{0}' or '{1}'; put it and each row on a line of its own",
               "크기가 '{0}'인지 '{1}'인지 알 수 없습니다. 크기와 각 행을 한 줄씩 써 주세요"}};
    case ErrorCode::empty_cell:
      return {
          "empty_cell",
          {"expected a value, found an empty cell inside the row", "행 가운데에 빈 칸이 있습니다"}};
    case ErrorCode::mixed_separators:
      return {"mixed_separators",
              {"expected one kind of separator, found {0} and {1}; one may be part of a number",
               "구분자는 한 가지여야 하는데 {0}, {1} 두 가지가 섞여 있습니다"}};
    case ErrorCode::bad_quote:
      return {"bad_quote",
              {"expected quotes around a whole cell, found a stray quote",
               "따옴표의 짝이 맞지 않습니다"}};
    case ErrorCode::not_a_number:
      return {"not_a_number",
              {"expected a whole number, found '{0}'", "정수가 필요한데 '{0}'입니다"}};
    case ErrorCode::fraction:
      return {"fraction",
              {"expected a whole number, found the fraction '{0}'",
               "정수가 필요한데 소수 '{0}'입니다"}};
    case ErrorCode::exponent:
      return {"exponent",
              {"expected a number written in full, found the exponent form '{0}'",
               "지수 표기 '{0}' 대신 모든 자리를 써 주세요"}};
    case ErrorCode::thousands_mark:
      return {"thousands_mark",
              {"expected a whole number, found '{0}', whose dot may be a thousands mark",
               "'{0}'의 점은 천 단위 구분 기호일 수 있습니다. 점 없이 써 주세요"}};
    case ErrorCode::out_of_range:
      return {"out_of_range",
              {"expected a number within the limits, {1} to {2}, found {0}",
               "{1} 이상 {2} 이하의 수가 필요한데 {0}입니다"}};
    case ErrorCode::not_a_letter:
      return {"not_a_letter",
              {"expected a letter from A to Z, found '{0}'",
               "A부터 Z까지의 글자가 필요한데 '{0}'입니다"}};
    case ErrorCode::broken_row:
      return {"broken_row",
              {"expected a whole row of letters, or single letters, found '{0}'",
               "한 행은 모두 붙여 쓰거나 한 글자씩 띄어 써야 하는데 '{0}'입니다"}};
    case ErrorCode::no_piece_fits:
      return {"no_piece_fits",
              {"no piece fits on a {0} x {1} grid", "{0} x {1} 판에 놓을 수 있는 조각이 없습니다"}};
    case ErrorCode::one_colour:
      return {"one_colour",
              {"the board is all one colour, so it has no swap; expected two colours or more",
               "판이 모두 한 색이라 바꿀 수 있는 사탕이 없습니다"}};
    case ErrorCode::bad_shape:
      return {"bad_shape",
              {"expected a shape drawn with X and '.' in equal rows, like XX./.XX, found '{0}'",
               "모양은 XX./.XX처럼 X와 '.'로, 행의 길이를 같게 그려야 하는데 '{0}'입니다"}};
    case ErrorCode::shape_not_joined:
      return {"shape_not_joined",
              {"the shape '{0}' is not one piece: its cells must be joined by their edges",
               "모양 '{0}'의 칸들이 변으로 이어져 있지 않습니다"}};
    case ErrorCode::shape_too_large:
      return {"shape_too_large",
              {"a shape of {0} is past the limit of {1} x {1}",
               "모양이 {0} 크기로 한도 {1} x {1}<을/를> 넘습니다"}};
    case ErrorCode::bad_option:
      return {"bad_option",
              {"{0} takes {2}, found '{1}'", "{0} 값은 {2}<이어야/여야> 하는데 '{1}'입니다"}};
    case ErrorCode::unknown_option:
      return {"unknown_option",
              {"{0} is not an option of {1}", "{1} 퍼즐에는 {0} 옵션이 없습니다"}};
    case ErrorCode::options_conflict:
      return {"options_conflict",
              {"{0} and {1} cannot be used together", "{0}, {1} 옵션은 함께 쓸 수 없습니다"}};
    case ErrorCode::bad_move_text:
      return {"bad_move_text",
              {"expected a move such as 2,1 or 3,2-3,3, found '{0}'",
               "둘 수는 2,1이나 3,2-3,3처럼 써야 하는데 '{0}'입니다"}};
  }
  return {};
}

std::string describe(ErrorCode code, std::vector<std::string> values, Language language) {
  values.resize(4);
  return say(language, wording(code).pattern, values[0], values[1], values[2], values[3]);
}

Phrase wording(IllegalMove::Reason reason) {
  using Reason = IllegalMove::Reason;
  switch (reason) {
    case Reason::outside_board:
      return {"it is outside the board", "판을 벗어납니다"};
    case Reason::empty_cell:
      return {"the cell is empty", "빈 칸입니다"};
    case Reason::not_one_group:
      return {"its cells are not in one group", "칸들이 한 무리가 아닙니다"};
    case Reason::lone_cell:
      return {"a lone cell is not a group", "한 칸만으로는 무리가 되지 않습니다"};
    case Reason::not_two_cells:
      return {"a swap names two cells, like 3,2-3,3", "3,2-3,3처럼 두 칸을 골라야 합니다"};
    case Reason::not_neighbours:
      return {"the cells are not neighbours", "두 칸이 이웃하지 않습니다"};
    case Reason::same_colour:
      return {"the candies are the same colour", "두 사탕의 색이 같습니다"};
    case Reason::not_a_piece:
      return {"the cells are not a piece", "칸들이 조각을 이루지 않습니다"};
    case Reason::game_over:
      return {"it is one turn too many: the game is over", "게임이 이미 끝났습니다"};
  }
  return {};
}

std::string describe(IllegalMove::Reason reason, int number, const std::string& move,
                     Language language) {
  constexpr Phrase kPattern{"move {} ({}) is illegal: {}", "{}번째 수({})는 둘 수 없습니다: {}"};
  return say(language, kPattern, number, move, wording(reason).in(language));
}

}  // namespace

std::string_view name(ErrorCode code) { return wording(code).name; }

InputError::InputError(ErrorCode code, Place place, std::vector<std::string> values)
    : InputError(code, place, std::move(values), {}) {}

InputError::InputError(ErrorCode code, Place place, std::vector<std::string> values,
                       std::vector<std::string> korean_values)
    : std::runtime_error(describe(code, values, Language::english)),
      code_(code),
      place_(place),
      values_(std::move(values)),
      korean_values_(korean_values.empty() ? values_ : std::move(korean_values)) {}

InputError InputError::at(Place place) const { return {code_, place, values_, korean_values_}; }

std::string InputError::message(Language language) const {
  return describe(code_, language == Language::korean ? korean_values_ : values_, language);
}

IllegalMove::IllegalMove(Reason reason, int number, std::string move)
    : std::runtime_error(describe(reason, number, move, Language::english)),
      reason_(reason),
      number_(number),
      move_(std::move(move)) {}

std::string IllegalMove::message(Language language) const {
  return describe(reason_, number_, move_, language);
}

}  // namespace gridmax
