#include "solve/puzzles/falling/groups.hpp"

#include <algorithm>
#include <utility>

#include "base/cells.hpp"
#include "gridmax/error.hpp"

namespace gridmax::falling {
namespace {

// Takes the group out of `field`, which marks its cells as seen.
Group lift_group(Field& field, Cell start) {
  const auto colour = std::exchange(field[start], std::nullopt);
  Group group{start};
  for (std::size_t next = 0; next < group.size(); ++next) {
    for (const Cell cell : neighbours(group[next])) {
      if (!field.contains(cell) || field[cell] != colour) continue;
      field[cell].reset();
      group.push_back(cell);
    }
  }
  std::sort(group.begin(), group.end());
  return group;
}

}  // namespace

Group group_at(const Field& field, Cell cell, int number) {
  using Reason = IllegalMove::Reason;
  if (!field.contains(cell)) throw IllegalMove(Reason::outside_board, number, to_text({&cell, 1}));
  if (!field[cell]) throw IllegalMove(Reason::empty_cell, number, to_text({&cell, 1}));
  Field unseen = field;
  return lift_group(unseen, cell);
}

std::vector<Group> all_groups(const Field& field) {
  Field unseen = field;
  std::vector<Group> groups;
  for (const Cell cell : cells_of(field)) {
    if (unseen[cell]) groups.push_back(lift_group(unseen, cell));
  }
  return groups;
}

void clear_and_drop(Field& field, const Group& group) {
  for (const Cell cell : group) field[cell].reset();
  const Box box = bounding_box(group);
  for (int col = box.first.col; col <= box.last.col; ++col) {
    int landing = field.rows();
    for (int row = field.rows(); row >= 1; --row) {
      if (field[{row, col}]) std::swap(field[{row, col}], field[{landing--, col}]);
    }
  }
}

Move to_move(Group group, Score gain) {
  std::string text = to_text({group.data(), 1});
  return {std::move(text), std::move(group), gain};
}

}  // namespace gridmax::falling
