#include "client/screens/play/tutorial.h"

#include <algorithm>
#include <utility>

#include "client/hud/hud.h"
#include "client/hud/tags.h"
#include "client/ui/text_layout.h"

namespace marbles::client {
namespace {

/// The hint for steering left names both keys.
Hint hint_for(const PlayerInput& input, Action action, std::string meaning = {}) {
  Hint hint{input.cap_of(action, false), std::move(meaning), input.cap_of(action, true)};
  if (action == Action::left) hint.key += ' ' + input.cap_of(Action::right, false);
  return hint;
}

/// Where it hides neither the track nor a thumb.
void add_touch_hint(Overlay& overlay, const char* text, bool is_tried) {
  const Rect room = overlay.is_narrow() ? Rect{10, overlay.height - 196, overlay.width - 120, 52}
                                        : Rect{164, overlay.height - 64, overlay.width - 360, 52};
  const Rect area = room.centred(280, 52);
  add_panel(overlay, area, is_tried ? ink::good : ink::gold);
  overlay.add(whole_label(text, area.grown(-12, -4), 16, ink::dark));
}

}  // namespace

std::vector<Hint> driving_hints(const PlayerInput& input) {
  return {hint_for(input, Action::forward, "roll"),    hint_for(input, Action::brake, "brake"),
          hint_for(input, Action::left, "steer"),      hint_for(input, Action::boost, "boost"),
          hint_for(input, Action::jump, "jump"),       hint_for(input, Action::back, "checkpoint"),
          hint_for(input, Action::restart, "restart"), hint_for(input, Action::camera, "camera")};
}

void Tutorial::restart(const Run& run) {
  shown_.reset();
  look_ahead(run);
}

void Tutorial::observe(const Run& run, Input input) {
  constexpr std::int32_t time_to_read = 3 * ticks_per_second / 2;
  const RunState& state = run.state();
  if (state.respawn_in > 0) {
    shown_.reset();
    return;
  }
  if (shown_ && follows(*shown_->hint, input)) shown_->is_followed = true;
  if (shown_ && shown_->is_followed) learn(*shown_->hint);
  if (shown_ && state.progress.place.mm > shown_->place_mm &&
      state.tick - shown_->since_tick > time_to_read) {
    if (is_only_read(*shown_->hint)) learn(*shown_->hint);
    shown_.reset();
  }
  look_ahead(run);
}

bool Tutorial::is_due(const TrackHint& hint) const {
  return (hint.action && hint.action == insisted_) ||
         (!settings_->taught && std::ranges::count(settings_->learned, hint.id) == 0);
}

/// A more pressing hint takes the place of the one that is shown, and any other waits until that is done.
void Tutorial::look_ahead(const Run& run) {
  for (const TrackHint& hint : track_hints()) {
    if (shown_ && shown_->hint == &hint) return;
    const std::optional<std::int64_t> place_mm = is_due(hint) ? hint.find(run) : std::nullopt;
    if (!place_mm || *place_mm > finish_mm_of(run).value_or(*place_mm)) continue;
    shown_ = {&hint, *place_mm, run.state().tick};
    return;
  }
}

void Tutorial::learn(const TrackHint& hint) {
  std::vector<std::string>& learned = settings_->learned;
  if (settings_->taught || std::ranges::count(learned, hint.id) > 0) return;
  learned.emplace_back(hint.id);
  settings_->taught = std::ranges::all_of(
      track_hints(), [&](const TrackHint& each) { return std::ranges::count(learned, each.id) > 0; });
  if (settings_->taught) learned.clear();
}

void Tutorial::add_to(Overlay& overlay, const Attempt& attempt, const PlayerInput& input) const {
  if (!shown_) return;
  const TrackHint& hint = *shown_->hint;
  const Ink colour = shown_->is_followed ? ink::good : ink::gold;
  const Vec3 place =
      attempt.run().course().station_at({shown_->place_mm}, attempt.run().state().bodies.origin).position;
  std::optional<Label> sign =
      tag_over(place + world_up * 0.8F, attempt.lone().view.marble_view().camera(attempt.blend()), overlay,
               fmt::format("▼ {}", hint.sign), colour);
  if (sign && *hint.sign != 0) {
    sign->size = 18;
    overlay.add(*sign);
  }
  if (overlay.touch) {
    add_touch_hint(overlay, hint.touch_text != nullptr ? hint.touch_text : hint.text, shown_->is_followed);
    return;
  }
  // One row at the very foot keeps clear of the marble. In a roomy HUD it is between the caption and the
  // dials.
  const HudLayout layout = hud_layout(overlay);
  const float middle = overlay.height - (overlay.is_short() ? 30.F : 44.F);
  const float key_room = hint.action ? 108 : 0;
  const float room = overlay.width - 2 * (layout.is_compact ? 0 : layout.caption.right()) - 32 - key_room;
  const Label words = shrunk_to_fit(
      {hint.text, (overlay.width + key_room) / 2, middle, 17, ink::text, Align::centre, room, ink::card});
  overlay.add(words);
  if (!hint.action) return;
  const Hint caps = hint_for(input, *hint.action);
  const Rect key{area_of(words).left - key_room - 8, middle - 22, 96, 40};
  overlay.add(Panel{key.left, key.top + 4, key.width, key.height, 12, {hex_of(srgb(colour.rgb) * 0.3F)}});
  add_plastic(overlay, key, colour, 12);
  overlay.add(shrunk_to_fit({overlay.pad ? caps.pad : caps.key, key.centre(), key.middle(), 22, ink::dark,
                             Align::centre, key.width - 8}));
}

}  // namespace marbles::client
