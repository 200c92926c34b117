#include "client/draws/made_up_names.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <iterator>
#include <random>
#include <sstream>
#include <string_view>
#include <system_error>

#include "proto/text/text.h"

namespace marbles::client {
namespace {

// A hundred of each.
constexpr const char* adjectives =
    "Amber Arctic Azure Blazing Bold Bouncy Brave Breezy Bright Brisk Bronze Bubbly Candy Cheeky Cherry "
    "Chilly Clever Cloudy Cobalt Copper Coral Cosmic Crafty Crimson Crispy Dapper Daring Dashing Dizzy "
    "Dreamy Dusky Eager Electric Fancy Fearless Fiery Fizzy Fleet Flying Foggy Frosty Fuzzy Gentle Giddy "
    "Ginger Glossy Golden Grand Groovy Happy Hasty Hazel Honey Indigo Ivory Jade Jazzy Jolly Keen Lemon "
    "Lilac Lively Lucky Lunar Mellow Merry Mighty Minty Misty Neon Nifty Nimble Noble Olive Peppy Plucky "
    "Polar Proud Quick Quiet Rapid Rocky Rosy Royal Ruby Rusty Sandy Scarlet Silver Sleepy Snappy Solar "
    "Speedy Stormy Sunny Swift Tiny Velvet Wild Zesty ";
constexpr const char* nouns =
    "Acorn Agate Arrow Badger Beacon Bean Beetle Berry Biscuit Bolt Bramble Bubble Button Cactus Canyon "
    "Cinder Clover Comet Conker Cookie Cricket Crumb Cyclone Dart Dingo Dodo Dolphin Dragon Dumpling "
    "Eagle Echo Falcon Fern Ferret Finch Firefly Fox Galaxy Gecko Geyser Glacier Gumball Hare Heron "
    "Hornet Jaguar Jelly Kestrel Kiwi Koala Lantern Lemur Llama Lynx Magpie Mango Meteor Moon Moth Muffin "
    "Nebula Newt Noodle Nugget Ocelot Onyx Opal Orbit Otter Owl Panda Peach Pearl Pebble Penguin Pepper "
    "Pickle Planet Plum Puffin Quartz Rabbit Raven Robin Rocket Saturn Sparrow Sprout Thistle Thunder "
    "Tiger Toffee Tornado Truffle Turtle Waffle Walrus Wombat Yeti Zebra ";

std::vector<std::string> shuffled_words(const char* list, Rng rng) {
  std::istringstream stream(list);
  std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  rng.shuffle(words);
  return words;
}

}  // namespace

std::vector<Entrant> made_up_names(std::string_view seed, std::size_t count) {
  const std::vector<std::string> first = shuffled_words(adjectives, Family(seed).rng("adjectives"));
  const std::vector<std::string> second = shuffled_words(nouns, Family(seed).rng("nouns"));
  std::vector<Entrant> entrants;
  entrants.reserve(count);
  // Going along the diagonals uses each word once before any is used twice.
  for (std::size_t index = 0; index < count; ++index)
    entrants.push_back(
        {first[index % first.size()] + ' ' + second[(index + index / first.size()) % second.size()]});
  return entrants;
}

std::string random_seed() {
  const std::uint32_t luck = std::random_device()();
  std::string seed = proto::folded(made_up_names(std::to_string(luck), 1).front().name + ' ' +
                                   std::to_string(10 + luck % 90));
  std::ranges::replace(seed, ' ', '-');
  return seed;
}

std::string fresh_seed() {
  // Viewers copy it from a screen, so it has no i, l or o, which look like digits.
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot draw a seed");
  std::string seed;
  for (const unsigned char byte : bytes) {
    if (seed.size() % 5 == 4) seed += '-';
    seed += alphabet[byte % alphabet.size()];
  }
  return seed;
}

}  // namespace marbles::client
