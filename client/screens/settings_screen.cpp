#include <fmt/core.h>

#include "client/app/menu_screen.h"
#include "client/library/address.h"
#include "client/scene/quality.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "client/view/driving_cameras.h"
#include "proto/run_file/player_key.h"

namespace marbles::client {
namespace {

constexpr std::size_t controls_tab = 4;

/// Hands out the places of a page's rows: in one column, or in two where the screen is short.
class SettingRows {
 public:
  SettingRows(const Form& form, const Rect& area)
      : rest_(area),
        height_(form.overlay.is_small() ? 44 : 52),
        gap_(form.overlay.is_small() ? 10 : 12),
        columns_(form.overlay.is_narrow() || !form.overlay.is_short() ? 1 : 2) {}

  Rect next() {
    if (count_ % columns_ == 0) row_ = rest_.take_top(height_, gap_);
    return row_in(row_, columns_, gap_).at(count_++ % columns_);
  }

  /// Below the last row.
  void remark(Form& form, const std::string& text) const {
    const float width = rest_.width - 24;
    const Rect area = rest_.moved(0, 6).take_top(paragraph_height(text, 14, width, 6) + 20);
    form.fill(area, 12, ink::row);
    add_paragraph(form, {text, area.centre(), area.top + 20, 14, ink::quiet, Align::centre, width}, 6);
  }

 private:
  Rect rest_;
  float height_;
  float gap_;
  std::size_t columns_;
  Rect row_;
  std::size_t count_ = 0;
};

/// The keys' rows are slim where all then fit, and a mouse can hit them.
float key_row_height(const Form& form) {
  return form.overlay.is_small() || form.overlay.touch ? finger_size + 1 : 33;
}

void add_flag(Form& form, const Rect& area, const std::string& name, bool& flag) {
  add_switch(form, area, name, flag, [&flag] { flag = !flag; });
}

void add_percent(Form& form, const Rect& area, const std::string& name, std::int32_t& percent,
                 std::int32_t most = 100) {
  add_slider(form, area, name, percent, most, [&percent](std::int32_t chosen) { percent = chosen; });
}

/// Each change takes effect, and is saved, at once.
class SettingsScreen : public MenuScreen {
 public:
  SettingsScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "settings") {}

  [[nodiscard]] bool is_typing() const override { return listening_.has_value(); }

 private:
  void compose(Form& form) override {
    constexpr std::array pages{&SettingsScreen::add_player, &SettingsScreen::add_driving,
                               &SettingsScreen::add_picture, &SettingsScreen::add_sound,
                               &SettingsScreen::add_controls};
    constexpr float around_keys = 216;  // The heading, the tabs, the dead zone and the footer.
    const float page_height = form.overlay.is_narrow() ? 520.F : 344.F;
    form.need_height(tab_ == controls_tab ? around_keys + length_of(action_count, key_row_height(form), 4)
                                          : page_height);
    Rect page = add_heading(form, "Settings", "");
    add_tabs(form, page.take_top(finger_size, form.overlay.is_small() || tab_ == controls_tab ? 12 : 26),
             "Page", {"Player", "Driving", "Picture", "Sound", "Controls"}, tab_,
             [this](std::size_t tab) { tab_ = tab; });
    form.turn_page = [this, turn = form.stops.front().adjust](std::int32_t step) {
      turn(step);
      focus_on(0);
    };
    (this->*pages.at(tab_))(form, page);
    add_back_button(form);
  }

  bool intercept(const Event& event) override {
    if (event.type == EventType::element_press) listening_.reset();
    if (!listening_ || (event.type != EventType::key_down && event.type != EventType::pointer_down))
      return event.type == EventType::pointer_move && listening_;
    if (event.type == EventType::key_down && event.repeats) return true;
    if (event.type == EventType::key_down && !event.from_pad && !is_back(event)) {
      const Key key = event.key;
      if (const std::optional<Action> holder = action_of(settings(), key);
          holder && holder != listening_->first)
        app().notices.tell(fmt::format("Swapped keys with “{}”", row_of(*holder).name));
      bind(settings(), listening_->first, listening_->second, key);
    }
    listening_.reset();
    return true;
  }

  void add_player(Form& form, const Rect& page) {
    Settings& chosen = settings();
    SettingRows rows(form, page);
    add_field(form, rows.next(), "Name", chosen.name.empty() ? "none yet" : chosen.name,
              [this] { ask_for_name(app()); });
    const std::string own_server = app().host.traits().server;
    if (own_server.empty()) {
      add_field(form, rows.next(), "Server", chosen.server.empty() ? "none" : without_login(chosen.server),
                [this] { ask_for_server(app()); });
    } else {
      add_switch(form, rows.next(), "Server", !chosen.server.empty(),
                 [&chosen, own_server] { chosen.server = chosen.server.empty() ? own_server : ""; });
    }
    add_button(form, rows.next(), "Your key and runs", [this] { go(Mode::data); });
    std::string remark = "Boards know you as " + proto::short_player_id(app().runs.key().player_id()) + ".";
    if (!own_server.empty())
      remark += " While the server is on, your name and your new bests become public on " +
                host_of(own_server) + ".";
    rows.remark(form, remark);
  }

