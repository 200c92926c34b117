#pragma once

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <functional>
#include <thread>

#include "client/platform/http.h"

namespace marbles::scenarios {

/// Just enough of an HTTP server for the game's own requests, so that a test can say what it answers. It
/// takes one request at a time.
class Loopback {
 public:
  using Answer = std::function<client::HttpReply(const client::HttpRequest&)>;

  explicit Loopback(Answer answer) : answer_(std::move(answer)), listener_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener_, any, size) != 0 || listen(listener_, 16) != 0 ||
        getsockname(listener_, any, &size) != 0)
      throw std::runtime_error("cannot listen");
    url_ = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
    thread_ = std::jthread([this] {
      for (int peer = 0; (peer = accept(listener_, nullptr, nullptr)) >= 0; close(peer)) serve(peer);
    });
  }
  Loopback(const Loopback&) = delete;
  Loopback& operator=(const Loopback&) = delete;
  Loopback(Loopback&&) = delete;
  Loopback& operator=(Loopback&&) = delete;
  ~Loopback() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
  }

  [[nodiscard]] const std::string& url() const { return url_; }

 private:
  void serve(int peer) const {
    std::string text;
    const auto read_more = [&] {
      std::array<char, 4096> bytes{};
      const ssize_t count = read(peer, bytes.data(), bytes.size());
      text.append(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
      return count > 0;
    };
    while (text.find("\r\n\r\n") == std::string::npos) {
      if (!read_more()) return;
    }
    const std::size_t target = text.find('/');
    client::HttpRequest request{text.substr(target, text.find(' ', target) - target)};
    if (text.starts_with("POST")) {
      const std::size_t body = text.find("\r\n\r\n") + 4;
      const std::size_t length = std::stoul(text.substr(text.find(':', text.find("Content-Length")) + 1));
      while (text.size() < body + length && read_more()) {
      }
      request.body = text.substr(body);
    }
    const client::HttpReply reply = answer_(request);
    text = fmt::format("HTTP/1.1 {} \r\nConnection: close\r\nRetry-After: {}\r\nLocation: {}\r\n\r\n{}",
                       reply.status, reply.retry_after.count(), reply.location, reply.body);
    send(peer, text.data(), text.size(), MSG_NOSIGNAL);
  }

  Answer answer_;
  int listener_;
  std::string url_;
  std::jthread thread_;
};

}  // namespace marbles::scenarios
