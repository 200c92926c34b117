#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "client/scene/overlay.h"
#include "client/ui/layout.h"
#include "common/math/vec.h"

// Contrast as WCAG 2 defines it.

namespace marbles::scenarios {

/// Red, green and blue from 0 to 1, as the screen has them.
inline Vec3 painted_over(Vec3 below, client::Ink ink, float brightness = 1) {
  const auto channel = [&](unsigned shift) { return static_cast<float>((ink.rgb >> shift) & 0xFFU) / 255; };
  return mix(below, Vec3{channel(16), channel(8), channel(0)} * brightness, std::min(ink.opacity, 1.F));
}

inline float contrast_between(Vec3 one, Vec3 other) {
  const auto luminance = [](Vec3 colour) {
    const auto linear = [](float channel) {
      return channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
    };
    return 0.2126F * linear(colour.x) + 0.7152F * linear(colour.y) + 0.0722F * linear(colour.z) + 0.05F;
  };
  return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

/// For level AA. Bold text counts as large from 14 points.
inline float needed_contrast(const client::Label& label) { return label.size >= 18.7F ? 3 : 4.5F; }

/// Of the label that is an overlay's item `index`, against the panels under its middle. The world behind
/// those may be anything from black to white.
inline float least_contrast(const client::Overlay& overlay, std::size_t index, const client::Rect& area) {
  const auto& label = std::get<client::Label>(overlay.items.at(index));
  float least = 21;
  for (const float world : {0.F, 0.25F, 0.5F, 0.75F, 1.F}) {
    Vec3 ground{world, world, world};
    for (const auto& item : std::span(overlay.items).first(index)) {
      const auto* panel = std::get_if<client::Panel>(&item);
      if (panel == nullptr || panel->turn != 0 || panel->style.rim > 0 || panel->style.blur > 0) continue;
      if (client::Rect{panel->left, panel->top, panel->width, panel->height}.holds(area.centre(),
                                                                                   area.middle()))
        ground = painted_over(ground, panel->ink,
                              1 - panel->style.shade * (area.middle() - panel->top) / panel->height);
    }
    ground = painted_over(ground, label.backing);
    least = std::min(least, contrast_between(ground, painted_over(ground, label.ink)));
  }
  return least;
}

}  // namespace marbles::scenarios
