#include "client/replay/tape.h"

#include <fmt/core.h>

#include "client/library/files.h"
#include "common/pilot/autopilot.h"
#include "proto/visible_text.h"

namespace marbles::client {

void note_splits(Splits& splits, const Run& run) {
  splits.resize(static_cast<std::size_t>(run.state().checkpoint - first_raced_segment), run.state().tick);
}

SharedTape tape_from(const std::string& bytes, const std::string& source) {
  Tape tape;
  const auto listen = [&](const Run& run, Input input) {
    note_splits(tape.splits, run);
    tape.inputs.push_back(input);
  };
  const proto::Checked<proto::Result> result = proto::verify_run(bytes, {.before_step = listen});
  if (!result) throw std::runtime_error(fmt::format("{}: {}", source, proto::refusal_text(result.error())));
  tape.file = {*result, bytes};
  tape.edition = find_edition(result->category.rules);
  tape.car = find_car(tape.edition->rules, result->category.car);
  return std::make_shared<const Tape>(std::move(tape));
}

SharedTape read_tape(const std::string& file) {
  return tape_from(read_file(file, proto::max_file_bytes), file);
}

std::optional<std::string> misfit_of(const Tape& tape, const Edition& edition, const std::string& seed) {
  const proto::Result& result = tape.result();
  if (result.category.seed != seed)
    return fmt::format(R"({}'s run is on "{}", not on "{}")", result.name,
                       proto::shown_seed(result.category.seed), proto::shown_seed(seed));
  if (tape.edition != &edition)
    return fmt::format("{}'s run is under rules {}, not {}", result.name, tape.edition->id, edition.id);
  return std::nullopt;
}

SharedTape autopilot_tape(const Edition& edition, const std::string& seed, const Car& car) {
  Tape tape{{}, &edition, &car};
  proto::Result& result = tape.file.result;
  result.category = {edition.id, seed, car.id, std::string(proto::bot_driver)};
  result.name = "Autopilot";
  Run run = tape.start();
  while (!run.over()) {
    run.step(tape.inputs.emplace_back(autopilot({}, run)));
    note_splits(tape.splits, run);
  }
  result.ticks = run.state().tick;
  result.distance_mm = run.state().progress.distance_mm;
  return std::make_shared<const Tape>(std::move(tape));
}

}  // namespace marbles::client
