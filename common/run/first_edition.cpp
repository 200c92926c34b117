#include "common/run/first_edition.h"

namespace marbles {
namespace {

std::vector<Weight> pieces() {
  std::vector<Weight> weights{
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
  };
  for (const char* reserved : {"helix-quarter-left",
                               "helix-quarter-right",
                               "helix-half-left",
                               "helix-half-right",
                               "helix-left",
                               "helix-right",
                               "helix-large-quarter-left",
                               "helix-large-quarter-right",
                               "helix-large-half-left",
                               "helix-large-half-right",
                               "helix-large-left",
                               "helix-large-right",
                               "ramp-long-b",
                               "ramp-start-c",
                               "ramp-end-c",
                               "slant-c",
                               "bump-a",
                               "bump-b",
                               "wave-a",
                               "wave-b",
                               "wave-c",
                               "straight-wide",
                               "funnel",
                               "split",
                               "split-left",
                               "split-right",
                               "split-double",
                               "end-rounded",
                               "end-square",
                               "end-hole-rounded",
                               "end-hole-square"}) {
    weights.push_back({reserved});
  }
  return weights;
}

std::vector<Weight> clauses() {
  return {
      {"straight", 6, 6},   {"sweep", 40, 16},      {"turn", 0, 26},   {"jog", 0, 10},
      {"horseshoe", 0, 16}, {"chicane", 0, 22},     {"corner", 0, 20}, {"dip", 24, 1},
      {"glide", 0, 6},      {"descent", 0, 12},     {"dive", 0, 7},    {"climb", 0, 9},
      {"helix", 0, 12},     {"large-helix", 0, 10}, {"hop", 0, 5},     {"leap", 0, 4},
      {"propeller", 0, 5},  {"cliff-drop", 0, 4},   {"chute", 0, 4},   {"shock", 0, 4},
      {"sprint", 0, 6},     {"icy", 0, 6},          {"tilt", 0, 6},    {"helix-dive", 0, 4},
      {"drop-stack", 0, 4}, {"tunnel", 4, 4},       {"wave", 0, 6},    {"stairs", 0, 4},
      {"spur", 0, 5},
  };
}

std::vector<Weight> decks() {
  return {{"lawn", 10, 1},   {"plaza", 0, 3},    {"terrace", 0, 10}, {"wide", 3, 6},  {"bumpers", 0, 10},
          {"plinko", 0, 10}, {"diamond", 0, 10}, {"siding", 3, 6},   {"fans", 0, 10}, {"cave", 3, 6}};
}

/// In the order of the loops' themes, so that a seed has the same one in both.
std::vector<LineTheme> themes() {
  return {{"serpentine", {"chicane", "horseshoe", "wave"}},
          {"boulevard", {"sweep", "sprint", "tilt"}},
          {"alpine", {"helix", "dive", "cliff-drop", "icy"}},
          {"circuit", {"corner", "jog", "drop-stack"}},
          {"meadow", {"climb", "hop", "tunnel", "propeller"}}};
}

ZoneTable zones() {
  return {{},
          {.push = 14, .push_limit = 10},
          {.grip = 0.15F},
          {.bounce = 0},
          {.lean = 0.3F},
          {.drag = 0.5F, .lean = 0.3F},
          {.gravity = 0.35F},
          {.side_push = -16},
          {.side_push = 16}};
}

std::vector<Car> cars() {
  return {
      {.id = "glass", .material = {}},
      {.id = "steel",
       .material = {.friction = 0.55F, .restitution = 0.25F, .drag = 0.004F, .mass = 3},
       .acceleration = 6,
       .braking = 11,
       .steering = 6.5F,
       .air_control = 3,
       .top_speed = 8.4F,
       .jump_speed = 3.6F,
       .boost_speed = 12.5F,
       .refill_ticks = 1080},
      {.id = "rubber",
       .material = {.friction = 1.1F, .restitution = 0.55F, .drag = 0.012F, .mass = 0.8F},
       .acceleration = 8.5F,
       .braking = 18,
       .steering = 15,
       .top_speed = 7.2F,
       .boost_speed = 11,
       .refill_ticks = 675},
      {.id = "cork",
       .material = {.friction = 0.8F, .restitution = 0.3F, .drag = 0.018F, .mass = 0.4F},
       .acceleration = 9.5F,
       .steering = 12,
       .air_control = 10,
       .top_speed = 7.3F,
       .jump_speed = 6,
       .boost_acceleration = 9.5F,
       .refill_ticks = 670},
      {.id = "ember",
       .material = {},
       .top_speed = 6.3F,
       .boost_speed = 12,
       .tank_ticks = 480,
       .refill_ticks = 1400},
  };
}

}  // namespace

Rules first_edition_rules() {
  Rules rules;
  rules.course.pieces = pieces();
  rules.course.clauses = clauses();
  rules.course.decks = decks();
  rules.course.themes = themes();
  rules.zones = zones();
  rules.cars = cars();
  return rules;
}

}  // namespace marbles
