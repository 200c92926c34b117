#pragma once

#include "client/game/menu_screen.h"
#include "client/play/medals.h"

namespace marbles::client {

/// The cars, with the player's best and the medals for each on this seed.
class GarageScreen : public MenuScreen {
 public:
  GarageScreen(Game& game, const Place& place);

  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;

 private:
  void compose(Form& form) override;
  void read_runs() override;
  void add_cars(Form& form);
  void add_details(Form& form) const;

  [[nodiscard]] const std::vector<Car>& cars() const { return place().edition->rules.cars; }
  [[nodiscard]] std::size_t chosen() const {
    return static_cast<std::size_t>(&place().chosen_car() - cars().data());
  }
  [[nodiscard]] Rect bay(std::size_t index) const;

  std::string last_chosen_;

  // By car.
  std::vector<std::int64_t> bests_mm_;
  std::vector<Medals> medals_;  ///< Empty until the autopilot has driven.
  Errand<std::vector<Medals>> coming_medals_;
};

}  // namespace marbles::client
