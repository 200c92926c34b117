#include "server/service/marker.h"

#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>

#include "server/store/marks.h"
#include "server/telemetry/log.h"

namespace marbles::server {
namespace {

constexpr std::chrono::seconds head_start{2};
constexpr std::chrono::seconds pause_after_failure{30};

void rest(const std::stop_token& stop, std::chrono::seconds time) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

void mark_all(const std::stop_token& stop, Database& database) {
  for (bool begun = false; !stop.stop_requested(); begun = true) {
    try {
      if (mark_older_runs(database)) continue;
      if (begun) log(Level::info, "older runs are indexed for copies");
      return;
    } catch (const std::exception& error) {
      log(Level::warning, "older runs cannot be indexed for copies yet", {{"error", error.what()}});
      rest(stop, pause_after_failure);
    }
  }
}

}  // namespace

std::jthread start_marking(Database& database) {
  std::packaged_task task([&database](const std::stop_token& stop) { mark_all(stop, database); });
  const std::future<void> done = task.get_future();
  std::jthread thread(std::move(task));
  done.wait_for(head_start);
  return thread;
}

}  // namespace marbles::server
