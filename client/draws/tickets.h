#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "client/draws/table.h"

// How many tickets a list gives to a name. Each ticket is a marble.

namespace marbles::client {

/// The number that a text consists of. One that is larger than any field counts as one more than the largest.
std::optional<std::size_t> tickets_in(std::string_view text);

struct TicketHolder {
  std::string_view name;
  std::size_t tickets = 1;
};

/// "Ann*3" and "Ann * 3" give Ann three tickets. Any other text is a name with one.
TicketHolder split_multiplier(std::string_view text);

/// The column under a header such as "Tickets" or "Entries", unless it holds the names. A "Ticket" is more
/// often a serial number.
std::optional<std::size_t> find_tickets_column(const TableRow& header,
                                               std::span<const std::size_t> name_columns);

}  // namespace marbles::client
