#pragma once

#include <filesystem>
#include <string>

namespace marbles::client {

struct Settings {
  std::string quality;  ///< A preset's name. Empty until one has been chosen for the machine.
  bool reduced_motion = false;
  bool muted = false;
};

/// From settings.json, if there is one. Throws if it cannot be understood.
Settings load_settings(const std::filesystem::path& home);

/// Whatever else the file holds is kept. Throws, and leaves it alone, if it cannot be understood.
void save_settings(const std::filesystem::path& home, const Settings& settings);

}  // namespace marbles::client
