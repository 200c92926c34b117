#include "client/meshes/part_mesh.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "client/meshes/sweep.h"
#include "client/meshes/zone_look.h"
#include "client/scene/mesh.h"

namespace marbles::client {
namespace {

using Polygon = std::vector<Vertex>;

struct Clipped {
  Polygon polygon;
  std::optional<std::pair<Vec3, Vec3>> cut;  ///< The new edge, if there is one.
};

Vertex crossing(const Vertex& kept, const Vertex& lost, const std::function<bool(Vec3)>& keep) {
  constexpr int halvings = 12;
  float share = 0;
  float stride = 1;
  for (int round = 0; round < halvings; ++round) {
    stride /= 2;
    if (keep(mix(kept.position, lost.position, share + stride))) share += stride;
  }
  const Marking& from = kept.marking;
  const Marking& to = lost.marking;
  return {mix(kept.position, lost.position, share),
          normalized(mix(kept.normal, lost.normal, share)),
          kept.colour,
          {mix(from.side, to.side, share), mix(from.from_start, to.from_start, share),
           mix(from.to_end, to.to_end, share), from.finish}};
}

/// The part of a small polygon where `keep` holds. The border is found on each edge by halving, so it may be
/// any curve that is nearly straight at the polygon's size.
Clipped clip(const Polygon& polygon, const std::function<bool(Vec3)>& keep) {
  Clipped result;
  if (polygon.empty()) return result;
  std::vector<Vec3> border;
  const Vertex* last = &polygon.back();
  bool last_kept = keep(last->position);
  for (const Vertex& vertex : polygon) {
    const bool kept = keep(vertex.position);
    if (kept != last_kept) {
      result.polygon.push_back(kept ? crossing(vertex, *last, keep) : crossing(*last, vertex, keep));
      border.push_back(result.polygon.back().position);
    }
    if (kept) result.polygon.push_back(vertex);
    last = &vertex;
    last_kept = kept;
  }
  if (border.size() == 2) result.cut = {border[0], border[1]};
  return result;
}

// Metres.
constexpr float usual_panel = 0.3F;
constexpr float clipped_panel = 0.11F;
constexpr float plate_tile = 0.25F;
constexpr float lane_overlap = 0.004F;  // Closes the cracks where two lanes of a junction meet.
constexpr float far_away = 100;

constexpr float kerbed_curvature = 0.3F;  // Turns of radius 3 m and tighter.

class PartMesher {
 public:
  PartMesher(const Part& part, const Palette& palette, Markings markings)
      : part_(part), palette_(palette), markings_(markings), shell_{palette.shell, Finish::plastic} {}

  Mesh build() && {
    for (const Rail& lane : part_.lanes) {
      add_lane(lane);
      if (is_open(lane.front().first)) add_cut_face(lane.front().start, -1);
      if (is_open(lane.back().last)) add_cut_face(lane.back().end, 1);
    }
    const Span& first = part_.lanes.front().front();
    const bool level = first.height.linear == 0 && first.height.square == 0;
    if (part_.solid && level) add_plate(part_.ground, first.start.position.y + wall_height);
    return std::move(mesh_);
  }

 private:
  static bool is_open(Ending ending) { return ending == Ending::port || ending == Ending::bare; }

  [[nodiscard]] Vec3 position_of(const Spoke& spoke, const ProfilePoint& point) const {
    Vec3 position = spoke.position_of(point);
    if (part_.solid && point.height < 0) position.y = part_.ground + point.height + floor_thickness;
    return position;
  }

  [[nodiscard]] Paint paint_of(const Strip& strip, const Panelling& panel) const {
    const bool marked = markings_ != Markings::none && part_.lanes.size() == 1;
    const std::size_t face = strip.to.face;
    if (face == rim_face && marked && -panel.near.hand * panel.curvature >= kerbed_curvature)
      return {palette_.shell, Finish::kerb};
    if (face >= rim_face) return shell_;
    // The trough darkens a little towards its walls, so that its facets read even in flat light.
    const float shade = 1 - 0.09F * static_cast<float>(face);
    if (markings_ == Markings::take_off) return {take_off_paint().colour * shade, take_off_paint().finish};
    if (const Zone zone = part_.lanes.front().front().zone; zone != Zone::none)
      return {client::paint_of(zone).colour * shade, client::paint_of(zone).finish};
    const Colour colour = palette_.trough * shade;
    if (!marked) return {colour, Finish::plastic};
    return {colour, markings_ == Markings::checkpoint ? Finish::checkpoint : Finish::lane};
  }

