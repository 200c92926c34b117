#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "proto/player_key.h"
#include "proto/text.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

/// The name comes last: its width on a terminal cannot be known, and it could shift the other columns.
void print_table(const boost::json::value& board) {
  constexpr std::size_t longest_name = 32;
  const boost::json::array& entries = board.at("entries").as_array();
  fmt::print("Verified board for \"{}\" (rules {}): {} of {} shown\n",
             proto::shown_seed(text_in(board, "seed")), text_in(board, "rules"), entries.size(),
             number_in(board, "total"));
  if (entries.empty()) return;

  constexpr std::string_view row = "{:>4}  {:>12}  {:>7}  {:<6}  {:<6}  {:<8}  {}\n";
  fmt::print(row, "Rank", "Distance", "Time", "Car", "Driver", "Player", "Name");
  for (const boost::json::value& entry : entries) {
    fmt::print(row, number_in(entry, "rank"), metres_text(number_in(entry, "distance_mm")),
               time_text(number_in(entry, "ticks")), text_in(entry, "car"), text_in(entry, "driver"),
               proto::short_player_id(text_in(entry, "player")),
               proto::printable(text_in(entry, "name"), longest_name));
  }
}

}  // namespace

Exit board_command(const Options& options) {
  const Edition& edition = chosen_edition(options);
  const std::string seed = chosen_seed(options);
  const std::string car = options.car ? chosen_car(options, edition.rules).id : "";
  const Verdict board = fetch_board(chosen_server(options), {{edition.id, seed, car, ""}});
  if (board.outcome != Outcome::accepted) complain(describe_problem(board));
  if (options.json) {
    print_json(board.answer);
  } else if (board.outcome == Outcome::accepted) {
    print_table(board.answer);
  }
  return exit_for(board.outcome);
}

}  // namespace marbles::client
