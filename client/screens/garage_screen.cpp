#include "client/app/menu_screen.h"
#include "client/hud/medals.h"
#include "client/scene/units.h"
#include "client/screens/router.h"
#include "client/session/verified_run.h"
#include "client/view/backdrop.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct Trait {
  const char* name;
  float (*figure)(const Car&);
};

constexpr std::array<Trait, 5> traits{{
    {"Speed", [](const Car& car) { return car.top_speed; }},
    {"Pick-up", [](const Car& car) { return car.acceleration; }},
    {"Steering", [](const Car& car) { return car.steering; }},
    {"Jump", [](const Car& car) { return car.jump_speed; }},
    {"Boost", [](const Car& car) { return static_cast<float>(car.tank_ticks); }},
}};

/// The cars differ by little, so the bar runs from the worst of them to the best.
float share_of(const Trait& trait, const Car& car, const std::vector<Car>& cars) {
  const auto [least, most] = std::ranges::minmax_element(cars, {}, trait.figure);
  const float spread = trait.figure(*most) - trait.figure(*least);
  return spread > 0 ? mix(0.3F, 1.F, (trait.figure(car) - trait.figure(*least)) / spread) : 1;
}

Task<std::vector<Medals>> start_medals(App& app, const Destination& destination) {
  return app.host.jobs().run([destination] {
    std::vector<Medals> medals;
    medals.reserve(destination.edition->rules.cars.size());
    for (const Car& car : destination.edition->rules.cars) {
      medals.push_back(
          medals_for(drive_autopilot(*destination.edition, destination.seed, car)->result().distance_mm));
    }
    return medals;
  });
}

/// The cars, with the player's best and the medals for each on this seed.
class GarageScreen : public MenuScreen {
 public:
  GarageScreen(App& app, const Destination& destination)
      : MenuScreen(app, destination, "garage"),
        last_chosen_(settings().car),
        bests_mm_(cars().size()),
        coming_medals_(start_medals(app, destination)) {}

