#include "client/app/sharing.h"

#include <fmt/core.h>

#include "client/app/link.h"
#include "client/app/stages.h"
#include "client/library/address.h"
#include "proto/api/lookup.h"
#include "proto/text/stage_text.h"

namespace marbles::client {
namespace {

/// "1,840 m"
std::string whole_metres_text(std::int64_t mm) {
  const std::int64_t metres = mm / 1000;
  return metres < 1000 ? fmt::format("{} m", metres)
                       : fmt::format("{},{:03} m", metres / 1000, metres % 1000);
}

std::string own_server(App& app) { return without_login(app.settings().server); }

/// Whether a link can count on the player's server. A friend cannot reach one that is on this computer, such
/// as that of `./run`, but then neither can they reach a page that it serves.
bool is_server_public(App& app) {
  return !own_server(app).empty() &&
         (!is_loopback(own_server(app)) || own_server(app) == app.host.traits().server);
}

/// `boast` goes before the link.
void pass_on(App& app, const Destination& destination, const std::string& boast) {
  const std::string link = link_for_others(app, destination);
  if (link.empty()) {
    app.notices.tell(destination.draw
                         ? "This list is too long for a link, so save the results and pass their file on"
                         : "This run is too long for a link, so pass its file on");
    return;
  }
  pass_link_on(app, link, boast);
}

/// Names the run by its id if a friend can fetch it from the server, and holds it whole if not.
Task<Destination> destination_for(App& app, KeptRun run, Mode mode) {
  const proto::Result& result = run.entry.result;
  Destination destination{.mode = mode,
                          .seed = result.category.seed,
                          .car = result.category.car,
                          .goal = result.category.goal,
                          .runs = {result.id},
                          .server = own_server(app)};
  destination.edition = proto::look_up_edition(result.category.rules).value_or(destination.edition);
  if (run.status.kind != Status::Kind::verified || !is_server_public(app)) {
    Task reading = app.runs.file_of(result.id);
    destination.run_files[result.id] = co_await reading;
  }
  co_return destination;
}

Task<> share_kept(App& app, KeptRun run, Mode mode, bool boasts) {
  Task finding = destination_for(app, run, mode);
  const Destination destination = co_await finding;
  const proto::Result& result = run.entry.result;
  pass_on(app, destination,
          boasts ? fmt::format("Beat my {} on {} in Marbles:",
                               result.category.goal.is_stage() ? proto::ms_text(result.time_ms)
                                                               : whole_metres_text(result.distance_mm),
                               track_name(result.category))
                 : "");
}

}  // namespace

std::string link_for_others(App& app, Destination destination) {
  const HostTraits traits = app.host.traits();
  std::string page = traits.page;
  std::string page_server = traits.server;
  // A server's page can reach no other server's room.
  const bool is_elsewhere = !destination.room.empty() && without_login(destination.server) != own_server(app);
  if (page.empty() && !is_elsewhere && app.runs.server_has_game() && is_server_public(app)) {
    page_server = own_server(app);
    page = page_server + "/play/";
  }
  // A server's own page needs no telling, and the desktop knows it by its path.
  if (destination.server == page_server && destination.run_files.empty()) destination.server.clear();
  return link_of(destination, page);
}

void pass_link_on(App& app, const std::string& link, const std::string& boast) {
  if (app.host.share(boast, link)) return;
  constexpr std::size_t longest_shown = 160;
  const std::string shown = link.size() > longest_shown ? "a link" : link;
  if (app.host.set_clipboard(boast.empty() ? link : boast + ' ' + link)) {
    app.notices.tell("Copied " + (boast.empty() ? shown : "a link that races your run"));
  } else {
    app.notices.tell("The game could not copy " + shown);
  }
}

Task<> share_place(App& app, Destination here) {
  here.is_clean = false;
  if (here.mode == Mode::draw || here.mode == Mode::watch || here.mode == Mode::loop ||
      here.mode == Mode::replay || here.mode == Mode::room) {
    pass_on(app, here, "");
    co_return;
  }
  // The ghosts and the server of a friend's link are not the player's to pass on.
  const Destination track{.mode = Mode::play,
                          .seed = here.seed,
                          .car = here.car,
                          .edition = here.edition,
                          .racers = here.racers,
                          .laps = here.laps,
                          .goal = here.goal,
                          .server = own_server(app)};
  Task finding = app.runs.best(track.category());
  const std::optional<proto::Result> best = co_await finding;
  std::optional<KeptRun> run;
  if (best && track.racers <= 1 && track.laps == 0) {
    Task reading = app.runs.find(best->id);
    run = co_await reading;
  }
  if (!run) {
    pass_on(app, track, "");
    co_return;
  }
  Task sharing = share_kept(app, *run, Mode::play, /*boasts=*/false);
  co_await sharing;
}

Task<> share_challenge(App& app, Destination here, std::string run_id) {
  Task reading = app.runs.find(run_id);
  const std::optional<KeptRun> run = co_await reading;
  const bool is_own = run && run->entry.is_own;
  Task sharing =
      run ? share_kept(app, *run, is_own ? Mode::play : Mode::replay, is_own) : share_place(app, here);
  co_await sharing;
}

}  // namespace marbles::client
