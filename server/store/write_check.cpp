#include "server/store/write_check.h"

namespace marbles::server {

bool WriteCheck::writes_work() {
  using namespace std::chrono_literals;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  const bool is_under_way = rehearsal_.valid() && rehearsal_.wait_for(0s) != std::future_status::ready;
  if (!is_under_way && now >= next_rehearsal_) {
    next_rehearsal_ = now + 1s;
    // On a thread of its own, or a stuck writer would make a replica that reads well look dead.
    rehearsal_ = std::async(std::launch::async, [this] { rehearse(); });
    rehearsal_.wait_for(500ms);
  }
  return works_;
}

void WriteCheck::note(const std::optional<std::string>& failure) {
  if (works_.exchange(!failure) == failure.has_value()) report_(failure);
}

void WriteCheck::rehearse() {
  try {
    database_.rehearse_write(/*after_failure=*/!works_);
    note(std::nullopt);
  } catch (const StoreError& error) {
    note(error.what());
  }
}

}  // namespace marbles::server
