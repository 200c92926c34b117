#include <set>
#include <string>
#include <vector>

#include "client/app/menu_screen.h"
#include "client/library/address.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

/// Asks whether bests from before a server was chosen may go there, seed by seed. Going back decides nothing,
/// and the next start asks again.
class EarlierBestsScreen : public MenuScreen {
 public:
  EarlierBestsScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, "send earlier bests?") {}

 private:
  void compose(Form& form) override {
    const bool is_small = form.overlay.is_small();
    form.need_height(form.overlay.is_narrow() ? 400 : 344);
    add_page_surface(form);
    Rect rest = form.sheet();
    const auto add_text = [&](const std::string& text, float size, Ink colour, std::size_t most_lines) {
      const Label first{text,          rest.centre(), rest.top + size * line_pitch / 2, size, colour,
                        Align::centre, rest.width};
      rest.take_top(add_paragraph(form, first, most_lines), is_small ? 2 : 10);
    };
    add_text("Send your earlier bests?", is_small ? 22 : 32, ink::text, 1);
    add_text(host_of(settings().server), is_small ? 15 : 20, ink::gold, 2);
    add_text("Anyone there will see these seeds, with your name and your runs on them.", is_small ? 13 : 15,
             ink::quiet, 2);
    rest.take_top(control_gap, 0);
    rest.take_bottom(form.height - footer_of(form).top, is_small ? 10 : 18);
    const std::vector<Rect> answers = row_in(rest.take_bottom(is_small ? 44 : 48, 14), 2, 10);

    // The first stop has the focus, so a stray Enter publishes nothing.
    add_button(form, answers[0], "Keep all private", [this] {
      kept_private_.insert(seeds_.begin(), seeds_.end());
      answer();
    });
    const std::int64_t chosen = std::ssize(seeds_) - std::ssize(kept_private_);
    add_button(form, answers[1], "Send " + count_text(chosen, "seed"),
               chosen > 0 ? Press([this] { answer(); }) : Press());
    Rect footer = footer_of(form);
    add_button(form, footer.take_left(160), "Ask me later", [this] { close(); });
    add_seeds(form, rest, footer);
  }

  Task<> read_runs() override {
    if (!seeds_.empty()) co_return;  // The list must not change under the player's hand.
    Task reading = app().runs.undecided_seeds();
    seeds_ = co_await reading;
  }

  void add_seeds(Form& form, Rect area, Rect footer) {
    const std::size_t rows = cells_in(area.height, finger_size);
    const std::vector<Rect> cells =
        grid_in(area.take_top(length_of(rows, finger_size)), form.overlay.is_narrow() ? 1 : 2, rows);
    // The window may have grown since the page was turned.
    while (page_ > 0 && page_ * cells.size() >= seeds_.size()) --page_;
    const std::size_t first = page_ * cells.size();
    const bool has_next = first + cells.size() < seeds_.size();
    form.turn_page = [this, has_next](std::int32_t step) {
      if (step > 0 && has_next) ++page_;
      if (step < 0 && page_ > 0) --page_;
    };
    if (seeds_.size() > cells.size()) add_pager(form, footer, static_cast<std::int64_t>(page_) + 1, has_next);
    for (std::size_t slot = 0; slot < std::min(cells.size(), seeds_.size() - first); ++slot) {
      const std::string& seed = seeds_[first + slot];
      add_switch(form, cells[slot], proto::shown_seed(seed), !kept_private_.contains(seed), [this, seed] {
        if (kept_private_.erase(seed) == 0) kept_private_.insert(seed);
      });
    }
  }

  void answer() {
    app().runs.decide(std::vector(kept_private_.begin(), kept_private_.end()), Wish::keep_private);
    std::erase_if(seeds_, [&](const std::string& seed) { return kept_private_.contains(seed); });
    app().runs.send_seeds_as(seeds_, settings().name);
    close();
  }

  std::vector<std::string> seeds_;
  std::set<std::string> kept_private_;
  std::size_t page_ = 0;
};

}  // namespace

std::shared_ptr<Screen> earlier_bests_screen(App& app, const Destination& destination) {
  return std::make_shared<EarlierBestsScreen>(app, destination);
}

}  // namespace marbles::client
