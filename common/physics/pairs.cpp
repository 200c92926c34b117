#include "common/physics/pairs.h"

#include <algorithm>
#include <array>

#include "common/physics/tuning.h"

namespace marbles {
namespace {

/// Metres between centres. It finds every pair that closes at up to 10 m/s, and most that are faster.
constexpr float search_reach = 0.3F;
/// Metres. Covers what other marbles and the track can add to a marble's travel within one tick.
constexpr float travel_margin = 0.02F;

// The grid lies flat and wraps around. Its cells are twice the reach wide, so a search covers four.
constexpr std::uint32_t grid_side = 64;

std::uint32_t cell_of(float metres) {
  constexpr float farthest = 65536;  // Cells. The offset makes the cast round down.
  return static_cast<std::uint32_t>(
      static_cast<std::int32_t>(bounded(metres * (0.5F / search_reach), -farthest, farthest) + farthest));
}

constexpr std::size_t slot_of(std::uint32_t x, std::uint32_t z) {
  return x % grid_side + z % grid_side * grid_side;
}

}  // namespace

void Pairs::Search::run(float marble_radius) {
  std::array<std::uint16_t, std::size_t{grid_side} * grid_side> first_in_cell{};
  count = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (found.size() < count + index) found.resize(2 * (count + index));
    Entry& own = entries[index];
    const std::uint32_t x = cell_of(own.position.x - search_reach);
    const std::uint32_t z = cell_of(own.position.z - search_reach);
    for (const std::size_t slot :
         {slot_of(x, z), slot_of(x + 1, z), slot_of(x, z + 1), slot_of(x + 1, z + 1)}) {
      for (std::size_t link = first_in_cell[slot]; link != 0;) {
        const Entry& other = entries[link - 1];
        const Vec3 apart = own.position - other.position;
        const float reach = 2 * marble_radius + travel_margin + length(own.stride - other.stride);
        // Written always and counted sometimes, because a branch here is a toss of a coin.
        found[count] = {other.marble, own.marble};
        count += dot(apart, apart) < reach * reach ? 1U : 0U;
        link = other.next;
      }
    }
    std::uint16_t& first = first_in_cell[slot_of(cell_of(own.position.x), cell_of(own.position.z))];
    own.next = first;
    first = static_cast<std::uint16_t>(index + 1);
  }
}

void Pairs::find(const Bodies& bodies, float marble_radius, const Executor& executor) {
  batches_.resize(batches_in(bodies.size()));
  for_each_batch(executor, bodies.size(), [&](Batch batch) {
    Search& search = batches_[batch.number];
    search.entries.clear();
    search.bounds = box_around(bodies.position[batch.first], 0);
    for (std::size_t marble = batch.first; marble < batch.end; ++marble) {
      if (bodies.material[marble].mass == 0) continue;
      const Vec3 stride = bodies.velocity[marble] * (seconds_per_tick / 2);
      search.entries.push_back(
          {bodies.position[marble] + stride, stride, static_cast<std::uint16_t>(marble)});
      search.bounds = merged(search.bounds, box_around(search.entries.back().position, search_reach));
    }
    search.run(marble_radius);
  });
  across_.count = 0;
  if (batches_.size() < 2) return;

  for_each_batch(executor, bodies.size(), [&](Batch batch) { find_border(batches_[batch.number]); });
  across_.entries.clear();
  for (const Search& search : batches_)
    across_.entries.insert(across_.entries.end(), search.on_border.begin(), search.on_border.end());
  across_.run(marble_radius);
  const auto in_one_batch = [](Pair pair) { return pair.first / Batch::size == pair.second / Batch::size; };
  across_.count -= std::ranges::remove_if(std::span(across_.found).first(across_.count), in_one_batch).size();
}

void Pairs::find_border(Search& own) const {
  std::array<Box, batches_in(max_marbles)> near;
  std::size_t count = 0;
  for (const Search& other : batches_) {
    if (&other != &own && overlap(other.bounds, own.bounds)) near[count++] = other.bounds;
  }
  own.on_border.clear();
  for (const Entry& entry : own.entries) {
    const auto holds_it = [&](const Box& box) { return overlap(box, {entry.position, entry.position}); };
    if (std::ranges::any_of(std::span(near).first(count), holds_it)) own.on_border.push_back(entry);
  }
}

}  // namespace marbles
