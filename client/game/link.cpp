#include "client/game/link.h"

#include <boost/algorithm/string/replace.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>

#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "client/watch/event.h"
#include "proto/digest.h"
#include "proto/lookup.h"
#include "proto/query.h"
#include "proto/text.h"

namespace marbles::client {
namespace {

constexpr std::array<std::string_view, 4> linked_modes{"play", "watch", "loop", "replay"};

using Fault = std::optional<std::string>;

template <typename Number>
Fault read_number(std::string_view name, std::string_view text, Number most, Number& number) {
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  if (error == std::errc{} && stop == text.end() && number >= 1 && number <= most) return std::nullopt;
  return fmt::format("{} must be a number from 1 to {}", name, most);
}

Fault read_run(std::string value, Place& place) {
  if (const auto named = run_at(value)) std::tie(place.server, value) = *named;
  if (!proto::is_id(value)) return "a run is named by its id of 64 hex digits, never by a file";
  if (place.runs.size() == most_ghosts) return fmt::format("there can be {} ghosts at most", most_ghosts);
  place.runs.push_back(value);
  return std::nullopt;
}

Fault read_option(const std::string& name, const std::string& value, Place& place) {
  if (name == "seed") return take_cleaned("the seed", proto::clean_text(value), place.seed);
  if (name == "server") return take_cleaned("the server", clean_address(value), place.server);
  if (name == "racers") return read_number(name, value, max_marbles, place.racers);
  if (name == "ghost" || name == "run" || name == "url") return read_run(value, place);
  if (name == "names" || name == "results" || name == "file") return "a link cannot name a file";
  if (name == "car") place.car = value;
  if (name == "rules") {
    const proto::Checked<const Edition*> edition = proto::look_up_edition(value);
    if (!edition) return edition.error().detail;
    place.edition = *edition;
    place.is_edition_named = true;
  }
  if (name == "finish") {
    double metres = 0;
    if (Fault fault = read_number(name, value, max_finish_metres, metres)) return fault;
    place.finish_mm = std::llround(metres * 1000);
  }
  return std::nullopt;
}

}  // namespace

std::string link_of(const Place& place) {
  if (static_cast<std::size_t>(place.mode) >= linked_modes.size() || place.is_pinned) return "";
  // Even the newest edition is named, or the link would lead to another track after the next one. A replay's
  // run has its own rules, and a loop needs none.
  const bool names_rules = place.mode == Mode::play || place.mode == Mode::watch;
  std::string link = proto::link_to(
      fmt::format("{}{}", link_start, linked_modes.at(static_cast<std::size_t>(place.mode))),
      {{"seed", place.seed},
       {"car", place.mode == Mode::play ? place.car : ""},
       {"rules", names_rules ? place.edition->id : ""},
       {"racers", place.racers > 0 ? std::to_string(place.racers) : ""},
       {"finish", place.finish_mm ? fmt::format("{}", static_cast<double>(*place.finish_mm) / 1000) : ""}});
  for (const std::string& run : place.runs) {
    if (proto::is_id(run)) link = proto::link_to(link, {{place.mode == Mode::replay ? "run" : "ghost", run}});
  }
  return place.runs.empty() ? link : proto::link_to(link, {{"server", without_login(place.server)}});
}

tl::expected<Place, std::string> place_at(std::string_view link) {
  const auto refuse = [](const std::string& fault) {
    return tl::unexpected("cannot open the link: " + proto::printable(fault));
  };
  if (link.size() > longest_link) return refuse(fmt::format("it is longer than {} bytes", longest_link));
  // A fragment means nothing here, and after an empty query Boost.URL 1.81 would read on past the link's end.
  link = link.substr(0, link.find('#'));
  // People type spaces and accents as they are. Their own escapes stay as they were.
  constexpr boost::urls::grammar::lut_chars structure = ":/?&=+";
  const std::string encoded = boost::replace_all_copy(
      boost::urls::encode(link, boost::urls::unreserved_chars + structure), "%25", "%");
  const auto url = boost::urls::parse_uri(encoded);
  if (!url || url->scheme() != "marbles")
    return refuse("it is not of the form marbles://MODE?OPTIONS, with each % written as %25");
  const auto* mode = std::ranges::find(linked_modes, url->host());
  if (mode == linked_modes.end()) return refuse("it must be for play, watch, loop or replay");

  Place place{static_cast<Mode>(mode - linked_modes.begin())};
  for (const boost::urls::param& option : url->params()) {
    if (const Fault fault = option.value.empty() ? Fault() : read_option(option.key, option.value, place))
      return refuse(*fault);
  }
  if (const auto car = proto::look_up_car(place.edition->rules, place.car); !place.car.empty() && !car)
    return refuse(car.error().detail);
  if (place.mode == Mode::replay && place.runs.size() != 1) return refuse("a replay needs one run=RUN_ID");
  if (place.mode == Mode::watch || place.mode == Mode::loop) place.runs.clear();
  return place;
}

bool is_web_address(std::string_view text) {
  return text.starts_with("http://") || text.starts_with("https://");
}

std::optional<std::pair<std::string, std::string>> run_at(std::string_view url) {
  const auto drop = [&](std::string_view end) { url.remove_suffix(url.ends_with(end) ? end.size() : 0); };
  drop("/replay");
  const std::string id(url.substr(url.rfind('/') + 1));
  if (!is_web_address(url) || !proto::is_id(id) || !url.ends_with("/runs/" + id)) return std::nullopt;
  drop("/runs/" + id);
  drop("/v1");
  const auto server = clean_address(url);
  return server && !server->empty() ? std::optional(std::pair(*server, id)) : std::nullopt;
}

}  // namespace marbles::client
