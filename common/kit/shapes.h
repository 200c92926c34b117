#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/kit/piece.h"

// The few generators that all channel pieces come from. They leave naming to the table.

namespace marbles::shapes {

/// Quarter circles to the left (L) and right (R), each dropping by `drop` levels at a constant grade. The
/// radius is a whole number of cells and a half.
Piece turns(float radius, std::string_view quarters, std::int32_t drop = 0);

/// A straight piece that climbs `rise` levels in each cell. Its ports' grades are multiples of the mean.
Piece slope(std::size_t cells, std::int32_t rise, float grade_in, float grade_out);

/// Level cells, given by the flare at each of their borders.
Piece straight(std::initializer_list<float> flares);

/// Moves `shift` cells to the left within two cells, along two opposite arcs. Only a whole lane ends on
/// the grid; less has no window.
Piece lane_change(float shift);

/// Out to the left by `shift` cells and back, over four cells.
Piece wave(float shift);

/// Up by twice `rise` levels and down again, over four cells.
Piece bump(std::int32_t rise);

/// A wide quarter circle to the left, around the near left corner of its cell. Four make a roundabout.
Piece wide_turn(float radius);

/// A flight over `cells`, down by `drop` levels.
Piece open_air(std::int32_t cells, std::int32_t drop);

/// Half a cell of channel that is closed in the middle of the cell.
Piece dead_end(Ending cap);

/// The same, for leaving from the middle of the cell.
Piece cup(Ending cap);

/// `path` with the lane of `branch` added, moved sideways by `shift` cells.
Piece fork(Piece path, const Piece& branch, float shift = 0);

/// A hole in the middle of the first cell.
Piece holed(Piece piece);

}  // namespace marbles::shapes
