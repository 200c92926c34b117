#include <boost/json/array.hpp>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/scene/livery.h"
#include "common/run/editions.h"
#include "common/run/rules_id.h"

namespace marbles::client {
namespace {

double seconds(std::int32_t ticks) { return static_cast<double>(ticks) / ticks_per_second; }

boost::json::object to_json(const Car& car) {
  return {{"id", car.id},
          {"trait", trait_of(car.id)},
          {"top_speed", figure(car.top_speed)},
          {"boost_speed", figure(car.boost_speed)},
          {"acceleration", figure(car.acceleration)},
          {"braking", figure(car.braking)},
          {"steering", figure(car.steering)},
          {"air_control", figure(car.air_control)},
          {"jump_speed", figure(car.jump_speed)},
          {"friction", figure(car.material.friction)},
          {"restitution", figure(car.material.restitution)},
          {"tank_seconds", seconds(car.tank_ticks)},
          {"refill_seconds", seconds(car.refill_ticks)}};
}

}  // namespace

Exit cars_command(const Options& options) {
  const std::vector<Car>& cars = chosen_edition(options).rules.cars;
  if (options.json) {
    boost::json::array list;
    for (const Car& car : cars) list.push_back(to_json(car));
    print_json(list);
    return Exit::done;
  }
  fmt::print("Car     Top speed   Boosted  Steering   Tank\n");
  for (const Car& car : cars) {
    fmt::print("{:<6}  {:>5.1f} m/s  {:>4.1f} m/s  {:>8.1f}  {:>3.1f} s  {}\n", car.id, car.top_speed,
               car.boost_speed, car.steering, seconds(car.tank_ticks), trait_of(car.id));
  }
  return Exit::done;
}

Exit rules_command(const Options& options) {
  Exit exit = Exit::done;
  boost::json::array list;
  for (const Edition& edition : editions()) {
    const std::string computed = compute_rules_id(edition.rules);
    if (computed != edition.id) exit = Exit::failed;
    list.push_back({{"id", edition.id}, {"computed", computed}});
    if (!options.json) fmt::print("pinned {} computed {}\n", edition.id, computed);
  }
  if (options.json) print_json(list);
  return exit;
}

}  // namespace marbles::client
