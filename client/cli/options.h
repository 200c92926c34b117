#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/scene/overlay.h"

namespace marbles::client {

enum class Exit : std::uint8_t {
  done = 0,
  failed = 1,  ///< Or invalid, or refused.
  usage = 2,
  waiting = 3,  ///< The server gave no verdict, and nothing is lost.
};

/// Of a batch, the worst item counts.
constexpr Exit worse(Exit a, Exit b) { return a == Exit::failed || b == Exit::done ? a : b; }

/// Ends the program with `Exit::usage`. Any other exception ends it with `Exit::failed`.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The command line, as typed. Each command reads the options that it declares.
struct Options {
  bool json = false;
  std::optional<std::string> seed;
  std::optional<std::string> rules;
  std::optional<std::int64_t> from;  ///< A stage's checkpoints. The grammar lets neither come alone.
  std::optional<std::int64_t> to;
  std::optional<std::string> car;
  std::optional<std::string> name;
  std::optional<std::string> server;  ///< Cleaned. Empty text stands for none.
  std::optional<std::string> link;
  std::vector<std::string> ghosts;
  std::vector<std::string> run_ids;
  std::vector<std::string> files;
  std::optional<std::string> inputs;
  bool stdio = false;
  std::optional<std::string> room;  ///< Its link or its address.
  std::optional<std::string> replay;
  std::optional<std::string> output;
  std::optional<std::size_t> racers;
  std::optional<std::string> names;
  std::vector<std::string> columns;  ///< Of a table of names: each a header, or a number from 1.
  std::optional<std::string> encoding;
  std::optional<std::string> tickets;  ///< A column as those are, or "none".
  std::size_t winners = 1;
  bool last_wins = false;
  std::size_t teams = 0;
  bool clean = false;
  std::optional<std::string> race_version;
  std::optional<std::string> results;
  std::optional<double> finish_metres;
  std::optional<double> seconds;
  std::int32_t threads = 0;  ///< Zero for one for each core.
  bool scalar = false;
  std::uint32_t pilot = 0;
  std::int32_t segments = 20;
  bool loop = false;
  std::optional<std::int32_t> laps;
  std::optional<std::string> camera;
  std::optional<std::string> quality;
  bool reduced_motion = false;
  bool no_hud = false;
  std::int32_t frame_rate = 60;
  std::uint32_t kit_page = 0;  ///< From 1; zero for none.
  std::int32_t coverage = 0;   ///< Seeds.
  double at_seconds = 0;
  Size size{1280, 720};
};

}  // namespace marbles::client
