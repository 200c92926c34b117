#pragma once

#include <SQLiteCpp/Database.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proto/run_file.h"

namespace marbles::client {

/// The runs played on this computer, and what each server said of them. One object serves one thread, but
/// any number may share the folder. A failure throws.
class Library {
 public:
  explicit Library(const std::filesystem::path& home);

  /// Returns once the run is on disk. Adding it again changes nothing.
  void add(const proto::RunFile& run);

  std::optional<std::int64_t> best_distance_mm(const proto::Category& category, const std::string& player);

  /// The ids of the personal bests that this server has not answered, oldest first.
  std::vector<std::string> outbox(const std::string& server_id);

  /// The run must be in the library.
  std::string file_of(const std::string& run_id);

  void record_delivery(const std::string& server_id, const std::string& run_id, bool accepted,
                       const std::string& answer);

 private:
  SQLite::Database database_;
};

}  // namespace marbles::client
