#pragma once

#include "client/app/app.h"
#include "client/session/attempt.h"

namespace marbles::client {

/// What becomes of a lone run once it has ended: it is kept, given a name if it lacks one, and followed on
/// its way to the server. All that is begun goes on if this is dropped.
class FinishedRun {
 public:
  /// It is not kept if it got nowhere, did not finish its stage, or began part of the way along.
  FinishedRun(App& app, const Attempt& attempt, const proto::Category& category);

  /// Call in each frame in which its screen is on top.
  void advance();

  /// Asks for a name if there is none, and has the run sent under it.
  void put_on_the_board();

  /// Its result must not be shown before it is safe.
  [[nodiscard]] bool is_being_kept() const { return keeping_.is_pending(); }
  /// Whether it could be on a board, if its player had a name.
  [[nodiscard]] bool lacks_name() const { return lacks_name_; }
  /// Empty while it is not in the library.
  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::optional<Status>& status() const { return status_; }
  [[nodiscard]] float seconds() const {
    return std::chrono::duration<float>(app_->age() - ended_at_).count();
  }

 private:
  void follow_status();

  App* app_;
  std::chrono::nanoseconds ended_at_ = app_->age();
  Task<std::string> keeping_;
  Task<std::string> renaming_;
  std::string id_;
  bool lacks_name_ = false;
  bool asks_for_name_ = false;
  Task<std::vector<KeptRun>> reading_;
  std::optional<std::int64_t> revision_;
  std::optional<Status> status_;
};

}  // namespace marbles::client
