#include <boost/json/array.hpp>
#include <boost/json/value.hpp>
#include <gtest/gtest.h>

#include "client/meshes/catalogue.h"
#include "client/meshes/loop_scenery.h"
#include "client/meshes/part_mesh.h"
#include "client/screens/gallery_screen.h"
#include "client/screens/loop_screen.h"
#include "common/physics/collide.h"
#include "common/random/rng.h"
#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

/// The boxes of the models in Kenney's Marble Kit, in cells, by family. A solid twin has its piece's box.
std::map<std::string, Vec3> measured_boxes() {
  std::map<std::string, Vec3> boxes;
  const auto add = [&](Vec3 box, std::initializer_list<std::string> names) {
    for (const std::string& name : names) boxes[name] = box;
  };
  add({1, 0.5F, 1}, {"straight", "straight-hole", "corner", "cross", "split", "end-rounded", "end-square",
                     "end-hole-rounded", "end-hole-square", "fan-two", "fan-four"});
  add({1.7F, 0.5F, 1}, {"straight-wide", "straight-wide-hole", "funnel"});
  add({1.7F, 0.5F, 3}, {"funnel-long"});
  add({2, 0.5F, 2}, {"curve", "split-left", "split-right"});
  add({3, 0.5F, 3}, {"curve-large", "split-large-left", "split-large-right"});
  add({3, 0.5F, 2}, {"split-double", "split-double-sides"});
  add({4, 0.5F, 3}, {"s-curve-left", "s-curve-right"});
  add({6, 0.5F, 5}, {"s-curve-left-large", "s-curve-right-large"});
  for (const auto& [size, cells] : {std::pair{"", 1.F}, {"-medium", 2.F}, {"-large", 3.F}}) {
    add({cells, 0.5F, 2 * cells}, {std::string("bend") + size});
    add({cells + 0.7F, 0.5F, cells + 0.7F}, {std::string("curve-wide") + size});
  }
  for (const auto& [name, rise] : {std::pair{"a", 0.25F}, {"b", 0.5F}, {"c", 1.F}, {"d", 1.5F}}) {
    const std::string tier = name;
    add({1, 0.5F + rise, 1}, {"slant-" + tier});
    add({1, 0.5F + rise, 2}, {"slant-long-" + tier, "ramp-long-" + tier});
    add({1, 0.5F + rise / 2, 1}, {"ramp-start-" + tier, "ramp-end-" + tier});
    add({1, 0.5F + rise, 4}, {"bump-" + tier});
    if (tier == "d") continue;
    add({1 + rise, 0.5F, 4}, {"wave-" + tier});
    add({1 + rise, 0.5F, 2}, {"s-curve-short-left-" + tier});
  }
  for (const auto& [name, cells] : {std::pair{"helix", 2.F}, {"helix-large", 3.F}}) {
    const std::string helix = name;
    add({cells, 1, cells}, {helix + "-quarter-left", helix + "-quarter-right"});
    add({cells, 1.5F, 2 * cells}, {helix + "-half-left", helix + "-half-right"});
    add({2 * cells, 2.5F, 2 * cells}, {helix + "-left", helix + "-right"});
  }
  for (const std::string banner : {"banner", "banner-hanging"}) {
    add({0.925F, 0.5F, 0.075F}, {banner});
    add({0.925F, 1, 0.075F}, {banner + "-high"});
    add({0.925F, 0.5F, 0.925F}, {banner + "-double"});
    add({0.925F, 1, 0.925F}, {banner + "-double-high"});
  }
  for (const std::string support : {"support", "support-color"}) {
    add({0.6F, 0.5F, 0.6F}, {support + "-single-bottom"});
    add({0.4F, 0.5F, 0.4F}, {support + "-single-middle"});
    add({0.997F, 0.5F, 0.3F}, {support + "-two-bottom"});
    add({0.897F, 0.5F, 0.2F}, {support + "-two-middle"});
    add({0.997F, 0.5F, 1}, {support + "-four-bottom"});
    add({0.897F, 0.5F, 0.9F}, {support + "-four-middle"});
    for (const char* top : {"-top", "-top-double"}) {
      add({1.2F, 0.7F, 0.6F}, {support + "-single" + top, support + "-two" + top});
      add({1.2F, 0.7F, 1}, {support + "-four" + top});
    }
  }
  for (const std::string marble : {"marble", "marble-center", "marble-center-butterfly"}) {
    add({0.394F, 0.4F, 0.394F}, {marble + "-high"});
    add({0.38F, 0.4F, 0.38F}, {marble + "-low"});
  }
  for (const auto& [name, extra] : {std::pair{"tree", 0.F}, {"tree-tall", 1.F}}) {
    add({0.75F, 1.433F + extra, 0.75F}, {name});
    add({1, 1.91F + extra, 1}, {name + std::string("-large")});
  }
  add({0.676F, 0.5F, 0.3F}, {"fan-simple-two"});
  add({0.676F, 0.5F, 0.676F}, {"fan-simple-four"});
  add({1, 1, 0.4F}, {"fan-standing-two", "fan-standing-four"});
  add({1, 0.6F, 1}, {"tunnel"});
  return boxes;
}

