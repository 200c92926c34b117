#include "client/ui/motion.h"

#include <array>
#include <cmath>
#include <span>

#include "client/ui/theme.h"
#include "common/random/rng.h"

namespace marbles::client {

void fade_from(Overlay& overlay, std::size_t first, float opacity) {
  if (opacity == 0) overlay.items.resize(first);
  for (auto& item : std::span(overlay.items).subspan(first)) {
    std::visit([&](auto& shape) { shape.ink = shape.ink.faded(opacity); }, item);
    if (auto* label = std::get_if<Label>(&item)) label->backing = label->backing.faded(opacity);
  }
}

void ease_in(Overlay& overlay, float seconds) {
  constexpr float duration = 0.18F;
  if (seconds >= duration) return;
  const float left = (1 - seconds / duration) * (1 - seconds / duration);
  const float drop = 14 * left;
  fade_from(overlay, 0, 1 - 0.7F * left);
  for (auto& item : overlay.items) {
    auto* panel = std::get_if<Panel>(&item);
    // What covers the whole picture stays where it is.
    if (panel != nullptr && panel->height < overlay.height) panel->top += drop;
    if (auto* label = std::get_if<Label>(&item)) label->middle += drop;
  }
}

float popped(float seconds) {
  const float left = 1 - std::clamp(seconds * 2, 0.F, 1.F);
  return 1 + left * left * (2.2F - 3.2F * left);
}

void add_confetti(Overlay& overlay, float seconds) {
  constexpr std::array colours{ink::gold, ink::good, ink::boost, ink::pink, ink::bad, ink::text};
  constexpr std::size_t count = 140;
  if (seconds > 5) return;
  Rng rng(count);
  for (std::size_t index = 0; index < count; ++index) {
    const float age = seconds - rng.real(0, 0.35F);
    const float across = rng.real(0.02F, 0.55F) * overlay.width;
    const float up = rng.real(0.5F, 1.35F) * overlay.height;
    const float spin = rng.real(3, 8);
    // The air soon takes the throw's speed, and then each piece flutters down.
    const float thrown = 1 - std::exp(-3 * age);
    const float aside = across * thrown + 12 * std::sin(age * spin / 2);
    const float y = overlay.height * (1 + 0.3F * age) - up * thrown;
    if (age <= 0 || y > overlay.height) continue;
    overlay.add(Panel{index % 2 == 0 ? aside : overlay.width - aside, y, 13,
                      2 + 6 * std::abs(std::cos(age * spin)), 2, colours.at(index / 2 % colours.size()),
                      spin + age * spin / 3});
  }
}

}  // namespace marbles::client
