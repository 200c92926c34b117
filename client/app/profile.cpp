#include "client/app/profile.h"

#include <algorithm>

namespace marbles::client {

Task<SavedState> load_saved_state(Host& host) {
  return host.storage().run([&host] {
    SavedState saved;
    try {
      saved.settings = load_settings(saved.home.emplace(host.data_folder()));
    } catch (const std::runtime_error& error) {
      saved.trouble = error.what();
    }
    saved.runs = std::make_shared<RunFolder>(saved.home);
    return saved;
  });
}

Profile::Profile(Host& host, const SavedState& saved, Notices& notices)
    : host_(&host),
      notices_(&notices),
      home_(saved.home),
      settings_(saved.settings.value_or(Settings{})),
      was_read_(saved.settings) {
  if (!was_read_) notices.warn(saved.trouble);
  forget_changes();
}

void Profile::save() {
  if (!writing_.is_running() && settings_ != tried_) writing_ = write();
}

Task<> Profile::finish() {
  if (writing_.is_running()) co_await writing_;
  writing_ = write();
  co_await writing_;
}

Task<> Profile::write() {
  tried_ = settings_;
  if (!was_read_ || settings_ == saved_) co_return;
  Task writing = host_->storage().run([host = host_, before = saved_, after = settings_] {
    save_settings(host->data_folder(), before, after);
  });
  try {
    co_await writing;
    saved_ = tried_;
  } catch (const std::runtime_error& error) {
    notices_->warn(error.what());
  }
}

Task<> Profile::read_identity() {
  const Settings before = saved_;
  Task reading = host_->storage().run([host = host_] { return load_settings(host->data_folder()); });
  const Settings stored = co_await reading;
  for (const auto field : {&Settings::name, &Settings::server}) {
    // What the player has changed here meanwhile is newer still.
    if (settings_.*field == before.*field) settings_.*field = saved_.*field = tried_.*field = stored.*field;
  }
}

void Profile::remember_seed(const std::string& seed) {
  constexpr std::size_t most_remembered = 100;
  std::vector<std::string>& seeds = settings_.seeds;
  if (seed == settings_.seed && std::ranges::count(seeds, seed) > 0) return;
  settings_.seed = seed;
  std::erase(seeds, seed);
  seeds.push_back(seed);
  if (seeds.size() > most_remembered) seeds.erase(seeds.begin());
}

std::string Profile::visited(std::int32_t step) const {
  const std::vector<std::string>& seeds = settings_.seeds;
  if (seeds.empty()) return settings_.seed;
  const std::ptrdiff_t place = std::ranges::find(seeds, settings_.seed) - seeds.begin();
  return *(seeds.begin() + std::clamp<std::ptrdiff_t>(place + step, 0, std::ssize(seeds) - 1));
}

}  // namespace marbles::client
