#include "client/online/courier.h"

#include <utility>

namespace marbles::client {

Courier::Courier(const std::filesystem::path& home, const std::string& server_url)
    : thread_([this, home, server_url](const std::stop_token& stop) {
        work({home, server_url, http_to(server_url, stop)}, stop);
      }) {}

void Courier::wake() {
  const std::scoped_lock lock(mutex_);
  woken_ = true;
  news_.erase("");
  wakes_.notify_one();
}

std::optional<Report> Courier::news_of(const std::string& run_id) const {
  const std::scoped_lock lock(mutex_);
  const auto news = news_.contains(run_id) ? news_.find(run_id) : news_.find("");
  return news == news_.end() ? std::nullopt : std::optional(news->second);
}

void Courier::work(Rounds rounds, const std::stop_token& stop) {
  const auto woken = [this] { return std::exchange(woken_, false); };
  const OnReport note = [this](const Report& report) {
    const std::scoped_lock lock(mutex_);
    news_[report.run_id] = report;
    ++revision_;
  };
  while (!stop.stop_requested()) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const std::optional<std::chrono::seconds> wait = rounds.make(now, note);
    ++revision_;
    std::unique_lock lock(mutex_);
    if (wait) {
      wakes_.wait_for(lock, stop, *wait, woken);
    } else {
      wakes_.wait(lock, stop, woken);
    }
  }
}

}  // namespace marbles::client
