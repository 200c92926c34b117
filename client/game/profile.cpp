#include "client/game/profile.h"

#include <algorithm>

namespace marbles::client {

Profile::Profile(const std::function<std::filesystem::path()>& find_home, Notices& notices)
    : notices_(&notices) {
  was_read_ = notices.attempt([&] { settings_ = load_settings(home_.emplace(find_home())); });
  forget_changes();
}

std::filesystem::path Profile::required_home() const {
  if (!home_) throw std::runtime_error("there is no data folder to write to");
  return *home_;
}

void Profile::save(bool retry) {
  if (!was_read_ || settings_ == saved_ || (settings_ == tried_ && !retry)) return;
  tried_ = settings_;
  if (notices_->attempt([&] { save_settings(required_home(), saved_, settings_); })) saved_ = settings_;
}

void Profile::visit(const std::string& seed) {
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
