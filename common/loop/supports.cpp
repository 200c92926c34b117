#include "common/loop/supports.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/kit/profile.h"
#include "common/loop/clearance.h"

namespace marbles {
namespace {

// Metres.
constexpr float pier_spacing = 4.8F;
constexpr float sharing_distance = 2.1F;
constexpr float foot_radius = 0.62F;
constexpr float shaft_radius = 0.4F;
constexpr float lowest_gap = 0.2F;
constexpr float cradle_reach = 1.1F;

/// On a steeper slope a pillar's top would come through the floor.
constexpr float steepest_borne = 0.55F;

/// A place along a run of track.
struct Site {
  const Part* part;
  Station station;
  float length;  ///< Of the track that it stands for.
  bool at_dead_end;

  [[nodiscard]] float gap() const { return part->solid ? 0 : station.position.y - floor_thickness; }
  [[nodiscard]] bool grounded() const { return gap() < lowest_gap; }
};

void add_sites(std::vector<Site>& run, const Part& part, const Rail& lane) {
  for (const Span& span : lane) {
    const bool capped = is_cap(span.first) || is_cap(span.last);
    const Station& cap = is_cap(span.first) ? span.start : span.end;
    run.push_back({&part, capped ? cap : station_at(span, span.length / 2), span.length, capped});
  }
}

class Builder {
 public:
  Builder(const Loop& loop, Rng& rng)
      : loop_(loop),
        clearance_(loop.parts),
        family_(rng.chance(50) ? "support-color-" : "support-"),
        legs_(rng.pick(std::array{"single", "two", "four"})),
        cradle_(rng.chance(35) ? "-top-double" : "-top") {}

  /// `since` is how far back the run was last borne.
  void carry(const std::vector<Site>& run, float since) {
    std::vector<bool> open(run.size());
    for (std::size_t index = 0; index < run.size(); ++index)
      open[index] = !run[index].grounded() && has_room(run[index]);
    for (std::size_t index = 0; index < run.size(); ++index) {
      const auto blocked = [&](std::size_t at) {
        return at < run.size() && !open[at] && !run[at].grounded();
      };
      const Site& site = run[index];
      since = site.grounded() ? 0 : since + site.length;
      const bool abutment = blocked(index - 1) || blocked(index + 1) || site.at_dead_end;
      if (!open[index] || (!abutment && since < pier_spacing)) continue;
      if (!is_shared(site)) build(site);
      since = 0;
    }
  }

  std::vector<Prop> finish() && { return std::move(props_); }

 private:
  [[nodiscard]] bool has_room(const Site& site) const {
    const Vec3 foot = at_height(from_above(site.station.position), 0);
    const bool over_hole =
        std::ranges::any_of(site.part->lanes.front(), [](const Span& span) { return span.hole.has_value(); });
    const bool over_fitting = std::ranges::any_of(loop_.fittings, [&](const Prop& prop) {
      return prop.position.y < site.gap() && length(from_above(prop.position - foot)) < metres_per_cell;
    });
    // The last half metre may touch the pieces before and after, where they slope down.
    return !over_hole && !over_fitting && std::abs(site.station.grade) <= steepest_borne &&
           clearance_.is_clear(foot, std::max(site.gap() - floor_thickness, 0.01F), foot_radius, site.part);
  }

  [[nodiscard]] bool is_shared(const Site& site) const {
    return std::ranges::any_of(
        tops_, [&](Vec3 top) { return length(top - site.station.position) < sharing_distance; });
  }

  /// Only a level straight fits a cradle, and only with open air on both sides and all the way down.
  [[nodiscard]] bool takes_cradle(const Site& site) const {
    const Vec3 foot = at_height(from_above(site.station.position), 0);
    const Vec3 lip = right_of(site.station) * cradle_reach;
    const float top = site.station.position.y;
    return site.part->name() == "straight" && site.gap() >= 1 &&
           clearance_.is_clear(foot, site.gap() - floor_thickness, 1.4F, site.part) &&
           clearance_.is_clear(foot + lip, top, 0.3F, site.part) &&
           clearance_.is_clear(foot - lip, top, 0.3F, site.part);
  }

  /// A stack of the kit's one-metre units, stretched to fit.
  void build(const Site& site) {
    const bool cradled = takes_cradle(site);
    const std::string stem = family_ + (cradled ? legs_ : "single");
    const float height = site.gap() + std::abs(site.station.grade) * shaft_radius;
    const auto units = std::max(static_cast<std::int32_t>(std::floor(height + 0.5F)), 1);
    const float unit_height = height / static_cast<float>(units);
    for (std::int32_t unit = 0; unit < units; ++unit) {
      const char* kind = unit == 0 ? "-bottom" : "-middle";
      const Vec3 position =
          at_height(from_above(site.station.position), unit_height * static_cast<float>(unit));
      props_.push_back({stem + (cradled && unit + 1 == units ? cradle_ : kind), position,
                        site.station.heading, 1, unit_height});
    }
    tops_.push_back(site.station.position);
  }

  const Loop& loop_;
  Clearance clearance_;
  std::string family_;
  const char* legs_;
  const char* cradle_;
  std::vector<Vec3> tops_;
  std::vector<Prop> props_;
};

}  // namespace

std::vector<Prop> build_supports(const Loop& loop, Rng rng) {
  Builder builder(loop, rng);
  std::vector<Site> run;
  for (const Part& part : std::span(loop.parts).first(loop.ring_parts))
    add_sites(run, part, part.lanes.front());
  builder.carry(run, 0);

  // Each branch is a run of its own. Measured along the ring, a diamond's second lane would never get a
  // pillar.
  for (std::size_t index = 0; index < loop.parts.size(); ++index) {
    const Part& part = loop.parts[index];
    const bool on_ring = index < loop.ring_parts;
    for (const Rail& lane : std::span(part.lanes).subspan(on_ring ? 1 : 0)) {
      run.clear();
      add_sites(run, part, lane);
      builder.carry(run, on_ring ? 0 : pier_spacing);
    }
  }
  return std::move(builder).finish();
}

}  // namespace marbles
