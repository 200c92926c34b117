#include "server/service/router.h"

#include <array>
#include <optional>

#include "server/api/boards.h"
#include "server/api/runs.h"
#include "server/api/status.h"
#include "server/api/submission.h"
#include "server/web/pages.h"

namespace marbles::server {
namespace {

/// A page may have to generate a track and play a run.
constexpr std::int64_t page_cost = 20;

constexpr std::array route_table{
    Route{"GET", "/v1/leaderboard", get_leaderboard},
    Route{"GET", "/v1/bests", get_bests},
    Route{"POST", "/v1/runs", post_run, Lane::runs},
    Route{"GET", "/v1/runs", get_feed},
    Route{"GET", "/v1/runs/{id}", get_run},
    Route{"GET", "/v1/runs/{id}/replay", get_replay},
    Route{"GET", "/v1/players/{id}", get_player},
    Route{"GET", "/v1/seeds", get_seeds},
    Route{"GET", "/v1/info", get_info},
    Route{"GET", "/healthz", get_health, Lane::at_once, 0},
    Route{"GET", "/readyz", get_readiness, Lane::reads, 0},
    Route{"GET", "/metrics", get_metrics, Lane::at_once},
    Route{"GET", "/openapi.yaml", get_openapi, Lane::at_once},
    Route{"GET", "/", get_home_page, Lane::pages, page_cost},
    Route{"GET", "/board", get_board_page, Lane::pages, page_cost},
    Route{"GET", "/runs/{id}", get_run_page, Lane::pages, page_cost},
    Route{"GET", "/players/{id}", get_player_page, Lane::pages, page_cost},
    Route{"GET", "/assets/{id}", get_asset, Lane::at_once},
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

}  // namespace

std::span<const Route> routes() { return route_table; }

Match find_route(const Request& request) {
  const std::string_view path = std::string_view(request.target).substr(0, request.target.find('?'));
  std::string allowed;
  for (const Route& route : route_table) {
    std::optional<std::string> id = match(route.path, path);
    if (!id) continue;
    if (route.method == request.method) return {&route, std::move(*id), {}};
    allowed.append(allowed.empty() ? "" : ", ")
        .append(route.method == "GET" ? "GET, HEAD, OPTIONS" : route.method);
  }
  return {nullptr, {}, allowed};
}

}  // namespace marbles::server
