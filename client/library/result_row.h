#pragma once

#include <SQLiteCpp/Statement.h>

#include "proto/result.h"

namespace marbles::client {

/// Binds those of :id, :rules, :seed, :car, :driver, :name, :player, :ticks, :distance_mm, :falls and
/// :state_hash that the statement has.
void bind_result(SQLite::Statement& statement, const proto::Result& result);

/// From a row with columns of those names.
proto::Result read_result(SQLite::Statement& row);

}  // namespace marbles::client
