#pragma once

#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace marbles::client {

/// Where a task's value or exception is put, and who waits for it. Only the frame's thread touches it.
template <typename Value>
struct TaskState {
  std::optional<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>> value;
  std::exception_ptr error;
  std::coroutine_handle<> waiter;
};

/// A value that comes in a later frame. It is either asked of the host, or it is a coroutine that awaits
/// other tasks, which runs at once up to the first that is not done. Dropping a task calls off what is left
/// of it, so an answer never reaches a screen that has closed. A coroutine must not drop its own task.
///
/// Ask `is_done` in each frame, or await it. Only a named task can be awaited, since g++ 12 destroys some
/// temporaries in a `co_await` twice (its bug 99576).
template <typename Value = void>
class Task {
 public:
  class promise_type;  // NOLINT(readability-identifier-naming): the language names it.

  Task() = default;
  explicit Task(std::shared_ptr<TaskState<Value>> state, std::coroutine_handle<> body = {})
      : state_(std::move(state)), body_(body.address()) {}

  /// From its start until it is taken.
  [[nodiscard]] bool is_pending() const { return state_ != nullptr; }
  [[nodiscard]] bool is_done() const { return state_ && (state_->value || state_->error); }
  [[nodiscard]] bool is_running() const { return is_pending() && !is_done(); }

  /// Once, when it is done. Throws what the work threw.
  Value take() {
    const std::shared_ptr<TaskState<Value>> state = std::move(state_);
    if (state->error) std::rethrow_exception(state->error);
    if constexpr (!std::is_void_v<Value>)
      return std::move(state->value.value());  // NOLINT(*-optional-access)
  }

 private:
  template <typename>
  friend class Task;

  struct Destroy {
    void operator()(void* body) const { std::coroutine_handle<>::from_address(body).destroy(); }
  };

  std::shared_ptr<TaskState<Value>> state_;
  std::unique_ptr<void, Destroy> body_;
};

/// A promise may have only one of the two ways to return.
template <typename Value>
struct TaskReturn {
  void return_value(Value value) { state->value.emplace(std::move(value)); }
  std::shared_ptr<TaskState<Value>> state = std::make_shared<TaskState<Value>>();
};

template <>
struct TaskReturn<void> {
  void return_void() const { state->value.emplace(); }
  std::shared_ptr<TaskState<void>> state = std::make_shared<TaskState<void>>();
};

template <typename Value>
class Task<Value>::promise_type : public TaskReturn<Value> {  // NOLINT(readability-identifier-naming)
 public:
  Task get_return_object() {
    return Task(this->state, std::coroutine_handle<promise_type>::from_promise(*this));
  }
  std::suspend_never initial_suspend() { return {}; }
  void unhandled_exception() { this->state->error = std::current_exception(); }

  template <typename Awaited>
  auto await_transform(Task<Awaited>& task) {
    // Given the task itself, g++ 12 would copy it.
    struct Awaiter {
      Task<Awaited>* task;
      [[nodiscard]] bool await_ready() const { return task->is_done(); }
      void await_suspend(std::coroutine_handle<> waiter) const { task->state_->waiter = waiter; }
      Awaited await_resume() { return task->take(); }
    };
    return Awaiter{&task};
  }

  auto final_suspend() noexcept {
    struct ResumeWaiter : std::suspend_always {
      std::coroutine_handle<> waiter;
      [[nodiscard]] std::coroutine_handle<> await_suspend(std::coroutine_handle<> /*done*/) const noexcept {
        return waiter ? waiter : std::noop_coroutine();
      }
    };
    return ResumeWaiter{{}, this->state->waiter};
  }
};

}  // namespace marbles::client
