#include <fmt/core.h>

#include "client/app/link.h"
#include "client/app/menu_screen.h"
#include "client/library/address.h"
#include "client/library/files.h"
#include "client/screens/play/play_screen.h"
#include "client/screens/replay_screen.h"
#include "client/screens/router.h"
#include "client/session/playback.h"
#include "proto/run_file/digest.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

struct Source {
  std::string name;
  std::string kept_file;  ///< If the library has it.
};

struct Loaded {
  std::vector<SharedRun> verified_runs;
  std::vector<std::string> failures;
  std::optional<Playback> playback;
};

Task<std::string> download(Host& host, std::string name, std::string server) {
  if (is_web_address(name)) {
    Task asking = host.fetch(name, {});
    const HttpResult reply = co_await asking;
    const std::string shown = without_login(name);
    if (!reply) throw std::runtime_error(fmt::format("cannot fetch {}: {}", shown, reply.error()));
    if (!reply->location.empty())
      throw std::runtime_error(fmt::format("{} redirects to {}", shown, proto::printable(reply->location)));
    if (reply->status != 200)
      throw std::runtime_error(fmt::format("{} answers with HTTP {}", shown, reply->status));
    co_return reply->body;
  }
  if (server.empty())
    throw std::runtime_error(
        fmt::format("run {:.12} is not on this computer, and there is no server to ask", name));
  Task asking = fetch_replay(http_to(host, server), name);
  const ApiResult<std::string> file = co_await asking;
  if (!file) throw std::runtime_error(fmt::format("cannot fetch run {:.12}: {}", name, file.error().detail));
  co_return *file;
}

Task<SharedRun> load_run(Host& host, Source source, std::string server) {
  const bool is_id = proto::is_id(source.name);
  if (source.kept_file.empty()) {
    Task<std::string> getting;
    if (is_id || is_web_address(source.name)) {
      getting = download(host, source.name, server);
    } else {
      getting = host.storage().run([file = source.name] { return read_file(file, proto::max_file_bytes); });
    }
    source.kept_file = co_await getting;
  }
  const std::string name = is_id ? fmt::format("run {:.12}", source.name) : without_login(source.name);
  Task verifying = host.jobs().run([name, file = source.kept_file] { return verified_run_from(file, name); });
  const SharedRun verified = co_await verifying;
  if (is_id && verified->result().id != source.name)
    throw std::runtime_error(name + ": the server sent another run");
  co_return verified;
}

Task<Loaded> load_all(App& app, std::vector<Source> sources, std::string server, bool is_replay) {
  Loaded loaded;
  for (const Source& source : sources) {
    Task loading = load_run(app.host, source, server);
    try {
      const SharedRun verified = co_await loading;
      loaded.verified_runs.push_back(verified);
    } catch (const std::runtime_error& error) {
      loaded.failures.emplace_back(error.what());
    }
  }
  if (!is_replay || loaded.verified_runs.empty()) co_return loaded;
  // Played through once, it can seek anywhere within a frame.
  Task playing =
      app.host.jobs().run([verified = loaded.verified_runs.front(), steady = app.settings().reduced_motion] {
        Playback playback(verified, steady);
        playback.seek(max_run_ticks);
        playback.seek(0);
        return playback;
      });
  loaded.playback = co_await playing;
  co_return loaded;
}

/// Fetches and verifies a destination's ghosts or its replay, and then makes way for it. It asks before it
/// contacts a server that is not the player's own.
class LoadingScreen : public MenuScreen {
 public:
  LoadingScreen(App& app, Destination wanted)
      : MenuScreen(app, app.completed(wanted), "loading"), wanted_(std::move(wanted)) {
    // A link has no login, so the player's own server is known without it.
    if (without_login(wanted_.server) == without_login(settings().server) && !wanted_.trusts_server)
      wanted_.server.clear();
    looking_ = look_in_library();
  }

  [[nodiscard]] std::string title() const override {
    return MenuScreen::title() + (asking_ ? " - contact another server?" : "");
  }

 private:
  void update(std::chrono::nanoseconds /*frame*/) override {
    if (looking_.is_done()) app().notices.attempt([&] { looking_.take(); });
    if (coming_.is_done()) arrive(coming_.take());
  }

  void compose(Form& form) override {
    const float centre = form.width / 2;
    const auto heading = [&](const char* text) {
      form.write({text, centre, 190, 32, ink::text, Align::centre});
    };
    const Rect lone{centre - 100, 360, 200, 44};
    if (asking_) {
      heading("Contact another server?");
      form.write({"The link's run is at", centre, 240, 16, ink::quiet, Align::centre});
      form.write({host_of(wanted_.server), centre, 274, 20, ink::gold, Align::centre, form.width});
      form.write({"It will learn your address. None of your runs goes there.", centre, 310, 16, ink::quiet,
                  Align::centre});
      add_button(form, lone.moved(-110, 0), "No", [this] { start(false); });
      add_button(form, lone.moved(110, 0), "Fetch the run", [this] { start(true); });
      return;
    }
    heading(failure_.empty() ? "Loading…" : "That run cannot be opened");
    add_paragraph(form, {failure_, centre, 244, 16, ink::bad, Align::centre, form.width}, 4);
    add_button(form, lone, failure_.empty() ? "Cancel" : "Back", [this] { close(); });
  }

  Task<> look_in_library() {
    bool is_any_elsewhere = false;
    for (const std::string& run : wanted_.runs) {
      Task reading = app().runs.file_of(run);
      const std::string file = co_await reading;
      sources_.push_back({run, file});
      is_any_elsewhere = is_any_elsewhere || (proto::is_id(run) && file.empty());
    }
    asking_ = is_any_elsewhere && !wanted_.server.empty() && !wanted_.trusts_server;
    if (!asking_) start(true);
  }

  void start(bool may_contact) {
    asking_ = false;
    const std::string server = wanted_.server.empty() ? settings().server : wanted_.server;
    coming_ = load_all(app(), sources_, may_contact ? server : "", wanted_.mode == Mode::replay);
  }

  void arrive(Loaded loaded) {
    Destination destination = wanted_;
    if (loaded.verified_runs.empty() && (destination.seed.empty() || destination.mode == Mode::replay)) {
      failure_ = loaded.failures.front();
      return;
    }
    for (const SharedRun& verified : loaded.verified_runs)
      destination.follow(verified->result().category, *verified->edition);
    destination = app().completed(destination);
    destination.runs.clear();
    destination.racers = 0;  // Ghosts race a lone run.
    std::erase_if(loaded.verified_runs, [&](const SharedRun& verified) {
      const std::optional<std::string> misfit = misfit_of(*verified, *destination.edition, destination.seed);
      misfit ? loaded.failures.push_back(*misfit) : destination.runs.push_back(verified->result().id);
      return misfit.has_value();
    });
    for (const std::string& failure : loaded.failures) app().notices.warn(failure);
    close();
    if (loaded.playback) {
      app().show(destination,
                 std::make_shared<ReplayScreen>(app(), destination, std::move(*loaded.playback)));
    } else {
      app().show(destination,
                 std::make_shared<PlayScreen>(app(), destination, std::move(loaded.verified_runs)));
    }
  }

  Destination wanted_;
  std::vector<Source> sources_;
  Task<> looking_;
  bool asking_ = false;
  Task<Loaded> coming_;
  std::string failure_;
};

}  // namespace

std::shared_ptr<Screen> loading_screen(App& app, const Destination& destination) {
  return std::make_shared<LoadingScreen>(app, destination);
}

}  // namespace marbles::client
