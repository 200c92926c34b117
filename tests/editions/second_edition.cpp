#include "tests/editions/second_edition.h"

#include "common/run/first_edition.h"

namespace marbles {

Rules second_edition_rules() {
  Rules rules = first_edition_rules();
  rules.physics.revision = 2;
  rules.clock.start_ticks += 5 * ticks_per_second;
  rules.cars.front().top_speed = 8;
  rules.cars.push_back({.id = "lead", .material = {.mass = 5}});
  rules.course.pieces.push_back({"ripple", 300, 300});
  return rules;
}

}  // namespace marbles
