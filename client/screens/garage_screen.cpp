#include "client/app/menu_screen.h"
#include "client/app/stages.h"
#include "client/app/track_outlines.h"
#include "client/hud/medals.h"
#include "client/scene/units.h"
#include "client/screens/medal_choice.h"
#include "client/screens/play/play_screen.h"
#include "client/screens/router.h"
#include "client/session/verified_run.h"
#include "client/view/backdrop.h"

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
    const TourStage* stage = tour_stage_of(destination.category());
    std::vector<Medals> medals;
    medals.reserve(destination.edition->rules.cars.size());
    for (const Car& car : destination.edition->rules.cars) {
      medals.push_back(stage != nullptr ? medals_for(stage->goal, stage->medals_ms)
                                        : medals_for(*drive_autopilot(*destination.edition, destination.seed,
                                                                      car, destination.goal)));
    }
    return medals;
  });
}

struct GarageLayout {
  Rect cars;
  Rect details;
  Rect ghosts;
  Rect ways;  ///< A row of its own for the other ways to drive, where the footer has no room.
};

GarageLayout garage_layout(Form& form, const Destination& place) {
  const bool is_narrow = form.overlay.is_narrow();
  form.need_height(is_narrow ? 530 : 344);
  Rect rest = add_open_heading(form, "Garage", track_name(place.category()));
  GarageLayout layout;
  rest.take_bottom(form.overlay.is_small() ? 10 : 16, 0);
  if (is_narrow) layout.ways = rest.take_bottom(finger_size, 10);
  layout.ghosts =
      rest.take_bottom(length_of(is_narrow ? 2 : 1, finger_size, 10), form.overlay.is_small() ? 8 : 16);
  layout.details = rest.take_bottom(
      is_narrow ? std::clamp(rest.height * 0.6F, 168.F, 250.F) : std::min(rest.height * 0.43F, 156.F),
      form.overlay.is_small() ? 10 : 18);
  layout.cars = rest;
  return layout;
}

/// Below each car's marble.
float plate_height(const Form& form) { return form.overlay.is_small() ? 42 : 62; }

void add_traits(Form& form, const Rect& area, const Car& car, const std::vector<Car>& cars) {
  std::vector<Rect> rows = column_in(area, traits.size(), 0);
  const bool is_tight = rows.front().height < 20;
  for (std::size_t index = 0; index < traits.size(); ++index) {
    const Trait& trait = traits.at(index);
    const float share = share_of(trait, car, cars);
    Rect& row = rows[index];
    form.passages.push_back({row, fmt::format("{}: {:.0f} of 10", trait.name, share * 10)});
    form.write({trait.name, row.take_left(is_tight ? 66 : 80).left, row.middle(), is_tight ? 12.F : 14.F,
                ink::quiet});
    const Rect bar = row.centred(row.width, is_tight ? 7 : 10);
    form.fill(bar, 5, ink::text.faded(0.14F));
    form.fill({bar.left, bar.top, bar.width * share, bar.height}, 5, ink::boost);
  }
}

/// The cars, with the player's best and the medals for each on this seed or stage.
class GarageScreen : public MenuScreen {
 public:
  GarageScreen(App& app, const Destination& destination, GhostRace race)
      : MenuScreen(app, destination, "garage"),
        race_(std::move(race)),
        last_chosen_(settings().car),
        bests_(cars().size()),
        coming_medals_(start_medals(app, destination)) {}

