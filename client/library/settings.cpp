#include "client/library/settings.h"

#include <boost/json.hpp>
#include <fmt/format.h>

#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "client/library/files.h"
#include "common/physics/bodies.h"
#include "proto/text.h"

namespace marbles::client {
namespace {

constexpr std::string_view settings_name = "settings.json";

template <typename Visit>
void for_each_setting(Visit visit) {
  visit("name", &Settings::name);
  visit("server", &Settings::server);
  visit("taught", &Settings::taught);
  visit("seed", &Settings::seed);
  visit("seeds", &Settings::seeds);
  visit("car", &Settings::car);
  visit("racers", &Settings::racers);
  visit("race_best", &Settings::race_best);
  visit("race_autopilot", &Settings::race_autopilot);
  visit("quality", &Settings::quality);
  visit("fullscreen", &Settings::fullscreen);
  visit("vsync", &Settings::vsync);
  visit("interface_percent", &Settings::interface_percent);
  visit("reduced_motion", &Settings::reduced_motion);
  visit("muted", &Settings::muted);
  visit("music_percent", &Settings::music_percent);
  visit("effects_percent", &Settings::effects_percent);
  visit("dead_zone_percent", &Settings::dead_zone_percent);
  visit("keys", &Settings::keys);
}

boost::json::object read_fields(const std::filesystem::path& file) {
  constexpr std::size_t most_bytes = 1U << 20U;
  if (!exists(file)) return {};
  boost::json::error_code error;
  const boost::json::value all = boost::json::parse(read_text_file(file, most_bytes), error);
  if (!all.is_object()) throw std::runtime_error(file.string() + " is not a JSON object");
  return all.get_object();
}

/// The file may have been written by hand.
void put_in_order(Settings& settings, const std::filesystem::path& file) {
  const auto clean = [&](std::string_view what, std::string& text, auto cleaner) {
    if (const auto fault = take_cleaned(what, cleaner(text), text))
      throw std::runtime_error(fmt::format("in {}, the {}", file.string(), *fault));
  };
  if (!settings.name.empty()) clean("name", settings.name, proto::clean_text);
  if (!settings.seed.empty()) clean("seed", settings.seed, proto::clean_text);
  for (std::string& seed : settings.seeds) clean("seed", seed, proto::clean_text);
  clean("server", settings.server, clean_address);
  settings.racers = std::clamp<std::int32_t>(settings.racers, 1, max_marbles);
  settings.music_percent = std::clamp(settings.music_percent, 0, 100);
  settings.effects_percent = std::clamp(settings.effects_percent, 0, 100);
  settings.dead_zone_percent = std::clamp(settings.dead_zone_percent, 0, widest_dead_zone_percent);
}

Settings settings_in(const boost::json::object& fields, const std::filesystem::path& file) {
  Settings settings;
  for_each_setting([&]<typename Value>(std::string_view name, Value Settings::* field) {
    if (!fields.contains(name)) return;
    const auto given = boost::json::try_value_to<Value>(fields.at(name));
    if (!given)
      throw std::runtime_error(fmt::format("{} has the wrong kind of value for \"{}\"", file.string(), name));
    settings.*field = *given;
  });
  put_in_order(settings, file);
  return settings;
}

}  // namespace

Settings load_settings(const std::filesystem::path& home) {
  return settings_in(read_fields(home / settings_name), home / settings_name);
}

void save_settings(const std::filesystem::path& home, const Settings& before, const Settings& after) {
  const std::filesystem::path file = home / settings_name;
  boost::json::object fields = read_fields(file);
  settings_in(fields, file);
  for_each_setting([&](std::string_view name, auto field) {
    if (before.*field != after.*field) fields[name] = boost::json::value_from(after.*field);
  });
  std::vector<std::string> lines;
  for (const auto& field : fields)
    lines.push_back(
        fmt::format("  {}: {}", boost::json::serialize(field.key()), boost::json::serialize(field.value())));
  replace_file(file, fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n")));
}

}  // namespace marbles::client
