#include "common/kit/piece.h"

#include <algorithm>
#include <cmath>

namespace marbles {
namespace {

/// Just over the grade of the tighter helix (0.212), and under that of the first slant with ramps (0.25).
constexpr float widest_eased_kink = 0.22F;

}  // namespace

Piece mirrored(Piece piece) {
  for (Step& step : piece.window) step.turn = -step.turn;
  for (Leg& leg : piece.legs) leg.turn = -leg.turn;
  return piece;
}

Piece reversed(Piece piece) {
  std::ranges::reverse(piece.window);
  std::ranges::reverse(piece.legs);
  for (Step& step : piece.window) step = {-step.turn, -step.rise};
  for (Leg& leg : piece.legs) leg = {leg.length, -leg.turn, -leg.rise, -leg.grade_out, -leg.grade_in};
  return piece;
}

bool grades_meet(float grade_out, float grade_in) {
  return std::abs(grade_out - grade_in) <= widest_eased_kink;
}

float joint_grade(float grade_out, float grade_in) {
  return std::abs(grade_out) <= std::abs(grade_in) ? grade_out : grade_in;
}

Pose exit_of(const Placement& placement) {
  Pose pose = placement.pose;
  for (const Step step : placement.piece->window) pose = after(pose, step);
  return pose;
}

std::vector<Claim> claims_of(const Placement& placement, std::int32_t headroom) {
  std::vector<Claim> claims = placement.piece->footprint;
  for (Claim& claim : claims) {
    const Cell cell = facing(placement.pose, {claim.x, 0, claim.z});
    claim = {cell.x, cell.z, cell.level + claim.low, cell.level + claim.high + headroom};
  }
  return claims;
}

}  // namespace marbles
