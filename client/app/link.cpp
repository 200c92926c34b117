#include "client/app/link.h"

#include <boost/algorithm/string/replace.hpp>
#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/core.h>

#include <array>
#include <cmath>

#include "client/app/draw_link.h"
#include "client/draws/race_plan.h"
#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "client/online/room_address.h"
#include "common/watch/race_editions.h"
#include "proto/api/lookup.h"
#include "proto/api/query.h"
#include "proto/run_file/base64.h"
#include "proto/run_file/digest.h"
#include "proto/run_file/envelope.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

/// In the order of `Mode`.
constexpr auto linked_modes =
    std::to_array<std::string_view>({"play", "watch", "loop", "replay", "title", "garage", "boards",
                                     "replays", "tour", "settings", "data", "draw", "room"});

bool has_goal(Mode mode) { return mode == Mode::play || mode == Mode::garage || mode == Mode::boards; }

using Fault = std::optional<std::string>;

template <typename Number>
Fault read_number(std::string_view name, const std::string& text, Number most, Number& number) {
  const bool is_number = text.find_first_not_of("0123456789.e+") == std::string::npos &&
                         boost::conversion::try_lexical_convert(text, number);
  if (is_number && number >= 1 && number <= most) return std::nullopt;
  return fmt::format("{} must be a number from 1 to {}", name, most);
}

/// Takes an id, the address of a run's page, or a whole run file.
Fault read_run(std::string value, Destination& destination) {
  if (destination.runs.size() == most_ghosts)
    return fmt::format("there can be {} ghosts at most", most_ghosts);
  if (const auto named = run_at(value)) std::tie(destination.server, value) = *named;
  if (!proto::is_id(value)) {
    if (!value.starts_with("TVJVT"))  // The start of every run file.
      return "a run is named by its id of 64 hex digits or is held in the link, never by a file";
    const std::optional<std::string> file = proto::from_base64url(value);
    if (!file) return "its run is cut off or damaged";
    const proto::Checked<proto::Envelope> envelope = proto::open_envelope(*file);
    if (!envelope) return "its run is refused: " + envelope.error().detail;
    value = envelope->id;
    destination.run_files[value] = *file;
  }
  destination.runs.push_back(value);
  return std::nullopt;
}

Fault read_option(const std::string& name, const std::string& value, Destination& destination) {
  if (name == "seed") return take_cleaned("the seed", proto::clean_text(value), destination.seed);
  if (name == "server") return take_cleaned("the server", clean_address(value), destination.server);
  if (name == "code") return take_cleaned("the code", clean_room_code(value), destination.room);
  if (name == "racers") return read_number(name, value, max_marbles, destination.racers);
  if (name == "laps") return read_number(name, value, max_laps, destination.laps);
  if (name == "ghost" || name == "run" || name == "url") return read_run(value, destination);
  if (name == "names" || name == "results" || name == "file") return "a link cannot name a file";
  if (name == "view") destination.is_clean = value == "clean";
  if (name == "car") destination.car = value;
  if (name == "rules") {
    const proto::Checked<const Edition*> edition = proto::look_up_edition(value);
    if (!edition) return edition.error().detail;
    destination.edition = *edition;
    destination.is_edition_named = true;
  }
  if (name == "race_version") {
    destination.race_edition = find_race_edition(value);
    if (destination.race_edition == nullptr) return "its race_version is of a later release than this one";
  }
  if (name == "finish") {
    double metres = 0;
    if (Fault fault = read_number(name, value, max_finish_metres, metres)) return fault;
    destination.finish_mm = std::llround(metres * 1000);
  }
  return std::nullopt;
}

