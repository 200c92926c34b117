#pragma once

#include <boost/core/noncopyable.hpp>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>

#include "client/cli/film/ffmpeg.h"
#include "client/render/renderer.h"

namespace marbles::client {

/// A video in the making. Its format follows from the file's ending. A failure throws, and a file that was
/// there stays as it was until the new one is whole.
class Film {
 public:
  Film(const std::filesystem::path& file, Size size, std::int32_t frame_rate);

  /// With the sound that goes with it: left and right by turns.
  void add(const Image& frame, std::span<const float> sound);

  void finish();

 private:
  /// A folder beside the file, which goes when the film does.
  struct Workspace : boost::noncopyable {
    explicit Workspace(const std::filesystem::path& beside);
    ~Workspace();

    std::filesystem::path folder;
  };

  [[nodiscard]] std::string draft(const char* stem) const {
    return (workspace_.folder / stem).concat(file_.extension().string());
  }

  std::filesystem::path file_;
  Workspace workspace_;
  std::ofstream sound_;
  Ffmpeg pictures_;
};

}  // namespace marbles::client
