#include "client/draws/names_file.h"

#include <fmt/format.h>
#include <iconv.h>

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>

#include "client/library/files.h"
#include "proto/text/text.h"

namespace marbles::client {
namespace {

constexpr std::size_t max_names_bytes = 4 << 20U;

struct Decoded {
  std::string text;  ///< In UTF-8, as far as it could be read.
  bool is_whole = false;
};

Decoded decode(std::string bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw std::invalid_argument(
        fmt::format("there is no encoding \"{}\"; `iconv -l` lists them", proto::printable(encoding)));
  const std::unique_ptr<void, int (*)(iconv_t)> owner(converter, iconv_close);

  std::string text(4 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv(converter, nullptr, nullptr, &to,
        &room);  // Some encodings hold a letter back, in case an accent follows.
  // No list holds a zero, but UTF-16 that is taken for another encoding does.
  const std::size_t length = std::min(text.size() - room, text.find('\0'));
  const bool is_whole = unread == 0 && length == text.size() - room;
  text.resize(length);
  return {std::move(text), is_whole};
}

std::string message_of(const ListProblem& problem) {
  constexpr std::size_t most_shown = 30;
  std::string text = (problem.line > 0 ? fmt::format(" line {}: ", problem.line) : ": ") + problem.detail;
  if (problem.kind != ListProblem::Kind::which_column) return text;
  text += ". The columns are:\n";
  for (const auto& [number, header, cells] :
       std::span(problem.columns).first(std::min(problem.columns.size(), most_shown)))
    text +=
        fmt::format("{:>4}  {}{}\n", number, header.empty() ? "" : header + ": ", fmt::join(cells, " | "));
  return text + "Choose one by its number or header, as in --column 1, or join several, as in --column 1,2.";
}

}  // namespace

NameList read_names(const std::filesystem::path& file, const std::vector<std::string>& columns,
                    const std::string& encoding) {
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
  auto list = parse_names(text, {has_ending(file, {".csv", ".tsv"}), columns});
  if (!list) throw refusal(message_of(list.error()));
  return std::move(*list);
}

}  // namespace marbles::client
