#pragma once

#include <array>
#include <optional>

#include "client/ui/form.h"

namespace marbles::client {

struct Medal {
  const char* name;
  Ink ink;
  std::int64_t distance_mm = 0;
};

using Medals = std::array<Medal, 3>;

/// From how far the autopilot gets on a seed in a car. A careful driver at a keyboard gets about 70% of that.
Medals medals_for(std::int64_t autopilot_mm);

/// The best that a distance has won, and the first that it has not.
std::optional<Medal> medal_won(const Medals& medals, std::int64_t distance_mm);
std::optional<Medal> next_medal(const Medals& medals, std::int64_t distance_mm);

/// A bright coin if it is won, and an empty ring if not.
void add_medal(Form& form, float x, float y, float radius, const Medal& medal, bool won);

/// All three in a row, with their distances.
void add_medals(Form& form, float centre, float middle, const Medals& medals, std::int64_t distance_mm,
                float pitch = 140);

}  // namespace marbles::client
