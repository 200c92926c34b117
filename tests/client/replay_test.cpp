#include <gmock/gmock.h>

#include "client/library/files.h"
#include "client/screens/replay_screen.h"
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
  const Scene scene = playback.run_view().scene(1);
  return Hasher()
      .add(playback.run().state_hash(), scene.camera.eye, scene.camera.target,
           scene.marbles.front().rotation.x, static_cast<std::uint64_t>(scene.sprites.size()),
           scene.models.back().presence)
      .value();
}

TEST(Playback, SeekingToATickEqualsPlayingToIt) {
  const SharedRun verified = verified_run_from(run_with_falls().bytes, "");
  ASSERT_GT(verified->result().falls, 0);
  Playback playback(verified, false);
  std::vector<std::uint64_t> looks{look_of(playback)};
  while (!playback.over()) {
    playback.tick({});
    looks.push_back(look_of(playback));
  }
  EXPECT_EQ(to_hex(playback.run().state_hash()), verified->result().state_hash);

  Rng rng(2);
  std::vector ticks{0, 179, 180, 181, verified->result().ticks, 0};
  for (int count = 0; count < 100; ++count) ticks.push_back(rng.between(0, verified->result().ticks));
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
    ada.tap({Key::enter});
  }

  [[nodiscard]] const Playback& playback() const { return ada.at<ReplayScreen>().playback(); }

  scenarios::Scratch home;
  proto::RunFile run = run_with_falls();
  scenarios::Player ada{home.path()};
};

TEST_F(ReplayViewer, PausesStepsSkipsScrubsAndChangesPace) {
  const auto tick_after = [&](std::initializer_list<Key> keys) {
    ada.tap(keys);
    ada.wait(1s);
    return playback().position();
  };
  EXPECT_EQ(tick_after({}), 60);
  EXPECT_EQ(tick_after({Key::right}), 420);
  EXPECT_EQ(tick_after({Key::space}), 420);
  EXPECT_EQ(tick_after({Key::comma, Key::comma, Key::period}), 419);
  EXPECT_EQ(tick_after({Key::minus, Key::minus, Key::space}), 434);
  EXPECT_EQ(tick_after({Key::equals, Key::equals, Key::equals, Key::equals, Key::equals, Key::equals}), 914);
  EXPECT_EQ(tick_after({Key::home, Key::comma}), 0);
  ada.click("0:00.00", 386);
  EXPECT_NEAR(playback().position(), run.result.ticks / 2., 10);
}

TEST_F(ReplayViewer, WatchedTwiceInAnyWayARunIsUnchanged) {
  const std::string library = read_file(home.path() / "library.db", 1U << 20U);
  Rng rng(3);
  for (int watching = 0; watching < 2; ++watching) {
    for (int press = 0; press < 40; ++press) {
      ada.tap({rng.pick(std::array{Key::c, Key::equals, Key::left, Key::right, Key::space, Key::comma, Key::w,
                                   Key::backspace})});
      ada.wait(300ms);
      ASSERT_EQ(ada.app.screen().scene().marbles.size(), 1U);
    }
    ada.tap({Key::end, Key::e});
    EXPECT_EQ(to_hex(playback().run().state_hash()), run.result.state_hash);
    ada.tap({Key::escape, Key::enter});
  }
  EXPECT_EQ(read_file(home.path() / "library.db", 1U << 20U), library);
  const std::vector<std::filesystem::path> exports(
      std::filesystem::directory_iterator(home.path() / "exports"), {});
  ASSERT_EQ(exports.size(), 1U);
  EXPECT_EQ(read_file(exports.front(), 1U << 20U), run.bytes);
}

TEST_F(ReplayViewer, ADroppedFileIsWatchedOrRefusedByItsCause) {
  const std::string file = home.path() / "dropped.mrun";
  write_file(file, "not a run");
  ada.send({.type = EventType::file_drop, .text = file});
  EXPECT_THAT(ada.reading(), testing::HasSubstr("malformed_run"));
  write_file(file, scenarios::signed_run({.seed = "dropped", .car = "cork"}).bytes);
  ada.send({.type = EventType::file_drop, .text = file});
  ada.click("Race it");
  EXPECT_EQ(ada.title(), "Marbles - dropped - ready, with 1 ghost");
}

}  // namespace
}  // namespace marbles::client
