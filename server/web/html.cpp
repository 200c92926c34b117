#include "server/web/html.h"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <kainjow/mustache.hpp>

#include <utility>

#include "server/embedded/embedded.h"
#include "server/web/game.h"

namespace marbles::server {
namespace {

namespace mustache = kainjow::mustache;

constexpr const char* content_security_policy =
    "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'";

// NOLINTNEXTLINE(misc-no-recursion): as deep as our own data.
mustache::data to_mustache(const boost::json::value& value) {
  if (value.is_object()) {
    mustache::data fields;
    for (const auto& field : value.get_object()) fields.set(field.key(), to_mustache(field.value()));
    return fields;
  }
  if (value.is_array()) {
    mustache::data items(mustache::data::type::list);
    for (const boost::json::value& item : value.get_array()) items.push_back(to_mustache(item));
    return items;
  }
  if (value.is_number()) return boost::json::serialize(value);
  if (value.is_string() && !value.get_string().empty()) return std::string(value.get_string());
  return value.is_bool() && value.get_bool();
}

}  // namespace

std::string filled_template(std::string_view template_name, const boost::json::object& data) {
  mustache::data fields = to_mustache(data);
  for (const char* partial :
       {"top.html", "bottom.html", "map.html", "entries.html", "pager.html", "run_buttons.html",
        "record.html", "empty.html", "seed_buttons.html", "shelves.html", "outcome.html", "medal.html"})
    fields.set(partial, std::string(embedded(partial)));
  mustache::mustache page{std::string(embedded(template_name))};
  std::string body = page.render(fields);
  if (!page.is_valid()) throw std::logic_error(page.error_message());
  return body;
}

Response html_page(const Site& site, std::string_view template_name, boost::json::object data) {
  data["site"] = {{"title", site.title}, {"has_game", site.has_game()}};
  return {200,
          "text/html; charset=utf-8",
          filled_template(template_name, data),
          {{"Content-Security-Policy", content_security_policy}, {"Referrer-Policy", "no-referrer"}}};
}

Response shareable_page(const Call& call, std::string_view template_name, boost::json::object data) {
  const std::string& origin = call.request.origin;
  data["origin"] = origin;
  data["preview"] = {{"url", origin.empty() ? "" : origin + call.request.target},
                     {"image", preview_address(call.site, origin)}};
  return html_page(call.site, template_name, std::move(data));
}

Response failure_page(const Site& site, proto::Code code, std::string_view template_name,
                      const boost::json::object& data) {
  Response page = html_page(site, template_name, data);
  page.status = code.status;
  page.code = code.name;
  return page;
}

}  // namespace marbles::server
