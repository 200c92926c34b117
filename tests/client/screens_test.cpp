#include <gmock/gmock.h>

#include "client/library/home.h"
#include "client/screens/play_screen.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using scenarios::glass;
using scenarios::rules;
using testing::Contains;
using testing::HasSubstr;
using Phase = Attempt::Phase;

/// Plays a log as a window would, drawing every frame, until the clock runs out.
Attempt played(const InputLog& log, std::int32_t frames_per_second) {
  Attempt attempt(rules(), "frames", glass(), Phase::countdown);
  while (attempt.phase() != Phase::finished) {
    attempt.advance(1'000'000'000ns / frames_per_second,
                    [&] { return log.at(attempt.recording().inputs().size()); });
    EXPECT_FALSE(attempt.scene().models.empty());
  }
  return attempt;
}

TEST(Attempt, OneLogGivesOneHashAtAnyFrameRateAndInTheVerifier) {
  InputLog log = scenarios::autopilot_run("frames", 1500).inputs();
  for (const Input input : scenarios::random_log(Rng(1), 9000)) log.push_back(input);
  const Attempt usual = played(log, 60);
  ASSERT_GT(usual.run().state().falls, 0);
  EXPECT_EQ(played(log, 5).run().state_hash(), usual.run().state_hash());
  EXPECT_EQ(played(log, 240).run().state_hash(), usual.run().state_hash());

  const proto::RunFile file = proto::sign_run(
      usual.recording(), {newest_edition().id, "frames", "glass", "human"}, "Ada", scenarios::player('a'));
  EXPECT_EQ(proto::verify_run(file.bytes)->state_hash, to_hex(usual.run().state_hash()));
}

TEST(Attempt, PlaysSixtyTicksASecondAndDoesNotRaceThroughAStall) {
  for (const std::chrono::nanoseconds frame : {200'000'000ns, 4'000'000ns}) {
    Attempt attempt(rules(), "frames", glass(), Phase::countdown);
    for (auto time = 0ns; time < 5s; time += frame) attempt.advance(frame, [] { return Input{}; });
    EXPECT_EQ(attempt.run().state().tick, 120);
    attempt.advance(1h, [] { return Input{}; });
    EXPECT_EQ(attempt.run().state().tick, 135);
  }
}

TEST(Attempt, DrawsEvenMotionBetweenTicksAlsoWhenTheOriginMoves) {
  Attempt attempt(rules(), "frames", glass(), Phase::ready);
  Vec3 last;
  while (attempt.run().state().checkpoint < 4) {
    attempt.advance(2ms, [&] { return autopilot({}, attempt.run()); });
    const Scene scene = attempt.scene();
    const Vec3 position = scene.marbles.at(0).position + metres_from({}, attempt.run().state().bodies.origin);
    if (attempt.run().state().tick > 60) {
      ASSERT_NEAR(length(position - last) / 0.002F, length(viewpoint_of(attempt.run()).velocity), 2.5);
    }
    last = position;
  }
}

class PlayScreenTest : public testing::Test {
 protected:
  void key(SDL_Scancode code, SDL_EventType type = SDL_KEYDOWN) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = code;
    screen.handle(event, {1280, 720});
  }

  void wait(std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 50ms) screen.advance(50ms);
  }

  [[nodiscard]] std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const auto& item : screen.overlay({1280, 720}).items) {
      if (const auto* label = std::get_if<Label>(&item)) all.push_back(label->text);
    }
    return all;
  }

  std::optional<std::int64_t> best_on_disk(const std::string& car = "glass") {
    return Library(home.path())
        .best_distance_mm({newest_edition().id, "screen", car, "human"}, load_key(home.path()).player_id());
  }

  [[nodiscard]] const RunState& state() const { return screen.attempt().run().state(); }

  scenarios::Scratch home;
  Scorer scorer{home.path(), "Ada", ""};
  PlayScreen screen{newest_edition(), "screen", glass(), scorer};
};

TEST_F(PlayScreenTest, CountsDownThenShowsClockDistanceSpeedAndFuel) {
  key(SDL_SCANCODE_UP);
  EXPECT_THAT(texts(), Contains("3"));
  wait(2500ms);
  EXPECT_THAT(texts(), Contains("1"));
  EXPECT_EQ(state().tick, 0);
  wait(2500ms);
  EXPECT_THAT(texts(),
              testing::IsSupersetOf<std::vector<std::string>>(
                  {"28.0", std::to_string(state().progress.distance_mm / 1000) + " m", "m/s", "BOOST"}));
}

TEST_F(PlayScreenTest, TenRestartsCarryNothingOver) {
  const auto drive = [&] {
    key(SDL_SCANCODE_R);
    wait(500ms);
    EXPECT_EQ(state().tick, 0) << "the clock waits for the first input";
    for (const SDL_Scancode code :
         {SDL_SCANCODE_W, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_SPACE, SDL_SCANCODE_D}) {
      key(code);
      wait(4s);
    }
    for (const SDL_Scancode code : {SDL_SCANCODE_W, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_SPACE, SDL_SCANCODE_D})
      key(code, SDL_KEYUP);
    return screen.attempt().run().state_hash();
  };
  const std::uint64_t first = drive();
  for (int restart = 0; restart < 10; ++restart) EXPECT_EQ(drive(), first);

  Recording replay(rules(), "screen", glass());
  replay.play(screen.attempt().recording().inputs());
  EXPECT_EQ(replay.run().state_hash(), first);
}

TEST_F(PlayScreenTest, ARunIsOnDiskBeforeItsResultShows) {
  key(SDL_SCANCODE_UP);
  wait(5s);
  EXPECT_EQ(best_on_disk(), std::nullopt);
  key(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(best_on_disk(), state().progress.distance_mm);
  EXPECT_THAT(texts(), Contains("RETIRED"));
  EXPECT_FALSE(screen.closed());
  key(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(screen.closed());
}

TEST_F(PlayScreenTest, ClosingTheWindowMidRunKeepsTheRunUnderItsCar) {
  key(SDL_SCANCODE_TAB);
  key(SDL_SCANCODE_UP);
  wait(2s);
  key(SDL_SCANCODE_UNKNOWN, SDL_QUIT);
  EXPECT_TRUE(screen.closed());
  EXPECT_EQ(best_on_disk("steel"), state().progress.distance_mm);
}

TEST_F(PlayScreenTest, ARunThatCannotBeSavedIsReportedPastARestartAndSavedLater) {
  SQLite::Database library((home.path() / "library.db").string(), SQLite::OPEN_READWRITE);
  library.exec("CREATE TRIGGER broken BEFORE INSERT ON runs BEGIN SELECT raise(ABORT, 'disk full'); END");
  key(SDL_SCANCODE_UP);
  wait(4s);
  key(SDL_SCANCODE_ESCAPE);
  EXPECT_THAT(texts(), Contains(HasSubstr("could not be saved: disk full")));
  const std::int64_t distance_mm = state().progress.distance_mm;
  key(SDL_SCANCODE_R);
  EXPECT_THAT(texts(), Contains(HasSubstr("could not be saved")));
  library.exec("DROP TRIGGER broken");
  scorer.save();
  EXPECT_EQ(best_on_disk(), distance_mm);
}

}  // namespace
}  // namespace marbles::client
