#include "client/app/link.h"

#include <boost/algorithm/string/replace.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>

#include "client/draws/race_plan.h"
#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "proto/api/lookup.h"
#include "proto/api/query.h"
#include "proto/run_file/digest.h"
#include "proto/text/text.h"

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

Fault read_run(std::string value, Destination& destination) {
  if (const auto named = run_at(value)) std::tie(destination.server, value) = *named;
  if (!proto::is_id(value)) return "a run is named by its id of 64 hex digits, never by a file";
  if (destination.runs.size() == most_ghosts)
    return fmt::format("there can be {} ghosts at most", most_ghosts);
  destination.runs.push_back(value);
  return std::nullopt;
}

Fault read_option(const std::string& name, const std::string& value, Destination& destination) {
  if (name == "seed") return take_cleaned("the seed", proto::clean_text(value), destination.seed);
  if (name == "server") return take_cleaned("the server", clean_address(value), destination.server);
  if (name == "racers") return read_number(name, value, max_marbles, destination.racers);
  if (name == "ghost" || name == "run" || name == "url") return read_run(value, destination);
  if (name == "names" || name == "results" || name == "file") return "a link cannot name a file";
  if (name == "car") destination.car = value;
  if (name == "rules") {
    const proto::Checked<const Edition*> edition = proto::look_up_edition(value);
    if (!edition) return edition.error().detail;
    destination.edition = *edition;
    destination.is_edition_named = true;
  }
  if (name == "finish") {
    double metres = 0;
    if (Fault fault = read_number(name, value, max_finish_metres, metres)) return fault;
    destination.finish_mm = std::llround(metres * 1000);
  }
  return std::nullopt;
}

}  // namespace

std::string link_of(const Destination& destination) {
  if (static_cast<std::size_t>(destination.mode) >= linked_modes.size() || destination.is_pinned) return "";
  // Even the newest edition is named, or the link would lead to another track after the next one. A replay's
  // run has its own rules, and a loop needs none.
  const bool names_rules = destination.mode == Mode::play || destination.mode == Mode::watch;
  std::string link = proto::link_to(
      fmt::format("{}{}", link_start, linked_modes.at(static_cast<std::size_t>(destination.mode))),
      {{"seed", destination.seed},
       {"car", destination.mode == Mode::play ? destination.car : ""},
       {"rules", names_rules ? destination.edition->id : ""},
       {"racers", destination.racers > 0 ? std::to_string(destination.racers) : ""},
       {"finish",
        destination.finish_mm ? fmt::format("{}", static_cast<double>(*destination.finish_mm) / 1000) : ""}});
  for (const std::string& run : destination.runs) {
    if (proto::is_id(run))
      link = proto::link_to(link, {{destination.mode == Mode::replay ? "run" : "ghost", run}});
  }
  return destination.runs.empty() ? link
                                  : proto::link_to(link, {{"server", without_login(destination.server)}});
}

tl::expected<Destination, std::string> destination_at(std::string_view link) {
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

  Destination destination{static_cast<Mode>(mode - linked_modes.begin())};
  for (const boost::urls::param& option : url->params()) {
    if (const Fault fault =
            option.value.empty() ? Fault() : read_option(option.key, option.value, destination))
      return refuse(*fault);
  }
  if (const auto car = proto::look_up_car(destination.edition->rules, destination.car);
      !destination.car.empty() && !car)
    return refuse(car.error().detail);
  if (destination.mode == Mode::replay && destination.runs.size() != 1)
    return refuse("a replay needs one run=RUN_ID");
  if (destination.mode == Mode::watch || destination.mode == Mode::loop) destination.runs.clear();
  return destination;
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
