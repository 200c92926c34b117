#include <fmt/core.h>

#include <deque>

#include "client/app/menu_screen.h"
#include "client/library/files.h"
#include "client/library/key_file.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/ui/card.h"

namespace marbles::client {
namespace {

/// Where the player's key and runs are kept, and the way to carry them to another device as files.
class DataScreen : public MenuScreen {
 public:
  DataScreen(App& app, const Destination& destination) : MenuScreen(app, destination, "your key and runs") {}

 private:
  void compose(Form& form) override {
    if (offered_key_) {
      add_card(form, key_question(*offered_key_));
      return;
    }
    const float size = form.overlay.is_small() ? 14 : 17;
    constexpr float button = 44;
    const HostTraits traits = app().host.traits();
    const float padding = form.overlay.is_small() ? 8 : 20;
    const float width = form.width - 2 * padding;
    const std::string of_key = fmt::format(
        "Boards know you as {}. There is no account: a key signs your runs. Save it to be the same player on "
        "another device, and keep the file secret, since whoever has it can play as you.",
        short_id_of(app().runs.key()));
    const std::string of_runs =
        whereabouts(traits) +
        (traits.picks_files ? "" : " To add a key or runs, drop their files on this window.");
    const float key_height = paragraph_height(of_key, size, width, 6);
    const float runs_height = paragraph_height(of_runs, size, width, 6);
    form.need_height(key_height + runs_height + 2 * button + 4 * padding + 140);

    Rect rest = add_heading(form, "Key and runs", "");
    const auto add_part = [&](const std::string& text, float height, Ink colour) {
      const Rect group = rest.take_top(height + control_gap + button + 2 * padding);
      form.fill(group, corner::panel, ink::row);
      Rect area = group.grown(-padding);
      add_paragraph(form, {text, area.left, area.top + 10, size, colour, Align::left, width}, 6);
      return row_in(area.take_bottom(button), 2);
    };
    const auto picking = [&](const char* endings) {
      return [this, endings] { app().host.pick_files(endings); };
    };
    std::vector<Rect> cells = add_part(of_key, key_height, ink::quiet);
    add_main_button(form, cells[0], "Save my key", [this] { save_key(); });
    if (traits.picks_files) add_button(form, cells[1], "Load a key", picking(".key"));
    cells = add_part(of_runs, runs_height, traits.storage_risk.empty() ? ink::quiet : ink::gold);
    add_button(form, cells[0], "Save a run", [this] {
      app().notices.tell("Press ⋯ beside a run, and then Save file");
      go(Mode::replays);
    });
    if (traits.picks_files) add_button(form, cells[1], "Add run files", picking(".mrun"));
    add_back_button(form);
  }

  bool intercept(const Event& event) override {
    if (event.type != EventType::file_drop) return false;
    // Mail programs add the second ending.
    if (has_ending(event.text, {".key", ".txt"})) {
      reading_key_ = app().host.storage().run([file = event.text] { return read_key(file); });
    } else {
      imports_.push_back(app().runs.import_file(event.text));
    }
    return true;
  }

  void update(std::chrono::nanoseconds /*frame*/) override {
    Notices& notices = app().notices;
    if (reading_key_.is_done()) notices.attempt([&] { offer(reading_key_.take()); });
    for (; !imports_.empty() && imports_.front().is_done(); imports_.pop_front()) {
      if (notices.attempt([&] { ++(imports_.front().take() ? added_ : present_); }))
        notices.tell(count_text(added_, "run") + " added" +
                     (present_ > 0 ? fmt::format(", and {} here already", present_) : ""));
    }
  }

  void go_back() override {
    if (!std::exchange(offered_key_, std::nullopt)) close();
  }

  static std::string short_id_of(const proto::PlayerKey& key) {
    return proto::short_player_id(key.player_id());
  }

  [[nodiscard]] std::string whereabouts(const HostTraits& traits) const {
    if (!traits.storage_risk.empty()) return traits.storage_risk;
    return "Your runs are kept in " +
           (traits.page.empty() ? app().profile.home().value_or("no folder").string() : "this browser") + ".";
  }

  void save_key() {
    const proto::PlayerKey& key = app().runs.key();
    app().notices.await_file(
        app().host.offer_file("marbles-" + short_id_of(key) + ".key", key.secret_hex() + '\n'));
  }

  void offer(const proto::PlayerKey& key) {
    if (key.player_id() == app().runs.key().player_id()) {
      app().notices.tell("That is your key already");
      return;
    }
    offered_key_ = key;
    focus_on(0);
  }

  Card key_question(const proto::PlayerKey& key) {
    const Press use = [this, key] {
      app().runs.change_key(key);
      offered_key_.reset();
    };
    const std::string remark = fmt::format(
        "Your new runs will be that player's, and your earlier ones stay yours. Save your key first if you "
        "want to play as {} again.",
        short_id_of(app().runs.key()));
    return {{Card::heading("Play under this key?"),
             {short_id_of(key), 20, ink::gold, 1},
             {remark, 15, ink::quiet, 5}},
            {{"Cancel", [this] { go_back(); }}, {"Use this key", use}}};
  }

  Task<proto::PlayerKey> reading_key_;
  std::optional<proto::PlayerKey> offered_key_;
  std::deque<Task<bool>> imports_;
  std::int64_t added_ = 0;
  std::int64_t present_ = 0;
};

}  // namespace

std::shared_ptr<Screen> data_screen(App& app, const Destination& destination) {
  return std::make_shared<DataScreen>(app, destination);
}

}  // namespace marbles::client