  [[nodiscard]] Scene scene() const override {
    Scene scene = MenuScreen::scene();
    Form form = blank_form();
    std::vector<Rect> stands = bays_in(garage_layout(form, destination()).cars);
    for (std::size_t index = 0; index < cars().size(); ++index) {
      Rect& stand = stands[index];
      stand.take_bottom(plate_height(form), 0);
      const bool is_chosen = index == chosen();
      const float radius =
          std::min({stand.width * 0.52F, stand.height * 0.43F, 60.F}) * (is_chosen ? 1 : 0.67F);
      add_showpiece(scene, app().display.pixels,
                    form.in_picture(stand.centre(), stand.bottom() - radius * 1.26F),
                    radius / form.overlay.height, livery_of(cars()[index].id), is_chosen ? 1 : 0);
    }
    return scene;
  }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    // The seed and the car may have changed in a run.
    if (settings().seed != destination().seed && !is_named_stage(destination().category())) {
      app().switch_seed(settings().seed);
      return;
    }
    if (std::exchange(last_chosen_, settings().car) != settings().car) choose_car(settings().car);
    if (coming_medals_.is_done()) medals_ = coming_medals_.take();
  }

  void compose(Form& form) override {
    const GarageLayout layout = garage_layout(form, destination());
    const bool is_narrow = form.overlay.is_narrow();
    add_cars(form, layout.cars);
    add_details(form, layout.details);
    Settings& chosen = settings();
    const std::vector<Rect> ghosts =
        is_narrow ? column_in(layout.ghosts, 2, 10) : row_in(layout.ghosts, 2, 10);
    add_switch(form, ghosts[0], "Race your best's ghost", chosen.race_best,
               [&] { chosen.race_best = !chosen.race_best; });
    if (tour_stage_of(destination().category()) != nullptr) {
      add_medal_choice(form, ghosts[1], chosen);
    } else {
      add_switch(form, ghosts[1], "Race the autopilot's ghost", chosen.race_autopilot,
                 [&] { chosen.race_autopilot = !chosen.race_autopilot; });
    }
    Rect footer = add_back_button(form);
    add_button(form, footer.take_left(form.overlay.is_small() ? 92 : 120), "Boards",
               [this] { go(Mode::boards); });
    const Rect start = footer.take_right(is_narrow ? footer.width : footer.width * 0.3F);
    add_other_ways(form, is_narrow ? layout.ways : footer);
    add_main_button(form, start,
                    race_.ghosts.empty() ? "Start" : "Race " + count_text(std::ssize(race_.ghosts), "ghost"),
                    [this] { start_run(); });
  }

  void add_other_ways(Form& form, Rect row) {
    add_button(form, row.take_left(row.width * 0.3F), "Stage…",
               [this] { app().show_dialog(stage_screen(app(), destination())); });
    const std::size_t pack = std::max<std::size_t>(static_cast<std::size_t>(settings().racers), 2);
    const Press join = [this, pack] {
      app().go({Mode::play, destination().seed, destination().car, destination().edition, pack});
    };
    add_button(form, row, fmt::format("In a pack of {}, unranked", pack),
               destination().goal.is_stage() ? Press() : join);
  }

  void start_run() {
    if (race_.ghosts.empty()) {
      go(Mode::play);
      return;
    }
    race_.destination.car = destination().car;
    app().show(race_.destination, std::make_shared<PlayScreen>(app(), race_.destination, race_.ghosts));
  }

  /// A screen reader on a phone has no arrows, so its press on the cars, the first stop, chooses the next.
  bool intercept(const Event& event) override {
    if (event.type != EventType::element_press || event.stop != 0) return false;
    step_car(1);
    return true;
  }

  void step_car(std::int32_t step) { choose_car(cars()[stepped_index(chosen(), cars().size(), step)].id); }

  Task<> read_runs() override {
    proto::Category category = destination().category();
    for (std::size_t index = 0; index < cars().size(); ++index) {
      category.car = cars()[index].id;
      Task reading = app().runs.best(category);
      const std::optional<proto::Result> best = co_await reading;
      bests_[index] = best ? std::optional(best->score()) : std::nullopt;
    }
  }

  void add_cars(Form& form, const Rect& area) {
    form.turn_page = [this](std::int32_t step) { step_car(step); };
    const bool focused = form.add_stop({.area = area,
                                        .press = [this] { start_run(); },
                                        .adjust = form.turn_page,
                                        .role = Element::Role::choice,
                                        .name = "Car",
                                        .value = cars()[chosen()].id});
    std::vector<Rect> bays = bays_in(area);
    for (std::size_t index = 0; index < cars().size(); ++index) {
      form.spots.push_back(
          {bays[index], [this, index] { index == chosen() ? start_run() : choose_car(cars()[index].id); }});
      add_plate(form, bays[index].take_bottom(plate_height(form)), index, focused);
    }
  }

  void add_plate(Form& form, const Rect& plate, std::size_t car, bool focused) const {
    const bool is_small = form.overlay.is_small();
    const bool is_chosen = car == chosen();
    const Ink face = is_chosen ? ink::boost : ink::key;
    const Ink colour = ink_on(face);
    add_slab(form, plate, is_chosen && focused, face);
    const std::vector<Rect> lines = column_in(plate.grown(-4, is_small ? -4 : -7), 2, 0);
    form.write(shrunk_to_fit({cars()[car].id, plate.centre(), lines[0].middle(), is_small ? 14.F : 19.F,
                              colour, Align::centre, lines[0].width}));
    const char* undriven = plate.width < 90 ? "–" : "not driven";
    form.write({brief_best(car, plate.width < 72).value_or(undriven), plate.centre(), lines[1].middle(),
                is_small ? 12.F : 14.F, colour.faded(0.85F), Align::centre, plate.width});
    const float radius = is_small ? 10 : 15;
    if (const std::size_t won = medals_.empty() ? 0 : medals_[car].won_by(bests_[car]); won > 0)
      add_medal(form, plate.right() - radius, plate.top - 4, radius, won - 1, true);
  }

  [[nodiscard]] std::optional<std::string> brief_best(std::size_t car, bool is_tight) const {
    const std::optional<Score> best = bests_[car];
    if (!best) return std::nullopt;
    if (!destination().goal.is_stage()) return fmt::format("{} m", *best / 1000);
    const std::string time = score_text(destination().goal, *best);
    return is_tight ? time.substr(0, time.size() - 2) : time;
  }

  void add_details(Form& form, const Rect& card) {
    const Car& car = destination().chosen_car();
    form.fill(card, corner::panel, ink::card);
    form.fill(card, corner::panel, ink::hairline, {.rim = 1.2F});
    Rect rest = card.grown(form.overlay.is_small() ? -14 : -22, card.height < 120 ? -5 : -10);
    const bool is_narrow = form.overlay.is_narrow();
    Rect bars = is_narrow ? rest.take_top(rest.height * 0.47F, 2) : rest.take_left(rest.width * 0.28F, 12);
    const Rect map = is_narrow ? bars.take_right(bars.width * 0.3F, 14) : rest.take_right(rest.width * 0.2F);
    add_outline(form.overlay, map.grown(-4, -8).moved(form.left, form.top),
                outlines_.of(destination().category()));
    add_traits(form, bars, car, cars());
    const auto add_line = [&](const Rect& row, std::string text, float size, Ink colour) {
      form.write(shrunk_to_fit(
          {std::move(text), row.centre(), row.middle(), size, colour, Align::centre, row.width}));
    };
    const float line_height = rest.height * 0.26F;
    add_line(rest.take_top(line_height, 0), std::string(trait_of(car.id)), form.overlay.is_small() ? 14 : 17,
             ink::text);
    const Goal goal = destination().goal;
    const std::optional<Score> best = bests_[chosen()];
    const char* task =
        goal.is_stage() ? "Reach the finish as fast as you can" : "Get as far as you can before time is up";
    add_line(rest.take_bottom(line_height, 0), best ? "Your best is " + score_text(goal, *best) : task,
             form.overlay.is_small() ? 12 : 14, ink::quiet);
    if (!medals_.empty()) add_medals(form, rest, medals_[chosen()], medals_[chosen()].won_by(best));
  }

  [[nodiscard]] const std::vector<Car>& cars() const { return destination().edition->rules.cars; }
  [[nodiscard]] std::size_t chosen() const {
    return static_cast<std::size_t>(&destination().chosen_car() - cars().data());
  }

  [[nodiscard]] std::vector<Rect> bays_in(const Rect& area) const { return row_in(area, cars().size()); }

  GhostRace race_;
  TrackOutlines outlines_{app().host};
  std::string last_chosen_;

  // By car.
  std::vector<std::optional<Score>> bests_;
  std::vector<Medals> medals_;  ///< Empty until the autopilot has driven.
  Task<std::vector<Medals>> coming_medals_;
};

}  // namespace

std::shared_ptr<Screen> garage_screen(App& app, const Destination& destination, GhostRace race) {
  return std::make_shared<GarageScreen>(app, destination, std::move(race));
}

}  // namespace marbles::client
