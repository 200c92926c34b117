#include "common/wfc/wave.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <span>

namespace marbles {
namespace {

/// Of the ends of the path.
constexpr std::size_t level_port = 0;

std::vector<Port> ports_among(const std::vector<Candidate>& candidates) {
  std::vector<Port> ports{Port{}};
  for (const Candidate& candidate : candidates) {
    for (const Port port : {candidate.placement.piece->entry(), candidate.placement.piece->exit()}) {
      if (std::ranges::find(ports, port) == ports.end()) ports.push_back(port);
    }
  }
  assert(ports.size() <= 64);
  return ports;
}

/// Relative to `origin`, as floats hold whole numbers exactly only while they are small.
Box bounds_of(const Candidate& candidate, Cell origin) {
  Box box = box_around(metres_from(origin, candidate.placement.pose.cell), 0);
  for (const Claim& claim : candidate.claims) {
    box = merged(box, {metres_from(origin, {claim.x, claim.low, claim.z}),
                       metres_from(origin, {claim.x, claim.high, claim.z})});
  }
  return box;
}

bool share_space(const Candidate& a, const Candidate& b) {
  const auto collide = [](const Claim& mine, const Claim& theirs) { return overlap(mine, theirs); };
  return std::ranges::find_first_of(a.claims, b.claims, collide) != a.claims.end();
}

}  // namespace

Wave::Wave(const std::vector<Candidate>& candidates, std::size_t step_count) : settled_(step_count) {
  const std::vector<Port> ports = ports_among(candidates);
  const auto end_of = [&](std::size_t step, Port port) {
    End end{step, 0, 0};
    for (std::size_t kind = 0; kind < ports.size(); ++kind) {
      if (ports[kind] == port) end.port = PortSet{1} << kind;
      if (ports_meet(ports[kind], port)) end.meets |= PortSet{1} << kind;
    }
    return end;
  };
  alive_.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    const Piece& piece = *candidate.placement.piece;
    alive_.push_back({&candidate, end_of(candidate.first_step, piece.entry()),
                      end_of(candidate.end_step, piece.exit()),
                      bounds_of(candidate, candidates.front().placement.pose.cell)});
  }
}

void Wave::keep_reachable(bool forwards) {
  reached_.assign(settled_.size() + 1, 0);
  (forwards ? reached_.front() : reached_.back()) = PortSet{1} << level_port;
  for (std::size_t count = 0; count < alive_.size(); ++count) {
    Option& option = alive_[forwards ? count : alive_.size() - 1 - count];
    const End& near = forwards ? option.entry : option.exit;
    const End& far = forwards ? option.exit : option.entry;
    if ((reached_[near.step] & near.meets) == 0) option.candidate = nullptr;
    if (option.candidate != nullptr) reached_[far.step] |= far.port;
  }
}

bool Wave::propagate() {
  keep_reachable(true);
  keep_reachable(false);
  std::erase_if(alive_, [](const Option& option) { return option.candidate == nullptr; });
  return !alive_.empty();
}

bool Wave::observe(Rng& rng) {
  constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
  std::vector<std::size_t> choices(settled_.size());
  for (const Option& option : alive_) {
    for (std::size_t step = option.entry.step; step < option.exit.step; ++step) ++choices[step];
  }
  for (std::size_t step = 0; step < choices.size(); ++step) {
    if (settled_[step]) choices[step] = none;
  }
  const auto step = static_cast<std::size_t>(std::ranges::min_element(choices) - choices.begin());
  if (choices[step] == none) return false;

  const auto covers = [](const Option& option, std::size_t at) {
    return option.entry.step <= at && at < option.exit.step;
  };
  if (choices[step] > 1) {
    settle(rng.pick(
        alive_, [&](const Option& option) { return covers(option, step) ? option.candidate->weight : 0; }));
    return true;
  }
  // There is nothing to draw, so all such steps are settled at once.
  for (const Option& option : alive_) {
    const auto own = std::span(choices).subspan(option.entry.step, option.exit.step - option.entry.step);
    if (option.candidate != nullptr && std::ranges::count(own, 1) > 0) settle(option);
  }
  return true;
}

void Wave::settle(const Option& winner) {
  for (Option& other : alive_) {
    if (other.candidate == nullptr || &other == &winner) continue;
    const bool same_step = other.entry.step < winner.exit.step && winner.entry.step < other.exit.step;
    if (same_step ||
        (overlap(other.bounds, winner.bounds) && share_space(*other.candidate, *winner.candidate))) {
      other.candidate = nullptr;
    }
  }
  for (std::size_t step = winner.entry.step; step < winner.exit.step; ++step) settled_[step] = true;
}

std::vector<Placement> Wave::placements() const {
  std::vector<Placement> result;
  result.reserve(alive_.size());
  for (const Option& option : alive_) result.push_back(option.candidate->placement);
  return result;
}

}  // namespace marbles
