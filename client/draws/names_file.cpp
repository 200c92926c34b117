#include "client/draws/names_file.h"

#include <fmt/format.h>

#include <span>
#include <stdexcept>

#include "client/draws/decoding.h"
#include "client/library/files.h"

namespace marbles::client {
namespace {

constexpr std::size_t max_names_bytes = 4 << 20U;

std::string message_of(const ListProblem& problem) {
  constexpr std::size_t most_shown = 30;
  std::string text = (problem.line > 0 ? fmt::format(" line {}: ", problem.line) : ": ") + problem.detail;
  if (problem.kind == ListProblem::Kind::bad_tickets)
    return text + ". --tickets names the column of tickets, and --tickets none gives each row one.";
  if (problem.kind != ListProblem::Kind::which_column) return text;
  text += ". The columns are:\n";
  for (const auto& [number, header, cells] :
       std::span(problem.columns).first(std::min(problem.columns.size(), most_shown)))
    text +=
        fmt::format("{:>4}  {}{}\n", number, header.empty() ? "" : header + ": ", fmt::join(cells, " | "));
  return text + "Choose one by its number or header, as in --column 1, or join several, as in --column 1,2.";
}

}  // namespace

NameList read_names(const std::filesystem::path& file, ListForm form, const std::string& encoding) {
  const auto refusal = [&](const std::string& rest) { return std::runtime_error(file.string() + rest); };
  if (has_ending(file, {".xlsx", ".xls", ".ods", ".numbers"}))
    throw refusal(" is a workbook: save its sheet of names as \"CSV UTF-8\"");
  std::string bytes = read_file(file, max_names_bytes);
  if (bytes.size() > max_names_bytes) throw refusal(fmt::format(" is larger than {} bytes", max_names_bytes));

  const auto [text, is_whole] = decode(std::move(bytes), encoding);
  if (!is_whole) {
    throw refusal(
        fmt::format(" line {}: the text is not {}. Name its encoding, such as --encoding windows-1252 for "
                    "Excel's \"CSV\" in "
                    "western languages, or --encoding UTF-16 for \"Unicode text\".",
                    1 + std::ranges::count(text, '\n'), encoding));
  }
  form.is_table = has_ending(file, {".csv", ".tsv"});
  auto list = parse_names(text, form);
  if (!list) throw refusal(message_of(list.error()));
  return std::move(*list);
}

}  // namespace marbles::client
