#pragma once

#include <cstdint>
#include <string_view>

namespace marbles::client {

/// What a cell would say of its column if it stood in a table's header.
enum class Heading : std::uint8_t {
  unknown,
  other,   ///< Such as "Email", or "School name".
  person,  ///< Such as "Student", which could also be a value in a column of roles.
  last_name,
  first_name,
  name,
};

/// Whatever its case, accents and punctuation.
Heading heading_of(std::string_view cell);

/// Whether it would head a column that counts each name's tickets.
bool heads_tickets(std::string_view cell);

/// False for a number, a date, an e-mail address, a web address, "N/A" and an empty cell.
bool could_be_name(std::string_view cell);

}  // namespace marbles::client
