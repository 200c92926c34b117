#include "common/loop/loop.h"

#include "common/loop/assembly.h"
#include "common/loop/bearing.h"
#include "common/loop/branches.h"
#include "common/loop/decor.h"
#include "common/loop/elevation.h"
#include "common/loop/features.h"
#include "common/loop/supports.h"
#include "common/loop/topology.h"

namespace marbles {
namespace {

struct Feature {
  std::string_view label;
  bool (*attempt)(Draft&, Rng&);
  std::int32_t percent;
  Range times{1, 1};
};

/// Whatever needs most room comes first, and whatever depends on heights comes after all that changes them.
Draft sketch(const LoopTheme& theme, const Family& family) {
  const FeatureOdds& odds = theme.odds;
  Draft draft = grow_ring(theme.growth, family.rng("ring"));
  for (const Feature& feature : {
           Feature{"pierce", try_pierce, odds.pierce},
           Feature{"full helix", try_full_helix, odds.full_helix},
           Feature{"diamond", try_diamond, odds.diamond},
           Feature{"wide", try_wide_run, odds.wide},
           Feature{"corner drop", try_corner_drop, odds.helix, {1, 2}},
           Feature{"drop-stack", try_drop_stack, odds.drop_stack, {1, 2}},
           Feature{"hill", try_hill, 100, theme.hills},
           Feature{"spur", try_spur, odds.spur},
           Feature{"falls", try_chance_falls, 100},
           Feature{"tunnel", try_tunnel, odds.tunnel},
           Feature{"tee", try_tee, odds.tee},
           Feature{"siding", try_siding, odds.siding, {1, 2}},
           Feature{"fan", try_fan, odds.fan, {1, 2}},
           Feature{"banner", try_banner, 100, {0, 2}},
       }) {
    Rng rng = family.rng(feature.label);
    if (!rng.chance(feature.percent)) continue;
    for (std::int32_t left = rng.between(feature.times.least, feature.times.most); left > 0; --left)
      feature.attempt(draft, rng);
  }
  return draft;
}

/// Now and then a branch ends where no pillar can stand, and the track is sketched again. If that keeps
/// happening, it is a bare ring on the ground.
Loop build_track(const LoopTheme& theme, const Family& family) {
  constexpr std::int32_t attempts = 8;
  for (std::int32_t attempt = 0; attempt < attempts; ++attempt) {
    const Family own = family.child(attempt);
    Loop loop = assemble(sketch(theme, own), theme, own);
    loop.supports = build_supports(loop, own.rng("supports"));
    if (find_floating_part(loop) == nullptr) return loop;
  }
  return assemble(grow_ring(theme.growth, family.rng("bare")), theme, family);
}

}  // namespace

Loop generate_loop(std::string_view seed) {
  const Family family = Family(seed).child("loop");
  const LoopTheme& theme = Family(seed).rng("theme").pick(themes());
  Loop loop = build_track(theme, family);
  const Clearings clearings(loop);
  loop.decor = decor_in(clearings.region(), clearings, theme, family.child("decor"));
  return loop;
}

std::uint64_t hash_of(const Loop& loop) {
  Hasher hasher;
  for (const Part& part : loop.parts) {
    hasher.add(part.name(), part.solid);
    for (const Rail& lane : part.lanes)
      hasher.add(lane.front().start.position, lane.back().end.position, lane.back().end_mm);
  }
  for (const std::vector<Prop>* props : {&loop.fittings, &loop.supports, &loop.decor}) {
    for (const auto& [name, position, heading, scale, stretch] : *props)
      hasher.add(name, position, heading, scale, stretch);
  }
  return hasher.value();
}

std::uint64_t loop_generator_hash() {
  constexpr std::int32_t probes = 16;
  Hasher hasher;
  for (std::int32_t probe = 0; probe < probes; ++probe)
    hasher.add(hash_of(generate_loop("probe " + std::to_string(probe))));
  return hasher.value();
}

}  // namespace marbles
