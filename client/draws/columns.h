#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/draws/table.h"

// Where the names are in a table. Columns count from 0 here, and from 1 for people.

namespace marbles::client {

/// Whichever of tab, semicolon and comma makes the most regular table of a text.
char delimiter_of(std::string_view text);

/// The index of the header, if there is one. The rows above it are a title. `wanted` are the columns that the
/// user has named, which a header may hold.
std::optional<std::size_t> find_header(std::span<const TableRow> rows,
                                       std::span<const std::string> wanted = {});

/// Where `find_header` finds none: a row that may be a header in unknown words, or somebody's own.
std::optional<std::size_t> find_doubtful_header(std::span<const TableRow> rows);

/// Of a table with no header: comments, or the lone cells that an empty row sets apart from the full rows
/// below.
std::size_t count_title_rows(std::span<const TableRow> rows);

/// Such as "Total,31".
bool is_total_row(const TableRow& row);

/// The columns that have anything in them.
std::vector<std::size_t> filled_columns(std::span<const TableRow> rows);

/// The column with that header, whatever its case, or else with that number.
std::optional<std::size_t> column_called(const std::string& wanted, const TableRow& header);

/// The name column, or the first and the last name, or the only column of text. Empty if that is not clear.
std::vector<std::size_t> name_columns(const TableRow& header, std::span<const TableRow> body);

}  // namespace marbles::client
