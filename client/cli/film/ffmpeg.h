#pragma once

#include <boost/core/noncopyable.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace marbles::client {

/// One run of ffmpeg, with no shell in between. Its own complaints go to standard error; each function throws
/// if it has failed.
class Ffmpeg : boost::noncopyable {
 public:
  explicit Ffmpeg(const std::vector<std::string>& arguments);
  ~Ffmpeg();

  /// To its standard input.
  void feed(std::string_view bytes) const;

  void finish();

 private:
  struct Process;

  std::unique_ptr<Process> process_;
};

}  // namespace marbles::client
