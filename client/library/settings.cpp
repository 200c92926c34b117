#include "client/library/settings.h"

#include <boost/json.hpp>
#include <fmt/core.h>

#include "client/library/files.h"

namespace marbles::client {
namespace {

constexpr std::string_view settings_name = "settings.json";

boost::json::object read_fields(const std::filesystem::path& file) {
  constexpr std::size_t most_bytes = 1U << 20U;
  if (!exists(file)) return {};
  boost::json::error_code error;
  const boost::json::value all = boost::json::parse(read_text_file(file, most_bytes), error);
  if (!all.is_object()) throw std::runtime_error(file.string() + " is not a JSON object");
  return all.get_object();
}

}  // namespace

Settings load_settings(const std::filesystem::path& home) {
  const boost::json::object fields = read_fields(home / settings_name);
  Settings settings;
  const auto read = [&]<typename Value>(std::string_view name, Value& value) {
    if (!fields.contains(name)) return;
    const auto given = boost::json::try_value_to<Value>(fields.at(name));
    if (!given)
      throw std::runtime_error(
          fmt::format("{} has the wrong kind of value for \"{}\"", (home / settings_name).string(), name));
    value = *given;
  };
  read("quality", settings.quality);
  read("reduced_motion", settings.reduced_motion);
  read("muted", settings.muted);
  return settings;
}

void save_settings(const std::filesystem::path& home, const Settings& settings) {
  load_settings(home);
  boost::json::object fields = read_fields(home / settings_name);
  fields["quality"] = settings.quality;
  fields["reduced_motion"] = settings.reduced_motion;
  fields["muted"] = settings.muted;
  const std::filesystem::path draft = home / "settings.new";
  write_file(draft, boost::json::serialize(fields) + '\n');
  rename(draft, home / settings_name);
}

}  // namespace marbles::client
