#pragma once

// Made by packaging/art/make.py.

#include <array>
#include <cstdint>

namespace marbles::client {

/// Each is a character of the game's font, as wide and as tall as the size of its text.
namespace icon {
inline constexpr const char* back = "\uE000";
inline constexpr const char* next = "\uE001";
inline constexpr const char* play = "\uE002";
inline constexpr const char* pause = "\uE003";
inline constexpr const char* stop = "\uE004";
inline constexpr const char* again = "\uE005";
inline constexpr const char* close = "\uE006";
inline constexpr const char* done = "\uE007";
inline constexpr const char* plus = "\uE008";
inline constexpr const char* menu = "\uE009";
inline constexpr const char* more = "\uE00A";
inline constexpr const char* home = "\uE00B";
inline constexpr const char* trophy = "\uE00C";
inline constexpr const char* flag = "\uE00D";
inline constexpr const char* eye = "\uE00E";
inline constexpr const char* eye_off = "\uE00F";
inline constexpr const char* ticket = "\uE010";
inline constexpr const char* people = "\uE011";
inline constexpr const char* person = "\uE012";
inline constexpr const char* calendar = "\uE013";
inline constexpr const char* loop = "\uE014";
inline constexpr const char* film = "\uE015";
inline constexpr const char* camera = "\uE016";
inline constexpr const char* podium = "\uE017";
inline constexpr const char* sliders = "\uE018";
inline constexpr const char* power = "\uE019";
inline constexpr const char* dice = "\uE01A";
inline constexpr const char* share = "\uE01B";
inline constexpr const char* link = "\uE01C";
inline constexpr const char* copy = "\uE01D";
inline constexpr const char* paste = "\uE01E";
inline constexpr const char* save = "\uE01F";
inline constexpr const char* send = "\uE020";
inline constexpr const char* folder = "\uE021";
inline constexpr const char* bin = "\uE022";
inline constexpr const char* pencil = "\uE023";
inline constexpr const char* list = "\uE024";
inline constexpr const char* columns = "\uE025";
inline constexpr const char* undo = "\uE026";
inline constexpr const char* search = "\uE027";
inline constexpr const char* sound = "\uE028";
inline constexpr const char* muted = "\uE029";
inline constexpr const char* ghost = "\uE02A";
inline constexpr const char* marble = "\uE02B";
inline constexpr const char* target = "\uE02C";
inline constexpr const char* key = "\uE02D";
inline constexpr const char* lock = "\uE02E";
inline constexpr const char* bolt = "\uE02F";
inline constexpr const char* stopwatch = "\uE030";
inline constexpr const char* globe = "\uE031";
inline constexpr const char* chat = "\uE032";
inline constexpr const char* swirl = "\uE033";
inline constexpr const char* ribbon = "\uE034";
inline constexpr const char* expand = "\uE035";
}  // namespace icon

struct LogoLayer {
  const char* character;
  std::uint32_t rgb;
};

/// From back to front. All are written at one place.
inline constexpr std::array<LogoLayer, 8> logo_layers{{{"\uE036", 0x0C0A22},
                                                       {"\uE037", 0x8F86E8},
                                                       {"\uE038", 0xFFFFFF},
                                                       {"\uE039", 0xD9730D},
                                                       {"\uE03A", 0xFFC53D},
                                                       {"\uE03B", 0x1657D8},
                                                       {"\uE03C", 0x2F8DFF},
                                                       {"\uE03D", 0xFFFFFF}}};

// The logo's box, as shares of the size of its text.
inline constexpr float logo_width = 5.5F;
inline constexpr float logo_height = 1.85F;

}  // namespace marbles::client
