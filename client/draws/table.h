#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace marbles::client {

struct TableRow {
  std::int32_t line = 0;           ///< On which it starts, from 1.
  std::vector<std::string> cells;  ///< One with nothing visible in it is empty.

  /// Empty past the end of the row.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }
  [[nodiscard]] std::size_t filled_cells() const;
};

struct Table {
  std::vector<TableRow> rows;        ///< Without the empty ones.
  std::int32_t open_quote_line = 0;  ///< If not zero, a stray quote there has swallowed the lines after it.
};

/// The first rows of a text, each a line as it stands. Any of LF, CRLF and CR ends a line.
std::vector<TableRow> lines_of(std::string_view text, std::size_t most_rows);

/// The first rows of CSV whose cells are parted by `delimiter`.
Table table_of(std::string_view text, char delimiter, std::size_t most_rows);

}  // namespace marbles::client
