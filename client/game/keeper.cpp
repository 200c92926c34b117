#include "client/game/keeper.h"

#include <fmt/core.h>

#include "client/library/files.h"
#include "client/library/key_file.h"

namespace marbles::client {
namespace {

constexpr std::string_view unsaved_folder = "unsaved";

}  // namespace

Keeper::Keeper(std::optional<std::filesystem::path> home, Notices& notices)
    : home_(std::move(home)), notices_(&notices) {
  if (!home_) return;
  const std::filesystem::path folder = *home_;
  is_guest_ = !notices.attempt([&] { key_ = load_key(folder); });
  notices.attempt([&] {
    Library library(folder);
    library.check();
    library_.emplace(std::move(library));
  });
  notices.attempt([&] { gather_unsaved(folder / unsaved_folder); });
  if (library_) save();
}

void Keeper::gather_unsaved(const std::filesystem::path& folder) {
  if (!exists(folder)) return;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    const std::string bytes = read_file(file, proto::max_file_bytes);
    if (const proto::Checked<proto::Result> result = proto::verify_run(bytes))
      unsaved_.push_back({{*result, bytes}, file});
  }
}

void Keeper::send_to(const std::string& server_url, Errands& errands) {
  if (server_url == server_url_) return;
  server_url_ = server_url;
  revision_ = revision() + 1;
  if (courier_) errands.start([old = std::move(courier_)](const std::stop_token&) mutable { old.reset(); });
  courier_ =
      home_ && library_ && !server_url.empty() ? std::make_unique<Courier>(*home_, server_url) : nullptr;
}

proto::Result Keeper::keep(const Recording& recording, const proto::Category& category,
                           const std::string& name, proto::Pacing pacing) {
  const proto::RunFile run =
      proto::sign_run(recording, category, name.empty() ? default_name(key_) : name, key_, pacing);
  unsaved_.push_back({run, {}, server_url_});
  save();
  return run.result;
}

bool Keeper::save() {
  if (unsaved_.empty()) return true;
  std::vector<Unsaved> left;
  for (Unsaved& unsaved : unsaved_) {
    if (!shelve(unsaved)) left.push_back(std::move(unsaved));
  }
  unsaved_ = std::move(left);
  ++revision_;
  if (courier_) courier_->wake();
  return std::ranges::none_of(unsaved_, [](const Unsaved& unsaved) { return unsaved.file.empty(); });
}

bool Keeper::shelve(Unsaved& unsaved) {
  const proto::RunFile& run = unsaved.run;
  std::string cause = "the library is not open";
  try {
    if (library_) {
      if (!is_guest_ && run.result.player == key_.player_id()) {
        library_->add(run, unsaved.server_url);
      } else {
        library_->add_import(run);
      }
      std::error_code harmless;  // A file that stays is only offered again.
      std::filesystem::remove(unsaved.file, harmless);
      return true;
    }
  } catch (const SQLite::Exception& error) {
    cause = fmt::format("library.db: {}", error.what());
  }
  if (!unsaved.file.empty()) return false;
  try {
    if (!home_) throw std::runtime_error("there is no data folder");
    const std::filesystem::path file = *home_ / unsaved_folder / (run.result.id + ".mrun");
    create_directories(file.parent_path());
    create_private_file(file, run.bytes);
    unsaved.file = file;
    notices_->warn(fmt::format("The run waits in {}, because {}", file.parent_path().string(), cause));
  } catch (const std::runtime_error&) {
    notices_->warn(fmt::format(
        "A run could not be saved ({}). It is tried again after each run, until you quit", cause));
  }
  return false;
}

template <typename Read>
auto Keeper::read(Read reading) -> decltype(reading(std::declval<Library&>())) {
  try {
    if (library_) return reading(*library_);
  } catch (const SQLite::Exception& error) {
    notices_->warn(fmt::format("library.db cannot be read: {}", error.what()));
  }
  return {};
}

void Keeper::change(const std::function<void(Library&)>& write) {
  try {
    if (library_) write(*library_);
  } catch (const SQLite::Exception& error) {
    notices_->warn(fmt::format("library.db cannot be changed: {}", error.what()));
  }
  ++revision_;
  if (courier_) courier_->wake();
}

std::vector<std::string> Keeper::undecided_seeds() {
  if (!courier_) return {};
  return read([&](Library& library) { return ServerRecord(library, server_url_).undecided_seeds(); });
}

void Keeper::decide(const std::vector<std::string>& seeds, Wish wish) {
  change([&](Library& library) { ServerRecord(library, server_url_).wish_for_seeds(seeds, wish); });
}

void Keeper::decide(const proto::Result& run, Wish wish) {
  change([&](Library& library) { ServerRecord(library, server_url_).wish({run.id, run.player}, wish); });
}

void Keeper::remove(const std::string& run_id) {
  std::erase_if(unsaved_, [&](const Unsaved& unsaved) {
    return unsaved.run.result.id == run_id &&
           notices_->attempt([&] { std::filesystem::remove(unsaved.file); });
  });
  change([&](Library& library) { library.remove(run_id); });
}

std::optional<proto::Result> Keeper::best(const proto::Category& category) {
  std::optional<proto::Result> best =
      read([&](Library& library) { return library.best(category, key_.player_id()); });
  for (const Unsaved& unsaved : unsaved_) {
    const proto::Result& result = unsaved.run.result;
    if (result.category == category && (!best || result.distance_mm > best->distance_mm) &&
        !proto::pacing_of(unsaved.run.bytes).is_practice())
      best = result;
  }
  return best;
}

std::vector<KeptRun> Keeper::runs(const RunFilter& filter) {
  std::vector<KeptRun> runs;
  std::int64_t to_skip = filter.offset;
  for (auto unsaved = unsaved_.rbegin(); unsaved != unsaved_.rend() && std::ssize(runs) != filter.limit;
       ++unsaved) {
    const proto::Result& result = unsaved->run.result;
    const bool passes = result.id.starts_with(filter.id_start) &&
                        (filter.seed.empty() || filter.seed == result.category.seed);
    if (passes && to_skip-- <= 0)
      runs.push_back({{result},
                      {Status::Kind::local,
                       unsaved->file.empty() ? "it could not be saved" : "it is in the folder \"unsaved\""}});
  }
  const RunFilter rest{filter.id_start, filter.seed, filter.limit - std::ssize(runs),
                       std::max<std::int64_t>(to_skip, 0)};
  for (const LibraryEntry& entry : read([&](Library& library) { return library.runs(rest, recipient()); }))
    runs.push_back(
        {entry, status_of(entry, recipient(), courier_ ? courier_->news_of(entry.result.id) : std::nullopt)});
  return runs;
}

std::string Keeper::file_of(const std::string& run_id) {
  for (const Unsaved& unsaved : unsaved_) {
    if (unsaved.run.result.id == run_id) return unsaved.run.bytes;
  }
  return read([&](Library& library) { return library.file_of(run_id); });
}

}  // namespace marbles::client
