#pragma once

#include <CLI/CLI.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

// CLI11 reads an argument in brackets as a list or as an escaped text, and gives "--seed=" the next argument
// for a value. Seeds and file names must arrive as they were typed.

namespace marbles::proto {

/// No real argument can hold it, and CLI11 leaves alone one that ends in it.
inline constexpr char end_mark = '\0';

/// Call it once all options are declared, so that the mark goes before any of their own checks.
inline void drop_end_marks(CLI::App& command) {  // NOLINT(misc-no-recursion): commands nest two deep.
  for (CLI::Option* option : command.get_options()) {
    option->transform(CLI::Validator(
        [](std::string& text) {
          std::erase(text, end_mark);
          return std::string();
        },
        ""));
  }
  for (CLI::App* subcommand : command.get_subcommands({})) drop_end_marks(*subcommand);
}

inline void parse_verbatim(CLI::App& app, std::span<char*> argv) {
  drop_end_marks(app);
  std::vector<std::string> arguments;
  for (std::string argument : argv.subspan(1)) {
    const bool empty_value = argument.starts_with("--") && argument.find('=') == argument.size() - 1;
    if (empty_value) argument.pop_back();
    if (argument.ends_with(']')) argument += end_mark;
    arguments.push_back(argument);
    if (empty_value) arguments.emplace_back();
  }
  std::ranges::reverse(arguments);  // As CLI11 takes them.
  app.parse(std::move(arguments));
}

}  // namespace marbles::proto
