#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

// Studies are the long measurements behind docs/figures.md. Each prints its figures, and returns whether they
// meet their targets.

namespace marbles::study {

bool study_line();
bool study_skill();
bool study_cars();
bool study_tricks();
bool study_copies();
bool study_stage_copies();
bool study_six();
bool study_avalanche();
bool study_comebacks();
bool study_lengths();
bool study_draw();
bool study_laps();
bool study_camera();
bool study_stream();
bool study_stage_tricks();
bool study_tour();
bool study_daily_stages();
bool study_distance_medals();

// These two are the tools that made the Tour: see docs/tour.md.
bool list_tour_candidates();
bool drive_tour_medals();

/// `measure(0)` to `measure(count - 1)`, on all cores.
template <typename Measure>
auto for_seeds(std::int32_t count, Measure measure) {
  std::vector<decltype(measure(0))> results(static_cast<std::size_t>(count));
  std::atomic<std::int32_t> next = 0;
  std::vector<std::jthread> workers;
  for (unsigned core = std::max(std::thread::hardware_concurrency(), 1U); core > 0; --core) {
    workers.emplace_back([&] {
      for (std::int32_t seed = next++; seed < count; seed = next++)
        results[static_cast<std::size_t>(seed)] = measure(seed);
    });
  }
  workers.clear();
  return results;
}

template <typename Item, typename Figure>
double median(const std::vector<Item>& items, Figure figure) {
  std::vector<double> figures;
  figures.reserve(items.size());
  for (const Item& item : items) figures.push_back(static_cast<double>(std::invoke(figure, item)));
  std::ranges::sort(figures);
  return (figures[figures.size() / 2] + figures[(figures.size() - 1) / 2]) / 2;
}

}  // namespace marbles::study
