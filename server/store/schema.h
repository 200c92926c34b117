#pragma once

#include <array>

#include "proto/database.h"

namespace marbles::server {

/// A released migration is never edited: add another.
inline constexpr std::array store_migrations{
    // 1
    R"(
    CREATE TABLE server (id TEXT NOT NULL) STRICT;
    INSERT INTO server VALUES (lower(hex(randomblob(16))));

    CREATE TABLE runs (
      number INTEGER PRIMARY KEY AUTOINCREMENT,  -- The order of arrival, which breaks ties.
      id TEXT NOT NULL UNIQUE,
      rules TEXT NOT NULL,
      seed TEXT NOT NULL,
      car TEXT NOT NULL,
      driver TEXT NOT NULL,
      name TEXT NOT NULL,
      player TEXT NOT NULL,
      ticks INTEGER NOT NULL,
      distance_mm INTEGER NOT NULL,
      falls INTEGER NOT NULL,
      state_hash TEXT NOT NULL,
      submitted_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
    ) STRICT;

    -- Apart from the runs, so that reading a board never pages through files.
    CREATE TABLE files (
      run INTEGER PRIMARY KEY REFERENCES runs,
      bytes BLOB NOT NULL
    ) STRICT;

    CREATE TABLE bests (
      rules TEXT NOT NULL,
      seed TEXT NOT NULL,
      player TEXT NOT NULL,
      car TEXT NOT NULL,
      driver TEXT NOT NULL,
      distance_mm INTEGER NOT NULL,
      run INTEGER NOT NULL REFERENCES runs,
      PRIMARY KEY (rules, seed, player, car, driver)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX bests_by_rank ON bests (rules, seed, distance_mm DESC, run);
    )",
};

inline constexpr proto::Schema store_schema{0x4D524253 /* "MRBS" */, store_migrations};

}  // namespace marbles::server
