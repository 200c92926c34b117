#include "common/physics/pairs.h"

#include <algorithm>

#include "common/physics/pair_grid.h"

namespace marbles {
namespace {

void weigh(Neighbours& neighbours, const Bodies& bodies) {
  const auto mass_of = [&](std::uint32_t place) { return bodies.material[neighbours.marbles[place]].mass; };
  neighbours.shares.resize(neighbours.pairs.size());
  std::ranges::transform(neighbours.pairs, neighbours.shares.begin(), [&](Pair pair) {
    return mass_of(pair.second) / (mass_of(pair.first) + mass_of(pair.second));
  });
}

}  // namespace

void Pairs::find(const Bodies& bodies, float marble_radius, const Executor& executor) {
  batches_.resize(batches_in(bodies.size()));
  for_each_batch(executor, bodies.size(), [&](Batch batch) {
    auto& [found, bounds, on_border] = batches_[batch.number];
    found.marbles.clear();
    for (std::size_t marble = batch.first; marble < batch.end; ++marble) {
      if (bodies.material[marble].mass != 0) found.marbles.push_back(static_cast<std::uint32_t>(marble));
    }
    bounds = box_around(bodies.position[batch.first], 0);
    bounds = merged(bounds, find_pairs(found, bodies, marble_radius, executor.lanes).value_or(bounds));
    weigh(found, bodies);
  });
  across_.marbles.clear();
  across_.pairs.clear();
  if (batches_.size() < 2) return;

  for_each_batch(executor, bodies.size(), [&](Batch batch) { find_border(bodies, batches_[batch.number]); });
  for (const Search& search : batches_)
    across_.marbles.insert(across_.marbles.end(), search.on_border.begin(), search.on_border.end());
  find_pairs(across_, bodies, marble_radius, executor.lanes);
  std::erase_if(across_.pairs, [&](Pair pair) {
    return across_.marbles[pair.first] / Batch::size == across_.marbles[pair.second] / Batch::size;
  });
  weigh(across_, bodies);
}

void Pairs::find_border(const Bodies& bodies, Search& own) const {
  std::vector<Box> near;
  for (const Search& other : batches_) {
    if (&other != &own && overlap(other.bounds, own.bounds)) near.push_back(other.bounds);
  }
  own.on_border.clear();
  for (const std::uint32_t marble : own.found.marbles) {
    const Vec3 position = bodies.position[marble] + stride_of(bodies, marble);
    if (std::ranges::any_of(near, [&](const Box& box) { return overlap(box, {position, position}); }))
      own.on_border.push_back(marble);
  }
}

}  // namespace marbles
