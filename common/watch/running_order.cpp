#include "common/watch/running_order.h"

#include <algorithm>

namespace marbles {

std::vector<std::uint32_t> running_order(std::span<const Racer> racers, const Executor& executor) {
  // Each key ends with its slot, so there are no ties for the library to break.
  constexpr std::int64_t slots = 1 << 14;
  static_assert(max_marbles <= slots);
  std::vector<std::int64_t> keys(racers.size());
  const auto key_at = [&](std::size_t slot) { return keys.begin() + static_cast<std::ptrdiff_t>(slot); };
  for_each_batch(executor, racers.size(), [&](Batch batch) {
    for (std::size_t slot = batch.first; slot < batch.end; ++slot)
      keys[slot] = -racers[slot].progress.place.mm * slots + static_cast<std::int64_t>(slot);
    std::sort(key_at(batch.first), key_at(batch.end));
  });

  // Since the last time, few have passed from one batch into another.
  for_each_batch({}, racers.size(), [&](Batch batch) {
    const auto border = key_at(batch.first);
    const auto first = std::upper_bound(keys.begin(), border, *border);
    if (first != border)
      std::inplace_merge(first, border, std::lower_bound(border, key_at(batch.end), *(border - 1)));
  });

  std::vector<std::uint32_t> order(keys.size());
  std::ranges::transform(keys, order.begin(), [](std::int64_t key) {
    return static_cast<std::uint32_t>(static_cast<std::uint64_t>(key) % slots);
  });
  return order;
}

}  // namespace marbles
