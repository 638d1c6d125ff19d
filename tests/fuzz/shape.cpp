// Any drawing is refused, or gives a shape that reads back the same and is solved rightly.

#include "base/random.hpp"
#include "fuzzing.hpp"
#include "gridmax/tetromino.hpp"

namespace gridmax::fuzzing {

void try_input(std::string_view bytes) {
  using namespace tetromino;
  Shape shape;
  try {
    shape = parse_shape(bytes);
  } catch (const InputError&) {
    return;
  }
  require(parse_shape(to_drawing(shape)) == shape, "a shape reads back the same");
  const Box box = bounding_box(shape);
  Board board(box.rows() + 1, box.cols() + 2);
  for (Random random(bytes.size()); Value & value : board.values())
    value = random.between(-kMaxValue, kMaxValue);
  const Pieces pieces({shape});
  require(solve(board, pieces) == solve_reference(board, pieces), "the solver is right");
}

}  // namespace gridmax::fuzzing
