#include "client/platform/desktop/curl_fetch.h"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <curl/curl.h>
#include <fmt/core.h>

#include <array>
#include <memory>

#include "client/library/address.h"
#include "proto/api/withdrawal.h"

namespace marbles::client {
namespace {

constexpr long connect_seconds = 5;

struct ReplyBody {
  std::string& text;
  std::size_t limit;
};

std::size_t collect(const char* bytes, std::size_t /*size*/, std::size_t count, ReplyBody* body) {
  if (body->text.size() + count > body->limit) return 0;
  body->text.append(bytes, count);
  return count;
}

int keep_going(const std::weak_ptr<void>* asker, curl_off_t /*unused*/, curl_off_t /*unused*/,
               curl_off_t /*unused*/, curl_off_t /*unused*/) {
  return asker->expired() ? 1 : 0;
}

HttpResult perform(const std::string& base_url, const HttpRequest& request,
                   const std::weak_ptr<void>& asker) {
  const std::unique_ptr<CURL, void (*)(CURL*)> owner(curl_easy_init(), curl_easy_cleanup);
  const std::string header = request.signature.empty()
                                 ? "Content-Type: application/octet-stream"
                                 : fmt::format("{}: {}", proto::signature_header, request.signature);
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(curl_slist_append(nullptr, header.c_str()),
                                                                   curl_slist_free_all);
  CURL* curl = owner.get();
  HttpReply reply;
  ReplyBody body{reply.body, request.max_reply_bytes};
  std::array<char, CURL_ERROR_SIZE> error{};
  curl_easy_setopt(curl, CURLOPT_URL, (base_url + request.target).c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "marbles/" MARBLES_VERSION);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, static_cast<long>(longest_request.count()));
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, error.data());
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &body);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, keep_going);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &asker);
  // A proxy's loopback is its own, not this computer's.
  if (is_loopback(base_url)) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  if (request.method() != "GET") curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  if (!request.signature.empty()) curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, "DELETE");
  if (request.body) {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body->size()));
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body->data());
  }

  const CURLcode code = curl_easy_perform(curl);
  if (code == CURLE_WRITE_ERROR)
    return tl::unexpected(fmt::format("the reply is larger than {} bytes", body.limit));
  if (code == CURLE_COULDNT_CONNECT) return tl::unexpected<std::string>("nothing answers at its address");
  if (code != CURLE_OK) return tl::unexpected(error[0] != '\0' ? error.data() : curl_easy_strerror(code));
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  reply.status = status;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  reply.retry_after = std::chrono::seconds(retry_after);
  const char* location = nullptr;
  curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &location);
  if (location != nullptr) reply.location = without_login(location);
  return reply;
}

/// `base_url` over https, if that is all that a redirect of `target` asks for. The port may differ.
std::optional<std::string> upgraded(const std::string& base_url, const std::string& target,
                                    const std::string& location) {
  auto from = boost::urls::parse_uri(base_url);
  const auto to = boost::urls::parse_uri(location);
  if (!from || !to || from->scheme() != "http" || to->scheme() != "https") return std::nullopt;
  boost::urls::url secure(*from);
  secure.set_scheme("https");
  to->has_port() ? secure.set_port(to->port()) : secure.remove_port();
  const std::string address(secure.buffer());
  return without_login(address) + target == location ? std::optional(address) : std::nullopt;
}

}  // namespace

HttpResult curl_fetch(const std::string& server_url, const HttpRequest& request,
                      const std::weak_ptr<void>& asker) {
  [[maybe_unused]] static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  const HttpResult reply = perform(server_url, request, asker);
  const auto secure = reply ? upgraded(server_url, request.target, reply->location) : std::nullopt;
  return secure ? perform(*secure, request, asker) : reply;
}

}  // namespace marbles::client
