#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <utility>

namespace marbles::server {

/// Connections that wait for their peers to do one kind of thing, longest first. Deadlines and making room
/// both take from the front, so a crowd of idle or slow peers costs only itself. For one thread.
class Waitlist {
 public:
  using Clock = std::chrono::steady_clock;
  class Ticket;

  [[nodiscard]] std::size_t size() const { return tickets_.size(); }

  /// False if there is none.
  bool drop_first();

  void drop_those_since(Clock::time_point time);

 private:
  std::list<Ticket*> tickets_;
};

/// A place on the list, until it ends or is dropped.
class Waitlist::Ticket {
 public:
  Ticket(Waitlist& list, std::function<void()> drop)
      : list_(&list), place_(list.tickets_.insert(list.tickets_.end(), this)), drop_(std::move(drop)) {}
  Ticket(const Ticket&) = delete;
  Ticket& operator=(const Ticket&) = delete;
  Ticket(Ticket&&) = delete;
  Ticket& operator=(Ticket&&) = delete;
  ~Ticket() { leave(); }

 private:
  friend Waitlist;

  void leave() {
    if (list_ != nullptr) std::exchange(list_, nullptr)->tickets_.erase(place_);
  }

  Waitlist* list_;
  std::list<Ticket*>::iterator place_;
  std::function<void()> drop_;
  Clock::time_point since_ = Clock::now();
};

inline bool Waitlist::drop_first() {
  if (tickets_.empty()) return false;
  Ticket& first = *tickets_.front();
  first.leave();
  first.drop_();
  return true;
}

inline void Waitlist::drop_those_since(Clock::time_point time) {
  while (!tickets_.empty() && tickets_.front()->since_ <= time) drop_first();
}

}  // namespace marbles::server
