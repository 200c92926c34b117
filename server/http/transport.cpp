#include "server/http/transport.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>

#include "server/http/connection.h"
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

tcp::acceptor listen_on(boost::asio::io_context& io, const TransportOptions& options) {
  try {
    return {io, tcp::resolver(io).resolve(options.host, std::to_string(options.port)).begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("cannot listen on {}:{}: {}", options.host, options.port, error.code().message()));
  }
}

/// Lets connections in, and sees to it that they leave.
class Listener {
 public:
  Listener(boost::asio::io_context& io, ConnectionContext& context)
      : io_(io),
        context_(context),
        signals_(io, SIGINT, SIGTERM),
        acceptor_(listen_on(io, context.options)),
        timer_(io) {
    const tcp::endpoint local = acceptor_.local_endpoint();
    const std::string host = local.address().to_string();
    log(Level::info,
        fmt::format("listening on http://{}:{}", local.address().is_v6() ? '[' + host + ']' : host,
                    local.port()),
        {{"max_connections", context.options.max_connections}});
    signals_.async_wait([this](error_code, int) { drain(); });
    accept();
    sweep();
  }

 private:
  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      accepting_ = false;
      if (context_.draining) return;
      if (error || context_.connections >= context_.options.max_connections) make_room();
      if (!error) {
        start_connection(std::move(socket), context_);
        accept();
        return;
      }
      // Typically there are no file descriptors left. Retrying at once would spin, so the next sweep does it.
      log(Level::warning, "cannot accept a connection", {{"error", error.message()}});
    });
  }

  void make_room() {
    for (Waitlist* list : {&context_.leaving, &context_.idle, &context_.uploading, &context_.downloading}) {
      if (list->drop_first()) return;
    }
  }

  void sweep() {
    const auto now = Waitlist::Clock::now();
    const std::chrono::seconds timeout = context_.options.timeout;
    context_.leaving.drop_those_since(now - 2s);
    // The second lets a request that is on its way arrive.
    context_.idle.drop_those_since(now - (context_.draining ? 1s : timeout));
    context_.uploading.drop_those_since(now - timeout);
    context_.downloading.drop_those_since(now - timeout);
    if (context_.draining && (context_.connections == 0 || now >= drain_end_)) {
      log(Level::info, "stopped", {{"abandoned_connections", context_.connections}});
      io_.stop();
    }
    if (!context_.draining && !accepting_) accept();
    timer_.expires_after(100ms);
    timer_.async_wait([this](error_code) { sweep(); });
  }

  void drain() {
    context_.draining = true;
    drain_end_ = Waitlist::Clock::now() + context_.options.drain_time;
    acceptor_.close();
    log(Level::info, "draining", {{"connections", context_.connections}});
    signals_.async_wait([this](error_code, int) { drain_end_ = {}; });
    timer_.cancel();
  }

  boost::asio::io_context& io_;
  ConnectionContext& context_;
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
  // The order matters at the end. The queues' threads stop first, then `io` ends the connections that
  // are left, and those still use `context`.
  ConnectionContext context{std::move(options), handlers, metrics};
  boost::asio::io_context io(1);
  Dispatcher dispatcher(
      context.options.run_threads, handlers.answer,
      [&](std::function<void()> call) { boost::asio::post(io, std::move(call)); }, metrics);
  context.dispatcher = &dispatcher;
  Listener listener(io, context);  // NOLINT(misc-const-correctness): its own handlers change it.
  io.run();
}

}  // namespace marbles::server