TEST(Catalogue, EveryMeshHasItsMeasuredBox) {
  const std::map<std::string, Vec3> boxes = measured_boxes();
  ASSERT_EQ(kit_names().size(), 162);
  for (const std::string& name : kit_names()) {
    std::string open = name;
    if (const std::size_t solid = open.find("-solid"); solid != std::string::npos) open.erase(solid, 6);
    const Vec3 error = kit_size(name) - boxes.at(open);
    EXPECT_LT(std::max({std::abs(error.x), std::abs(error.y), std::abs(error.z)}), 0.025) << name;
  }
}

TEST(PartMesh, IsWhatTheMarbleHits) {
  for (const Piece& piece : kit()) {
    if (!scenarios::runs_through(piece) || piece.lanes.size() > 1 || piece.lanes.front().hole) continue;
    const Part part = lay_part({&piece, {}}, {});
    for (const Vertex& vertex : part_mesh(part, {}).vertices) {
      const bool on_cut_face = vertex.marking.side == 0 && vertex.marking.from_start == 1;
      const bool at_pivot =
          piece.lanes.front().legs.front().length < 0.8F && std::abs(vertex.marking.side) > 0.9F;
      if (on_cut_face || at_pivot) continue;
      Contacts contacts;
      for (const Span& span : part.lanes.front()) collide(Channel{span}, vertex.position, 0.003F, contacts);
      ASSERT_FALSE(contacts.all().empty()) << piece.name;
      ASSERT_GT(contacts.all().front().distance, -0.003F) << piece.name;
    }
  }
}

/// The top of a junction, worked out without its mesh.
std::optional<float> expected_top(const Part& part, Vec3 point) {
  float offset = 9;
  for (const Rail& lane : part.lanes) offset = std::min(offset, offset_from(lane, point).value_or(9));
  if (offset > 0.94F && !part.solid) return std::nullopt;
  return floor_thickness + surface_height(offset);
}

TEST(PartMesh, AJunctionHasNoGapAndNoWallAcrossALane) {
  Rng rng(1);
  for (const Piece& piece : kit()) {
    if (piece.lanes.size() == 1) continue;
    Part part = lay_part({&piece, {}}, {});
    part.solid = rng.chance(50) && !piece.solid_name.empty();
    const std::vector<PlacedMesh> alone{{"", "", 0, {}, {}, part_mesh(part, {})}};
    const Box box = alone.front().mesh.bounds();
    for (int ray = 0; ray < 300; ++ray) {
      const Vec3 point{rng.real(box.low.x + 0.06F, box.high.x - 0.06F), 0,
                       rng.real(box.low.z + 0.06F, box.high.z - 0.06F)};
      const std::optional<float> top = expected_top(part, point);
      if (!top) continue;
      ASSERT_FALSE(pick(alone, point + world_up * (*top - 0.06F), -world_up))
          << piece.name << " has a face too low";
      ASSERT_TRUE(pick(alone, point + world_up * (*top + 0.06F), -world_up)) << piece.name << " has a gap";
    }
  }
}

