#pragma once

#include <memory>

#include "client/game/errands.h"
#include "client/game/notices.h"
#include "client/online/courier.h"
#include "client/online/status.h"

namespace marbles::client {

struct KeptRun {
  LibraryEntry entry;
  Status status;
};

/// Keeps the player's runs: signs each, puts it in the library, and has bests sent to the server that they
/// were played for, or that the player has chosen to send them to. Nothing here throws. A run that the
/// library will not take becomes a file in the folder "unsaved" or, failing that, stays in memory, and is
/// offered to the library again at every chance.
class Keeper {
 public:
  Keeper(std::optional<std::filesystem::path> home, Notices& notices);

  /// With an empty address it opens no connection.
  void send_to(const std::string& server_url, Errands& errands);

  /// Returns once the run is on disk, or has failed to get there. An empty `name` stands for the default.
  proto::Result keep(const Recording& recording, const proto::Category& category, const std::string& name,
                     proto::Pacing pacing);

  /// The seeds of earlier bests that the player has not been asked about for this server.
  std::vector<std::string> undecided_seeds();
  void decide(const std::vector<std::string>& seeds, Wish wish);
  void decide(const proto::Result& run, Wish wish);
  /// From this computer alone.
  void remove(const std::string& run_id);

  /// Tries again with the runs that are not in the library. Returns whether all are on disk in some form.
  bool save();

  std::optional<proto::Result> best(const proto::Category& category);
  std::vector<KeptRun> runs(const RunFilter& filter);

  /// Empty if the run is not here.
  std::string file_of(const std::string& run_id);

  [[nodiscard]] const proto::PlayerKey& key() const { return key_; }

  /// Changes whenever an answer of `best` or `runs` may have.
  [[nodiscard]] std::int64_t revision() const { return revision_ + (courier_ ? courier_->revision() : 0); }

 private:
  struct Unsaved {
    proto::RunFile run;
    std::filesystem::path file = {};  ///< Empty while it is only in memory.
    std::string server_url = {};      ///< That it was played for.
  };

  void gather_unsaved(const std::filesystem::path& folder);
  bool shelve(Unsaved& unsaved);

  void change(const std::function<void(Library&)>& write);
  [[nodiscard]] Recipient recipient() const { return {courier_ ? server_url_ : "", Consent::chosen_runs}; }
  template <typename Read>
  auto read(Read reading) -> decltype(reading(std::declval<Library&>()));

  std::optional<std::filesystem::path> home_;
  Notices* notices_;
  proto::PlayerKey key_ = proto::PlayerKey::generate();
  bool is_guest_ = true;  ///< With no key of the player's. A guest's runs are kept but never sent.
  std::optional<Library> library_;
  std::vector<Unsaved> unsaved_;
  std::string server_url_;
  std::unique_ptr<Courier> courier_;
  std::int64_t revision_ = 0;
};

}  // namespace marbles::client
