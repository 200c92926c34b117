#include "server/telemetry/log.h"

#include <boost/json/serialize.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>

#include "proto/text/text.h"

namespace marbles::server {
namespace {

spdlog::level::level_enum to_spdlog(Level level) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                              spdlog::level::err};
  return levels.at(static_cast<std::size_t>(level));
}

spdlog::logger& json_logger() {
  static spdlog::logger logger = [] {
    spdlog::logger made("", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern(R"({"time":"%Y-%m-%dT%T.%eZ","level":"%l",%v)", spdlog::pattern_time_type::utc);
    return made;
  }();
  return logger;
}

}  // namespace

void set_log_level(Level least) { json_logger().set_level(to_spdlog(least)); }

bool is_logged(Level level) { return json_logger().should_log(to_spdlog(level)); }

void log(Level level, std::string_view message, const boost::json::object& fields) {
  if (!is_logged(level)) return;
  boost::json::object line{{"message", message}};
  line.insert(fields.begin(), fields.end());
  for (auto& field : line) {
    if (field.value().is_string()) field.value() = proto::printable(field.value().get_string());
  }
  // The pattern has opened the object already.
  json_logger().log(to_spdlog(level), boost::json::serialize(line).substr(1));
}

}  // namespace marbles::server
