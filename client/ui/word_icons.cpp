#include "client/ui/word_icons.h"

#include <algorithm>
#include <array>

#include "client/ui/icons.h"

namespace marbles::client {
namespace {

/// Green goes on, blue looks, pink reaches other people, gold ranks, and red cannot be undone. A phrase comes
/// before any shorter one that it starts with.
constexpr auto word_icons = std::to_array<WordIcon>({
    {"Again", icon::again, ink::good},
    {"Draw again", icon::again, ink::good},
    {"Try again", icon::again, ink::good},
    {"Restart", icon::again, ink::good},
    {"Without", icon::ticket, ink::good},
    {"Next car", icon::marble, ink::boost},
    {"Next", icon::next, ink::good},
    {"Play", icon::play, ink::good},
    {"Resume", icon::play, ink::good},
    {"Start anew", icon::bin, ink::bad},
    {"Start", icon::play, ink::good},
    {"Drive", icon::flag, ink::good},
    {"Race", icon::flag, ink::good},
    {"Full run", icon::flag, ink::good},
    {"For distance", icon::flag, ink::good},
    {"Take over", icon::bolt, ink::good},
    {"Practise", icon::target, ink::good},
    {"Stage", icon::stopwatch, ink::good},
    {"This stage", icon::stopwatch, ink::good},
    {"Done", icon::done, ink::good},
    {"New seed", icon::dice, ink::good},
    {"Random", icon::dice, ink::good},
    {"Seed", icon::dice, ink::good},
    {"New", icon::plus, ink::good},
    {"Loop", icon::loop, ink::good},

    {"Watch", icon::eye, ink::boost},
    {"See", icon::eye, ink::boost},
    {"Show", icon::eye, ink::boost},
    {"Hide", icon::eye_off, ink::boost},
    {"Replay", icon::film, ink::boost},
    {"Replays", icon::film, ink::boost},
    {"Film", icon::film, ink::boost},
    {"Camera", icon::camera, ink::boost},
    {"Picture", icon::camera, ink::boost},
    {"Hero", icon::camera, ink::boost},
    {"Leader", icon::camera, ink::boost},
    {"Director", icon::camera, ink::boost},
    {"Your pick", icon::camera, ink::boost},
    {"Find", icon::search, ink::boost},
    {"Inspect", icon::search, ink::boost},
    {"Garage", icon::marble, ink::boost},
    {"Ghost", icon::ghost, ink::boost},

    {"Share", icon::share, ink::pink},
    {"OBS link", icon::link, ink::pink},
    {"Copy a link", icon::link, ink::pink},
    {"Send", icon::send, ink::pink},
    {"Put it", icon::send, ink::pink},
    {"Join", icon::person, ink::pink},
    {"Rooms", icon::people, ink::pink},
    {"Lobby", icon::people, ink::pink},
    {"Who is here", icon::people, ink::pink},
    {"In a pack", icon::people, ink::pink},
    {"Choose a server", icon::globe, ink::pink},
    {"Draw", icon::ticket, ink::pink},
    {"Open a draw", icon::ticket, ink::pink},
    {"Open a race", icon::flag, ink::good},

    {"Tour", icon::trophy, ink::gold},
    {"Daily", icon::calendar, ink::gold},
    {"Boards", icon::podium, ink::gold},
    {"League", icon::podium, ink::gold},
    {"Series", icon::podium, ink::gold},
    {"Round", icon::flag, ink::gold},

    {"Delete", icon::bin, ink::bad},
    {"Clear", icon::bin, ink::bad},
    {"End", icon::stop, ink::bad},
    {"Stop", icon::stop, ink::bad},
    {"Withdraw", icon::undo, ink::bad},
    {"Close the room", icon::lock, ink::bad},
    {"Quit", icon::power, ink::bad},

    {"Back to the checkpoint", icon::undo},
    {"Back", icon::back},
    {"Leave", icon::back},
    {"Menu", icon::home},
    {"Title menu", icon::home},
    {"Close", icon::close},
    {"Cancel", icon::close},
    {"Pause", icon::pause},
    {"More", icon::more},
    {"Less", icon::more},
    {"Full screen", icon::expand},
    {"Window", icon::expand},
    {"Mute", icon::sound},
    {"Unmute", icon::muted},
    {"Settings", icon::sliders},
    {"Options", icon::sliders},
    {"Your key", icon::key},
    {"Key", icon::key},
    {"Keep all private", icon::lock},
    {"Save", icon::save},
    {"Export", icon::save},
    {"CSV", icon::columns},
    {"Columns", icon::columns},
    {"Copy", icon::copy},
    {"Paste", icon::paste},
    {"File", icon::folder},
    {"Open a file", icon::folder},
    {"Load", icon::folder},
    {"Add run files", icon::folder},
    {"Lists", icon::list},
    {"Edit", icon::pencil},
    {"Rename", icon::pencil},
    {"Name", icon::pencil},
    {"Give it", icon::pencil},
    {"Undo", icon::undo},
    {"Reset", icon::undo},
});

}  // namespace

const WordIcon* icon_for(std::string_view text) {
  const auto starts_it = [&](const WordIcon& entry) {
    if (!text.starts_with(entry.words)) return false;
    const std::string_view rest = text.substr(entry.words.size());
    return rest.empty() || rest.front() < 'a' || rest.front() > 'z';
  };
  const std::ptrdiff_t index = std::ranges::find_if(word_icons, starts_it) - word_icons.begin();
  return index < std::ssize(word_icons) ? &word_icons.at(static_cast<std::size_t>(index)) : nullptr;
}

}  // namespace marbles::client
