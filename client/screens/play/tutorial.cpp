#include "client/screens/play/tutorial.h"

#include "common/physics/tuning.h"

namespace marbles::client {
namespace {

struct Lesson {
  const char* text;
  std::size_t hint;  ///< Among the driving hints.
  bool (*is_tried)(Input);
};

constexpr std::array<Lesson, 6> lessons{{
    {"Hold it to roll", 0, [](Input input) { return input.throttle > 0; }},
    {"Steer into the turns to stay in", 2, [](Input input) { return input.steer != 0; }},
    {"Boost. The tank refills by itself", 3,
     [](Input input) { return (input.buttons & button::boost) != 0; }},
    {"Brake before striped kerbs", 1, [](Input input) { return input.throttle < 0; }},
    {"Jump at the lip of a gap", 4, [](Input input) { return (input.buttons & button::jump) != 0; }},
    {"Gates add time. This restarts", 6, [](Input) { return false; }},
}};

Hint hint_for(const PlayerInput& input, Action action, std::string meaning) {
  return {input.cap_of(action, false), std::move(meaning), input.cap_of(action, true)};
}

}  // namespace

std::vector<Hint> driving_hints(const PlayerInput& input) {
  Hint steer = hint_for(input, Action::left, "steer");
  steer.key += ' ' + input.cap_of(Action::right, false);
  return {hint_for(input, Action::forward, "roll"),
          hint_for(input, Action::brake, "brake"),
          steer,
          hint_for(input, Action::boost, "boost"),
          hint_for(input, Action::jump, "jump"),
          hint_for(input, Action::back, "checkpoint"),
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

void Tutorial::add_to(Overlay& overlay, const PlayerInput& input) const {
  if (is_done()) return;
  const Lesson& lesson = lessons.at(lesson_);
  const Hint hint = driving_hints(input).at(lesson.hint);
  const float centre = overlay.width / 2;
  const float top = overlay.height - 128;
  overlay.add(Panel{centre - 60, top + 4, 120, 44, 12, {tried_at_ ? 0x1FA864U : 0xB87410U}});
  overlay.add(Panel{centre - 60, top, 120, 44, 12, tried_at_ ? ink::good : ink::gold});
  overlay.add(Label{overlay.pad ? hint.pad : hint.key, centre, top + 22, 22, ink::dark, Align::centre, 116});
  overlay.add(Label{lesson.text, centre, top + 76, 17, ink::text, Align::centre, 0, ink::panel.faded(1.5F)});
}

}  // namespace marbles::client
