#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "client/audio/sound.h"
#include "client/library/exports.h"
#include "client/platform/host.h"
#include "tests/scenarios/scripted_socket.h"

namespace marbles::scenarios {

/// A host whose clock, network and disk do what a test says. Each job is done, and its task completed, when
/// the clock has moved on by the delay of its kind, so a reply can come late, fail or cross a change of
/// screen.
class ScriptedHost : public client::Host {
 public:
  using Delay = std::function<std::chrono::milliseconds()>;
  using Server = std::function<client::HttpResult(const client::HttpRequest&)>;

  static Delay always(std::chrono::milliseconds delay) {
    return [delay] { return delay; };
  }

  explicit ScriptedHost(std::filesystem::path home = {}) : home_(std::move(home)) {}

  /// A server hears of a request even if the game has stopped waiting for its reply.
  client::Task<client::HttpResult> fetch(const std::string& server_url,
                                         const client::HttpRequest& request) override {
    return client::Jobs([this](client::Job job) { queue_.emplace(clock_ + network_delay(), std::move(job)); })
        .run([=, this]() -> client::HttpResult {
          if (!servers.contains(server_url))
            return tl::unexpected<std::string>("nothing answers at its address");
          return servers.at(server_url)(request);
        });
  }

  /// Each message takes a `network_delay`, and holds up those behind it, so one long delay is a stall.
  std::unique_ptr<client::Socket> connect(const std::string& url) override {
    const auto carrier = [this] {
      return [this, due = std::make_shared<std::chrono::nanoseconds>()](std::function<void()> deed) {
        *due = std::max<std::chrono::nanoseconds>(*due, clock_ + network_delay());
        queue_.emplace(*due, client::Job{std::move(deed), [] {}});
      };
    };
    const auto line = std::make_shared<ScriptedLine>();
    line->url = url;
    line->to_game = carrier();
    line->to_server = carrier();
    line->to_server([this, line] {
      line->to_game([line] { line->state = std::max(line->state, client::Socket::State::open); });
      if (!accept_socket || !accept_socket(line)) line->cut();
    });
    return std::make_unique<ScriptedSocket>(line);
  }

  client::Jobs jobs() override {
    return client::Jobs([this](client::Job job) { queue_.emplace(clock_ + job_delay(), std::move(job)); });
  }

  client::Jobs storage() override {
    return client::Jobs([this](client::Job job) {
      disk_busy_until_ = std::max(disk_busy_until_, clock_) + disk_delay();
      job.work = [this, work = job.work] { around_disk(work); };
      queue_.emplace(disk_busy_until_, std::move(job));
    });
  }

  std::filesystem::path data_folder() override {
    create_directories(home_);
    return home_;
  }

  client::Task<std::string> offer_file(const std::string& name, const std::string& bytes) override {
    return storage().run([=, this] { return client::save_in_data_folder(data_folder(), name, bytes); });
  }

  void pick_files(const std::string& endings) override { picking = endings; }
  client::HostTraits traits() override { return own_traits; }
  Executor executor() override { return {}; }
  std::chrono::sys_seconds now() override {
    return std::chrono::sys_seconds(std::chrono::floor<std::chrono::seconds>(clock_));
  }
  std::string clipboard() override { return copied; }
  bool set_clipboard(const std::string& text) override { return !(copied = text).empty(); }
  client::Typesetter typesetter() override { return {}; }
  void play(const client::Sound& /*sound*/, const client::Volume& /*volume*/) override {}

  /// As on a US keyboard, for the keys that tests read.
  std::string key_name(client::Key key) override {
    static const std::map<client::Key, std::string> others{
        {client::Key::space, "Space"},     {client::Key::left_bracket, "["},
        {client::Key::right_bracket, "]"}, {client::Key::backspace, "Backspace"},
        {client::Key::minus, "-"},         {client::Key::equals, "="},
        {client::Key::tab, "Tab"},         {client::Key::del, "Delete"},
        {client::Key::escape, "Escape"}};
    if (key < client::Key::a || key >= client::Key::digit_1)
      return others.contains(key) ? others.at(key) : "?";
    return {static_cast<char>('A' + static_cast<int>(key) - static_cast<int>(client::Key::a))};
  }

  /// Moves the clock, and does the jobs that are then due. Returns whether there were any.
  bool pass(std::chrono::nanoseconds time) {
    clock_ += time;
    bool did_any = false;
    for (; !queue_.empty() && queue_.begin()->first <= clock_; did_any = true) {
      const client::Job job = queue_.extract(queue_.begin()).mapped();
      job.work();
      job.deliver();
    }
    return did_any;
  }

  /// Moves the clock as far as it takes.
  template <typename Value>
  Value wait(client::Task<Value> task) {
    while (!task.is_done()) {
      if (queue_.empty()) throw std::logic_error("the task waits for nothing");
      pass(queue_.begin()->first - clock_);
    }
    return task.take();
  }

  Delay network_delay = always({});
  Delay disk_delay = always({});
  Delay job_delay = always({});
  std::map<std::string, Server> servers;  ///< By address.
  /// Sets the line's handlers, and returns whether anything answers at its address.
  std::function<bool(const std::shared_ptr<ScriptedLine>&)> accept_socket;
  std::function<void(const std::function<void()>&)> around_disk = [](const auto& work) { work(); };
  client::HostTraits own_traits;
  std::string copied;
  std::string picking;  ///< The endings of the files last asked for.

 private:
  std::filesystem::path home_;
  std::chrono::nanoseconds clock_ = std::chrono::hours(24 * 365 * 56);  ///< Since 1970.
  std::chrono::nanoseconds disk_busy_until_{0};
  std::multimap<std::chrono::nanoseconds, client::Job> queue_;  ///< By when they are due.
};

}  // namespace marbles::scenarios
