#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "server/store/records.h"

namespace marbles::server {

/// Verified runs and their boards, in SQLite. Any thread may call it. A failure throws `SQLite::Exception`
/// and leaves nothing half done.
class Store {
 public:
  explicit Store(const std::filesystem::path& file);

  /// Made with the database, so that clients can tell which runs it has been offered.
  [[nodiscard]] const std::string& server_id() const { return server_id_; }

  /// Returns once the run is on disk. False if it was there already.
  bool add(const proto::Result& result, const std::string& file);

  std::optional<StoredRun> find(const std::string& id);
  std::optional<std::string> file_of(const std::string& id);

  /// `result` is of a stored run.
  Standing standing_of(const proto::Result& result);

  /// Each player's best for each car and driver: farthest first, and the earlier on a tie.
  BoardPage board(const BoardQuery& query);

 private:
  // SQLite allows one writer. In WAL mode the reader need not wait while that one syncs to disk.
  std::mutex writing_;
  SQLite::Database writer_;
  std::mutex reading_;
  SQLite::Database reader_;
  std::string server_id_;
};

}  // namespace marbles::server
