#include "client/hud/control_bar.h"

#include <algorithm>
#include <span>

#include "client/ui/motion.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

constexpr std::chrono::seconds time_shown{4};
constexpr std::chrono::milliseconds time_to_fade{400};
constexpr float bar_margin = 8;
constexpr float bar_padding = 10;
constexpr float row_pitch = finger_size + 10;  // A key's shadow takes some of the gap.
constexpr float more_width = 60;

using BarRow = std::vector<BarControl>;

float row_width(const Overlay& overlay) {
  return std::min(overlay.width - 2 * bar_margin, 800.F) - 2 * bar_padding;
}

float width_of(const BarRow& row) {
  float width = -control_gap;
  for (const BarControl& control : row) width += control.width + control_gap;
  return width;
}

/// Takes from the front as many controls as fit, and at least one.
BarRow take_row(std::span<const BarControl>& rest, float width) {
  BarRow row;
  for (; !rest.empty() && (row.empty() || width_of(row) + control_gap + rest.front().width <= width);
       rest = rest.subspan(1))
    row.push_back(rest.front());
  return row;
}

struct BarRows {
  std::vector<BarRow> usual;
  std::vector<BarRow> more;
};

/// If there are more than the usual rows, the last of those leaves room for the button that shows them.
BarRows rows_for(const Overlay& overlay, std::span<const BarControl> rest) {
  const std::size_t most_usual = overlay.is_narrow() && overlay.height > overlay.width ? 2 : 1;
  const float width = row_width(overlay);
  BarRows rows;
  while (!rest.empty() && rows.usual.size() < most_usual) {
    const bool needs_more =
        rows.usual.size() + 1 == most_usual && width_of({rest.begin(), rest.end()}) > width;
    rows.usual.push_back(take_row(rest, needs_more ? width - more_width - control_gap : width));
  }
  while (!rest.empty()) rows.more.push_back(take_row(rest, width));
  return rows;
}

/// The controls share what room is left over.
void add_bar_row(Form& form, Rect area, const BarRow& row) {
  const float spare = (area.width - width_of(row)) / static_cast<float>(row.size());
  for (const BarControl& control : row) {
    const Rect place = area.take_left(control.width + spare);
    if (control.adjust) {
      add_stepper(form, place, control.text, control.adjust);
      if (control.press) form.stops.back().press = control.press;
    } else {
      add_tool(form, place, control.text, control.press, control.is_main ? ink::gold : ink::key);
    }
    form.name_last_stop(control.name.empty() ? control.text : control.name);
  }
}

}  // namespace

void ControlBar::advance(std::chrono::nanoseconds frame, bool is_needed) {
  // Whoever has opened the longer list needs longer to read it.
  idle_ = is_needed ? std::chrono::nanoseconds() : idle_ + frame / (shows_more_ ? 2 : 1);
  if (opacity() == 0) hide();
}

void ControlBar::hide() {
  idle_ = time_shown + time_to_fade;
  shows_more_ = false;
}

float ControlBar::opacity() const {
  if (idle_ >= time_shown + time_to_fade) return 0;
  return std::min(1 - std::chrono::duration<float>(idle_ - time_shown) / time_to_fade, 1.F);
}

float ControlBar::foot(const Overlay& overlay, const BarContent& content) const {
  const BarRows all = rows_for(overlay, content.controls);
  const std::size_t rows =
      all.usual.size() + (shows_more_ ? all.more.size() : 0) + (content.add_top_row ? 1 : 0);
  return (bar_margin + bar_padding + row_pitch * static_cast<float>(rows)) * opacity();
}

void ControlBar::add_to(Form& form, const BarContent& content) {
  Overlay& overlay = form.overlay;
  BarRows rows = rows_for(overlay, content.controls);
  if (!rows.more.empty())
    rows.usual.back().push_back(
        {shows_more_ ? "Less" : "More", more_width, [this] { shows_more_ = !shows_more_; }});
  if (!shows_more_) rows.more.clear();

  const std::size_t count = rows.more.size() + (content.add_top_row ? 1 : 0) + rows.usual.size();
  const float height = bar_padding + row_pitch * static_cast<float>(count);
  const Rect panel = Rect{0, overlay.height - bar_margin - height, overlay.width, height}.centred(
      row_width(overlay) + 2 * bar_padding, height);
  const std::size_t first_item = overlay.items.size();
  form.fill(panel, 20, ink::panel);
  // The further rows open upwards, and their stops come last, so that nothing moves under a finger.
  Rect rest = panel.grown(-bar_padding, 1 - bar_padding);
  Rect upper = rest.take_top(row_pitch * static_cast<float>(rows.more.size()), 0);
  const auto next_row = [](Rect& area) { return area.take_top(finger_size, row_pitch - finger_size); };
  if (content.add_top_row) content.add_top_row(form, next_row(rest));
  for (const BarRow& row : rows.usual) add_bar_row(form, next_row(rest), row);
  for (const BarRow& row : rows.more) add_bar_row(form, next_row(upper), row);
  fade_from(overlay, first_item, opacity());
}

bool is_on_a_stop(const Event& event, const Form& form) {
  return std::ranges::any_of(form.stops, [&](const Control& stop) {
    return stop.area.holds(event.point.x * form.overlay.width - form.left,
                           event.point.y * form.overlay.height - form.top);
  });
}

}  // namespace marbles::client
