#include "client/screens/play/tutorial.h"

#include "client/hud/hud.h"
#include "common/physics/tuning.h"

namespace marbles::client {
namespace {

struct Lesson {
  Action action;
  const char* text;
  const char* touch_text;
  bool (*is_tried)(Input);
};

constexpr std::array<Lesson, 6> lessons{{
    {Action::forward, "Hold it to roll", "Hold a thumb down to roll",
     [](Input input) { return input.throttle > 0; }},
    {Action::left, "Steer into the turns to stay in", "Slide it sideways to steer into turns",
     [](Input input) { return input.steer != 0; }},
    {Action::boost, "Boost. The tank refills by itself", "Hold BOOST. The tank refills by itself",
     [](Input input) { return (input.buttons & button::boost) != 0; }},
    {Action::brake, "Brake before striped kerbs", "Hold BRAKE before striped kerbs",
     [](Input input) { return input.throttle < 0; }},
    {Action::jump, "Jump at the lip of a gap", "Tap JUMP at the lip of a gap",
     [](Input input) { return (input.buttons & button::jump) != 0; }},
    {Action::restart, "Gates add time. This restarts", "Gates add time. ↺ takes you back to the last",
     [](Input) { return false; }},
}};

/// The hint for steering left names both keys.
Hint hint_for(const PlayerInput& input, Action action, std::string meaning = {}) {
  Hint hint{input.cap_of(action, false), std::move(meaning), input.cap_of(action, true)};
  if (action == Action::left) hint.key += ' ' + input.cap_of(Action::right, false);
  return hint;
}

/// Where it hides neither the track nor a thumb.
void add_touch_lesson(Overlay& overlay, const char* text, bool is_tried) {
  const Rect room = overlay.is_narrow() ? Rect{10, overlay.height - 196, overlay.width - 120, 52}
                                        : Rect{164, overlay.height - 64, overlay.width - 360, 52};
  const Rect area = room.centred(280, 52);
  add_panel(overlay, area, is_tried ? ink::good : ink::gold);
  overlay.add(whole_label(text, area.grown(-12, -4), 16, ink::dark));
}

}  // namespace

std::vector<Hint> driving_hints(const PlayerInput& input) {
  return {hint_for(input, Action::forward, "roll"),   hint_for(input, Action::brake, "brake"),
          hint_for(input, Action::left, "steer"),     hint_for(input, Action::boost, "boost"),
          hint_for(input, Action::jump, "jump"),      hint_for(input, Action::back, "checkpoint"),
          hint_for(input, Action::restart, "restart")};
}

void Tutorial::observe(Input input) {
  constexpr std::int32_t shortest = 2 * ticks_per_second;
  constexpr std::int32_t longest = 6 * ticks_per_second;
  if (is_done()) return;
  if (!tried_at_ && lessons.at(lesson_).is_tried(input)) tried_at_ = ticks_;
  if (++ticks_ < (tried_at_ ? std::max(*tried_at_ + shortest / 2, shortest) : longest)) return;
  ++lesson_;
  ticks_ = 0;
  tried_at_.reset();
}

bool Tutorial::is_done() const { return lesson_ == lessons.size(); }

std::optional<Action> Tutorial::action() const {
  return is_done() ? std::nullopt : std::optional(lessons.at(lesson_).action);
}

void Tutorial::add_to(Overlay& overlay, const PlayerInput& input) const {
  if (is_done()) return;
  const Lesson& lesson = lessons.at(lesson_);
  if (overlay.touch) {
    add_touch_lesson(overlay, lesson.touch_text, tried_at_.has_value());
    return;
  }
  const Hint hint = hint_for(input, lesson.action);
  const float centre = overlay.width / 2;
  const float top = overlay.height - (overlay.is_short() ? 100.F : 128.F);
  overlay.add(Panel{centre - 60, top + 4, 120, 44, 12, {tried_at_ ? 0x1FA864U : 0xB87410U}});
  overlay.add(Panel{centre - 60, top, 120, 44, 12, tried_at_ ? ink::good : ink::gold});
  overlay.add(Label{overlay.pad ? hint.pad : hint.key, centre, top + 22, 22, ink::dark, Align::centre, 116});
  overlay.add(Label{lesson.text, centre, top + 76, 17, ink::text, Align::centre, 0, ink::panel.faded(1.5F)});
}

}  // namespace marbles::client
