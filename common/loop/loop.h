#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/kit/rail.h"
#include "common/loop/theme.h"

namespace marbles {

/// A piece of the kit's furniture in its place. Nothing collides with it.
struct Prop {
  std::string name;
  Vec3 position;  ///< Of the middle of its foot.
  Vec2 heading{1, 0};
  float scale = 1;
  float stretch = 1;  ///< Further scales its height.
};

/// A seed's closed track, in metres from the goal's cell. The ground is at height zero.
struct Loop {
  const LoopTheme* theme = nullptr;
  std::vector<Part> parts;  ///< The ring in order from the goal, and then the rest.
  std::size_t ring_parts = 0;
  std::vector<Prop> fittings;  ///< On or beside the channel. The first is the goal gate.
  std::vector<Prop> supports;
  std::vector<Prop> decor;
  std::vector<std::string_view> features;
};

/// A pure function of the seed, which cannot fail. Loops are outside the rules, and may change freely.
Loop generate_loop(std::string_view seed);

std::uint64_t hash_of(const Loop& loop);

/// Stands for this build's generator: a hash of a few loops.
std::uint64_t loop_generator_hash();

}  // namespace marbles
