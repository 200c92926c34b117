#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "client/library/library.h"
#include "client/online/courier.h"
#include "client/screens/cards.h"

namespace marbles::client {

/// Keeps the player's finished runs: signs each, puts it in the library, and has bests sent to the server.
class Scorer {
 public:
  /// With an empty `server_url` it opens no connection. An empty `name` stands for the default.
  Scorer(const std::filesystem::path& home, const std::string& name, const std::string& server_url);

  std::optional<std::int64_t> best_mm(const proto::Category& category);

  /// Returns once the run is on disk, or has failed to get there. `notice` tells which.
  void keep(const Recording& recording, const proto::Category& category);

  /// Tries again with the runs that did not get to the disk.
  void save();
  [[nodiscard]] bool has_unsaved() const { return !unsaved_.empty(); }

  /// What has become of the last run kept.
  [[nodiscard]] Notice notice() const;

 private:
  proto::PlayerKey key_;
  std::string name_;
  Library library_;
  std::optional<Courier> courier_;
  std::deque<proto::RunFile> unsaved_;
  std::string last_id_;
  bool last_is_best_ = false;
  std::string failure_;
};

}  // namespace marbles::client
