#include "client/draws/table.h"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

/// Takes a line off the front of `text`. Files that were joined have a byte order mark where each began.
std::string_view take_line(std::string_view& text) {
  constexpr std::string_view mark = "\uFEFF";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

std::string_view unless_blank(std::string_view cell) { return proto::visible_part(cell).empty() ? "" : cell; }

/// Gathers what libcsv reports.
struct RowCollector {
  std::vector<TableRow> rows;
  std::vector<std::string> cells;
  std::int32_t line = 0;
  std::int32_t breaks_in_row = 0;
  std::int32_t first_tall_row = 0;  ///< The line of the first row that takes more than one.

  static void add_cell(void* bytes, std::size_t size, void* collector) {
    auto& self = *static_cast<RowCollector*>(collector);
    const std::string_view cell(static_cast<const char*>(bytes), size);
    self.breaks_in_row += static_cast<std::int32_t>(std::ranges::count(cell, '\n'));
    self.cells.emplace_back(unless_blank(cell));
  }

  static void end_row(int /*ending*/, void* collector) {
    auto& self = *static_cast<RowCollector*>(collector);
    TableRow row{self.line - self.breaks_in_row, std::exchange(self.cells, {})};
    if (std::exchange(self.breaks_in_row, 0) > 0 && self.first_tall_row == 0) self.first_tall_row = row.line;
    if (row.filled_cells() > 0) self.rows.push_back(std::move(row));
  }
};

/// libcsv counts no lines, so it is fed one at a time. Empty if it refuses the text.
std::optional<RowCollector> collect_rows(std::string_view text, char delimiter, std::size_t most_rows,
                                         unsigned char options) {
  csv_parser parser{};
  csv_init(&parser, options);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  csv_set_blk_size(&parser, text.size() + 1);  // Its buffer otherwise grows by 128 bytes at a time.
  RowCollector collector;
  while (!text.empty() && collector.rows.size() < most_rows) {
    const std::string line = std::string(take_line(text)) + '\n';
    ++collector.line;
    if (csv_parse(&parser, line.data(), line.size(), RowCollector::add_cell, RowCollector::end_row,
                  &collector) != line.size())
      return std::nullopt;
  }
  ++collector.line;  // A row that is still open holds the last line's break too.
  if (csv_fini(&parser, RowCollector::add_cell, RowCollector::end_row, &collector) != 0) return std::nullopt;
  return collector;
}

}  // namespace

std::size_t TableRow::filled_cells() const {
  return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string()));
}

std::vector<TableRow> lines_of(std::string_view text, std::size_t most_rows) {
  std::vector<TableRow> rows;
  for (std::int32_t number = 1; !text.empty() && rows.size() < most_rows; ++number) {
    if (const std::string_view line = unless_blank(take_line(text)); !line.empty())
      rows.push_back({number, {std::string(line)}});
  }
  return rows;
}

Table table_of(std::string_view text, char delimiter, std::size_t most_rows) {
  if (auto strict = collect_rows(text, delimiter, most_rows, CSV_STRICT | CSV_STRICT_FINI))
    return {std::move(strict->rows)};
  // People type Robert "Bob" Elm without doubling the quotes, which is harmless while each row keeps to its
  // line.
  std::optional<RowCollector> loose = collect_rows(text, delimiter, most_rows, 0);
  if (!loose) throw std::bad_alloc();
  return {std::move(loose->rows), loose->first_tall_row};
}

}  // namespace marbles::client
