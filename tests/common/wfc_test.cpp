#include <gtest/gtest.h>

#include <set>
#include <string>

#include "common/kit/kit.h"
#include "common/wfc/collapse.h"

namespace marbles {
namespace {

using Menu = std::vector<std::pair<std::string_view, std::int32_t>>;

/// The names of the chosen pieces, or "none".
std::string tile(const Path& path, const Menu& menu, std::uint64_t seed = 0,
                 const std::vector<Claim>& taken = {}) {
  std::vector<WeightedPiece> pieces;
  for (const auto& [name, weight] : menu) {
    for (const Piece& way : ways_of(name)) pieces.push_back({&way, weight});
  }
  const auto is_free = [&](const Claim& claim) {
    return std::ranges::none_of(taken, [&](const Claim& other) { return overlap(claim, other); });
  };
  const auto placements = collapse({path, {}, pieces, 8, is_free}, Rng(seed));
  if (!placements) return "none";
  std::string names;
  for (const Placement& placement : *placements) names += (names.empty() ? "" : " ") + placement.piece->name;
  return names;
}

std::multiset<std::string> tilings(const Path& path, const Menu& menu) {
  std::multiset<std::string> all;
  for (std::uint64_t seed = 0; seed < 400; ++seed) all.insert(tile(path, menu, seed));
  return all;
}

Path level(std::string_view moves) { return {steps_of(moves), {}}; }

TEST(Collapse, ChoosesAmongWindowsByWeight) {
  const auto all = tilings(level("FLF"), {{"straight", 1}, {"corner", 1}, {"curve", 3}});
  EXPECT_NEAR(static_cast<double>(all.count("curve")), 300, 30);
  EXPECT_EQ(all.count("curve") + all.count("straight corner straight"), all.size());
}

TEST(Collapse, PropagatesSoThatNoChoiceLeavesACellUncovered) {
  EXPECT_EQ(tilings(level("FFLFF"), {{"straight", 1000}, {"curve", 1}}).count("straight curve straight"),
            400);
}

TEST(Collapse, JoinsOnlyPortsOfOneGrade) {
  const Path slope{{{0, 2}, {0, 2}}, {}};
  const auto all =
      tilings(slope, {{"slant-a", 100}, {"ramp-start-b", 1}, {"ramp-end-b", 1}, {"ramp-long-b", 1}});
  EXPECT_EQ(std::set(all.begin(), all.end()),
            (std::set<std::string>{"ramp-long-b", "ramp-start-b ramp-end-b"}));
  EXPECT_EQ(tile(slope, {{"slant-a", 1}}), "none");
}

TEST(Collapse, KeepsReservations) {
  Path path;
  path.reserve(piece_named("straight"));
  path.add(steps_of("LF"));
  EXPECT_EQ(tile(path, {{"straight", 1}, {"corner", 1}, {"curve", 1000}}), "straight corner straight");
}

TEST(Collapse, AvoidsSpaceThatTheWorldHasTaken) {
  const Menu menu{{"straight", 1}, {"corner", 1}, {"curve", 1000}};
  EXPECT_EQ(tile(level("FRF"), menu, 0, {{0, 1, 0, 8}}), "straight corner straight");
  EXPECT_EQ(tile(level("FRF"), menu, 0, {{0, 1, 8, 16}}), "curve");
}

TEST(Collapse, NeverGivesTwoPiecesOneCell) {
  // The inside cell of a curve on the first turn is where the path comes back.
  const auto all = tilings(level("FRRF"), {{"straight", 1}, {"corner", 1}, {"bend", 1}, {"curve", 1000}});
  EXPECT_EQ(all.count("none"), 0);
  const auto crowded = tilings(level("FRFRRL"), {{"straight", 1}, {"corner", 1}, {"curve", 1}});
  for (const std::string& names : crowded) EXPECT_FALSE(names.starts_with("curve")) << names;
  EXPECT_EQ(tile(level("RRRRR"), {{"corner", 1}}), "none");
}

}  // namespace
}  // namespace marbles
