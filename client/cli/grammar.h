#pragma once

namespace marbles::client {

/// Runs the command that the arguments name, and returns its exit code.
int run_command_line(int argc, char** argv);

}  // namespace marbles::client
