#include <csignal>
#include <cstdio>
#include <system_error>

#include "client/cli/commands.h"
#include "client/cli/options.h"

namespace marbles::client {
namespace {

int fail(const std::exception& error, Exit exit) {
  (void)std::fprintf(stderr, "marbles: %s\n", error.what());
  return static_cast<int>(exit);
}

}  // namespace
}  // namespace marbles::client

int main(int argc, char** argv) {
  namespace client = marbles::client;
  (void)std::signal(SIGXFSZ, SIG_IGN);  // A file that grows past its limit is then an error like any other.
  try {
    const int exit = client::run_command_line(argc, argv);
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return exit;
  } catch (const client::UsageError& error) {
    return client::fail(error, client::Exit::usage);
  } catch (const std::exception& error) {
    return client::fail(error, client::Exit::failed);
  }
}
