#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "common/math/vec.h"

namespace marbles {

/// Metres. Nearer to a surface than this, the direction from it is noise.
inline constexpr float on_surface = 1e-5F;

/// The least upward part of a normal that supports a marble. The trough's walls (0.32) do; a cliff does not.
inline constexpr float supporting_normal = 0.2F;

/// Where something is along the line.
struct LinePlace {
  std::int64_t mm = 0;
  bool on_branch = false;  ///< On the other way of a fork.
};

/// A surface near a marble.
struct Contact {
  Vec3 normal;         ///< Towards the marble.
  float distance = 0;  ///< From the marble's centre; negative if that is inside the solid.
  std::optional<LinePlace> on_line = std::nullopt;  ///< If the surface is the channel's trough or rim.
  bool springy = false;                             ///< A bumper.
};

/// The surfaces that really bound a marble. Where two faces or solids lie flush, the edge of one is on the
/// plane of the other. Such a hidden edge would trip a rolling marble, so it is left out.
class Contacts {
 public:
  static constexpr std::size_t capacity = 4;

  void add(const Contact& contact) {
    for (const Contact& known : all()) {
      if (hides(known, contact)) return;
    }
    std::size_t kept = 0;
    for (const Contact& known : all()) {
      if (!hides(contact, known)) items_[kept++] = known;
    }
    count_ = kept;
    if (count_ < capacity) items_[count_++] = contact;
  }

  [[nodiscard]] std::span<const Contact> all() const { return {items_.data(), count_}; }

 private:
  static bool hides(const Contact& near, const Contact& far) {
    constexpr float rounding = 1e-4F;
    return near.distance <= far.distance + rounding &&
           far.distance * dot(near.normal, far.normal) >= near.distance - rounding;
  }

  std::array<Contact, capacity> items_;
  std::size_t count_ = 0;
};

}  // namespace marbles
