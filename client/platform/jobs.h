#pragma once

#include <functional>
#include <memory>

#include "client/platform/task.h"

namespace marbles::client {

/// Work to be done away from the frame.
struct Job {
  std::function<void()> work;     ///< On any thread, or between two frames. It does not throw.
  std::function<void()> deliver;  ///< Afterwards, on the frame's thread and before a frame.
};

/// Makes a job of `work`, gives it to `post`, and returns the task that its result will reach. `work` is
/// given a pointer that expires when the task is dropped.
template <typename Work, typename Post,
          typename Value = std::invoke_result_t<Work, const std::weak_ptr<void>&>>
Task<Value> start_job(Work work, const Post& post) {
  const auto state = std::make_shared<TaskState<Value>>();
  const auto outcome = std::make_shared<TaskState<Value>>();
  const std::weak_ptr asker = state;
  const auto run = [work = std::make_shared<Work>(std::move(work)), outcome, asker] {
    try {
      if constexpr (std::is_void_v<Value>) {
        (*work)(asker);
        outcome->value.emplace();
      } else {
        outcome->value.emplace((*work)(asker));
      }
    } catch (...) {
      outcome->error = std::current_exception();
    }
  };
  const auto deliver = [outcome, asker] {
    const auto waiting = asker.lock();
    if (!waiting) return;
    if (outcome->value) waiting->value.emplace(std::move(*outcome->value));
    waiting->error = outcome->error;
    if (waiting->waiter) waiting->waiter.resume();
  };
  post(Job{run, deliver});
  return Task<Value>(state);
}

/// Runs whatever could hold up a frame. A host with one thread runs it between frames, so no job may wait for
/// another.
class Jobs {
 public:
  explicit Jobs(std::function<void(Job)> post) : post_(std::move(post)) {}

  /// `work` must own all that it reads.
  template <typename Work>
  auto run(Work work) const {  // NOLINT(modernize-use-nodiscard): a write needs no answer.
    return start_job([work = std::move(work)](const std::weak_ptr<void>& /*asker*/) { return work(); },
                     post_);
  }

 private:
  std::function<void(Job)> post_;
};

}  // namespace marbles::client
