#include "client/cli/film/ffmpeg.h"

// Boost 1.86 moved this interface into a folder of its own, and 1.88 took it out of the old one.
#define BOOST_PROCESS_USE_STD_FS
#if __has_include(<boost/process/v1/child.hpp>)
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#endif

#include <csignal>

namespace marbles::client {

struct Ffmpeg::Process {
  boost::process::pipe input;
  boost::process::child child;  ///< It is killed if it is still running when this goes.
};

Ffmpeg::Ffmpeg(const std::vector<std::string>& arguments) : process_(std::make_unique<Process>()) {
  const std::filesystem::path program = boost::process::search_path("ffmpeg");
  if (program.empty()) throw std::runtime_error("films need ffmpeg, which is not installed");
  (void)std::signal(SIGPIPE, SIG_IGN);  // If it stops early, a write fails instead.
  process_->child =
      boost::process::child(program, "-loglevel", "error", "-nostdin", boost::process::args += arguments,
                            boost::process::std_in < process_->input);
}

Ffmpeg::~Ffmpeg() = default;

void Ffmpeg::feed(std::string_view bytes) const {
  try {
    while (!bytes.empty())
      bytes.remove_prefix(
          static_cast<std::size_t>(process_->input.write(bytes.data(), static_cast<int>(bytes.size()))));
  } catch (const boost::process::process_error&) {
    throw std::runtime_error("ffmpeg stopped before the film was done");
  }
}

void Ffmpeg::finish() {
  process_->input.close();
  process_->child.wait();
  if (process_->child.exit_code() != 0) throw std::runtime_error("ffmpeg could not make the film");
}

}  // namespace marbles::client
