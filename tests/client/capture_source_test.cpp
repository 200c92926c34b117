#include "client/cli/film/capture_source.h"

#include <gmock/gmock.h>

#include "client/library/files.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

TEST(CaptureSource, ShowsARunToItsEndButOnlyIfItVerifies) {
  const scenarios::Scratch folder;
  const std::string file = folder.path() / "run.mrun";
  const Recording recording = scenarios::autopilot_run("reel", 300);
  const auto source_claiming = [&](const std::string& car) {
    write_file(file, proto::sign_run(recording, {newest_edition().id, "reel", car, "bot"}, "Ada",
                                     scenarios::player('a'))
                         .bytes);
    return chosen_source({.replay = file, .at_seconds = 60});
  };

  const CaptureSource source = source_claiming("glass");
  EXPECT_TRUE(source.session->over());
  EXPECT_EQ(source.session->progress(), 1.0);
  EXPECT_THAT([&] { source_claiming("steel"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("diverged")));
}

TEST(CaptureSource, RefusesUnknownRulesForALoopToo) {
  EXPECT_THROW(chosen_source({.seed = "reel", .rules = "none", .loop = true}), UsageError);
}

}  // namespace
}  // namespace marbles::client
