#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "server/http/message.h"
#include "server/telemetry/metrics.h"

namespace marbles::server {

/// Takes requests from the network thread to their queues and brings the replies back. Only that thread calls
/// it.
///
/// Reads of one target share their work. Those that arrive while it is being answered wait for the next
/// answer, so none is ever given one that was begun before it came.
class Dispatcher {
 public:
  using Answer = std::function<Reply(const Request&)>;
  using Done = std::function<void(const Reply&)>;
  using Post = std::function<void(std::function<void()>)>;

  static constexpr std::size_t queued_runs_per_thread = 64;

  /// `answer` is called on several threads at once; it may block, but not throw. `post` has the network
  /// thread call a function.
  Dispatcher(std::size_t run_threads, Answer answer, Post post, Metrics& metrics);
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;
  Dispatcher(Dispatcher&&) = delete;
  Dispatcher& operator=(Dispatcher&&) = delete;
  /// Waits for the answers under way, and abandons the rest.
  ~Dispatcher();

  /// `done` is called later, on the network thread: with `busy` if the queue for such work is full.
  void dispatch(WorkKind work, Request request, Done done);

 private:
  struct Queue;

  void start(Queue& queue, Request request, Done done);
  void start_read(Queue& queue, const std::string& key, const Request& request);

  Answer answer_;
  Post post_;
  /// Each read that is being answered, with those who wait for its next answer.
  std::unordered_map<std::string, std::vector<Done>> reads_;
  std::unordered_map<WorkKind, std::unique_ptr<Queue>> queues_;
};

}  // namespace marbles::server
