#include "server/http/transport.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>

#include "server/http/conversation.h"
#include "server/telemetry/log.h"
//
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace marbles::server {
namespace {

using boost::asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

/// Raises the limit as far as it may, and gives it.
std::size_t descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

tcp::acceptor listen_on(boost::asio::io_context& context, const TransportOptions& options) {
  try {
    return {context,
            tcp::resolver(context).resolve(options.host, std::to_string(options.port)).begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("cannot listen on {}:{}: {}", options.host, options.port, error.code().message()));
  }
}

/// Lets connections in, and sees to it that they leave.
class Listener {
 public:
  Listener(boost::asio::io_context& context, Switchboard& switchboard)
      : context_(context),
        switchboard_(switchboard),
        signals_(context, SIGINT, SIGTERM),
        acceptor_(listen_on(context, switchboard.options)),
        timer_(context) {
    const tcp::endpoint local = acceptor_.local_endpoint();
    const std::string host = local.address().to_string();
    log(Level::info,
        fmt::format("listening on http://{}:{}", local.address().is_v6() ? '[' + host + ']' : host,
                    local.port()),
        {{"max_connections", switchboard.options.max_connections}});
    signals_.async_wait([this](error_code, int) { drain(); });
    accept();
    sweep();
  }

 private:
  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      accepting_ = false;
      if (switchboard_.draining) return;
      if (error || switchboard_.connections >= switchboard_.options.max_connections) make_room();
      if (!error) {
        converse(std::move(socket), switchboard_);
        accept();
        return;
      }
      // Typically there are no file descriptors left. Retrying at once would spin, so the next sweep does it.
      log(Level::warning, "cannot accept a connection", {{"error", error.message()}});
    });
  }

  void make_room() {
    for (Waitlist* list :
         {&switchboard_.leaving, &switchboard_.idle, &switchboard_.uploading, &switchboard_.downloading}) {
      if (list->drop_first()) return;
    }
  }

  void sweep() {
    const auto now = Waitlist::Clock::now();
    const std::chrono::seconds timeout = switchboard_.options.timeout;
    switchboard_.leaving.drop_those_since(now - 2s);
    // The second lets a request that is on its way arrive.
    switchboard_.idle.drop_those_since(now - (switchboard_.draining ? 1s : timeout));
    switchboard_.uploading.drop_those_since(now - timeout);
    switchboard_.downloading.drop_those_since(now - timeout);
    if (switchboard_.draining && (switchboard_.connections == 0 || now >= drain_end_)) {
      log(Level::info, "stopped", {{"abandoned_connections", switchboard_.connections}});
      context_.stop();
    }
    if (!switchboard_.draining && !accepting_) accept();
    timer_.expires_after(100ms);
    timer_.async_wait([this](error_code) { sweep(); });
  }

  void drain() {
    switchboard_.draining = true;
    drain_end_ = Waitlist::Clock::now() + switchboard_.options.drain_time;
    acceptor_.close();
    log(Level::info, "draining", {{"connections", switchboard_.connections}});
    signals_.async_wait([this](error_code, int) { drain_end_ = {}; });
    timer_.cancel();
  }

  boost::asio::io_context& context_;
  Switchboard& switchboard_;
  boost::asio::signal_set signals_;
  tcp::acceptor acceptor_;
  boost::asio::steady_timer timer_;
  bool accepting_ = false;
  Waitlist::Clock::time_point drain_end_;
};

}  // namespace

void serve(TransportOptions options, const Handlers& handlers, Metrics& metrics) {
  // The other half is the store's, which must never find that connections have taken all.
  options.max_connections = std::min(options.max_connections, descriptor_limit() / 2);
  // The order matters at the end. The queues' threads stop first, then the context ends the connections that
  // are left, and those still use the switchboard.
  Switchboard switchboard{std::move(options), handlers, metrics};
  boost::asio::io_context context(1);
  Dispatcher dispatcher(
      switchboard.options.run_threads, handlers.answer,
      [&](std::function<void()> call) { boost::asio::post(context, std::move(call)); }, metrics);
  switchboard.dispatcher = &dispatcher;
  Listener listener(context, switchboard);  // NOLINT(misc-const-correctness): its own handlers change it.
  context.run();
}

}  // namespace marbles::server
