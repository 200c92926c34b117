#pragma once

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <string>

namespace marbles::client {

/// Without this, CLI11 reads 010 as eight.
inline CLI::Validator decimal() {
  return {[](std::string& text) {
            if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos)
              return text + " is not a whole number";
            text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
            return std::string();
          },
          ""};
}

/// CLI11's own range lets "nan" through.
inline CLI::Validator between(double least, double most) {
  return {[=](const std::string& text) {
            double number = 0;
            const bool fits = CLI::detail::lexical_cast(text, number) && least <= number && number <= most;
            return fits ? std::string() : fmt::format("{} is not a number from {} to {}", text, least, most);
          },
          fmt::format("{} to {}", least, most)};
}

}  // namespace marbles::client
