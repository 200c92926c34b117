#include "client/menus/loading_screen.h"

#include <fmt/core.h>

#include "client/game/link.h"
#include "client/library/address.h"
#include "client/play/play_screen.h"
#include "client/play/replay_screen.h"
#include "proto/digest.h"
#include "proto/text.h"

namespace marbles::client {
namespace {

struct Source {
  std::string name;
  std::string kept_file;  ///< If the library has it.
};

std::string download(const std::string& name, const std::string& server, const std::stop_token& stop) {
  if (is_web_address(name)) {
    const auto reply = http_to(name, stop)({});
    if (!reply)
      throw std::runtime_error(fmt::format("cannot fetch {}: {}", without_login(name), reply.error()));
    if (!reply->location.empty())
      throw std::runtime_error(
          fmt::format("{} redirects to {}", without_login(name), proto::printable(reply->location)));
    if (reply->status != 200)
      throw std::runtime_error(fmt::format("{} answers with HTTP {}", without_login(name), reply->status));
    return reply->body;
  }
  if (server.empty())
    throw std::runtime_error(
        fmt::format("run {:.12} is not on this computer, and there is no server to ask", name));
  const auto file = fetch_replay(http_to(server, stop), name);
  if (!file)
    throw std::runtime_error(
        fmt::format("cannot fetch run {:.12}: {}", name, text_in(file.error().answer, "detail")));
  return *file;
}

SharedTape load_tape(const Source& source, const std::string& server, const std::stop_token& stop) {
  const bool is_id = proto::is_id(source.name);
  if (!is_id && !is_web_address(source.name)) return read_tape(source.name);
  const std::string name = is_id ? fmt::format("run {:.12}", source.name) : without_login(source.name);
  SharedTape tape =
      tape_from(source.kept_file.empty() ? download(source.name, server, stop) : source.kept_file, name);
  if (is_id && tape->result().id != source.name)
    throw std::runtime_error(name + ": the server sent another run");
  return tape;
}

}  // namespace

LoadingScreen::LoadingScreen(Game& game, Place wanted)
    : MenuScreen(game, game.completed(wanted), "loading"), wanted_(std::move(wanted)) {
  const auto is_elsewhere = [&](const std::string& run) {
    return proto::is_id(run) && game.keeper.file_of(run).empty();
  };
  // A link has no login, so the player's own server is known without it.
  if (without_login(wanted_.server) == without_login(settings().server) && !wanted_.trusts_server)
    wanted_.server.clear();
  asking_ =
      !wanted_.server.empty() && !wanted_.trusts_server && std::ranges::any_of(wanted_.runs, is_elsewhere);
  if (!asking_) start(true);
}

void LoadingScreen::start(bool may_contact) {
  asking_ = false;
  std::vector<Source> sources;
  sources.reserve(wanted_.runs.size());
  for (const std::string& run : wanted_.runs) sources.push_back({run, game().keeper.file_of(run)});
  const std::string server = wanted_.server.empty() ? settings().server : wanted_.server;
  coming_ = game().errands.start([sources, server = may_contact ? server : "",
                                  is_replay = wanted_.mode == Mode::replay,
                                  steady = settings().reduced_motion](const std::stop_token& stop) {
    Loaded loaded;
    for (const Source& source : sources) {
      try {
        loaded.tapes.push_back(load_tape(source, server, stop));
      } catch (const std::runtime_error& error) {
        loaded.failures.emplace_back(error.what());
      }
    }
    if (is_replay && !loaded.tapes.empty()) loaded.playback.emplace(loaded.tapes.front(), steady);
    return loaded;
  });
}

void LoadingScreen::advance(std::chrono::nanoseconds /*frame*/) {
  if (coming_.is_done()) arrive(coming_.take());
}

void LoadingScreen::arrive(Loaded loaded) {
  Place place = wanted_;
  if (loaded.tapes.empty() && (place.seed.empty() || place.mode == Mode::replay)) {
    failure_ = loaded.failures.front();
    return;
  }
  for (const SharedTape& tape : loaded.tapes) place.follow(tape->result().category, *tape->edition);
  place = game().completed(place);
  place.runs.clear();
  std::erase_if(loaded.tapes, [&](const SharedTape& tape) {
    const std::optional<std::string> misfit = misfit_of(*tape, *place.edition, place.seed);
    misfit ? loaded.failures.push_back(*misfit) : place.runs.push_back(tape->result().id);
    return misfit.has_value();
  });
  for (const std::string& failure : loaded.failures) game().notices.warn(failure);
  close();
  if (loaded.playback) {
    game().show(place, std::make_shared<ReplayScreen>(game(), place, std::move(*loaded.playback)));
  } else {
    game().show(place, std::make_shared<PlayScreen>(game(), place, std::move(loaded.tapes)));
  }
}

void LoadingScreen::compose(Form& form) {
  constexpr float centre = Form::width / 2;
  const auto heading = [&](const char* text) {
    form.write({text, centre, 190, 32, ink::text, Align::centre});
  };
  const Rect lone{centre - 100, 360, 200, 44};
  if (asking_) {
    heading("Contact another server?");
    form.write({"The link's run is at", centre, 240, 16, ink::quiet, Align::centre});
    form.write({host_of(wanted_.server), centre, 274, 20, ink::gold, Align::centre, Form::width});
    form.write({"It will learn your address. None of your runs goes there.", centre, 310, 16, ink::quiet,
                Align::centre});
    add_button(form, lone.moved(-110, 0), "No", [this] { start(false); });
    add_button(form, lone.moved(110, 0), "Fetch the run", [this] { start(true); });
    return;
  }
  heading(failure_.empty() ? "Loading…" : "That run cannot be opened");
  add_paragraph(form, {failure_, centre, 244, 16, ink::bad, Align::centre, Form::width}, 4);
  add_button(form, lone, failure_.empty() ? "Cancel" : "Back", [this] { close(); });
}

}  // namespace marbles::client
