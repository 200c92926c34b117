#include "client/menus/earlier_bests_screen.h"

#include "client/library/address.h"
#include "client/scene/units.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

constexpr std::size_t seed_rows = 6;
constexpr std::size_t seeds_a_page = 2 * seed_rows;

}  // namespace

void EarlierBestsScreen::answer() {
  game().keeper.decide(std::vector(kept_private_.begin(), kept_private_.end()), Wish::keep_private);
  std::erase_if(seeds_, [&](const std::string& seed) { return kept_private_.contains(seed); });
  game().keeper.decide(seeds_, Wish::send);
  close();
}

void EarlierBestsScreen::add_seeds(Form& form) {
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

void EarlierBestsScreen::compose(Form& form) {
  constexpr float centre = Form::width / 2;
  form.write({"Send your earlier bests?", centre, 30, 32, ink::text, Align::centre});
  form.write({host_of(settings().server), centre, 74, 20, ink::gold, Align::centre, Form::width});
  form.write({"Anyone there will see these seeds, with your name and your runs on them.", centre, 110, 15,
              ink::quiet, Align::centre, Form::width});
  // The first stop has the focus, so a stray Enter publishes nothing.
  add_button(form, {0, 450, 375, 48}, "Keep all private", [this] {
    kept_private_.insert(seeds_.begin(), seeds_.end());
    answer();
  });
  const std::int64_t chosen = std::ssize(seeds_) - std::ssize(kept_private_);
  add_button(form, {385, 450, 375, 48}, "Send " + count_text(chosen, "seed"),
             chosen > 0 ? Press([this] { answer(); }) : Press());
  add_button(form, {0, Form::height - 44, 160, 40}, "Ask me later", [this] { close(); });
  const bool has_next = (page_ + 1) * seeds_a_page < seeds_.size();
  form.turn_page = [this, has_next](std::int32_t step) {
    if (step > 0 && has_next) ++page_;
    if (step < 0 && page_ > 0) --page_;
  };
  if (seeds_.size() > seeds_a_page) add_pager(form, static_cast<std::int64_t>(page_) + 1, has_next);
  add_seeds(form);
}

}  // namespace marbles::client