TEST(PartMesh, AHoleGoesRightThroughAndACapIsClosed) {
  for (const char* name : {"straight-hole", "straight-wide-hole", "end-hole-rounded", "end-hole-square"}) {
    const std::vector<PlacedMesh> alone{{"", "", 0, {}, {}, kit_mesh(name, {})}};
    EXPECT_FALSE(pick(alone, {0.3F, 2, 0.3F}, -world_up)) << name;
    EXPECT_TRUE(pick(alone, {0.45F, 2, 0.4F}, -world_up)) << name;
    EXPECT_TRUE(pick(alone, {0.01F, 0.25F, 0.01F}, normalized({1, 0, 0.3F}))) << name << ": the hole's wall";
  }
  EXPECT_TRUE(pick({{"", "", 0, {}, {}, kit_mesh("end-square", {})}}, {0, 0.8F, 0.1F}, {1, 0, 0}));
}

Event key(Key code) { return {EventType::key_down, code}; }

constexpr Size window{1280, 720};

void click(Inspector& inspector, ScreenPoint point, float dragged = 0) {
  const ScreenPoint start{point.x - dragged, point.y};
  inspector.handle({.type = EventType::pointer_down, .point = start}, window);
  inspector.handle(
      {.type = EventType::pointer_move, .point = point, .motion = {dragged, 0}, .dragging = true}, window);
  inspector.handle({.type = EventType::pointer_up, .point = point}, window);
}

TEST(Inspector, AClickTogglesThePieceUnderItAndADragDoesNot) {
  const auto track = lay_loop_track(generate_loop("inspect"));
  const Camera camera{{-3, 9, 4}, {1, 0, 1}};
  const ScreenPoint goal = project(camera, window, {-0.6F, floor_thickness, 0});
  scenarios::ScriptedHost host;
  Inspector inspector(host, placed_meshes_of(*track, {}), camera, {{"seed", "inspect"}});
  const auto pieces = [&] { return inspector.report().at("pieces").as_array(); };

  click(inspector, goal);
  ASSERT_EQ(pieces().size(), 1);
  EXPECT_EQ(pieces()[0], (boost::json::value{{"name", "straight"},
                                             {"group", "ring"},
                                             {"index", 0},
                                             {"position_mm", {0, 0, 0}},
                                             {"heading_degrees", 0}}));
  EXPECT_TRUE(inspector.mark({}).models.at(0).look == ShownModel::Look::highlight);
  click(inspector, goal);
  EXPECT_TRUE(pieces().empty());
  click(inspector, goal, 0.005F);
  EXPECT_TRUE(pieces().empty());
}

TEST(LoopScreen, EveryCameraKeepsTheMarbleInThePictureAndInspectingStopsIt) {
  const scenarios::Scratch home;
  scenarios::Player ada(home.path());
  LoopScreen screen(ada.app, "cameras");
  for (const Key view : {Key::digit_1, Key::digit_2, Key::digit_3}) {
    screen.handle(key(view), {window});
    for (int frame = 0; frame < 200; ++frame) {
      screen.advance(std::chrono::milliseconds(200));
      const Scene scene = screen.scene();
      const ScreenPoint marble = project(scene.camera, window, scene.marbles.at(0).position);
      ASSERT_TRUE(marble.x > 0 && marble.x < 1 && marble.y > 0 && marble.y < 1)
          << static_cast<int>(view) << ", frame " << frame;
    }
  }
  screen.handle(key(Key::grave), {window});
  const Vec3 before = screen.scene().marbles.at(0).position;
  screen.advance(std::chrono::milliseconds(200));
  EXPECT_EQ(screen.scene().marbles.at(0).position, before);
  screen.handle(key(Key::escape), {window});
  EXPECT_FALSE(screen.closed());
}

TEST(GalleryScreen, ItsPagesShowEachPieceOnce) {
  GalleryScreen screen(window);
  std::vector<std::string> shown;
  for (std::size_t page = 0; page < GalleryScreen::page_count(); ++page) {
    const Overlay overlay = screen.overlay({window});
    for (std::size_t index = 0; index < screen.scene().models.size(); ++index)
      shown.push_back(std::get<Label>(overlay.items[index]).text);
    screen.handle(key(Key::right), {window});
  }
  EXPECT_EQ(shown, kit_names());
}

}  // namespace
}  // namespace marbles::client
