#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/kit/grid.h"
#include "common/math/vec.h"
#include "common/physics/contacts.h"

namespace marbles {

/// The largest field that the start and the kept part of the line are sized for.
inline constexpr std::size_t max_marbles = 9999;

/// Vectors stored component by component, so that a loop over marbles can fill SIMD lanes.
struct Vec3Array {
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> z;

  Vec3Array() = default;
  explicit Vec3Array(std::size_t size) : x(size), y(size), z(size) {}

  [[nodiscard]] Vec3 operator[](std::size_t index) const { return {x[index], y[index], z[index]}; }
  void set(std::size_t index, Vec3 value) {
    x[index] = value.x;
    y[index] = value.y;
    z[index] = value.z;
  }
  void push_back(Vec3 value) {
    x.push_back(value.x);
    y.push_back(value.y);
    z.push_back(value.z);
  }
};

struct Material {
  float friction = 0.7F;
  float restitution = 0.35F;
  float drag = 0.01F;  ///< Per metre: the air slows a marble by this × speed².
  float mass = 1;      ///< It matters only between marbles. One with none passes through the others.
};

/// What a marble met during the last tick.
struct Touch {
  bool supported = false;            ///< By anything that faces upwards.
  bool carried = false;              ///< By another marble.
  std::optional<LinePlace> on_line;  ///< Where it last touched the trough or the rim.
};

/// Every marble of a simulation, one array for each property. Marbles are solid spheres of one size.
struct Bodies {
  Cell origin;  ///< Positions are metres from here.
  Vec3Array position;
  Vec3Array velocity;
  Vec3Array spin;  ///< Radians a second.
  Vec3Array push;  ///< m/s², at the centre of mass: what the driver adds to gravity.
  std::vector<Material> material;
  std::vector<Touch> touch;

  [[nodiscard]] std::size_t size() const { return material.size(); }

  /// Adds a marble at rest and returns its index.
  std::size_t add(Vec3 at, const Material& made_of);

  /// Puts a marble down somewhere else, rolling on level ground.
  void place(std::size_t index, Vec3 at, Vec3 rolling_velocity, float radius);

  /// Measures positions from another cell. Keeping the origin near keeps floats as fine in the sixth hour
  /// as in the first minute.
  void move_origin(Cell to);

  /// Makes a marble a copy of one of `others`, which have the same origin.
  void assign(std::size_t index, const Bodies& others, std::size_t other);
};

}  // namespace marbles
