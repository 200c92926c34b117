#pragma once

#include <future>
#include <list>
#include <memory>
#include <stop_token>

namespace marbles::client {

/// The result of work on another thread. Dropping it asks the work to stop, and does not wait for that.
template <typename Value>
class Errand {
 public:
  Errand() = default;
  explicit Errand(std::future<Value> result) : result_(std::move(result)), stop_(new std::stop_source) {}

  [[nodiscard]] bool is_pending() const { return result_.valid(); }
  [[nodiscard]] bool is_done() const {
    return is_pending() && result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  /// Once, when it is done. Throws what the work threw.
  Value take() { return result_.get(); }

  [[nodiscard]] std::stop_token stop_token() const { return stop_->get_token(); }

 private:
  struct Stop {
    void operator()(std::stop_source* source) const {
      std::unique_ptr<std::stop_source>(source)->request_stop();
    }
  };

  std::future<Value> result_;
  std::unique_ptr<std::stop_source, Stop> stop_;
};

/// Runs whatever could hold up a frame. Its threads end before it does.
class Errands {
 public:
  /// `work` takes a stop token, and must own all that it reads.
  template <typename Work>
  auto start(Work work) {
    using Value = std::invoke_result_t<Work, std::stop_token>;
    std::packaged_task<Value(std::stop_token)> task(std::move(work));
    Errand<Value> errand(task.get_future());
    threads_.remove_if([](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    threads_.push_back(std::async(std::launch::async, std::move(task), errand.stop_token()));
    return errand;
  }

  void wait_for_all() { threads_.clear(); }

 private:
  std::list<std::future<void>> threads_;
};

}  // namespace marbles::client
