#include "client/draws/tickets.h"

#include <algorithm>

#include "client/draws/headings.h"
#include "common/physics/bodies.h"

namespace marbles::client {

std::optional<std::size_t> tickets_in(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first == std::string_view::npos) return std::nullopt;
  std::size_t tickets = 0;
  for (const char digit : text.substr(first, text.find_last_not_of(' ') + 1 - first)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    tickets = std::min(10 * tickets + static_cast<std::size_t>(digit - '0'), max_marbles + 1);
  }
  return tickets;
}

TicketHolder split_multiplier(std::string_view text) {
  // Keyboards for Chinese and Japanese type the second.
  for (const std::string_view star : {"*", "＊"}) {
    const std::size_t at = text.rfind(star);
    if (at == 0 || at == std::string_view::npos) continue;
    if (const std::optional<std::size_t> tickets = tickets_in(text.substr(at + star.size())))
      return {text.substr(0, at), *tickets};
  }
  return {text};
}

std::optional<std::size_t> find_tickets_column(const TableRow& header,
                                               std::span<const std::size_t> name_columns) {
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (heads_tickets(header.cells[column]) && std::ranges::count(name_columns, column) == 0) return column;
  }
  return std::nullopt;
}

}  // namespace marbles::client
