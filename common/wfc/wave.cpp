#include "common/wfc/wave.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace marbles {
namespace {

/// The side of a candidate that faces one end of the path.
struct Port {
  std::size_t step;
  float grade;
};

Port entry_port(const Candidate& candidate) {
  return {candidate.first_step, candidate.placement.piece->legs.front().grade_in};
}

Port exit_port(const Candidate& candidate) {
  return {candidate.end_step, candidate.placement.piece->legs.back().grade_out};
}

/// Keeps the candidates that can be reached from `end`. Each must come after those that lead to it.
void keep_reachable(std::vector<const Candidate*>& candidates, Port end, Port (*near)(const Candidate&),
                    Port (*far)(const Candidate&)) {
  std::vector<Port> reached{end};
  reached.reserve(candidates.size() + 1);
  std::size_t kept = 0;
  for (const Candidate* candidate : candidates) {
    const Port port = near(*candidate);
    const auto joins = [&](Port other) {
      return other.step == port.step && grades_meet(other.grade, port.grade);
    };
    if (std::any_of(reached.rbegin(), reached.rend(), joins)) {
      reached.push_back(far(*candidate));
      candidates[kept++] = candidate;
    }
  }
  candidates.resize(kept);
}

bool share_space(const Candidate& a, const Candidate& b) {
  // A piece lies within as many cells of its entry as it has steps, which rules out most pairs at once.
  const Cell from = a.placement.pose.cell;
  const Cell to = b.placement.pose.cell;
  const auto reach = static_cast<std::int32_t>(a.end_step - a.first_step + b.end_step - b.first_step);
  if (std::abs(from.x - to.x) > reach || std::abs(from.z - to.z) > reach) return false;
  return std::ranges::find_first_of(a.claims, b.claims, [](const Claim& mine, const Claim& theirs) {
           return overlap(mine, theirs);
         }) != a.claims.end();
}

bool exclude(const Candidate& a, const Candidate& b) {
  return (a.first_step < b.end_step && b.first_step < a.end_step) || share_space(a, b);
}

}  // namespace

Wave::Wave(const std::vector<Candidate>& candidates, std::size_t step_count) : settled_(step_count) {
  for (const Candidate& candidate : candidates) alive_.push_back(&candidate);
}

bool Wave::propagate() {
  keep_reachable(alive_, {0, 0}, entry_port, exit_port);
  std::ranges::reverse(alive_);
  keep_reachable(alive_, {settled_.size(), 0}, exit_port, entry_port);
  std::ranges::reverse(alive_);
  return !alive_.empty();
}

bool Wave::observe(Rng& rng) {
  std::vector<std::size_t> choices(settled_.size());
  for (const Candidate* candidate : alive_) {
    for (std::size_t step = candidate->first_step; step < candidate->end_step; ++step) ++choices[step];
  }
  for (std::size_t step = 0; step < choices.size(); ++step) {
    if (settled_[step]) choices[step] = std::numeric_limits<std::size_t>::max();
  }
  const auto step = static_cast<std::size_t>(std::ranges::min_element(choices) - choices.begin());
  if (settled_[step]) return false;

  const Candidate* winner = rng.pick(alive_, [&](const Candidate* candidate) {
    return candidate->first_step <= step && step < candidate->end_step ? candidate->weight : 0;
  });
  std::erase_if(alive_, [&](const Candidate* other) { return other != winner && exclude(*winner, *other); });
  for (std::size_t covered = winner->first_step; covered < winner->end_step; ++covered)
    settled_[covered] = true;
  return true;
}

std::vector<Placement> Wave::placements() const {
  std::vector<Placement> result;
  result.reserve(alive_.size());
  for (const Candidate* candidate : alive_) result.push_back(candidate->placement);
  return result;
}

}  // namespace marbles
