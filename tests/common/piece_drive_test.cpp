#include <gtest/gtest.h>

#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/trial.h"

namespace marbles {
namespace {

using scenarios::rules;

constexpr float steepest_climb = 0.26F;

/// The ways that the collapse may choose, and those that plain clauses reserve.
std::vector<const Piece*> ordinary_pieces() {
  std::vector<const Piece*> pieces;
  for (const Weight& listed : rules().course.pieces) {
    const bool ordinary = listed.wild > 0 || listed.name.starts_with("helix");
    for (const Piece& way : ways_of(listed.name)) {
      // No clause climbs more steeply, or up a helix.
      if (ordinary && !way.window.empty() && std::ranges::max(way.window, {}, &Step::rise).rise <= 2 &&
          std::max(way.entry().grade, way.exit().grade) <= steepest_climb)
        pieces.push_back(&way);
    }
  }
  return pieces;
}

/// Adds the fewest ordinary pieces that lead from one port to another.
void add_transition(Phrase& phrase, Port from, Port to, const std::vector<const Piece*>& pieces) {
  if (ports_meet(from, to)) return;
  const auto link = std::ranges::find_if(pieces, [&](const Piece* piece) {
    return !piece->name.starts_with("helix") && ports_meet(from, piece->entry()) &&
           ports_meet(piece->exit(), to);
  });
  ASSERT_NE(link, pieces.end()) << from.grade << " to " << to.grade;
  phrase.reserve(**link);
}

TEST(OrdinaryPieces, NoLineClimbsMoreSteeplyThanThoseThatAreDriven) {
  for (std::int32_t seed = 0; seed < 20; ++seed) {
    Generator generator(rules().course, scenarios::seed_number(seed));
    for (std::int32_t index = 0; index < 40; ++index) {
      const Segment segment = generator.next();
      for (const Placement& placement : segment.layout.placements)
        ASSERT_LE(placement.piece->exit().grade, steepest_climb) << placement.piece->name;
    }
  }
}

TEST(OrdinaryPieces, EveryPairThatCanMeetIsDrivenFromRestAndAtSpeed) {
  const std::vector<const Piece*> pieces = ordinary_pieces();
  std::size_t pairs = 0;
  for (const Piece* first : pieces) {
    for (const Piece* second : pieces) {
      if (!ports_meet(first->exit(), second->entry())) continue;
      Phrase pair;
      add_transition(pair, {}, first->entry(), pieces);
      pair.reserve(*first).reserve(*second);
      add_transition(pair, second->exit(), {}, pieces);
      pair.runway(4);
      const Phrase with_run_up = Phrase{}.runway(4).append(pair);
      if (Occupancy occupancy;
          !claim_phrase(occupancy, Phrase{}.runway(16).append(pair).runway(6), {}, rules().course.headroom))
        continue;

      const Car& car = rules().cars[pairs++ % rules().cars.size()];
      EXPECT_EQ(scenarios::try_layout(scenarios::layout_of(pair), car, 0, scenarios::pilot_without_boost), "")
          << first->name << ", " << second->name;
      EXPECT_EQ(scenarios::try_layout(scenarios::layout_of(with_run_up), car, rules().course.worst.fastest),
                "")
          << first->name << ", " << second->name;
    }
  }
  EXPECT_GT(pairs, 1000);
  RecordProperty("pairs", static_cast<int>(pairs));
}

}  // namespace
}  // namespace marbles
