#include "common/race/first_edition.h"

namespace marbles {
namespace {

std::vector<Weight> pieces() {
  return {
      {"straight", 10, 10},
      {"corner", 0, 1},
      {"curve", 0, 200},
      {"curve-large", 100, 400},
      {"bend", 0, 10},
      {"bend-medium", 0, 200},
      {"bend-large", 200, 200},
      {"s-curve-left", 0, 200},
      {"s-curve-right", 0, 200},
      {"s-curve-left-large", 200, 200},
      {"s-curve-right-large", 200, 200},
      {"s-curve-short-left-c", 100, 100},
      {"slant-a", 10, 10},
      {"slant-b", 10, 10},
      {"slant-long-a", 30, 20},
      {"slant-long-b", 10, 10},
      {"slant-long-c", 10, 10},
      {"ramp-start-a", 1, 4},
      {"ramp-start-b", 1, 1},
      {"ramp-end-a", 1, 4},
      {"ramp-end-b", 1, 1},
      {"ramp-long-a", 4, 10},
      {"helix-quarter-left"},
      {"helix-quarter-right"},
      {"helix-half-left"},
      {"helix-half-right"},
      {"helix-large-quarter-left"},
      {"helix-large-quarter-right"},
      {"helix-large-half-left"},
      {"helix-large-half-right"},
  };
}

std::vector<Weight> clauses() {
  return {
      {"straight", 10, 8}, {"sweep", 22, 8}, {"turn", 0, 10},       {"jog", 0, 6},       {"horseshoe", 0, 6},
      {"chicane", 4, 10},  {"corner", 0, 8}, {"glide", 16, 5},      {"descent", 12, 10}, {"dive", 0, 9},
      {"climb", 2, 6},     {"helix", 0, 7},  {"large-helix", 6, 7},
  };
}

std::vector<Car> cars() {
  return {
      {.id = "glass", .material = {}},
      {.id = "steel",
       .material = {.friction = 0.55F, .restitution = 0.25F, .drag = 0.004F},
       .acceleration = 6.8F,
       .braking = 11,
       .steering = 7.5F,
       .air_control = 3,
       .top_speed = 8.4F,
       .jump_speed = 3.6F,
       .boost_speed = 12.5F},
      {.id = "rubber",
       .material = {.friction = 1.1F, .restitution = 0.55F, .drag = 0.012F},
       .acceleration = 8.5F,
       .braking = 18,
       .steering = 15,
       .top_speed = 7.2F,
       .boost_speed = 11},
      {.id = "cork",
       .material = {.friction = 0.8F, .restitution = 0.3F, .drag = 0.018F},
       .acceleration = 9.5F,
       .steering = 12,
       .air_control = 10,
       .top_speed = 7.3F,
       .jump_speed = 6,
       .boost_acceleration = 9.5F},
      {.id = "ember",
       .material = {},
       .top_speed = 6.4F,
       .boost_speed = 12,
       .tank_ticks = 480,
       .refill_ticks = 840},
  };
}

}  // namespace

Rules first_edition_rules() {
  Rules rules;
  rules.course.pieces = pieces();
  rules.course.clauses = clauses();
  rules.cars = cars();
  return rules;
}

}  // namespace marbles
