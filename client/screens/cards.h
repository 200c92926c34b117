#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/scene/overlay.h"
#include "common/race/run.h"

// What is shown before and after a run.

namespace marbles::client {

/// The keys, and the count if there is one.
void add_start_card(Overlay& overlay, const Car& car, std::optional<float> seconds_to_start);

void add_count(Overlay& overlay, float seconds_to_start);

/// One line on what became of a run.
struct Notice {
  std::string text;
  Ink ink = ink::quiet;
};

/// Under the clock, for as long as something is wrong.
void add_warning(Overlay& overlay, const Notice& notice);

void add_result_card(Overlay& overlay, const Run& run, std::optional<std::int64_t> previous_best_mm,
                     const Notice& notice);

}  // namespace marbles::client
