#include "server/http/dispatcher.h"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "server/http/reply.h"

namespace marbles::server {

struct Dispatcher::Queue {
  Queue(std::size_t thread_count, std::size_t most_jobs, prometheus::Gauge& length)
      : capacity(most_jobs), gauge(length), threads(thread_count) {}

  std::size_t capacity;
  std::size_t jobs = 0;
  prometheus::Gauge& gauge;
  boost::asio::thread_pool threads;
};

Dispatcher::Dispatcher(std::size_t run_threads, Answer answer, Post post, Metrics& metrics)
    : answer_(std::move(answer)), post_(std::move(post)) {
  const auto add = [&](WorkKind work, const char* name, std::size_t threads, std::size_t capacity) {
    queues_[work] = std::make_unique<Queue>(threads, capacity, metrics.queue_length(name));
  };
  // Each queue holds a few seconds of its kind of work.
  add(WorkKind::reads, "reads", 4, 2048);
  add(WorkKind::pages, "pages", 1, 64);
  add(WorkKind::runs, "runs", run_threads, run_threads * queued_runs_per_thread);
}

Dispatcher::~Dispatcher() = default;

void Dispatcher::dispatch(WorkKind work, Request request, Done done) {
  Queue& queue = *queues_.at(work);
  if (request.method != "GET") {
    start(queue, std::move(request), std::move(done));
    return;
  }
  // Only pages name the server, in their links.
  const std::string key = work == WorkKind::pages ? request.target + ' ' + request.origin : request.target;
  const auto [waiting, is_first] = reads_.try_emplace(key);
  waiting->second.push_back(std::move(done));
  if (is_first) start_read(queue, key, request);
}

void Dispatcher::start_read(Queue& queue, const std::string& key, const Request& request) {
  start(queue, request,
        [this, &queue, key, request, served = std::exchange(reads_.at(key), {})](const Reply& reply) {
          if (reads_.at(key).empty()) {
            reads_.erase(key);
          } else {
            start_read(queue, key, request);
          }
          for (const Done& done : served) done(reply);
        });
}

void Dispatcher::start(Queue& queue, Request request, Done done) {
  if (queue.jobs >= queue.capacity) {
    post_([done = std::move(done)] {
      done(shared(problem_reply({proto::code::busy, "too many requests of this kind are waiting"})));
    });
    return;
  }
  queue.gauge.Set(static_cast<double>(++queue.jobs));
  request.queued_at = std::chrono::steady_clock::now();
  boost::asio::post(queue.threads,
                    [this, &queue, request = std::move(request), done = std::move(done)]() mutable {
                      post_([&queue, reply = answer_(request), done = std::move(done)] {
                        queue.gauge.Set(static_cast<double>(--queue.jobs));
                        done(reply);
                      });
                    });
}

}  // namespace marbles::server
