#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace marbles::client {

/// One run of ffmpeg, with no shell in between. Its own complaints go to standard error; each function throws
/// if it has failed.
class Ffmpeg {
 public:
  explicit Ffmpeg(std::vector<std::string> arguments);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  Ffmpeg(Ffmpeg&&) = delete;
  Ffmpeg& operator=(Ffmpeg&&) = delete;
  ~Ffmpeg() { wait(); }

  /// To its standard input.
  void feed(std::string_view bytes) const;

  void finish();

 private:
  bool wait();

  pid_t process_ = 0;
  int input_ = -1;
};

}  // namespace marbles::client
