#include "client/draws/columns.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <tuple>

#include "client/draws/headings.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

constexpr std::size_t most_title_rows = 10;

/// A header is told by its first cells, which bounds the work on a row of any length.
constexpr std::size_t most_headings = 200;

std::span<const std::string> headings_in(const TableRow& row) {
  return std::span(row.cells).first(std::min(row.cells.size(), most_headings));
}

bool is_lone(const TableRow& row) { return row.filled_cells() == 1; }

std::string plain_cell(const std::string& cell) { return proto::folded(proto::visible_part(cell)); }

std::optional<std::size_t> column_headed(const std::string& wanted, const TableRow& header) {
  auto found = std::ranges::find(header.cells, wanted);
  if (found == header.cells.end()) found = std::ranges::find(header.cells, plain_cell(wanted), plain_cell);
  if (found == header.cells.end() || found->empty()) return std::nullopt;
  return static_cast<std::size_t>(found - header.cells.begin());
}

std::optional<std::size_t> column_numbered(const std::string& wanted) {
  std::size_t number = 0;
  const auto [stop, error] = std::from_chars(wanted.data(), wanted.data() + wanted.size(), number);
  return error == std::errc{} && *stop == '\0' && number > 0 ? std::optional(number - 1) : std::nullopt;
}

/// Whether most of what is in a column could be names.
bool holds_text(std::span<const TableRow> rows, std::size_t column) {
  std::ptrdiff_t balance = 0;
  for (const TableRow& row : rows) {
    if (!row.cell(column).empty()) balance += could_be_name(row.cell(column)) ? 2 : -1;
  }
  return balance > 0;
}

/// How many of a row's cells are words that head columns.
std::size_t heading_words(const TableRow& row, std::span<const TableRow> below, bool is_below_data) {
  std::size_t words = 0;
  bool follows_data = is_below_data;
  for (std::size_t column = 0; const std::string& cell : headings_in(row)) {
    const Heading heading = heading_of(cell);
    const auto repeats = [&](const TableRow& other) {
      return other.cell(column) == cell && other.cells != row.cells;
    };
    // In "Ann,Student" the word is a value, and a lone "Class" or "Date" is a title.
    const bool could_be_value = follows_data || std::ranges::any_of(below, repeats);
    const bool is_title = heading == Heading::other && is_lone(row);
    if (heading > Heading::person || (heading != Heading::unknown && !could_be_value && !is_title)) ++words;
    follows_data = follows_data || (heading == Heading::unknown && could_be_name(cell));
    ++column;
  }
  return words;
}

/// The signs of a header in a row that is all words: one for each that stands over nothing but numbers, dates
/// or addresses, and two if it is also a word that heads columns. One sign is too few, as "Eve,absent" has
/// it.
std::size_t signs_over_values(const TableRow& row, std::span<const TableRow> below) {
  std::size_t signs = 0;
  for (std::size_t column = 0; const std::string& cell : headings_in(row)) {
    if (!cell.empty() && cell != "#" && !could_be_name(cell)) return 0;
    const auto is_filled = [&](const TableRow& other) { return !other.cell(column).empty(); };
    const auto is_text = [&](const TableRow& other) { return could_be_name(other.cell(column)); };
    if (!cell.empty() && std::ranges::any_of(below, is_filled) && std::ranges::none_of(below, is_text))
      signs += heading_of(cell) == Heading::unknown && cell != "#" ? 1U : 2U;
    ++column;
  }
  return signs;
}

}  // namespace

char delimiter_of(std::string_view text) {
  constexpr std::size_t sample_rows = 100;
  // On a tie the later one wins: a comma may well be in a name or a number, and a tab hardly.
  char best = ',';
  std::pair<bool, std::size_t> best_score{false, 1};
  for (const char delimiter : {',', ';', '\t'}) {
    if (text.find(delimiter) == std::string::npos) continue;
    const std::vector<TableRow> rows = table_of(text, delimiter, sample_rows).rows;
    std::map<std::size_t, std::size_t> rows_by_width;
    std::size_t regular_rows = 0;
    for (const TableRow& row : rows) {
      if (row.cells.size() > 1) regular_rows = std::max(regular_rows, ++rows_by_width[row.cells.size()]);
    }
    const std::optional<std::size_t> header = find_header(rows);
    const std::pair score{header && rows[*header].filled_cells() > 1, regular_rows};
    if (score >= best_score) std::tie(best, best_score) = std::pair{delimiter, score};
  }
  return best;
}