Fault read_stage(const boost::urls::params_view& options, Destination& destination) {
  const auto number = [&](const char* name) {
    const auto option = options.find(name);
    std::int64_t checkpoint = -1;
    return option != options.end() && boost::conversion::try_lexical_convert((*option).value, checkpoint)
               ? checkpoint
               : -1;
  };
  if (!options.contains("from") && !options.contains("to")) return std::nullopt;
  const std::optional<Goal> stage = stage_between(number("from"), number("to"));
  if (!stage)
    return fmt::format("from and to must be checkpoints from 0 to {}, with to 1 to {} later than from",
                       farthest_checkpoint, most_stage_segments);
  if (destination.racers > 1 && destination.mode == Mode::play)
    return "a stage is driven alone, not in a pack";
  destination.goal = *stage;
  return std::nullopt;
}

Fault settle_laps(Destination& destination) {
  if (destination.mode != Mode::play && destination.mode != Mode::watch) destination.laps = 0;
  if (destination.laps == 0) return std::nullopt;
  if (destination.finish_mm || destination.goal.is_stage() || !destination.runs.empty())
    return "laps of a loop go with no finish, stage or ghost";
  return find_loop_fault(destination.chosen_race_edition(), destination.racers);
}

/// A link in the form that starts with marbles://, and the server whose page it led to, if any.
std::pair<std::string, std::string> in_plain_form(std::string_view link) {
  std::string server;
  if (const auto run = run_at(link))
    return {fmt::format("{}replay?run={}", link_start, run->second), run->first};
  if (const auto room = room_at(link))
    return {fmt::format("{}room?code={}", link_start, room->second), room->first};
  if (link.starts_with(link_start)) {
    link.remove_prefix(link_start.size());
  } else {
    const std::string_view page = link.substr(0, link.find_first_of("?#"));
    if (constexpr std::string_view path = "/play/"; page.ends_with(path))
      server = clean_address(page.substr(0, page.size() - path.size())).value_or("");
    link.remove_prefix(link.find('#') + 1);
  }
  // A fragment means nothing here, and after an empty query Boost.URL 1.81 would read on past the link's end.
  link = link.substr(0, link.find('#'));
  return {fmt::format("{}{}{}", link_start, link.starts_with("seed=") ? "watch?" : "", link), server};
}

/// Keeps a link's runs, room and server only where its mode has a use for them.
void settle_server(const std::string& page_server, Destination& destination) {
  if (destination.mode != Mode::room) destination.room.clear();
  if (destination.mode != Mode::play && destination.mode != Mode::replay) {
    destination.runs.clear();
    destination.run_files.clear();
    if (destination.room.empty()) destination.server.clear();
  }
  // A page that needs no server may as well be on a static host.
  const bool needs_server =
      !destination.room.empty() || destination.runs.size() > destination.run_files.size();
  if (destination.server.empty() && needs_server) destination.server = page_server;
}

Fault read_link(std::string_view link, Destination& destination) {
  if (link.size() > longest_link) return fmt::format("it is longer than {} bytes", longest_link);
  const auto [plain, page_server] = in_plain_form(link);
  // People type spaces and accents as they are. Their own escapes stay as they were.
  constexpr boost::urls::grammar::lut_chars structure = ":/?&=+";
  const std::string encoded = boost::replace_all_copy(
      boost::urls::encode(plain, boost::urls::unreserved_chars + structure), "%25", "%");
  const auto url = boost::urls::parse_uri(encoded);
  if (!url || !is_link(link))
    return "it is not of the form marbles://MODE?OPTIONS, with each % written as %25";
  const auto mode = std::ranges::find(linked_modes, url->host());
  if (mode == linked_modes.end()) return "it must be for draw, play, watch, loop or replay, or for a room";

  destination.mode = static_cast<Mode>(mode - linked_modes.begin());
  DrawTerms terms;
  for (const boost::urls::param& option : url->params()) {
    if (is_draw_term(option.key)) terms[option.key] = option.value;
    if (Fault fault = option.value.empty() ? Fault() : read_option(option.key, option.value, destination))
      return fault;
  }
  if (Fault fault = has_goal(destination.mode) ? read_stage(url->params(), destination) : Fault())
    return fault;
  if (const auto car = proto::look_up_car(destination.edition->rules, destination.car);
      !destination.car.empty() && !car)
    return car.error().detail;
  if (destination.mode == Mode::replay && destination.runs.size() != 1)
    return "a replay needs one run=RUN_ID";
  // Links were shared before races had editions. Those that the game made name their rules.
  if (destination.finish_mm && destination.is_edition_named && destination.race_edition == nullptr)
    destination.race_edition = &race_editions().front();
  settle_server(page_server, destination);
  if (Fault fault = settle_laps(destination)) return fault;
  return read_draw_terms(terms, destination);
}