  [[nodiscard]] Scene scene() const override {
    Scene scene = MenuScreen::scene();
    for (std::size_t index = 0; index < cars().size(); ++index) {
      const bool is_chosen = index == chosen();
      add_showpiece(scene, app().display.pixels,
                    blank_form().in_picture(bay(index).centre(), is_chosen ? 130 : 152),
                    (is_chosen ? 60.F : 40.F) / blank_form().overlay.height, livery_of(cars()[index].id),
                    is_chosen ? 1 : 0);
    }
    return scene;
  }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    // The seed and the car may have changed in a run.
    if (settings().seed != destination().seed) {
      app().switch_seed(settings().seed);
      return;
    }
    if (std::exchange(last_chosen_, settings().car) != settings().car) choose_car(settings().car);
    if (coming_medals_.is_done()) medals_ = coming_medals_.take();
  }

  void compose(Form& form) override {
    add_heading(form, "Garage", proto::shown_seed(destination().seed));
    add_cars(form);
    add_details(form);
    Settings& chosen = settings();
    add_switch(form, {0, 460, 375, 40}, "Race your best's ghost", chosen.race_best,
               [&] { chosen.race_best = !chosen.race_best; });
    add_switch(form, {385, 460, 375, 40}, "Race the autopilot's ghost", chosen.race_autopilot,
               [&] { chosen.race_autopilot = !chosen.race_autopilot; });
    add_back_button(form);
    add_button(form, {130, 516, 120, 40}, "Boards", [this] { go(Mode::boards); });
    const std::size_t pack = std::max<std::size_t>(static_cast<std::size_t>(chosen.racers), 2);
    add_button(form, {260, 516, 290, 40}, fmt::format("In a pack of {}, unranked", pack), [this, pack] {
      app().go({Mode::play, destination().seed, destination().car, destination().edition, pack});
    });
    add_button(form, {560, 516, 200, 40}, "Start", [this] { go(Mode::play); });
  }

  Task<> read_runs() override {
    proto::Category category = destination().category();
    for (std::size_t index = 0; index < cars().size(); ++index) {
      category.car = cars()[index].id;
      Task reading = app().runs.best(category);
      const std::optional<proto::Result> best = co_await reading;
      bests_mm_[index] = best ? best->distance_mm : 0;
    }
  }

  void add_cars(Form& form) {
    form.turn_page = [this](std::int32_t step) {
      choose_car(cars()[stepped_index(chosen(), cars().size(), step)].id);
    };
    const bool focused =
        form.add_stop({{0, 66, form.width, 204}, [this] { go(Mode::play); }, form.turn_page});
    for (std::size_t index = 0; index < cars().size(); ++index) {
      const Rect plate{bay(index).left, 206, bay(index).width, 62};
      const bool is_chosen = index == chosen();
      form.spots.push_back({bay(index), [this, index, is_chosen] {
                              is_chosen ? go(Mode::play) : choose_car(cars()[index].id);
                            }});
      if (is_chosen && !focused)
        form.fill({plate.left - 2, plate.top - 2, plate.width + 4, plate.height + 8}, 14, ink::gold);
      const Ink colour = add_slab(form, plate, is_chosen && focused);
      form.write({cars()[index].id, plate.centre(), plate.top + 20, 19, colour, Align::centre});
      form.write({bests_mm_[index] > 0 ? fmt::format("{} m", bests_mm_[index] / 1000) : "not driven",
                  plate.centre(), plate.top + 44, 14, colour.faded(0.75F), Align::centre});
      if (const std::optional<Medal> won =
              medals_.empty() ? std::nullopt : medal_won(medals_[index], bests_mm_[index]))
        add_medal(form, plate.right() - 14, plate.top - 4, 15, *won, true);
    }
  }

  void add_details(Form& form) const {
    const Rect card{0, 288, form.width, 156};
    constexpr float right_centre = 528;
    const Car& car = destination().chosen_car();
    form.fill(card, 20, ink::panel.faded(1.3F));
    float middle = card.top + 26;
    for (const Trait& trait : traits) {
      form.write({trait.name, 22, middle, 14, ink::quiet});
      form.fill({110, middle - 5, 170, 10}, 5, ink::text.faded(0.14F));
      form.fill({110, middle - 5, 170 * share_of(trait, car, cars()), 10}, 5, ink::boost);
      middle += 26;
    }
    form.write(
        {std::string(trait_of(car.id)), right_centre, card.top + 28, 17, ink::text, Align::centre, 440});
    if (!medals_.empty())
      add_medals(form, right_centre, card.top + 78, medals_[chosen()], bests_mm_[chosen()]);
    form.write({bests_mm_[chosen()] > 0 ? "Your best is " + metres_text(bests_mm_[chosen()])
                                        : "Get as far as you can before the clock runs out",
                right_centre, card.top + 128, 14, ink::quiet, Align::centre, 440});
  }

  [[nodiscard]] const std::vector<Car>& cars() const { return destination().edition->rules.cars; }
  [[nodiscard]] std::size_t chosen() const {
    return static_cast<std::size_t>(&destination().chosen_car() - cars().data());
  }

  [[nodiscard]] Rect bay(std::size_t index) const {
    const float pitch = (blank_form().width + 10) / static_cast<float>(cars().size());
    return {pitch * static_cast<float>(index), 66, pitch - 10, 204};
  }

  std::string last_chosen_;

  // By car.
  std::vector<std::int64_t> bests_mm_;
  std::vector<Medals> medals_;  ///< Empty until the autopilot has driven.
  Task<std::vector<Medals>> coming_medals_;
};

}  // namespace

std::shared_ptr<Screen> garage_screen(App& app, const Destination& destination) {
  return std::make_shared<GarageScreen>(app, destination);
}

}  // namespace marbles::client
