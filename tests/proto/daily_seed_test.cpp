#include "proto/api/daily_seed.h"

#include <gtest/gtest.h>

namespace marbles::proto {
namespace {

/// 2026-12-31T10:00:00Z, which is midnight at UTC+14.
constexpr std::time_t first_new_year = 1'798'711'200;

TEST(DailySeed, IsEarlyUntilItsDayBeginsOnTheLineIslands) {
  EXPECT_TRUE(is_early("daily-2027-01-01", first_new_year - 1));
  EXPECT_FALSE(is_early("daily-2027-01-01", first_new_year));
  EXPECT_TRUE(is_early("daily-2027-01-02", first_new_year));
  EXPECT_TRUE(is_early("daily-2028-02-29", first_new_year));
  EXPECT_TRUE(is_early("daily-9999-12-31", first_new_year));
  EXPECT_FALSE(is_early("daily-0000-01-01", first_new_year));
}

TEST(DailySeed, WhatOnlyLooksLikeOneIsNeverEarly) {
  for (const char* seed : {"daily-2027-02-29", "daily-2999-13-01", "daily-2999-1-1", "daily-2999-01-01 b",
                           "Daily-2999-01-01", "daily-+999-01-01", "daily-", ""}) {
    EXPECT_FALSE(is_early(seed, first_new_year)) << seed;
  }
}

}  // namespace
}  // namespace marbles::proto
