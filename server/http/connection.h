#pragma once

// Boost 1.81's awaitable.hpp uses std::exchange without including this.
#include <utility>
//
#include <boost/asio/ip/tcp.hpp>

#include "server/http/dispatcher.h"
#include "server/http/transport.h"
#include "server/http/waitlist.h"

namespace marbles::server {

/// What all connections share. It belongs to the network thread.
struct ConnectionContext {
  TransportOptions options;
  const Handlers& handlers;
  Metrics& metrics;
  Dispatcher* dispatcher = nullptr;
  std::size_t connections = 0;
  bool draining = false;
  // A connection is on one of these whenever it waits for its peer.
  Waitlist leaving = {};  ///< Turned away, but still sending.
  Waitlist idle = {};     ///< Until the end of a request's head.
  Waitlist uploading = {};
  Waitlist downloading = {};
};

/// Starts answering the requests of a connection, on the socket's executor.
void start_connection(boost::asio::ip::tcp::socket socket, ConnectionContext& context);

}  // namespace marbles::server
