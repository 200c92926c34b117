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

constexpr std::size_t seed_rows = 6;
constexpr std::size_t seeds_a_page = 2 * seed_rows;

/// Asks whether bests from before a server was chosen may go there, seed by seed. Going back decides nothing,
/// and the next start asks again.
class EarlierBestsScreen : public MenuScreen {
 public:
  EarlierBestsScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, "send earlier bests?") {}

 private:
  void compose(Form& form) override {
    const float centre = form.width / 2;
    form.write({"Send your earlier bests?", centre, 30, 32, ink::text, Align::centre});
    form.write({host_of(settings().server), centre, 74, 20, ink::gold, Align::centre, form.width});
    form.write({"Anyone there will see these seeds, with your name and your runs on them.", centre, 110, 15,
                ink::quiet, Align::centre, form.width});
    // The first stop has the focus, so a stray Enter publishes nothing.
    add_button(form, {0, 450, 375, 48}, "Keep all private", [this] {
      kept_private_.insert(seeds_.begin(), seeds_.end());
      answer();
    });
    const std::int64_t chosen = std::ssize(seeds_) - std::ssize(kept_private_);
    add_button(form, {385, 450, 375, 48}, "Send " + count_text(chosen, "seed"),
               chosen > 0 ? Press([this] { answer(); }) : Press());
    add_button(form, {0, form.height - 44, 160, 40}, "Ask me later", [this] { close(); });
    const bool has_next = (page_ + 1) * seeds_a_page < seeds_.size();
    form.turn_page = [this, has_next](std::int32_t step) {
      if (step > 0 && has_next) ++page_;
      if (step < 0 && page_ > 0) --page_;
    };
    Rect footer = footer_of(form);
    if (seeds_.size() > seeds_a_page) add_pager(form, footer, static_cast<std::int64_t>(page_) + 1, has_next);
    add_seeds(form);
  }

  Task<> read_runs() override {
    if (!seeds_.empty()) co_return;  // The list must not change under the player's hand.
    Task reading = app().runs.undecided_seeds();
    seeds_ = co_await reading;
  }

  void add_seeds(Form& form) {
    const std::size_t first = page_ * seeds_a_page;
    for (std::size_t slot = 0; slot < std::min(seeds_a_page, seeds_.size() - first); ++slot) {
      const std::string& seed = seeds_[first + slot];
      const std::size_t row = slot / 2;
      const Rect area{slot % 2 == 0 ? 0.F : 385.F, 150 + 48 * static_cast<float>(row), 375, 40};
      add_switch(form, area, proto::shown_seed(seed), !kept_private_.contains(seed), [this, seed] {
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
