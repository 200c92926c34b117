#pragma once

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "client/app/menu_screen.h"
#include "client/screens/play/play_screen.h"
#include "client/screens/router.h"
#include "tests/scenarios/scripted_host.h"

namespace marbles::scenarios {

inline std::vector<std::string> texts_in(const client::Overlay& overlay) {
  std::vector<std::string> all;
  for (const auto& item : overlay.items) {
    const auto* label = std::get_if<client::Label>(&item);
    // Icons are the characters for private use, which start with this byte.
    if (label != nullptr && !label->text.starts_with('\xEE')) all.push_back(label->text);
  }
  return all;
}

/// Sits at a game that has no window, and does only what a person can: reads, presses, types and clicks. Only
/// `wait` lets time pass, so whatever the host delays is still pending after a press.
class Player {
 public:
  using Key = client::Key;
  using EventType = client::EventType;

  explicit Player(const std::filesystem::path& home)
      : host(home), app(host, host.wait(client::load_saved_state(host)), client::screen_for) {}

  /// One frame with that event, and then those in which what is due arrives.
  void send(const client::Event& event) {
    app.frame({&event, 1}, {});
    settle();
  }

  void key(Key code, EventType type = EventType::key_down) { send({type, code}); }

  void tap(std::initializer_list<Key> codes) {
    for (const Key code : codes) {
      key(code);
      key(code, EventType::key_up);
    }
  }

  void push(std::initializer_list<client::PadButton> buttons) {
    for (const client::PadButton button : buttons) {
      for (const EventType type : {EventType::pad_down, EventType::pad_up})
        send({.type = type, .pad_button = button});
    }
  }

  void type(const std::string& text) { send({.type = EventType::text, .text = text}); }

  /// Where the first label with that text is drawn, or that many units to its right.
  void click(const std::string& text, float aside = 0) {
    const client::ScreenPoint point = place_of(text, aside);
    for (const EventType type : {EventType::pointer_down, EventType::pointer_up})
      send({.type = type, .point = point});
  }

  /// The same, with a finger.
  void touch(const std::string& text, float aside = 0) {
    const client::ScreenPoint point = place_of(text, aside);
    for (const EventType type : {EventType::pointer_down, EventType::pointer_up}) finger(type, point);
  }

  void finger(EventType type, client::ScreenPoint point, std::int32_t which = 0) {
    send({.type = type,
          .point = point,
          .dragging = type == EventType::pointer_move,
          .from_touch = true,
          .finger = which});
  }

  /// Of the first label with that text. It throws if there is none.
  client::ScreenPoint place_of(const std::string& text, float aside = 0) {
    const client::Overlay overlay = app.overlay();
    for (const auto& item : overlay.items) {
      const auto* label = std::get_if<client::Label>(&item);
      if (label != nullptr && label->text == text)
        return {(label->x + aside) / overlay.width, label->middle / overlay.height};
    }
    throw std::runtime_error("nothing says \"" + text + "\" in " + testing::PrintToString(texts()));
  }

  /// As a screen reader does: the first stop whose name starts with that.
  void press(const std::string& name) {
    for (const client::Element& element : elements()) {
      if (element.stop < 0 || !element.name.starts_with(name)) continue;
      send({.type = EventType::element_press, .stop = element.stop});
      return;
    }
    throw std::runtime_error("no stop is called \"" + name + "\" in " + reading());
  }

  void wait(std::chrono::milliseconds time, std::chrono::milliseconds frame = std::chrono::milliseconds(50)) {
    for (; time.count() > 0; time -= frame) {
      host.pass(frame);
      app.frame({}, frame);
    }
    settle();
  }

  void go(const client::Destination& destination) {
    app.go(destination);
    settle();
  }

  /// Closes the window, and waits until all is on disk.
  void quit() {
    send({EventType::quit});
    host.wait(app.finish());
  }

  /// Holds the throttle for that long from the start, and ends the run. Returns its distance.
  std::int64_t drive(std::chrono::milliseconds time) {
    tap({Key::r});
    key(Key::up);
    wait(time);
    key(Key::up, EventType::key_up);
    tap({Key::del});
    return state().progress.distance_mm;
  }

  std::vector<std::string> texts() { return texts_in(app.overlay()); }
  [[nodiscard]] std::vector<client::Element> elements() const { return app.elements(); }
  /// All that is on the screen, as one line.
  std::string reading() { return fmt::format("{}", fmt::join(texts(), " ")); }
  [[nodiscard]] std::string title() const { return app.screen().title(); }

  template <typename Screen>
  [[nodiscard]] Screen& at() const {
    return dynamic_cast<Screen&>(app.screen());
  }
  [[nodiscard]] client::Form form() const { return at<client::MenuScreen>().form_for(app.display); }
  [[nodiscard]] const RunState& state() const { return at<client::PlayScreen>().attempt().run().state(); }

  ScriptedHost host;
  client::App app;

 private:
  /// Frames of no length, until nothing more is due. A screen may start a task one frame after the last
  /// ended.
  void settle() {
    for (int idle = 0; idle < 2; idle = host.pass({}) ? 0 : idle + 1) app.frame({}, {});
  }
};

}  // namespace marbles::scenarios
