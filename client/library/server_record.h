#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/library/library.h"

namespace marbles::client {

struct KnownServer {
  std::string id;
  std::int64_t quiet_until = 0;  ///< Unix time.
};

struct OwnRun {
  std::string id;
  std::string player;
};

/// The part of a library that is about one server: what it has been given, what it said, and what the player
/// wants it to have. Answers are kept under the id of whoever last answered at its address.
class ServerRecord {
 public:
  ServerRecord(const Library& library, std::string url)
      : database_(library.database_), url_(std::move(url)) {}

  KnownServer server();
  void set_server(const KnownServer& server);

  /// The bests that may go to the server and are not there, oldest first. Where it has refused a best, the
  /// next takes its place.
  std::vector<OwnRun> outbox(Consent consent);
  /// The runs that wait to be withdrawn.
  std::vector<OwnRun> withdrawals();
  /// The seeds of the bests that the player has not been asked about, newest first.
  std::vector<std::string> undecided_seeds();

  /// Whether the player has withdrawn it, or a better one.
  bool is_withheld(const OwnRun& run);

  /// A withdrawal holds back the lesser runs.
  void wish(const OwnRun& run, Wish wish);
  /// Also for their lesser runs that have no wish yet, so that one can take the place of a refused best.
  void wish_to_send(const std::vector<OwnRun>& bests);
  /// For the runs on those seeds that have no wish yet.
  void wish_for_seeds(const std::vector<std::string>& seeds, Wish wish);

  void record(const std::vector<OwnRun>& runs, const Delivery& delivery);

  /// The players of whom the server has been given a run, or is about to be.
  std::set<std::string> players(Consent consent);
  /// Puts the record right by what the server holds of a player: the starts of those runs' ids. What it has
  /// lost becomes due, and what it has got back after a withdrawal is to be withdrawn again.
  void compare(const std::string& player, const std::set<std::string>& held);

 private:
  void put(const OwnRun& run, const Delivery& delivery);
  void put(const OwnRun& run, Wish wish);
  void hold_back_lesser_runs(const OwnRun& run);

  std::shared_ptr<SQLite::Database> database_;
  std::string url_;
};

}  // namespace marbles::client
