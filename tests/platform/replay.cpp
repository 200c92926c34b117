// The core alone, for comparing compilers and processors: `marbles-replay SEED CAR < LOG` prints the rules
// id that this build computes and the state hash after a log, given as `marbles inputs` prints it.

#include <algorithm>
#include <iostream>
#include <iterator>
#include <span>
#include <sstream>
#include <string>

#include "common/race/editions.h"
#include "common/race/recording.h"
#include "common/race/rules_id.h"
#include "common/random/hasher.h"

namespace {

marbles::InputLog read_log(std::istream& stream) {
  std::string text(std::istreambuf_iterator<char>(stream), {});
  std::ranges::replace_if(
      text, [](char letter) { return letter == '[' || letter == ']' || letter == ','; }, ' ');
  std::istringstream numbers(text);
  marbles::InputLog log;
  std::size_t ticks = 0;
  for (int steer = 0, throttle = 0, buttons = 0; numbers >> ticks >> steer >> throttle >> buttons;) {
    log.insert(log.end(), ticks,
               {static_cast<std::int8_t>(steer), static_cast<std::int8_t>(throttle),
                static_cast<std::uint8_t>(buttons)});
  }
  return log;
}

}  // namespace

int main(int argc, char** argv) {
  const std::span arguments(argv, static_cast<std::size_t>(argc));
  const marbles::Rules& rules = marbles::newest_edition().rules;
  const marbles::Car* car = arguments.size() == 3 ? marbles::find_car(rules, arguments[2]) : nullptr;
  if (car == nullptr) {
    std::cerr << "usage: marbles-replay SEED CAR < LOG\n";
    return 2;
  }
  marbles::Recording recording(rules, arguments[1], *car);
  recording.play(read_log(std::cin));
  std::cout << marbles::compute_rules_id(rules) << ' ' << marbles::to_hex(recording.run().state_hash())
            << '\n';
  return 0;
}
