#include <optional>
#include <string>

#include "client/app/menu_screen.h"
#include "client/hud/status_look.h"
#include "client/library/address.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct Confirmation {
  std::string question;
  std::string remark;
  std::string answer;
  Press press;
};

constexpr float sheet_centre = Form::most_width / 2;

/// One run of the library, which can be sent, withdrawn from the server or deleted. It asks before the last
/// two, since neither can be undone.
class RunScreen : public MenuScreen {
 public:
  RunScreen(App& app, const Destination& destination, KeptRun run)
      : MenuScreen(app, destination, "run"), run_(std::move(run)) {}

 private:
  void compose(Form& form) override {
    const proto::Result& result = run_.entry.result;
    const auto line = [&](std::string text, float middle, float size, Ink colour) {
      form.write({std::move(text), sheet_centre, middle, size, colour, Align::centre, 620});
    };
    form.fill({sheet_centre - 340, 60, 680, 400}, 28, ink::panel.faded(1.4F));
    line(proto::shown_seed(result.category.seed), 106, 20, ink::gold);
    line(metres_text(result.distance_mm), 160, 52, ink::text);
    line(fmt::format("{} · {} · {} · {}", result.name, result.category.car, time_text(result.ticks),
                     count_text(result.falls, "fall")),
         212, 16, ink::text);
    if (!confirmation_) {
      add_paragraph(
          form, {text_of(run_.status), sheet_centre, 284, 15, ink_of(run_.status.kind), Align::centre, 620},
          2);
      add_actions(form);
      return;
    }
    line(confirmation_->question, 270, 22, ink::gold);
    add_paragraph(form, {confirmation_->remark, sheet_centre, 308, 15, ink::quiet, Align::centre, 620}, 2);
    add_button(form, {sheet_centre - 210, 376, 200, 44}, "Cancel", [this] { go_back(); });
    add_button(form, {sheet_centre + 10, 376, 200, 44}, confirmation_->answer,
               [this, press = confirmation_->press] {
                 confirmation_.reset();
                 focus_on(0);
                 press();
               });
  }

  Task<> read_runs() override {
    Task reading = app().runs.list({.id_start = run_.entry.result.id});
    const std::vector<KeptRun> runs = co_await reading;
    if (!runs.empty()) run_ = runs.front();
  }

  void go_back() override {
    if (!std::exchange(confirmation_, std::nullopt)) close();
  }

  void add_actions(Form& form) {
    const LibraryEntry& entry = run_.entry;
    const bool may_go = entry.is_own && !settings().server.empty() && !entry.pacing.is_practice();
    const bool is_unsent = run_.status.kind == Status::Kind::local && entry.wish != Wish::send;
    const bool is_out = run_.status.kind != Status::Kind::withdrawn && entry.wish != Wish::withdraw &&
                        (entry.is_in_outbox || run_.status.kind == Status::Kind::verified);
    Rect area{90, 376, 140, 44};
    const auto add = [&](const std::string& text, bool is_possible, const Press& press) {
      add_button(form, area, text, is_possible ? press : Press());
      area.left += 147;
    };
    add("Back", true, [this] { close(); });
    add("Send", may_go && is_unsent, [this] { app().runs.decide(run_.entry.result, Wish::send); });
    add("Withdraw", may_go && is_out, [this] { ask_to_withdraw(); });
    add("Delete", true, [this] { ask_to_delete(); });
  }

  void confirm(Confirmation confirmation) {
    confirmation_ = std::move(confirmation);
    focus_on(0);
  }

  void ask_to_withdraw() {
    confirm(
        {"Take it off " + host_of(settings().server) + "?",
         "It stays on this computer, and can never go to that server again. If you have sent a lesser run, "
         "that moves up.",
         "Withdraw it", [this] { app().runs.decide(run_.entry.result, Wish::withdraw); }});
  }

  void ask_to_delete() {
    confirm({"Delete it from this computer?",
             run_.status.kind == Status::Kind::verified
                 ? "It cannot be brought back here. It stays on the server, unless you withdraw it first."
                 : "It cannot be brought back.",
             "Delete it", [this] {
               app().runs.remove(run_.entry.result.id);
               close();
             }});
  }

  KeptRun run_;
  std::optional<Confirmation> confirmation_;
};

}  // namespace

std::shared_ptr<Screen> run_screen(App& app, const Destination& destination, const KeptRun& run) {
  return std::make_shared<RunScreen>(app, destination, run);
}

}  // namespace marbles::client