  void add_lane(const Rail& lane) {
    const bool junction = part_.lanes.size() > 1;
    const std::optional<float> hole = lane.front().hole;
    // The surface rises with the distance from a centreline, so in a junction the nearest lane shapes it.
    const auto is_nearest = [&](Vec3 point) {
      return offset_from(lane, point).value_or(0) <= offset_from_lanes(point) + lane_overlap;
    };

    for (const Panelling& panel :
         sweep(lane, junction || hole ? clipped_panel : usual_panel, junction || hole)) {
      for (const Strip& strip : outline()) {
        const Paint paint = paint_of(strip, panel);
        const auto vertex = [&](const Spoke& spoke, const OutlinePoint& point) {
          return Vertex{position_of(spoke, point.at), spoke.normal_of(point), paint.colour,
                        marking(paint.finish, point.at.side(spoke.station.flare) * spoke.hand,
                                spoke.from_start, spoke.to_end)};
        };
        Polygon polygon{vertex(panel.near, strip.from), vertex(panel.near, strip.to),
                        vertex(panel.far, strip.to), vertex(panel.far, strip.from)};
        if (junction) polygon = clip(polygon, is_nearest).polygon;
        if (hole) polygon = pierce(polygon, station_at(lane.front(), *hole).position);
        mesh_.add_polygon(polygon);
      }
    }
  }

  [[nodiscard]] float offset_from_lanes(Vec3 point) const {
    float nearest = far_away;
    for (const Rail& lane : part_.lanes)
      nearest = std::min(nearest, offset_from(lane, point).value_or(far_away));
    return nearest;
  }

  /// Cuts the hole out of a polygon, and hangs the hole's wall from the cut if that is in the floor.
  Polygon pierce(const Polygon& polygon, Vec3 centre) {
    const Clipped clipped =
        clip(polygon, [&](Vec3 point) { return length(from_above(point - centre)) >= hole_radius; });
    if (clipped.cut && polygon.front().normal.y > 0) {
      const auto corner = [&](Vec3 top, float y) {
        return Vertex{{top.x, y, top.z},
                      normalized(at_height(from_above(centre - top), 0)),
                      shell_.colour,
                      marking(shell_.finish)};
      };
      const auto [from, to] = *clipped.cut;
      const float bottom = centre.y - floor_thickness;
      mesh_.add_polygon({corner(from, from.y), corner(to, to.y), corner(to, bottom), corner(from, bottom)});
    }
    return clipped.polygon;
  }

  /// `outwards` is 1 at the far end of a rail and −1 at the near one.
  void add_cut_face(const Station& station, float outwards) {
    constexpr ProfilePoint hub{0.85F, 1.55F, -0.25F};  // Every point of the outline can be seen from here.
    // Set back a hair, or its edges would glint through the seam between two pieces.
    const Vec3 inwards = forward_of(station) * -outwards;
    for (const float hand : {-1.F, 1.F}) {
      const auto corner = [&](const ProfilePoint& point) {
        return position_of(spoke_at(station, hand), point) + inwards * 0.002F;
      };
      ProfilePoint last = outline().back().to.at;
      for (const Strip& strip : outline()) {
        for (const ProfilePoint& next : {strip.from.at, strip.to.at}) {
          mesh_.add_facet({corner(hub), corner(last), corner(next)}, station.position + inwards, shell_);
          last = next;
        }
      }
    }
  }

  /// Fills the box around a level piece, from the middle of the rims outwards.
  void add_plate(float bottom, float top) {
    const Box box = mesh_.bounds();
    const float mid_rim = half_width(part_.lanes.front().front().start.flare) - 0.15F;
    const auto add = [&](std::initializer_list<Vec3> corners, Vec3 normal) {
      Polygon polygon;
      for (const Vec3 corner : corners)
        polygon.push_back({corner, normal, shell_.colour, marking(shell_.finish)});
      mesh_.add_polygon(
          clip(polygon, [&](Vec3 point) { return offset_from_lanes(point) >= mid_rim; }).polygon);
    };
    const auto columns = static_cast<std::int32_t>(std::round((box.high.x - box.low.x) / plate_tile));
    const auto rows = static_cast<std::int32_t>(std::round((box.high.z - box.low.z) / plate_tile));
    const auto node = [&](std::int32_t column, std::int32_t row, float y) {
      return Vec3{mix(box.low.x, box.high.x, static_cast<float>(column) / static_cast<float>(columns)), y,
                  mix(box.low.z, box.high.z, static_cast<float>(row) / static_cast<float>(rows))};
    };
    for (std::int32_t column = 0; column < columns; ++column) {
      for (std::int32_t row = 0; row < rows; ++row) {
        add({node(column, row, top), node(column + 1, row, top), node(column + 1, row + 1, top),
             node(column, row + 1, top)},
            world_up);
      }
      for (const std::int32_t row : {0, rows}) {
        add({node(column, row, bottom), node(column + 1, row, bottom), node(column + 1, row, top),
             node(column, row, top)},
            {0, 0, row == 0 ? -1.F : 1.F});
      }
    }
    for (std::int32_t row = 0; row < rows; ++row) {
      for (const std::int32_t column : {0, columns}) {
        add({node(column, row, bottom), node(column, row + 1, bottom), node(column, row + 1, top),
             node(column, row, top)},
            {column == 0 ? -1.F : 1.F, 0, 0});
      }
    }
  }

  const Part& part_;
  const Palette& palette_;
  Markings markings_;
  Paint shell_;
  Mesh mesh_;
};

}  // namespace

Mesh part_mesh(const Part& part, const Palette& palette, Markings markings) {
  return PartMesher(part, palette, markings).build();
}

}  // namespace marbles::client
