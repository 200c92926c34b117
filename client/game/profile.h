#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "client/game/notices.h"
#include "client/library/settings.h"

namespace marbles::client {

/// The player's data folder and settings. Trouble with either is reported, and the game goes on without.
class Profile {
 public:
  /// `find_home` may throw.
  Profile(const std::function<std::filesystem::path()>& find_home, Notices& notices);

  [[nodiscard]] const std::optional<std::filesystem::path>& home() const { return home_; }

  /// Throws if there is none.
  [[nodiscard]] std::filesystem::path required_home() const;

  /// Changes are written by `save`.
  Settings& settings() { return settings_; }

  /// Makes the changes so far hold for this start only.
  void forget_changes() { saved_ = tried_ = settings_; }

  /// After a failure it waits for the next change, unless it must `retry`, and then writes all that is
  /// unsaved.
  void save(bool retry = false);

  /// Makes it the current seed, and the newest of those visited.
  void visit(const std::string& seed);

  /// The seed that was visited so many before or after the current one, or the nearest to that.
  [[nodiscard]] std::string visited(std::int32_t step) const;

 private:
  Notices* notices_;
  std::optional<std::filesystem::path> home_;
  Settings settings_;
  Settings saved_;
  Settings tried_;
  bool was_read_ = false;  ///< Or else the defaults would be written over what the file holds.
};

}  // namespace marbles::client
