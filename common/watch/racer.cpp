#include "common/watch/racer.h"

namespace marbles {
namespace {

Car draw_build(Rng rng) {
  Car car;
  car.material.mass = rng.real(0.7F, 1.6F);
  car.boost_speed = rng.real(10.4F, 12);
  const float tank = rng.real(0.8F, 1.25F);
  const float efficiency = rng.real(0.85F, 1.2F);
  const float regeneration = rng.real(0.8F, 1.25F);
  // Tanks that fill at different rates keep the field from surging all at once.
  car.tank_ticks = static_cast<std::int32_t>(static_cast<float>(car.tank_ticks) * tank * efficiency);
  car.refill_ticks = static_cast<std::int32_t>(static_cast<float>(car.refill_ticks) * tank / regeneration);
  return car;
}

Temperament draw_temperament(Rng rng) {
  Temperament temperament;
  Pilot& pilot = temperament.pilot;
  pilot.bravery = rng.real(0.9F, 0.95F);
  pilot.look_ahead = rng.real(0.2F, 0.28F);
  pilot.jump_lead = rng.real(0.05F, 0.09F);
  pilot.brake_share = 0.8F;
  pilot.pin_speed = 5;
  temperament.wander = rng.real(0.05F, 0.25F);
  temperament.aggression = rng.real(0, 1);
  return temperament;
}

}  // namespace

Racer draw_racer(const Family& seed, std::uint32_t grid) {
  const Family own = seed.child("racer", grid);
  Racer racer;
  racer.grid = grid;
  racer.car = draw_build(own.rng("build"));
  racer.temperament = draw_temperament(own.rng("temperament"));
  racer.takes_branch = own.rng("branch").chance(50);
  return racer;
}

}  // namespace marbles
