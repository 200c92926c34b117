#include "server/http/transport.h"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <spdlog/spdlog.h>

#include <array>
#include <csignal>

#include "server/http/reply.h"

namespace marbles::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using Parser = http::request_parser<http::string_body>;

constexpr auto without_throwing = asio::as_tuple(use_awaitable);
constexpr std::size_t reader_threads = 2;

/// Runs the handler off the network thread. All its own members belong to that one thread.
class Dispatcher {
 public:
  Dispatcher(const TransportOptions& options, const Handler& handler)
      : handler_(handler), max_queued_posts_(options.max_queued_posts), workers_(options.workers) {}

  awaitable<Response> answer(const Request* request) {
    if (request->method != "POST") co_return co_await asio::co_spawn(readers_, call(request), use_awaitable);
    if (queued_posts_ >= max_queued_posts_) {
      co_return problem_reply({proto::code::busy, "too many runs are waiting to be verified"});
    }
    ++queued_posts_;
    Response response = co_await asio::co_spawn(workers_, call(request), use_awaitable);
    --queued_posts_;
    co_return response;
  }

 private:
  [[nodiscard]] awaitable<Response> call(const Request* request) const { co_return handler_(*request); }

  const Handler& handler_;
  std::size_t max_queued_posts_;
  std::size_t queued_posts_ = 0;
  asio::thread_pool workers_;
  asio::thread_pool readers_{reader_threads};
};

class Connection {
 public:
  Connection(tcp::socket socket, const TransportOptions& options, Dispatcher& dispatcher)
      // Beast puts no limit on chunk headers and trailers, so the buffer's own limit must.
      : stream_(std::move(socket)),
        buffer_(std::size_t{2} * options.max_header_bytes),
        options_(options),
        dispatcher_(dispatcher) {}

  /// Answers one request. False once the connection is done with.
  awaitable<bool> exchange() {
    Parser parser;
    parser.header_limit(options_.max_header_bytes);
    parser.body_limit(options_.max_body_bytes);
    const beast::error_code error = co_await read(&parser);
    if (error) {
      if (error != http::error::end_of_stream && error != beast::error::timeout) co_await turn_away(error);
      co_return false;
    }

    http::request<http::string_body> message = parser.release();
    const bool head = message.method() == http::verb::head;
    const Request request{head ? "GET" : std::string(message.method_string()), std::string(message.target()),
                          std::move(message.body())};
    Response response = co_await dispatcher_.answer(&request);
    co_await write(std::move(response), message.keep_alive(), head);
    co_return message.keep_alive();
  }

 private:
  awaitable<beast::error_code> read(Parser* parser) {
    stream_.expires_after(options_.deadline);
    const auto header = co_await http::async_read_header(stream_, buffer_, *parser, without_throwing);
    if (std::get<0>(header)) co_return std::get<0>(header);

    // A proxy might frame such a request otherwise than we do, which is how requests are smuggled.
    const auto& fields = parser->get();
    if (fields.count(http::field::transfer_encoding) > 0 &&
        (fields.count(http::field::content_length) > 0 || !parser->chunked())) {
      co_return http::error::bad_transfer_encoding;
    }
    if (beast::iequals(fields[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(stream_, asio::buffer(go_on), use_awaitable);
    }
    co_return std::get<0>(co_await http::async_read(stream_, buffer_, *parser, without_throwing));
  }

  awaitable<void> write(Response response, bool keep_alive, bool head) {
    http::response<http::string_body> message;
    message.result(response.status);
    message.set(http::field::content_type, response.content_type);
    message.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(keep_alive);
    message.content_length(response.body.size());
    if (!head) message.body() = std::move(response.body);
    stream_.expires_after(options_.deadline);
    co_await http::async_write(stream_, message, use_awaitable);
  }

  /// Closing on unread bytes would reset the connection and lose the answer, so it drains them for a while.
  awaitable<void> turn_away(beast::error_code error) {
    constexpr std::chrono::seconds drain_time{2};
    Response response = problem_reply(refusal_for(error));
    co_await write(std::move(response), false, false);
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    stream_.expires_after(drain_time);
    for (error = {}; !error;) {
      buffer_.clear();
      error = std::get<0>(
          co_await stream_.async_read_some(buffer_.prepare(buffer_.max_size()), without_throwing));
    }
  }

  [[nodiscard]] proto::Refusal refusal_for(beast::error_code error) const {
    if (error == http::error::body_limit) {
      return {proto::code::too_large,
              fmt::format("a request body holds at most {} bytes", options_.max_body_bytes)};
    }
    return {proto::code::bad_request, "the request is not valid HTTP: " + error.message()};
  }

  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  const TransportOptions& options_;
  Dispatcher& dispatcher_;
};

/// A peer that goes away ends this with an exception, which nobody needs to hear of.
awaitable<void> converse(tcp::socket socket, const TransportOptions* options, Dispatcher* dispatcher) {
  socket.set_option(tcp::no_delay(true));
  Connection connection(std::move(socket), *options, *dispatcher);
  for (bool open = true; open;) open = co_await connection.exchange();
}

awaitable<void> accept(tcp::acceptor acceptor, const TransportOptions* options, Dispatcher* dispatcher) {
  constexpr std::chrono::milliseconds pause{100};
  asio::steady_timer timer(acceptor.get_executor());
  for (;;) {
    auto [error, socket] = co_await acceptor.async_accept(without_throwing);
    if (!error) {
      asio::co_spawn(acceptor.get_executor(), converse(std::move(socket), options, dispatcher),
                     asio::detached);
      continue;
    }
    // Typically the process is out of file descriptors. That passes, but retrying at once would spin.
    spdlog::warn("cannot accept a connection: {}", error.message());
    timer.expires_after(pause);
    co_await timer.async_wait(use_awaitable);
  }
}

tcp::acceptor listen(asio::io_context& context, const TransportOptions& options) {
  try {
    return {context,
            tcp::resolver(context).resolve(options.host, std::to_string(options.port)).begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("cannot listen on {}:{}: {}", options.host, options.port, error.code().message()));
  }
}

}  // namespace

void serve(const TransportOptions& options, const Handler& handler) {
  asio::io_context context(1);
  // Declared after the context, so that its threads are joined while the requests that they read still exist.
  Dispatcher dispatcher(options, handler);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](beast::error_code, int) { context.stop(); });

  tcp::acceptor acceptor = listen(context, options);
  const tcp::endpoint local = acceptor.local_endpoint();
  const std::string address = local.address().to_string();
  spdlog::info("listening on http://{}:{}", local.address().is_v6() ? '[' + address + ']' : address,
               local.port());
  asio::co_spawn(context, accept(std::move(acceptor), &options, &dispatcher), asio::detached);
  context.run();
}

}  // namespace marbles::server
