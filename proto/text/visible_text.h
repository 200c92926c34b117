#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

// Characters that nobody can see. A name loses them. A seed keeps them, since stored runs name their track by
// it, and they are spelled out wherever it is shown.

namespace marbles::proto {

/// As `clean_text`, once the invisible characters are dropped, so a name with nothing visible "is empty". The
/// joiners and selectors that shape a script or an emoji stay.
tl::expected<std::string, std::string> clean_name(std::string_view typed);

/// Text without its invisible characters, and with one plain space wherever it has white space between words.
/// Two names that differ only in ways that cannot be seen give the same. Broken bytes become U+FFFD.
std::string visible_part(std::string_view text);

/// A seed for people to read. An invisible character, an odd space or a second space is spelled out, as in
/// "4<U+00A0>8 15". Any other seed is unchanged.
std::string shown_seed(std::string_view seed);

}  // namespace marbles::proto
