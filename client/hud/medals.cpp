#include "client/hud/medals.h"

#include <fmt/core.h>

namespace marbles::client {

Medals medals_for(std::int64_t autopilot_mm) {
  constexpr std::int64_t round_mm = 10'000;
  const auto share = [&](std::int64_t percent) {
    return std::max<std::int64_t>(autopilot_mm * percent / 100 / round_mm, 1) * round_mm;
  };
  return {
      {{"Bronze", {0xE0925C}, share(30)}, {"Silver", {0xD4DCEC}, share(55)}, {"Gold", ink::gold, share(80)}}};
}

std::optional<Medal> medal_won(const Medals& medals, std::int64_t distance_mm) {
  const auto next = std::ranges::upper_bound(medals, distance_mm, {}, &Medal::distance_mm);
  return next == medals.begin() ? std::nullopt : std::optional(*(next - 1));
}

std::optional<Medal> next_medal(const Medals& medals, std::int64_t distance_mm) {
  const auto next = std::ranges::upper_bound(medals, distance_mm, {}, &Medal::distance_mm);
  return next == medals.end() ? std::nullopt : std::optional(*next);
}

void add_medal(Form& form, float x, float y, float radius, const Medal& medal, bool won) {
  const Rect coin = Rect{x, y, 0, 0}.grown(radius);
  form.fill(coin, radius, medal.ink.faded(won ? 1 : 0.7F));
  form.fill(coin.grown(-radius * 0.18F), radius, ink::dark.faded(won ? 0.18F : 0.92F));
  if (won) form.decorate({"★", x, y, radius * 1.35F, ink::text, Align::centre});
}

void add_medals(Form& form, float centre, float middle, const Medals& medals, std::int64_t distance_mm,
                float pitch) {
  const bool is_tight = pitch < 130;
  const float radius = is_tight ? 13 : 17;
  float left = centre - pitch - (is_tight ? 33.F : 42.F);
  for (const Medal& medal : medals) {
    add_medal(form, left, middle, radius, medal, distance_mm >= medal.distance_mm);
    form.write({medal.name, left + 1.5F * radius, middle - 9, 12, medal.ink});
    form.write({fmt::format("{} m", medal.distance_mm / 1000), left + 1.5F * radius, middle + 9,
                is_tight ? 14.F : 17.F, ink::text});
    left += pitch;
  }
}

}  // namespace marbles::client
