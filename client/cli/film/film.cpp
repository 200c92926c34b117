#include "client/cli/film/film.h"

#include <fmt/core.h>

#include <cstdlib>

#include "client/audio/synth.h"
#include "client/library/files.h"

namespace marbles::client {

Film::Workspace::Workspace(const std::filesystem::path& beside) {
  std::string name =
      (is_stream(beside) ? std::filesystem::temp_directory_path() : link_target(beside).parent_path()) /
      ".marbles-film-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot write " + beside.string());
  folder = name;
}

Film::Workspace::~Workspace() {
  std::error_code ignored;
  remove_all(folder, ignored);
}

// Paths are absolute, so that ffmpeg takes none for an option or an address. The sound is added in a second
// step, as two pipes into one ffmpeg can each end up waiting for the other.
Film::Film(const std::filesystem::path& file, Size size, std::int32_t frame_rate)
    : file_(absolute(file)),
      workspace_(file_),
      sound_(workspace_.folder / "sound", std::ios::binary),
      pictures_({"-f", "rawvideo", "-pix_fmt", "rgb24", "-s", fmt::format("{}x{}", size.width, size.height),
                 "-r", std::to_string(frame_rate), "-i", "-", "-vf",
                 "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-colorspace", "bt709",
                 "-pix_fmt", "yuv420p", "-crf", "18", draft("pictures")}) {}

void Film::add(const Image& frame, std::span<const float> sound) {
  pictures_.feed(frame.rgb);
  sound_.write(reinterpret_cast<const char*>(sound.data()), static_cast<std::streamsize>(sound.size_bytes()));
}

void Film::finish() {
  pictures_.finish();
  if (!sound_.flush()) throw std::runtime_error("cannot write the sound of " + file_.string());
  Ffmpeg({"-i", draft("pictures"), "-f", "f32le", "-ar", std::to_string(sample_rate), "-ac", "2", "-i",
          workspace_.folder / "sound", "-c:v", "copy", draft("whole")})
      .finish();
  std::filesystem::remove(draft("pictures"));  // Makes room for the copy.
  write_copy(file_, draft("whole"));
}

}  // namespace marbles::client
