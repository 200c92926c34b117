#include "client/scene/channel_mesh.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "common/kit/profile.h"

namespace marbles::client {
namespace {

constexpr float bevel = 0.045F;           // Metres off each face at a convex edge.
constexpr float longest_facet = 0.3F;     // Metres along a span that is not straight.
constexpr float kerbed_curvature = 0.3F;  // Turns of radius 3 m and tighter.

/// A point of the outline, as (side, height).
struct Edge {
  Vec2 point;
  Vec2 normal;
};

struct Strip {
  Edge from;
  Edge to;
  std::size_t face = 0;  ///< A bevel belongs to the face after it.
};

Vec2 corner(std::size_t index) { return {channel_profile.at(index).side, channel_profile.at(index).height}; }

std::vector<Strip> bevelled_outline() {
  constexpr std::size_t last_face = channel_profile.size() - 2;
  std::vector<Strip> strips;
  for (std::size_t face = 0; face <= last_face; ++face) {
    const Vec2 edge = corner(face + 1) - corner(face);
    const Vec2 along = edge * (1 / length(edge));
    const bool convex_start = face >= rim_face;
    const bool convex_end = face + 1 >= rim_face && face < last_face;
    const Edge from{corner(face) + along * (convex_start ? bevel : 0), right_of(along)};
    const Edge to{corner(face + 1) - along * (convex_end ? bevel : 0), right_of(along)};
    if (convex_start) strips.push_back({strips.back().to, from, face});
    strips.push_back({from, to, face});
  }
  return strips;
}

/// A station of one piece.
struct Slice {
  Station station;
  float from_start = 0;
  float to_end = 0;
};

Vec3 position_on(const Station& station, Vec2 point, float hand) {
  return station.position + right_of(station) * (point.x * hand) + world_up * point.z;
}

class Sweep {
 public:
  Sweep(Mesh& mesh, const Palette& palette) : mesh_(mesh), palette_(palette) {}

  void add_piece(std::span<const Span> spans, bool at_checkpoint) {
    float total = 0;
    for (const Span& span : spans) total += span.length;
    float before = 0;
    for (const Span& span : spans) {
      const bool straight = span.curvature == 0 && span.height.square == 0 && span.height.cube == 0;
      const auto facets = straight ? 1
                                   : static_cast<std::int32_t>(std::ceil(
                                         span.length * (1 + std::abs(span.curvature)) / longest_facet));
      const auto slice = [&](std::int32_t index) {
        const float along = span.length * static_cast<float>(index) / static_cast<float>(facets);
        return Slice{station_at(span, along), before + along, total - before - along};
      };
      for (std::int32_t index = 0; index < facets; ++index)
        add_ring(slice(index), slice(index + 1), span.curvature, at_checkpoint);
      before += span.length;
    }
  }

  /// `outwards` is 1 at the far end of a rail and −1 at the near one.
  void add_cap(const Station& station, float outwards) {
    constexpr Vec2 hub{0.85F, -0.25F};  // Every point of the outline can be seen from here.
    const Vec3 inside = station.position - forward_of(station) * outwards;
    for (const float hand : {-1.F, 1.F}) {
      Vec2 last = outline_.back().to.point;
      for (const Strip& strip : outline_) {
        for (const Vec2 next : {strip.from.point, strip.to.point}) {
          mesh_.add_facet({position_on(station, hub, hand), position_on(station, last, hand),
                           position_on(station, next, hand)},
                          inside, palette_.shell, Finish::plastic);
          last = next;
        }
      }
    }
  }

 private:
  void add_ring(const Slice& near, const Slice& far, float curvature, bool at_checkpoint) {
    for (const float hand : {-1.F, 1.F}) {
      for (const Strip& strip : outline_) {
        Finish finish = Finish::plastic;
        if (strip.face < rim_face) finish = at_checkpoint ? Finish::checkpoint : Finish::lane;
        if (strip.face == rim_face && -hand * curvature >= kerbed_curvature) finish = Finish::kerb;
        const auto vertex = [&](const Slice& slice, const Edge& edge) {
          const Station& station = slice.station;
          const Vec3 normal = right_of(station) * (edge.normal.x * hand) +
                              at_height(station.heading * -station.grade, 1) * edge.normal.z;
          return Vertex{position_on(station, edge.point, hand), normalized(normal), colour_of(strip),
                        marking(finish, edge.point.x * hand, slice.from_start, slice.to_end)};
        };
        mesh_.add_polygon({vertex(near, strip.from), vertex(near, strip.to), vertex(far, strip.to),
                           vertex(far, strip.from)});
      }
    }
  }

  /// The trough darkens a little towards its walls, so that its facets read even in flat light.
  [[nodiscard]] Colour colour_of(const Strip& strip) const {
    return strip.face < rim_face ? palette_.trough * (1 - 0.09F * static_cast<float>(strip.face))
                                 : palette_.shell;
  }

  Mesh& mesh_;
  const Palette& palette_;
  std::vector<Strip> outline_ = bevelled_outline();
};

}  // namespace

void add_channel(Mesh& mesh, const Rail& rail, const Palette& palette) {
  Sweep sweep(mesh, palette);
  for (auto first = rail.begin(); first != rail.end();) {
    const auto end =
        std::find_if(first, rail.end(), [&](const Span& span) { return span.placement != first->placement; });
    sweep.add_piece({first, end}, first == rail.begin());
    first = end;
  }
  sweep.add_cap(rail.front().start, -1);
  sweep.add_cap(rail.back().end, 1);
}

}  // namespace marbles::client
