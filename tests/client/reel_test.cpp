#include "client/cli/reel.h"

#include <gmock/gmock.h>

#include "client/library/files.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

TEST(Reel, ShowsARunToItsEndButOnlyIfItVerifies) {
  const scenarios::Scratch folder;
  const std::string file = folder.path() / "run.mrun";
  const Recording recording = scenarios::autopilot_run("reel", 300);
  const auto reel_claiming = [&](const std::string& car) {
    write_file(file, proto::sign_run(recording, {newest_edition().id, "reel", car, "bot"}, "Ada",
                                     scenarios::player('a'))
                         .bytes);
    return chosen_reel({.replay = file, .at_seconds = 60});
  };

  const std::unique_ptr<Reel> reel = reel_claiming("glass");
  EXPECT_TRUE(reel->over());
  EXPECT_EQ(reel->progress(), 1.0);
  EXPECT_THAT([&] { reel_claiming("steel"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("diverged")));
}

TEST(Reel, RefusesUnknownRulesForALoopToo) {
  EXPECT_THROW(chosen_reel({.seed = "reel", .rules = "none", .loop = true}), UsageError);
}

}  // namespace
}  // namespace marbles::client
