#include "server/api/router.h"

#include <boost/url/parse.hpp>
#include <spdlog/spdlog.h>

#include <array>
#include <optional>

#include "proto/text.h"
#include "server/api/boards.h"
#include "server/api/runs.h"
#include "server/api/service.h"
#include "server/http/reply.h"

namespace marbles::server {
namespace {

namespace code = proto::code;

constexpr std::array table{
    Route{"POST", "/v1/runs", post_run},
    Route{"GET", "/v1/runs/{id}", get_run},
    Route{"GET", "/v1/runs/{id}/replay", get_replay},
    Route{"GET", "/v1/leaderboard", get_leaderboard},
    Route{"GET", "/v1/bests", get_bests},
    Route{"GET", "/v1/info", get_info},
    Route{"GET", "/healthz", get_health},
};

/// If `path` fits `pattern`, the segment that stands for its `{id}`, or "" if it has none.
std::optional<std::string> match(std::string_view pattern, std::string_view path) {
  constexpr std::string_view hole = "{id}";
  const std::size_t start = pattern.find(hole);
  if (start == std::string_view::npos) return pattern == path ? std::optional<std::string>("") : std::nullopt;
  if (!path.starts_with(pattern.substr(0, start))) return std::nullopt;
  const std::string_view id = path.substr(start, path.find('/', start) - start);
  if (id.empty() || path.substr(start + id.size()) != pattern.substr(start + hole.size()))
    return std::nullopt;
  return std::string(id);
}

Answer call(const Route& route, Call context, const boost::urls::url_view& url) {
  // Forms and most HTTP libraries write a space as "+".
  boost::urls::encoding_opts as_form;
  as_form.space_as_plus = true;
  for (const auto& parameter : url.encoded_params()) {
    const std::string name = parameter.key.decode(as_form);
    if (!context.query.try_emplace(name, parameter.value.decode(as_form)).second && !name.empty()) {
      return proto::refuse(code::bad_request, fmt::format("\"{}\" is given twice", proto::printable(name)));
    }
  }
  return route.answer(context);
}

Response dispatch(Store& store, const Request& request) {
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) return problem_reply({code::bad_request, "the path or query is not properly percent-encoded"});

  std::string allowed;
  for (const Route& route : table) {
    const std::optional<std::string> id = match(route.path, url->path());
    if (!id) continue;
    if (route.method == request.method) {
      Answer answer = call(route, {store, request.body, *id, {}}, *url);
      return answer ? std::move(*answer) : problem_reply(answer.error());
    }
    allowed +=
        fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method == "GET" ? "GET, HEAD" : route.method);
  }
  if (allowed.empty()) return problem_reply({code::not_found, "there is nothing at this path"});
  Response response = problem_reply({code::method_not_allowed, "this path takes " + allowed});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace

std::span<const Route> routes() { return table; }

Response handle(Store& store, const Request& request) {
  try {
    return dispatch(store, request);
  } catch (const SQLite::Exception& error) {
    spdlog::error("the store failed: {}", error.what());
    return problem_reply({code::storage_failed, "the server cannot use its database at the moment"});
  } catch (const std::exception& error) {
    spdlog::error("a request failed: {}", error.what());
    return problem_reply({code::internal, "the server made a mistake; its log has the details"});
  }
}

}  // namespace marbles::server
