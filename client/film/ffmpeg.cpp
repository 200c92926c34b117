#include "client/film/ffmpeg.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

namespace marbles::client {

Ffmpeg::Ffmpeg(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-loglevel", "error", "-nostdin"});
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  // Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  const int error = posix_spawnp(&process_, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  input_ = ends[1];
  if (error == 0) return;
  close(input_);
  throw std::system_error(error, std::generic_category(), "films need ffmpeg, which cannot be started");
}

void Ffmpeg::feed(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) throw std::runtime_error("ffmpeg stopped before the film was done");
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
  }
}

void Ffmpeg::finish() {
  if (!wait()) throw std::runtime_error("ffmpeg could not make the film");
}

bool Ffmpeg::wait() {
  if (process_ == 0) return true;
  close(input_);
  int status = 0;
  return waitpid(std::exchange(process_, 0), &status, 0) > 0 && status == 0;
}

}  // namespace marbles::client
