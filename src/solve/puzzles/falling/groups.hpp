#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridmax/grid.hpp"
#include "gridmax/solution.hpp"

/// What the games of groups and gravity share.
namespace gridmax::falling {

/// Colours, and cells that are empty.
using Field = Grid<std::optional<std::uint32_t>>;
/// Joined cells of one colour, in reading order.
using Group = std::vector<Cell>;

/// The group that holds `cell`. Throws IllegalMove, as move `number`, if there is none.
Group group_at(const Field& field, Cell cell, int number);

/// Every group, lone cells too, in reading order.
std::vector<Group> all_groups(const Field& field);

/// Empties the group's cells, and lets the cells above them fall.
void clear_and_drop(Field& field, const Group& group);

Move to_move(Group group, Score gain);

}  // namespace gridmax::falling
