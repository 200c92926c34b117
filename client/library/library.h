#pragma once

#include <SQLiteCpp/Database.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proto/run_file.h"

namespace marbles::client {

/// A server's last word on a run.
struct Delivery {
  bool accepted = false;
  std::string answer;  ///< JSON.
};

struct LibraryEntry {
  proto::Result result;
  std::string played_at = {};  ///< Or imported.
  bool is_own = true;
  bool is_in_outbox = false;
  std::optional<Delivery> delivery = {};
};

/// An empty field lets all runs through.
struct RunFilter {
  std::string id_start = {};
  std::string seed = {};
  std::int64_t limit = -1;
  std::int64_t offset = 0;
};

struct KnownServer {
  std::string id;
  std::int64_t quiet_until = 0;  ///< Unix time.
};

/// The runs on this computer, and what each server said of them. One object serves one thread, but any
/// number may share the folder. A failure throws.
class Library {
 public:
  explicit Library(const std::filesystem::path& home);

  /// Reads all of it, and throws if it is damaged.
  void check();

  /// A run that was played here. Returns once it is on disk. Adding it again changes nothing.
  void add(const proto::RunFile& run);

  /// Anybody's run. Returns whether it is new.
  bool add_import(const proto::RunFile& run);

  /// Makes a player's runs count as this folder's own.
  void adopt(const std::string& player);

  /// Among the folder's own runs, and a guest's.
  std::optional<proto::Result> best(const proto::Category& category, const std::string& guest = "");

  /// Newest first, as they stand with the server at `server_url`.
  std::vector<LibraryEntry> runs(const RunFilter& filter, const std::string& server_url);

  /// Empty if the run is not here.
  std::string file_of(const std::string& run_id);

  /// The ids of the personal bests that this server has not answered, oldest first. Where it has refused a
  /// best, the next takes its place.
  std::vector<std::string> outbox(const std::string& server_id);

  void record_delivery(const std::string& server_id, const std::string& run_id, const Delivery& delivery);

  KnownServer server_at(const std::string& url);
  void record_server(const std::string& url, const KnownServer& server);

 private:
  SQLite::Database database_;
};

}  // namespace marbles::client
