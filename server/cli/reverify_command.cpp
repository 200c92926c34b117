#include <fmt/core.h>

#include <atomic>
#include <future>

#include "proto/run_file/run_file.h"
#include "server/cli/commands.h"
#include "server/store/database.h"
#include "server/store/runs.h"

namespace marbles::server {
namespace {

struct Case {
  StoredRun run;
  std::string file;
  std::string fault = {};
};

/// In batches, because one long snapshot would make a serving SQLite's log grow for hours.
std::vector<Case> cases_after(Connection& store, std::int64_t number) {
  constexpr std::int64_t batch = 256;
  std::vector<Case> cases;
  for (StoredRun& run :
       select_runs(store, "WHERE runs.number > $1 ORDER BY runs.number LIMIT $2", {number, batch})) {
    const std::optional<Row> file = store.first("SELECT bytes FROM files WHERE run = $1", {run.number});
    cases.push_back({std::move(run), file ? std::get<Blob>(file->at(0)).bytes : ""});
  }
  return cases;
}

std::string fault_of(const Case& item) {
  const proto::Checked<proto::Result> result = proto::verify_run(item.file);
  if (!result) return proto::refusal_text(result.error());
  return *result == item.run.result ? "" : "its file verifies, but to another result than the stored one";
}

void find_faults(std::vector<Case>& cases, std::size_t threads) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(threads);
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t index = next++; index < cases.size(); index = next++)
        cases[index].fault = fault_of(cases[index]);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace

int reverify_command(const Options& options) {
  if (const std::optional<std::string> drift = find_rules_drift()) throw std::runtime_error(*drift);
  Database database(options.database, Opening::existing);
  std::size_t checked = 0;
  std::size_t failed = 0;
  for (std::int64_t last = 0;;) {
    std::vector<Case> cases = database.read([&](Connection& store) { return cases_after(store, last); });
    if (cases.empty()) break;
    find_faults(cases, options.transport.run_threads);
    for (const Case& item : cases) {
      if (item.fault.empty()) continue;
      fmt::print("{}: {}\n", item.run.result.id, item.fault);
      ++failed;
    }
    checked += cases.size();
    last = cases.back().run.number;
  }
  fmt::print("runs checked: {}, failed: {}\n", checked, failed);
  return failed == 0 ? 0 : exit_failed;
}

}  // namespace marbles::server