  void add_driving(Form& form, const Rect& page) {
    Settings& chosen = settings();
    SettingRows rows(form, page);
    add_choice(form, rows.next(), "Camera", driving_camera(chosen.camera).name,
               [&](std::int32_t step) { chosen.camera = camera_beside(chosen.camera, step).id; });
    add_flag(form, rows.next(), "Map", chosen.map);
    add_flag(form, rows.next(), "Warn before turns", chosen.turn_warnings);
    add_switch(form, rows.next(), "Teach the controls", !chosen.taught, [&] {
      chosen.taught = !chosen.taught;
      chosen.learned.clear();
    });
  }

  void add_picture(Form& form, const Rect& page) {
    Settings& chosen = settings();
    SettingRows rows(form, page);
    add_choice(form, rows.next(), "Quality", chosen.quality, [&](std::int32_t step) {
      std::array<std::string_view, qualities.size()> names;
      std::ranges::transform(qualities, names.begin(), &Quality::name);
      chosen.quality = stepped(names, chosen.quality, step);
    });
    add_flag(form, rows.next(), "Full screen", chosen.fullscreen);
    if (app().host.traits().has_own_window) add_flag(form, rows.next(), "V-sync", chosen.vsync);
    add_choice(form, rows.next(), "Interface scale",
               chosen.interface_percent > 0 ? fmt::format("{}×", chosen.interface_percent / 100.0) : "auto",
               [&](std::int32_t step) {
                 chosen.interface_percent =
                     stepped(std::array{0, 100, 125, 150, 200, 300}, chosen.interface_percent, step);
               });
    add_flag(form, rows.next(), "Reduced motion", chosen.reduced_motion);
    if (const Display& display = app().display;
        display.scale * display.density > form.overlay.pixels_per_unit)
      rows.remark(form, fmt::format("There is room for {:.2f}× at most.",
                                    form.overlay.pixels_per_unit / display.density));
  }

  void add_sound(Form& form, const Rect& page) {
    SettingRows rows(form, page);
    add_percent(form, rows.next(), "Music", settings().music_percent);
    add_percent(form, rows.next(), "Effects", settings().effects_percent);
    add_flag(form, rows.next(), "Mute", settings().muted);
  }

  void add_controls(Form& form, const Rect& page) {
    Rect rest = page;
    for (const ActionRow& action : action_rows)
      add_keys(form, rest.take_top(key_row_height(form), 4), action);
    add_percent(form, rest.moved(0, 4).take_top(finger_size), "Pad's dead zone", settings().dead_zone_percent,
                widest_dead_zone_percent);
    add_button(form, footer_of(form).take_right(200), "Reset the keys", [this] { settings().keys.clear(); });
  }

  void add_keys(Form& form, Rect row, const ActionRow& action) {
    const bool is_narrow = form.overlay.is_narrow();
    form.fill(row, 12, ink::row);
    if (!is_narrow) {
      const Rect cell = row.take_right(76, 2);
      form.write({action.pad_cap, cell.centre(), cell.middle(), 13, ink::quiet, Align::centre});
      form.passages.push_back({cell, fmt::format("On a pad: {}", action.pad_cap)});
    }
    Rect keys = row.take_right(row.width * 0.58F, 4);
    keys.height -= 3;  // Their shadows make up for it.
    row.take_left(is_narrow ? 10 : 16, 0);
    // Each key's stop has the action in its name.
    form.decorate(
        shrunk_to_fit({action.name, row.left, row.middle(), 14, ink::text, Align::left, row.width}));
    for (const std::size_t slot : {0U, 1U}) {
      const std::pair place{action.action, slot};
      const std::string cap = listening_ == place
                                  ? "Press a key"
                                  : app().input.cap_of(keys_of(settings(), action.action).at(slot));
      add_key_button(form, row_in(keys, 2).at(slot), cap, [this, place] { listening_ = place; });
      form.name_last_stop(fmt::format("{}, {} key", action.name, slot == 0 ? "first" : "second"));
      form.stops.back().value = cap;
    }
  }

  std::size_t tab_ = 0;
  std::optional<std::pair<Action, std::size_t>> listening_;  ///< For the key of an action's slot.
};

}  // namespace

std::shared_ptr<Screen> settings_screen(App& app, const Destination& destination) {
  return std::make_shared<SettingsScreen>(app, destination);
}

}  // namespace marbles::client
