#pragma once

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "client/platform/desktop/pango_typesetter.h"
#include "client/ui/form.h"
#include "client/ui/text_layout.h"
#include "tests/scenarios/contrast.h"

// What every screen must keep to at any size. Text is measured by the real typesetter.

namespace marbles::scenarios {

/// Phones both ways up, with and without a browser's bars, a tablet, a desktop's window and a large screen.
inline constexpr auto usual_displays =
    std::to_array<client::Display>({{.pixels = {720, 1280}, .touch = true, .density = 2},
                                    {.pixels = {1280, 720}, .touch = true, .density = 2},
                                    {.pixels = {375, 550}, .touch = true},
                                    {.pixels = {844, 340}, .touch = true},
                                    {.pixels = {768, 1024}, .touch = true},
                                    {.pixels = {3840, 2160}},
                                    {.pixels = {1280, 720}}});

/// Such as "360x640".
inline std::string name_of(const client::Display& display) {
  return fmt::format("{}x{}", static_cast<float>(display.pixels.width) / display.density,
                     static_cast<float>(display.pixels.height) / display.density);
}

/// In units, were it not cut short.
inline float typeset_width(const client::Label& label, float pixels_per_unit) {
  static const client::Typesetter typesetter = client::pango_typesetter();
  const auto size = static_cast<std::int32_t>(std::lround(label.size * pixels_per_unit));
  return static_cast<float>(typesetter({label.text, std::max(size, 1)}).advance) / pixels_per_unit;
}

struct PlacedLabel {
  client::Label label;
  client::Rect area;  ///< Of its capitals.
  bool is_cut = false;
  std::size_t index = 0;  ///< Among the overlay's items.
};

/// All but decoration.
inline std::vector<PlacedLabel> placed_labels(const client::Overlay& overlay) {
  std::vector<PlacedLabel> placed;
  for (const auto& item : overlay.items) {
    const auto* label = std::get_if<client::Label>(&item);
    if (label == nullptr || label->is_decoration || label->text.empty()) continue;
    const float whole = typeset_width(*label, overlay.pixels_per_unit);
    const float width = label->max_width > 0 ? std::min(whole, label->max_width) : whole;
    const float left = label->x - width * static_cast<float>(label->align) / 2;
    placed.push_back({*label,
                      {left, label->middle - label->size * 0.4F, width, label->size * 0.8F},
                      whole > width + 1 && label->max_height == 0,
                      static_cast<std::size_t>(&item - overlay.items.data())});
  }
  return placed;
}

/// The texts that end in an ellipsis. Only a user's long texts should.
inline std::vector<std::string> cut_texts(const client::Overlay& overlay) {
  std::vector<std::string> texts;
  for (const PlacedLabel& placed : placed_labels(overlay)) {
    if (placed.is_cut) texts.push_back(placed.label.text);
  }
  return texts;
}

inline bool overlap(const client::Rect& one, const client::Rect& other) {
  return std::min(one.right(), other.right()) - std::max(one.left, other.left) > 0.5F &&
         std::min(one.bottom(), other.bottom()) - std::max(one.top, other.top) > 0.5F;
}

inline bool lies_in(const client::Rect& inner, const client::Rect& outer) {
  const client::Rect bounds = outer.grown(0.5F);
  return bounds.holds(inner.left, inner.top) && bounds.holds(inner.right(), inner.bottom());
}

/// Labels must be legible, within the bounds, and clear of each other. Those of `dimmed` controls may be
/// faint.
inline std::vector<std::string> label_faults(const client::Overlay& overlay, const client::Rect& bounds,
                                             const std::vector<client::Rect>& dimmed = {}) {
  std::vector<std::string> faults;
  const std::vector<PlacedLabel> labels = placed_labels(overlay);
  for (auto one = labels.begin(); one != labels.end(); ++one) {
    const std::string& text = one->label.text;
    if (one->label.size < client::least_text_size) faults.push_back(text + ": too small to read");
    if (!lies_in(one->area, bounds)) faults.push_back(text + ": outside the picture");
    for (auto other = labels.begin(); other != one; ++other) {
      if (overlap(one->area, other->area)) faults.push_back(text + ": over " + other->label.text);
    }
    const auto is_on = [&](const client::Rect& area) { return lies_in(one->area, area); };
    if (const float ratio = least_contrast(overlay, one->index, one->area);
        ratio < needed_contrast(one->label) && std::ranges::none_of(dimmed, is_on))
      faults.push_back(fmt::format("{}: a contrast of only {:.1f}", text, ratio));
  }
  return faults;
}

/// Empty if all is well.
inline std::vector<std::string> layout_faults(const client::Overlay& overlay) {
  return label_faults(overlay, {0, 0, overlay.width, overlay.height});
}

inline std::vector<client::Rect> disabled_areas(const client::Form& form) {
  std::vector<client::Rect> areas;
  for (const client::Control& stop : form.stops) {
    if (!stop.press && !stop.adjust) areas.push_back(stop.area.moved(form.left, form.top));
  }
  return areas;
}

/// Controls, too, must be in the picture or within reach of scrolling, clear of each other and of labels that
/// are not their own, and large enough for a finger if one is in use.
inline std::vector<std::string> layout_faults(const client::Form& form) {
  const client::Rect bounds{0, -form.scroll, form.overlay.width, form.overlay.height + form.overflow()};
  std::vector<std::string> faults = label_faults(form.overlay, bounds, disabled_areas(form));
  const auto blame = [&](const client::Rect& area, const std::string& fault) {
    faults.push_back(fmt::format("the control of {:.0f} × {:.0f} at {:.0f}, {:.0f}: {}", area.width,
                                 area.height, area.left, area.top, fault));
  };
  for (const auto* controls : {&form.stops, &form.spots}) {
    for (const client::Control& control : *controls) {
      const client::Rect& area = control.area;
      if (!lies_in(area.moved(form.left, form.top), bounds)) blame(area, "outside the picture");
      if (form.overlay.touch && std::min(area.width, area.height) < client::finger_size - 2)
        blame(area, "too small for a finger");
    }
  }
  const std::vector<PlacedLabel> labels = placed_labels(form.overlay);
  for (auto stop = form.stops.begin(); stop != form.stops.end(); ++stop) {
    for (auto other = form.stops.begin(); other != stop; ++other) {
      if (overlap(stop->area, other->area)) blame(stop->area, "over another");
    }
    const client::Rect area = stop->area.moved(form.left, form.top);
    for (const PlacedLabel& placed : labels) {
      if (overlap(placed.area, area) && !lies_in(placed.area, area))
        blame(stop->area, "its edge crosses " + placed.label.text);
    }
  }
  return faults;
}

}  // namespace marbles::scenarios
