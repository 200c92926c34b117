#include "proto/sqlite/database.h"

#include <gmock/gmock.h>

#include <array>

#include "tests/scenarios/signed_runs.h"

namespace marbles::proto {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::array steps{"CREATE TABLE a (x); INSERT INTO a VALUES (7)", "ALTER TABLE a ADD y DEFAULT 8",
                           "DELETE FROM a; nonsense"};

Schema release(std::size_t migrations, std::int32_t application = 1) {
  return {application, std::span(steps).first(migrations)};
}

class DatabaseTest : public testing::Test {
 protected:
  SQLite::Database open(const Schema& schema) { return open_database(file(), schema); }
  [[nodiscard]] std::filesystem::path file() const { return folder_.path() / "test.db"; }

 private:
  scenarios::Scratch folder_;
};

TEST_F(DatabaseTest, AppliesEachMigrationOnceAndKeepsTheData) {
  open(release(1));
  open(release(2));
  EXPECT_EQ(open(release(2)).execAndGet("SELECT sum(x + y) FROM a").getInt(), 15);
}

TEST_F(DatabaseTest, AFailedMigrationLeavesNoTrace) {
  open(release(1));
  EXPECT_THROW(open(release(3)), std::runtime_error);
  EXPECT_EQ(open(release(1)).execAndGet("SELECT x FROM a").getInt(), 7);
}

TEST_F(DatabaseTest, OpeningAsItIsNeitherCreatesNorMigrates) {
  EXPECT_THROW(open_database_as_it_is(file(), release(1)), std::runtime_error);
  EXPECT_FALSE(std::filesystem::exists(file()));
  open(release(1));
  SQLite::Database database = open_database_as_it_is(file(), release(2));
  EXPECT_EQ(checked_version(database, release(2)), 1);
}

TEST_F(DatabaseTest, RefusesANewerOrForeignFile) {
  open(release(2));
  EXPECT_THAT([&] { open(release(1)); }, ThrowsMessage<std::runtime_error>(HasSubstr("a newer release")));
  EXPECT_THAT([&] { open(release(2, 99)); }, ThrowsMessage<std::runtime_error>(HasSubstr("another program")));
}

}  // namespace
}  // namespace marbles::proto
