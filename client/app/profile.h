#pragma once

#include <filesystem>
#include <optional>

#include "client/app/notices.h"
#include "client/library/run_folder.h"
#include "client/library/settings.h"
#include "client/platform/host.h"

namespace marbles::client {

/// What the game reads before its first frame.
struct SavedState {
  std::optional<std::filesystem::path> home;
  std::optional<Settings> settings;  ///< Empty if they could not be read.
  std::string trouble;               ///< With either of those.
  std::shared_ptr<RunFolder> runs;
};

Task<SavedState> load_saved_state(Host& host);

/// The player's data folder and settings. Trouble with either is reported, and the game goes on without.
class Profile {
 public:
  Profile(Host& host, const SavedState& saved, Notices& notices);

  [[nodiscard]] const std::optional<std::filesystem::path>& home() const { return home_; }

  /// Changes are written by `save`.
  Settings& settings() { return settings_; }

  /// Makes the changes so far hold for this start only.
  void forget_changes() { saved_ = tried_ = settings_; }

  /// Call it in each frame. After a failure it waits for the next change, and then writes all that is
  /// unsaved.
  void save();
  /// Tries once more if need be.
  Task<> finish();

  /// Takes over a name or a server that another copy of the game has saved since, so that this one publishes
  /// nothing that the player has turned off there.
  void read_identity_again() { reading_ = read_identity(); }

  /// Makes it the current seed, and the newest of those visited.
  void remember_seed(const std::string& seed);

  /// The seed that was visited so many before or after the current one, or the nearest to that.
  [[nodiscard]] std::string visited(std::int32_t step) const;

 private:
  Task<> write();
  Task<> read_identity();

  Host* host_;
  Notices* notices_;
  std::optional<std::filesystem::path> home_;
  Settings settings_;
  Settings saved_;
  Settings tried_;
  Task<> writing_;
  Task<> reading_;
  bool was_read_;  ///< Or else the defaults would be written over what the file holds.
};

}  // namespace marbles::client