std::optional<std::size_t> find_header(std::span<const TableRow> rows, std::span<const std::string> wanted) {
  std::optional<std::size_t> best;
  std::tuple<std::size_t, std::size_t, Heading> best_score;
  bool is_below_data = false;
  for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows + 1); ++index) {
    const TableRow& row = rows[index];
    const auto is_here = [&](const std::string& one) {
      return !column_numbered(one) && column_headed(one, row);
    };
    const std::span<const TableRow> below = rows.subspan(index + 1);
    // In a lone column, "Guest" right under "Ann" is one more name.
    const bool continues_list = index > 0 && is_lone(row) && rows[index - 1].line + 1 == row.line;
    std::size_t signs = heading_words(row, below, is_below_data || continues_list);
    if (!is_below_data && signs_over_values(row, below) > 1) ++signs;
    if (std::ranges::any_of(wanted, is_here)) signs += most_headings;
    // A title such as "Students" gives way to the fuller or plainer header under it.
    const std::tuple score{signs, row.filled_cells(), heading_of(row.cell(0))};
    if (signs > 0 && score > best_score) std::tie(best, best_score) = std::pair{index, score};
    is_below_data = is_below_data || row.filled_cells() > 1;
  }
  return best;
}

std::optional<std::size_t> find_doubtful_header(std::span<const TableRow> rows) {
  const auto row = std::ranges::find_if_not(rows, is_lone);
  const auto index = static_cast<std::size_t>(row - rows.begin());
  return row != rows.end() && signs_over_values(*row, rows.subspan(index + 1)) > 0 ? std::optional(index)
                                                                                   : std::nullopt;
}

std::size_t count_title_rows(std::span<const TableRow> rows) {
  const auto is_comment = [](const TableRow& row) { return row.cell(0).starts_with("# "); };
  const auto comments = static_cast<std::size_t>(std::ranges::find_if_not(rows, is_comment) - rows.begin());
  const auto first = std::ranges::find_if_not(rows, is_lone);
  const auto count = static_cast<std::size_t>(first - rows.begin());
  const bool is_set_apart = count > 0 && count < rows.size() && rows[count - 1].line + 1 < first->line;
  return is_set_apart && count < rows.size() - count && std::none_of(first, rows.end(), is_lone) ? count
                                                                                                 : comments;
}

bool is_total_row(const TableRow& row) {
  std::vector<std::string> words;
  for (const std::string& cell : headings_in(row)) {
    if (could_be_name(cell)) words.push_back(plain_cell(cell));
  }
  constexpr std::array totals{"total", "total:", "totals", "grand total", "summe", "gesamt", "average"};
  return row.filled_cells() > 1 && words.size() == 1 && std::ranges::count(totals, words.front()) > 0;
}

std::vector<std::size_t> filled_columns(std::span<const TableRow> rows) {
  std::vector<bool> is_filled;
  for (const TableRow& row : rows) {
    is_filled.resize(std::max(is_filled.size(), row.cells.size()));
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (!row.cells[column].empty()) is_filled[column] = true;
    }
  }
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < is_filled.size(); ++column) {
    if (is_filled[column]) columns.push_back(column);
  }
  return columns;
}

std::optional<std::size_t> column_called(const std::string& wanted, const TableRow& header) {
  const std::optional<std::size_t> headed = column_headed(wanted, header);
  return headed ? headed : column_numbered(wanted);
}

std::vector<std::size_t> name_columns(const TableRow& header, std::span<const TableRow> body) {
  std::vector<std::size_t> filled = filled_columns(body);
  if (filled.size() == 1 && header.filled_cells() <= 1) return filled;
  std::map<Heading, std::vector<std::size_t>> headed;
  std::vector<std::size_t> texts;
  for (const std::size_t column : filled) {
    const Heading heading = heading_of(header.cell(column));
    if (heading > Heading::person || holds_text(body, column)) {
      headed[heading].push_back(column);
      texts.push_back(column);
    }
  }
  const std::vector<std::size_t>& names = headed[Heading::name];
  const std::vector<std::size_t>& firsts = headed[Heading::first_name];
  const std::vector<std::size_t>& lasts = headed[Heading::last_name];
  if (names.size() > 1 || firsts.size() > 1 || lasts.size() > 1) return {};

  // Beside only a first or only a last name, "Name" is the other half, as in "Vorname;Name".
  std::vector<std::size_t> parts = firsts;
  parts.insert(parts.end(), names.begin(), names.end());
  parts.insert(parts.end(), lasts.begin(), lasts.end());
  if (parts.size() == 3) return names;
  if (parts.size() == 2 || !names.empty()) return parts;
  parts.insert(parts.end(), headed[Heading::person].begin(), headed[Heading::person].end());
  if (parts.size() == 1) return parts;
  return texts.size() == 1 ? texts : std::vector<std::size_t>();
}

}  // namespace marbles::client
