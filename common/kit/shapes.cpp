#include "common/kit/shapes.h"

#include <string>

#include "common/math/trig.h"

namespace marbles::shapes {
namespace {

Piece of_one_lane(std::vector<Step> window, std::vector<Leg> legs) {
  return {"", std::move(window), {{std::move(legs)}}};
}

/// The first half of a lane change.
Leg swerve(float shift) {
  const float turn = 2 * arctan(shift / 2);
  const float radius = (4 + shift * shift) / (4 * shift);
  return {radius * turn, -turn};
}

Leg opposite(Leg leg) { return {leg.length, -leg.turn}; }

}  // namespace

Piece turns(float radius, std::string_view quarters, std::int32_t drop) {
  const std::vector<Step> lead(static_cast<std::size_t>(radius));
  const float length = radius * quarter_turn;
  const float rise = static_cast<float>(-drop) / levels_per_cell;
  std::vector<Step> window;
  std::vector<Leg> legs;
  for (const Step quarter : steps_of(quarters)) {
    window.insert(window.end(), lead.begin(), lead.end());
    window.push_back({quarter.turn, -drop});
    window.insert(window.end(), lead.begin(), lead.end());
    legs.push_back(
        {length, static_cast<float>(quarter.turn) * quarter_turn, rise, {rise / length}, {rise / length}});
  }
  return of_one_lane(window, legs);
}

Piece slope(std::size_t cells, std::int32_t rise, float grade_in, float grade_out) {
  const float mean = static_cast<float>(rise) / levels_per_cell;
  const auto length = static_cast<float>(cells);
  return of_one_lane(std::vector<Step>(cells, {0, rise}),
                     {{length, 0, mean * length, {mean * grade_in}, {mean * grade_out}}});
}

Piece straight(std::initializer_list<float> flares) {
  std::vector<Leg> legs;
  for (const float* flare = flares.begin(); flare + 1 != flares.end(); ++flare) {
    legs.push_back({.in = {0, flare[0]}, .out = {0, flare[1]}});
  }
  return of_one_lane(std::vector<Step>(legs.size()), legs);
}

Piece lane_change(float shift) {
  return of_one_lane(steps_of(shift == 1 ? "FLR" : ""), {swerve(shift), opposite(swerve(shift))});
}

Piece wave(float shift) {
  const Leg left = swerve(shift);
  return of_one_lane(steps_of("FFFF"), {left, opposite(left), opposite(left), left});
}

Piece bump(std::int32_t rise) {
  const float crest = static_cast<float>(2 * rise) / levels_per_cell;
  return of_one_lane(steps_of("FFFF"), {{2, 0, crest}, {2, 0, -crest}});
}

Piece wide_turn(float radius) {
  Piece piece = of_one_lane({}, {{radius * quarter_turn, -quarter_turn, 0, {0, 1}, {0, 1}}});
  piece.lanes.front().start = {-0.5F, radius - 0.5F};
  return piece;
}

Piece open_air(std::int32_t cells, std::int32_t drop) {
  std::vector<Step> window(static_cast<std::size_t>(cells));
  window.back().rise = -drop;
  Piece piece = of_one_lane(
      window, {{static_cast<float>(cells), 0, static_cast<float>(-drop) / levels_per_cell, {0, 0}, {0, 1}}});
  piece.lanes.front().airborne = true;
  return piece;
}

Piece dead_end(Ending cap) { return {"", {}, {{.legs = {{0.5F}}, .last = cap}}}; }

Piece cup(Ending cap) { return {"", {}, {{.legs = {{0.5F}}, .start = {}, .first = cap}}}; }

Piece fork(Piece path, const Piece& branch, float shift) {
  path.lanes.push_back(branch.lanes.front());
  path.lanes.back().start.z += shift;
  return path;
}

Piece holed(Piece piece) {
  piece.lanes.front().hole = 0.5F;
  return piece;
}

}  // namespace marbles::shapes
