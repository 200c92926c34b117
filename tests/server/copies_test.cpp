#include "server/service/marker.h"
#include "server/store/marks.h"
#include "server/store/moderation.h"
#include "tests/scenarios/reworked_logs.h"
#include "tests/server/served.h"

namespace marbles::server {
namespace {

class CopiesTest : public Served {
 protected:
  static proto::RunFile file_of(const InputLog& inputs, const RunOrder& order) {
    Recording recording(scenarios::rules(), order.seed, *find_car(scenarios::rules(), order.car));
    recording.play(inputs);
    return proto::sign_run(recording, {newest_edition().id, order.seed, order.car, order.driver}, order.name,
                           scenarios::player(order.player));
  }

  static proto::RunFile by_hand(const InputLog& inputs, char player) {
    return file_of(inputs, {.player = player, .driver = "human"});
  }

  static InputLog edited(InputLog inputs, std::size_t tick) {
    scenarios::nudge(inputs.at(tick).steer);
    return inputs;
  }

  /// The run that it is refused as a copy of, or else its status.
  std::string verdict(const proto::RunFile& run) {
    const Response response = post(run.bytes);
    if (response.status != 409) return std::to_string(response.status);
    return std::string(json::parse(response.body).at("original_run_id").as_string());
  }

  /// As migration 2 leaves a run of release 1.0.0.
  void store_unmarked(const proto::RunFile& run) {
    operate(add_run, run.result, run.bytes, std::nullopt);
    execute("UPDATE server SET last_unmarked = last_run");
  }

  std::int64_t count(const std::string& sql) {
    return replica.database.read([&](Connection& store) { return store.number(sql); });
  }

  const InputLog log = scenarios::keyboard_run("test", 0, 3600).inputs();
  const proto::RunFile original = by_hand(log, 'a');
};
INSTANTIATE_TEST_SUITE_P(, CopiesTest, both_stores(), testing::PrintToStringParamName());

TEST_P(CopiesTest, ARecordWithTheSteeringOffByOneAtTicks19And22IsRefused) {
  InputLog record = scenarios::autopilot_run("test").inputs();
  const proto::RunFile first = by_hand(record, 'a');
  ASSERT_EQ(verdict(first), "201");
  record[19].steer = -1;
  record[22].steer = 1;
  EXPECT_EQ(verdict(by_hand(record, 'b')), first.result.id);
  EXPECT_EQ(stored_rows(), 3);
}

TEST_P(CopiesTest, AReworkedRunIsRefusedInAnyCarAndAsAnyDriverButOtherPlayersAreNot) {
  ASSERT_EQ(verdict(original), "201");
  for (const char player : {'1', '2', '3'})
    EXPECT_EQ(verdict(by_hand(scenarios::keyboard_run("test", player, 3600).inputs(), player)), "201");
  for (const scenarios::Rework& rework : scenarios::reworks())
    EXPECT_EQ(verdict(by_hand(scenarios::reworked("test", log, rework), 'b')), original.result.id)
        << rework.name;
  EXPECT_EQ(verdict(file_of(log, {.player = 'b', .car = "cork", .driver = "human"})), original.result.id);
  EXPECT_EQ(verdict(file_of(edited(log, 19), {.player = 'b', .driver = "bot"})), original.result.id);
  EXPECT_EQ(verdict(file_of(log, {.player = 'b', .seed = "other", .driver = "human"})), "201");
}

TEST_P(CopiesTest, AStoredCopyTakesNothingFromTheFirstOwnerAndGivesItsThiefNothing) {
  store_unmarked(original);
  // Cut short, it has other marks than the original.
  store_unmarked(by_hand(edited({log.begin(), log.begin() + 2500}, 19), 'b'));
  start_marking(replica.database).join();
  EXPECT_EQ(verdict(by_hand(edited(log, 30), 'a')), "201");
  EXPECT_EQ(verdict(by_hand(edited(log, 40), 'b')), original.result.id);
}

TEST_P(CopiesTest, BotsMayCoincideThoughAPersonHasCopiedOne) {
  const proto::RunFile bot = file_of(log, {.driver = "bot"});
  store_unmarked(bot);
  store_unmarked(by_hand(edited({log.begin(), log.begin() + 2500}, 19), 'b'));
  start_marking(replica.database).join();
  EXPECT_EQ(verdict(file_of(edited(log, 30), {.player = 'c', .driver = "bot"})), "201");
  EXPECT_EQ(verdict(by_hand(edited(log, 40), 'c')), bot.result.id);
}

TEST_P(CopiesTest, MarksGoWithTheirRunAndStayThroughABan) {
  ASSERT_EQ(verdict(original), "201");
  operate(set_banned, original.result.player, true);
  EXPECT_EQ(verdict(by_hand(edited(log, 19), 'b')), original.result.id);
  operate(withdraw_run, original.result.id);
  EXPECT_EQ(count("SELECT count(*) FROM marks"), 0);
  EXPECT_EQ(verdict(by_hand(edited(log, 19), 'b')), "201");
}

TEST_P(CopiesTest, OlderRunsAreMarkedInStepsThroughFailuresAndByTwoReplicasAtOnce) {
  constexpr std::int32_t runs = 150;
  replica.database.write([&](Connection& store) {
    for (std::int32_t number = 0; number < runs; ++number) {
      proto::Result result = original.result;
      if (number > 0) result.id = std::to_string(number);
      add_run(store, result, number == 100 ? "damaged" : original.bytes, std::nullopt);
    }
    store.execute("UPDATE server SET last_unmarked = last_run");
  });
  EXPECT_TRUE(mark_older_runs(replica.database));
  execute("ALTER TABLE marks RENAME TO mislaid");
  EXPECT_THROW(mark_older_runs(replica.database), StoreError);
  execute("ALTER TABLE mislaid RENAME TO marks");
  {
    Database other(address, Opening::serve);
    const std::jthread beside([&] { start_marking(other).join(); });
    start_marking(replica.database).join();
  }
  EXPECT_FALSE(mark_older_runs(replica.database));
  EXPECT_EQ(count("SELECT count(DISTINCT run) FROM marks"), runs - 1);
  EXPECT_EQ(count("SELECT count(*) FROM runs"), runs);
  EXPECT_EQ(verdict(by_hand(edited(log, 19), 'b')), original.result.id);
}

}  // namespace
}  // namespace marbles::server
