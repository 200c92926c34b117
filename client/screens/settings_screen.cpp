#include <fmt/core.h>

#include "client/app/menu_screen.h"
#include "client/library/address.h"
#include "client/scene/quality.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "proto/run_file/player_key.h"

namespace marbles::client {
namespace {

Rect settings_row(std::int32_t index) { return {110, 124 + 56 * static_cast<float>(index), 540, 44}; }

void add_flag(Form& form, std::int32_t row, const std::string& name, bool& flag) {
  add_switch(form, settings_row(row), name, flag, [&flag] { flag = !flag; });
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
    constexpr std::array pages{&SettingsScreen::add_player, &SettingsScreen::add_picture,
                               &SettingsScreen::add_sound, &SettingsScreen::add_controls};
    add_heading(form, "Settings", "");
    add_tabs(form, {110, 58, 540, 38}, "Page", {"Player", "Picture", "Sound", "Controls"}, tab_,
             [this](std::size_t tab) { tab_ = tab; });
    form.turn_page = [this, turn = form.stops.front().adjust](std::int32_t step) {
      turn(step);
      focus_on(0);
    };
    (this->*pages.at(tab_))(form);
    add_back_button(form);
  }

  bool intercept(const Event& event) override {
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

  void add_player(Form& form) {
    const Settings& chosen = settings();
    add_field(form, settings_row(0), "Name", chosen.name, [this] { ask_for_name(app()); });
    add_field(form, settings_row(1), "Server", chosen.server.empty() ? "none" : without_login(chosen.server),
              [this] { ask_for_server(app()); });
    add_switch(form, settings_row(2), "Teach the controls in the next run", !chosen.taught,
               [this] { settings().taught = !settings().taught; });
    const auto line = [&](std::string text, float middle, Ink colour) {
      form.write({std::move(text), form.width / 2, middle, 14, colour, Align::centre, form.width});
    };
    line("Boards know you as " + proto::short_player_id(app().runs.key().player_id()), 330, ink::text);
    line("The command “marbles key” carries that to another computer.", 354, ink::quiet);
    line("Your runs are kept in", 398, ink::text);
    line(app().profile.home().value_or("no folder").string(), 422, ink::quiet);
  }

  void add_picture(Form& form) {
    Settings& chosen = settings();
    add_choice(form, settings_row(0), "Quality", chosen.quality, [&](std::int32_t step) {
      std::array<std::string_view, qualities.size()> names;
      std::ranges::transform(qualities, names.begin(), &Quality::name);
      chosen.quality = stepped(names, chosen.quality, step);
    });
    add_flag(form, 1, "Full screen", chosen.fullscreen);
    add_flag(form, 2, "V-sync", chosen.vsync);
    add_choice(form, settings_row(3), "Interface scale",
               chosen.interface_percent > 0 ? fmt::format("{}×", chosen.interface_percent / 100.0) : "auto",
               [&](std::int32_t step) {
                 chosen.interface_percent =
                     stepped(std::array{0, 100, 125, 150, 200, 300, 75}, chosen.interface_percent, step);
               });
    add_flag(form, 4, "Reduced motion", chosen.reduced_motion);
    if (app().display.scale > form.overlay.pixels_per_unit)
      form.write({fmt::format("This window has room for {:.2f}× at most.", form.overlay.pixels_per_unit),
                  form.width / 2, 420, 14, ink::quiet, Align::centre});
  }

  void add_sound(Form& form) {
    add_percent(form, settings_row(0), "Music", settings().music_percent);
    add_percent(form, settings_row(1), "Effects", settings().effects_percent);
    add_flag(form, 2, "Mute", settings().muted);
  }

  void add_controls(Form& form) {
    Rect row{110, 108, 540, 32};
    for (const ActionRow& action : action_rows) {
      form.fill(row, 12, ink::panel);
      form.write({action.name, row.left + 16, row.middle(), 14, ink::text});
      for (const std::size_t slot : {0U, 1U}) {
        const std::pair place{action.action, slot};
        add_button(form, {slot == 0 ? 300.F : 440.F, row.top, 132, 29},
                   listening_ == place ? "Press a key"
                                       : app().input.cap_of(keys_of(settings(), action.action).at(slot)),
                   [this, place] { listening_ = place; });
      }
      form.write({action.pad_cap, 612, row.middle(), 13, ink::quiet, Align::centre});
      row.top += 38;
    }
    add_percent(form, {110, row.top + 6, 540, 40}, "Dead zone of the pad", settings().dead_zone_percent,
                widest_dead_zone_percent);
    add_button(form, {560, 516, 200, 40}, "Reset the keys", [this] { settings().keys.clear(); });
  }

  std::size_t tab_ = 0;
  std::optional<std::pair<Action, std::size_t>> listening_;  ///< For the key of an action's slot.
};

}  // namespace

std::shared_ptr<Screen> settings_screen(App& app, const Destination& destination) {
  return std::make_shared<SettingsScreen>(app, destination);
}

}  // namespace marbles::client
