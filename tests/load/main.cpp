// Makes what the load tests need.
//
//   marbles-load runs FOLDER COUNT TICKS SEEDS   real runs, each by a new player, spread over so many seeds
//   marbles-load hands FOLDER COUNT              whole runs of so many keyboard pilots on one seed, as people
//   marbles-load fill SQLITE_FILE RUNS ENTRIES   made-up runs, with so many entries on the board "crowded"
//   marbles-load bombs FOLDER                    signed runs whose inputs unpack to 8 GB, each named for the
//                                                ticks that it claims

#include <fstream>

#include "server/store/database.h"
#include "server/store/runs.h"
#include "tests/scenarios/made_up_runs.h"
#include "tests/scenarios/reworked_logs.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::scenarios {
namespace {

void write_run(const std::filesystem::path& folder, const Recording& recording,
               const proto::Category& category) {
  std::filesystem::create_directories(folder);
  const proto::RunFile run = proto::sign_run(recording, category, "Load", proto::PlayerKey::generate());
  std::ofstream file(folder / run.result.id, std::ios::binary);
  if (!(file << run.bytes << std::flush)) throw std::runtime_error("cannot write to " + folder.string());
}

void write_hands(const std::filesystem::path& folder, std::int32_t count) {
  const proto::Category category{newest_edition().id, "hands", glass().id, "human"};
  for (std::int32_t number = 0; number < count; ++number)
    write_run(folder, keyboard_run(category.seed, number), category);
}

void write_runs(const std::filesystem::path& folder, std::int32_t count, std::int32_t ticks,
                std::int32_t seeds) {
  for (std::int32_t seed = 0; seed < seeds; ++seed) {
    const proto::Category category{newest_edition().id, seed_number(seed), glass().id, "bot"};
    const Recording recording = autopilot_run(category.seed, ticks);
    for (std::int32_t number = seed; number < count; number += seeds) write_run(folder, recording, category);
  }
}

void write_bombs(const std::filesystem::path& folder) {
  using namespace std::string_literals;
  // A zstd frame that does not say its size and asks for a window of 1 GiB. Each block is 128 KiB of zeros.
  std::string frame = "\x28\xb5\x2f\xfd\x00\xa0"s;
  for (std::int32_t block = 0; block < 64'000; ++block) frame += "\x02\x00\x10\x00"s;
  frame += "\x03\x00\x10\x00"s;
  for (const std::uint32_t ticks : {54'000U, 4'000'000'000U}) {
    // Later fields override earlier ones. The first byte is the tag of `ticks`.
    const std::string run = proto::encode(honest_claim()) + '\x30' + varint(ticks) + bytes_field(8, frame);
    std::ofstream(folder / std::to_string(ticks), std::ios::binary) << proto::seal(run, player('a'));
  }
}

/// The first `entries` are by one player each. Nearly all are people in the default car, which is the hardest
/// case for a filtered board, and their distances pile up in the middle.
void add_made_up(server::Connection& store, std::int32_t number, std::int32_t entries, Rng& rng) {
  constexpr std::int32_t other_seeds = 20'000;
  const bool crowded = number < entries;
  const proto::Category category{
      newest_edition().id, crowded ? "crowded" : seed_number(rng.between(1, other_seeds)),
      rng.chance(95) ? glass().id : rng.pick(rules().cars).id, rng.chance(97) ? "human" : "bot"};
  const std::int32_t player = crowded ? number : rng.between(0, entries);
  std::int64_t distance_mm = 0;
  for (int part = 0; part < 3; ++part) distance_mm += rng.between(0, 700'000);
  server::add_run(store, made_up_result(number, player, category, distance_mm), std::string(600, 'x'),
                  rng.bits());
}

void fill(const std::string& address, std::int32_t runs, std::int32_t entries) {
  constexpr std::int32_t batch = 50'000;
  server::Database database(address, server::Opening::fill);
  Rng rng(1);
  for (std::int32_t first = 0; first < runs; first += batch) {
    database.write([&](server::Connection& store) {
      if (first == 0) store.execute("PRAGMA cache_size = -2000000");
      for (std::int32_t number = first; number < std::min(first + batch, runs); ++number)
        add_made_up(store, number, entries, rng);
    });
  }
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 5 && words[0] == "runs") {
    write_runs(words[1], std::stoi(words[2]), std::stoi(words[3]), std::stoi(words[4]));
  } else if (words.size() == 3 && words[0] == "hands") {
    write_hands(words[1], std::stoi(words[2]));
  } else if (words.size() == 4 && words[0] == "fill") {
    fill(words[1], std::stoi(words[2]), std::stoi(words[3]));
  } else if (words.size() == 2 && words[0] == "bombs") {
    write_bombs(words[1]);
  } else {
    throw std::runtime_error(
        "usage: marbles-load runs FOLDER COUNT TICKS SEEDS | hands FOLDER COUNT | "
        "fill SQLITE_FILE RUNS ENTRIES | bombs FOLDER");
  }
  return 0;
}

}  // namespace
}  // namespace marbles::scenarios

int main(int argc, char** argv) {
  try {
    return marbles::scenarios::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
