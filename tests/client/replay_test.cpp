#include <gmock/gmock.h>

#include "client/library/files.h"
#include "client/play/replay_screen.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;

proto::RunFile run_with_falls() {
  Recording recording = scenarios::autopilot_run("replay", 1500);
  recording.play(scenarios::random_log(Rng(1), 900));
  return proto::sign_run(recording, {newest_edition().id, "replay", "glass", "human"}, "Ada",
                         scenarios::player('a'));
}

/// The state, and what is seen of it.
std::uint64_t look_of(const Playback& playback) {
  const Scene scene = playback.spectator().scene(1);
  return Hasher()
      .add(playback.run().state_hash(), scene.camera.eye, scene.camera.target,
           scene.marbles.front().rotation.x, static_cast<std::uint64_t>(scene.sprites.size()),
           scene.models.back().presence)
      .value();
}

TEST(Playback, SeekingToATickEqualsPlayingToIt) {
  const SharedTape tape = tape_from(run_with_falls().bytes, "");
  ASSERT_GT(tape->result().falls, 0);
  Playback playback(tape, false);
  std::vector<std::uint64_t> looks{look_of(playback)};
  while (!playback.at_end()) {
    playback.step();
    looks.push_back(look_of(playback));
  }
  EXPECT_EQ(to_hex(playback.run().state_hash()), tape->result().state_hash);

  Rng rng(2);
  std::vector ticks{0, 179, 180, 181, tape->result().ticks, 0};
  for (int count = 0; count < 100; ++count) ticks.push_back(rng.between(0, tape->result().ticks));
  for (const std::int32_t tick : ticks) {
    playback.seek(tick);
    ASSERT_EQ(look_of(playback), looks.at(static_cast<std::size_t>(tick))) << tick;
  }
}

class ReplayViewer : public testing::Test {
 protected:
  ReplayViewer() {
    Library(home.path()).add(run);
    ada.go({Mode::replays});
    ada.tap({SDL_SCANCODE_RETURN});
  }

  [[nodiscard]] const Playback& playback() const { return ada.at<ReplayScreen>().playback(); }

  scenarios::Scratch home;
  proto::RunFile run = run_with_falls();
  scenarios::Player ada{home.path()};
};

TEST_F(ReplayViewer, PausesStepsSkipsScrubsAndChangesPace) {
  const auto tick_after = [&](std::initializer_list<SDL_Scancode> keys) {
    ada.tap(keys);
    ada.wait(1s);
    return playback().tick();
  };
  EXPECT_EQ(tick_after({}), 60);
  EXPECT_EQ(tick_after({SDL_SCANCODE_RIGHT}), 420);
  EXPECT_EQ(tick_after({SDL_SCANCODE_SPACE}), 420);
  EXPECT_EQ(tick_after({SDL_SCANCODE_COMMA, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD}), 419);
  EXPECT_EQ(tick_after({SDL_SCANCODE_MINUS, SDL_SCANCODE_MINUS, SDL_SCANCODE_SPACE}), 434);
  EXPECT_EQ(tick_after({SDL_SCANCODE_MINUS}), 914);
  EXPECT_EQ(tick_after({SDL_SCANCODE_HOME, SDL_SCANCODE_COMMA}), 0);
  ada.click("0:00.00", 364);
  EXPECT_NEAR(playback().tick(), run.result.ticks / 2., 10);
}

TEST_F(ReplayViewer, WatchedTwiceInAnyWayARunIsUnchanged) {
  const std::string library = read_file(home.path() / "library.db", 1U << 20U);
  Rng rng(3);
  for (int watching = 0; watching < 2; ++watching) {
    for (int press = 0; press < 40; ++press) {
      ada.tap({rng.pick(std::array{SDL_SCANCODE_C, SDL_SCANCODE_EQUALS, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                                   SDL_SCANCODE_SPACE, SDL_SCANCODE_COMMA, SDL_SCANCODE_W,
                                   SDL_SCANCODE_BACKSPACE})});
      ada.wait(300ms);
      ASSERT_EQ(ada.game.screen().scene().marbles.size(), 1U);
    }
    ada.tap({SDL_SCANCODE_END, SDL_SCANCODE_E});
    EXPECT_EQ(to_hex(playback().run().state_hash()), run.result.state_hash);
    ada.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN});
  }
  EXPECT_EQ(read_file(home.path() / "library.db", 1U << 20U), library);
  const std::vector<std::filesystem::path> exports(
      std::filesystem::directory_iterator(home.path() / "exports"), {});
  ASSERT_EQ(exports.size(), 1U);
  EXPECT_EQ(read_file(exports.front(), 1U << 20U), run.bytes);
}

TEST_F(ReplayViewer, ADroppedFileIsWatchedOrRefusedByItsCause) {
  std::string file = home.path() / "dropped.mrun";
  SDL_Event drop{};
  drop.drop = {.type = SDL_DROPFILE, .file = file.data()};
  write_file(file, "not a run");
  ada.game.handle(drop);
  ada.settle();
  EXPECT_THAT(ada.reading(), testing::HasSubstr("malformed_run"));
  write_file(file, scenarios::signed_run({.seed = "dropped", .car = "cork"}).bytes);
  ada.game.handle(drop);
  ada.settle();
  ada.click("Race it");
  EXPECT_EQ(ada.title(), "Marbles - dropped - ready, with 1 ghost");
}

}  // namespace
}  // namespace marbles::client
