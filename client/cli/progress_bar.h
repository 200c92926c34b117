#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <string>
#include <utility>

namespace marbles::client {

/// On standard error. A terminal gets a bar that fills, and a log a line for each tenth if it is `logged`.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label, bool logged = false) : label_(std::move(label)), logged_(logged) {}

  /// `share` runs from 0 to 1.
  void show(double share) {
    constexpr std::size_t width = 40;
    const auto percent = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * 100);
    if (percent == shown_ || (!on_terminal_ && (!logged_ || percent / 10 == shown_ / 10))) return;
    shown_ = percent;
    fmt::print(stderr, "{} [{:<{}}] {:>3}%{}", label_, std::string(percent * width / 100, '#'), width,
               percent, on_terminal_ && percent < 100 ? '\r' : '\n');
  }

 private:
  std::string label_;
  bool logged_;
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::size_t shown_ = 0;
};

}  // namespace marbles::client
