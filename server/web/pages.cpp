#include "server/web/pages.h"

#include <map>

#include "server/embedded/embedded.h"
#include "server/web/html.h"

namespace marbles::server {

Answer get_asset(const Call& call) {
  constexpr const char* css = "text/css; charset=utf-8";
  static const std::map<std::string_view, const char*> types{{"icon.svg", "image/svg+xml"},
                                                             {"logo.svg", "image/svg+xml"},
                                                             {"marbles.ttf", "font/ttf"},
                                                             {"theme.css", css},
                                                             {"page.css", css},
                                                             {"board.css", css},
                                                             {"drawings.css", css},
                                                             {"stages.css", css},
                                                             {"icons.css", css}};
  if (const auto type = types.find(call.id); type != types.end())
    return Response{200, type->second, std::string(embedded(call.id))};
  return proto::refuse(proto::code::not_found, "there is no such asset");
}

Response as_error_page(const Site& site, const Response& problem, const proto::Refusal& refusal) {
  Response page =
      failure_page(site, refusal.code, "error.html", {{"title", problem.status}, {"detail", refusal.detail}});
  page.headers.insert(page.headers.end(), problem.headers.begin(), problem.headers.end());
  return page;
}

}  // namespace marbles::server
