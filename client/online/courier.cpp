#include "client/online/courier.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "client/online/outbox.h"

namespace marbles::client {
namespace {

constexpr std::chrono::seconds first_retry{5};
constexpr std::chrono::seconds slowest_retry{300};

}  // namespace

Courier::Courier(std::filesystem::path home, const std::string& server_url)
    : home_(std::move(home)), http_(http_to(server_url, stop_.get_token())), thread_([this] { work(); }) {}

void Courier::wake() {
  const std::scoped_lock lock(mutex_);
  woken_ = true;
  news_.erase("");
  wakes_.notify_one();
}

std::optional<Verdict> Courier::news_of(const std::string& run_id) const {
  const std::scoped_lock lock(mutex_);
  const auto news = news_.contains(run_id) ? news_.find(run_id) : news_.find("");
  return news == news_.end() ? std::nullopt : std::optional(news->second);
}

void Courier::work() {
  const auto woken = [this] { return std::exchange(woken_, false); };
  for (std::chrono::seconds retry = first_retry; !stop_.stop_requested();) {
    const bool left_waiting = deliver();
    std::unique_lock lock(mutex_);
    if (left_waiting) {
      wakes_.wait_for(lock, stop_.get_token(), retry, woken);
      retry = std::min(2 * retry, slowest_retry);
    } else {
      wakes_.wait(lock, stop_.get_token(), woken);
      retry = first_retry;
    }
  }
}

bool Courier::deliver() {
  try {
    Library library(home_);
    return deliver_outbox(
        library, http_, [this](const std::string& run_id, const Verdict& verdict) { note(run_id, verdict); });
  } catch (const std::exception& error) {
    note("", local_verdict(Outcome::waiting, "library_failed", error.what()));
    return true;
  }
}

void Courier::note(const std::string& run_id, const Verdict& verdict) {
  const std::scoped_lock lock(mutex_);
  news_[run_id] = verdict;
}

}  // namespace marbles::client
