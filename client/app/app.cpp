#include "client/app/app.h"

#include "client/app/link.h"
#include "client/app/sharing.h"
#include "client/app/stages.h"
#include "client/draws/draw.h"
#include "client/draws/made_up_names.h"
#include "client/draws/names_file.h"
#include "client/library/files.h"
#include "proto/api/daily_seed.h"

namespace marbles::client {
namespace {

/// −1 or 1 for the keys and buttons that go back or forward in a browser, and for the brackets.
std::int32_t history_step(const Event& event) {
  const auto asks = [&](Key bracket, Key arrow, PointerButton button) {
    return pressed_key(event) == bracket ||
           (event.type == EventType::key_down && event.alt && event.key == arrow) || is_click(event, button);
  };
  if (asks(Key::left_bracket, Key::left, PointerButton::back)) return -1;
  return asks(Key::right_bracket, Key::right, PointerButton::forward) ? 1 : 0;
}

bool can_switch_seed(const Destination& destination) {
  constexpr std::array with_a_seed{Mode::play,   Mode::watch,  Mode::loop,   Mode::title,
                                   Mode::garage, Mode::boards, Mode::replays};
  return !destination.is_pinned && std::ranges::count(with_a_seed, destination.mode) > 0;
}

Volume volume_in(const Settings& settings) {
  // Loudness goes with about the square of a slider's travel.
  const auto gain = [&](std::int32_t percent) {
    return settings.muted ? 0 : static_cast<float>(percent * percent) / 1e4F;
  };
  return {gain(settings.music_percent), gain(settings.effects_percent)};
}

}  // namespace

Destination App::completed(Destination destination) {
  if (destination.seed.empty())
    destination.seed = settings().seed.empty() ? proto::daily_seed() : settings().seed;
  if (destination.car.empty()) destination.car = settings().car;
  destination.car = destination.chosen_car().id;
  return destination;
}

void App::go(Destination destination) {
  if (destination.needs_loading()) {
    show_dialog(router_(*this, destination));
    return;
  }
  destination = completed(std::move(destination));
  show(destination, router_(*this, destination));
}

void App::show(const Destination& destination, std::shared_ptr<Screen> screen) {
  OpenScreen opened{destination, std::move(screen)};
  const auto same = std::ranges::find(stack_, destination.mode,
                                      [](const OpenScreen& open) { return open.destination.mode; });
  close_from(destination.mode == Mode::title ? 0 : static_cast<std::size_t>(same - stack_.begin()));
  // Neither the seed of a draw among names nor that of a named stage is a track that anyone has chosen.
  if (!(destination.draw && destination.draw->plan.has_names()) && !is_named_stage(destination.category()))
    profile.remember_seed(destination.seed);
  stack_.push_back(std::move(opened));
}

void App::show_dialog(std::shared_ptr<Screen> screen) {
  stack_.push_back({completed({Mode::dialog}), std::move(screen)});
}

void App::close_from(std::size_t depth) {
  for (; stack_.size() > depth; stack_.pop_back()) screen().handle({EventType::quit}, display);
}

void App::uncover(const Screen& covered) {
  const auto open =
      std::ranges::find(stack_, &covered, [](const OpenScreen& each) { return each.screen.get(); });
  if (open != stack_.end()) close_from(static_cast<std::size_t>(open - stack_.begin()) + 1);
}

void App::switch_seed(const std::string& seed) {
  Destination destination = here();
  destination.seed = seed;
  destination.runs.clear();
  destination.run_files.clear();
  destination.server.clear();
  go(destination);
}

std::optional<std::string> App::open_link(std::string_view link) {
  const auto destination = destination_at(link);
  if (!destination) return destination.error();
  const auto open = std::ranges::find(stack_, link_of(*destination),
                                      [&](const OpenScreen& each) { return address_of(each.destination); });
  open == stack_.end() ? go(*destination) : close_from(static_cast<std::size_t>(open - stack_.begin()) + 1);
  return std::nullopt;
}

std::string App::address_of(Destination destination) {
  if (destination.server == host.traits().server) destination.server.clear();
  return link_of(destination);
}

std::string App::address() { return address_of(here()); }

void App::copy_link() { sharing_ = share_place(*this, here()); }

void App::share_run(const std::string& run_id) { sharing_ = share_challenge(*this, here(), run_id); }

void App::offer_run(const std::string& run_id) { notices.await_file(runs.offer(run_id)); }

void App::frame(std::span<const Event> events, std::chrono::nanoseconds elapsed) {
  for (const Event& event : events) handle(event);
  if (const std::optional<Event> repeat = pad_keys_.repeat(elapsed); repeat && !over()) deliver(*repeat);
  if (over()) return;
  advance(elapsed);
  if (over()) return;
  ask_about_earlier_bests();
  host.play(screen().take_sound(), volume_in(settings()));
}

void App::handle(const Event& event) {
  input.handle(event);
  const std::optional<Event> stand_in = pad_keys_.translate(event);
  if (stand_in || event.type == EventType::key_down || event.type == EventType::pointer_down) {
    display.pad = stand_in.has_value();
    // A phone's keyboard sends keys too.
    display.touch = event.from_touch ||
                    (display.touch && event.type == EventType::key_down && !over() && screen().is_typing());
  }
  if (event.type == EventType::network_back) runs.send_now();
  if (event.type == EventType::pad_removed) display.pad = false;
  if (event.type == EventType::quit) close_from(0);
  if (over()) return;
  const std::shared_ptr<Screen> addressed = stack_.back().screen;
  deliver(event);
  if (stand_in && !over() && &screen() == addressed.get()) deliver(*stand_in);
}

void App::deliver(const Event& event) {
  const std::shared_ptr<Screen> top = stack_.back().screen;  // It may take itself off the stack.
  if (!command(event)) top->handle(event, display);
  drop_closed_screens();
}

bool App::command(const Event& event) {
  const bool drives = here().mode == Mode::play || screen().is_driving();
  const bool is_taken = screen().is_typing() || (drives && input.action_in(event));
  const Key key = is_taken ? Key::none : command_key(event);
  const bool may_switch_seed = !screen().is_typing() && !screen().is_driving() && can_switch_seed(here());
  const std::int32_t step = may_switch_seed ? history_step(event) : 0;
  if (key == Key::m) {
    settings().muted = !settings().muted;
    notices.tell(settings().muted ? "Sound off" : "Sound on");
  } else if (pressed_key(event) == Key::f11) {
    settings().fullscreen = !settings().fullscreen;
  } else if (key == Key::p) {
    wants_picture = true;
  } else if (key == Key::l) {
    copy_link();
  } else if (key == Key::n && may_switch_seed && (here().mode != Mode::play || !here().goal.is_stage())) {
    // On a stage, the key leads to the next one.
    switch_seed(random_seed());
  } else if (step != 0 && profile.visited(step) != here().seed) {
    switch_seed(settings().seed = profile.visited(step));
  } else if (event.type == EventType::file_drop && !screen().is_driving() && !here().is_pinned) {
    open_file(event);
  } else if (event.type == EventType::link) {
    if (const std::optional<std::string> fault = open_link(event.text)) notices.warn(*fault);
  } else {
    return false;
  }
  return true;
}

void App::open_file(const Event& event) {
  if (has_ending(event.text, {".key"}) && here().mode != Mode::data) go({Mode::data});
  const bool is_for_a_draw =
      here().mode != Mode::data && (is_list_file(event.text) || has_ending(event.text, {".json"}));
  if (is_for_a_draw && here().mode != Mode::draw) go({Mode::draw});
  if (here().mode == Mode::data || is_for_a_draw) {
    screen().handle(event, display);
  } else {
    runs.import_file(event.text);  // What is wrong with it is said when it is loaded.
    go({.mode = Mode::replay, .runs = {event.text}});
  }
}

void App::advance(std::chrono::nanoseconds elapsed) {
  age_ += elapsed;
  // A screen may change the stack as it advances.
  std::vector<std::shared_ptr<Screen>> running;
  for (const OpenScreen& open : stack_) {
    if (&open == &stack_.back() || open.screen->runs_when_covered()) running.push_back(open.screen);
  }
  for (const std::shared_ptr<Screen>& each : running) each->advance(elapsed);
  drop_closed_screens();
  runs.advance(elapsed);
  if (sharing_.is_done()) notices.attempt([&] { sharing_.take(); });
  notices.advance(elapsed);
  profile.save();
}

void App::ask_about_earlier_bests() {
  if (settings().name.empty()) return;  // They would go under a name that the player has not chosen.
  if (std::exchange(asked_about_, settings().server) != settings().server) {
    undecided_seeds_ = {};
    if (!asked_about_.empty() && asked_about_ != one_off_server) undecided_seeds_ = runs.undecided_seeds();
  }
  // A race may be on a stream, and the seeds are private until the player has answered.
  constexpr std::array shows{Mode::watch, Mode::draw, Mode::room, Mode::loop, Mode::replay, Mode::dialog};
  const bool may_ask = !screen().is_driving() && std::ranges::count(shows, here().mode) == 0;
  if (may_ask && undecided_seeds_.is_done() && !undecided_seeds_.take().empty())
    show_dialog(router_(*this, completed({Mode::earlier_bests})));
}

void App::drop_closed_screens() {
  std::erase_if(stack_, [](const OpenScreen& open) { return open.screen->closed(); });
}

Task<> App::finish() {
  close_from(0);
  Task saving_files = notices.finish();
  co_await saving_files;
  Task saving_settings = profile.finish();
  co_await saving_settings;
  Task saving_runs = runs.finish();
  const bool is_all_saved = co_await saving_runs;
  if (!is_all_saved) throw std::runtime_error("the data folder could not be written, so a run is lost");
}

std::vector<Element> App::elements() const {
  std::vector<Element> all = screen().elements(display);
  if (const std::optional<Element> notice = notices.element()) all.push_back(*notice);
  return all;
}

WindowState App::window_state() {
  return {screen().title(), screen().is_typing(), screen().hides_pointer(), settings().fullscreen,
          settings().vsync};
}

Overlay App::overlay() {
  display.scale = static_cast<float>(settings().interface_percent) / 100;
  display.is_still = settings().reduced_motion;
  Overlay overlay = screen().overlay(display);
  notices.add_to(overlay);
  return overlay;
}

}  // namespace marbles::client