/// The mode and its options, without a draw, runs or a server.
std::string place_link(const Destination& destination) {
  // Even the newest edition is named, or the link would lead to another track after the next one. A replay's
  // run has its own rules, and a loop needs none.
  const bool names_rules = destination.mode == Mode::play || destination.mode == Mode::watch;
  const bool names_stage = destination.goal.is_stage() && has_goal(destination.mode);
  return proto::link_to(
      linked_modes.at(static_cast<std::size_t>(destination.mode)),
      {{"code", destination.room},
       {"view", destination.is_clean ? "clean" : ""},
       {"seed", destination.mode == Mode::draw || destination.mode == Mode::room ? "" : destination.seed},
       {"from", names_stage ? std::to_string(destination.goal.from) : ""},
       {"to", names_stage ? std::to_string(destination.goal.to) : ""},
       {"car", destination.mode == Mode::play ? destination.car : ""},
       {"rules", names_rules ? destination.edition->id : ""},
       {"race_version",
        destination.finish_mm || destination.laps > 0 ? destination.chosen_race_edition().version : ""},
       {"racers", destination.racers > 0 ? std::to_string(destination.racers) : ""},
       {"laps", destination.laps > 0 ? std::to_string(destination.laps) : ""},
       {"finish",
        destination.finish_mm ? fmt::format("{}", static_cast<double>(*destination.finish_mm) / 1000) : ""}});
}

}  // namespace

std::string link_of(const Destination& destination, std::string_view page) {
  if (static_cast<std::size_t>(destination.mode) >= linked_modes.size()) return "";
  std::string link = place_link(destination);
  const std::string start = page.empty() ? std::string(link_start) : fmt::format("{}#", page);
  if (destination.draw) {
    link = start + with_draw(link, destination.draw->plan);
    return link.size() <= longest_link ? link : "";
  }
  const auto with_server = [server = without_login(destination.server)](const std::string& text) {
    return proto::link_to(text, {{"server", server}});
  };
  for (const std::string& run : destination.runs) {
    if (!proto::is_id(run)) continue;
    const auto file = destination.run_files.find(run);
    const bool is_whole = file != destination.run_files.end();
    const std::string longer =
        proto::link_to(link, {{is_whole || destination.mode == Mode::replay ? "run" : "ghost",
                               is_whole ? proto::to_base64url(file->second) : run}});
    if (start.size() + with_server(longer).size() <= longest_link) {
      link = longer;
    } else if (destination.mode == Mode::replay) {
      return "";
    }
  }
  return start + with_server(link);
}

bool is_link(std::string_view text) {
  if (text.starts_with(link_start) || run_at(text) || room_at(text)) return true;
  if (!is_web_address(text) || text.find('#') == std::string_view::npos) return false;
  text.remove_prefix(text.find('#') + 1);
  return text.starts_with("seed=") ||
         std::ranges::count(linked_modes, text.substr(0, text.find_first_of("/?"))) > 0;
}

tl::expected<Destination, std::string> destination_at(std::string_view link) {
  Destination destination;
  const Fault fault = read_link(link, destination);
  // A fault may quote the link.
  return fault ? tl::unexpected(fmt::format("cannot open the link: {:.240}", proto::printable(*fault)))
               : tl::expected<Destination, std::string>(destination);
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
