#include "client/menus/questions.h"

#include "client/game/link.h"
#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "client/library/key_file.h"
#include "client/menus/text_screen.h"
#include "client/watch/made_up_names.h"
#include "proto/text.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

void ask(Game& game, Question question) {
  game.show_dialog(std::make_shared<TextScreen>(game, std::move(question)));
}

}  // namespace

void ask_for_name(Game& game) {
  std::string& name = game.settings().name;
  // So that it is asked for only once, whatever the answer.
  if (name.empty()) name = default_name(game.keeper.key());
  ask(game, {"name", "What is your name?", "It goes on your runs, and on any board that you send them to.",
             name, [&name](const std::string& typed) {
               return take_cleaned("The name", proto::clean_name(typed), name);
             }});
}

void ask_for_server(Game& game) {
  std::string& server = game.settings().server;
  ask(game, {"server", "Which server?",
             "Such as https://example.org. Your new bests are public there. Blank stays offline.",
             without_login(server), [&server](const std::string& typed) -> std::optional<std::string> {
               if (typed == without_login(server))
                 return std::nullopt;  // It keeps the login that was not shown.
               return take_cleaned("The server", clean_address(typed), server);
             }});
}

void ask_for_seed(Game& game) {
  ask(game, {"seed", "Any text is a track", "Type or paste a seed or a link. Leave it blank for a surprise.",
             game.here().seed, [&game](const std::string& typed) { return go_to_typed(game, typed); }});
}

std::optional<std::string> go_to_typed(Game& game, const std::string& typed) {
  constexpr std::string_view blanks = " \t\r\n";
  if (const std::size_t start = typed.find_first_not_of(blanks);
      start != std::string::npos && typed.find(link_start) == start) {
    const auto place = place_at(typed.substr(start, typed.find_last_not_of(blanks) + 1 - start));
    if (!place) return place.error();
    game.go(*place);
    return std::nullopt;
  }
  std::string seed;
  if (auto fault =
          take_cleaned("The seed", proto::is_blank(typed) ? random_seed() : proto::clean_text(typed), seed))
    return fault;
  game.go({Mode::title, seed});
  return std::nullopt;
}

}  // namespace marbles::client
