#include "server/http/static_files.h"

#include <boost/beast/core/string.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <fmt/core.h>

#include <charconv>
#include <fstream>
#include <optional>

#include "server/http/reply.h"

namespace marbles::server {
namespace {

namespace fs = std::filesystem;

/// Empty for any other kind of file, so a database or a key that lies in the folder is never served.
std::string_view content_type_of(const fs::path& file) {
  static const std::map<std::string, std::string_view> types{{".css", "text/css; charset=utf-8"},
                                                             {".html", "text/html; charset=utf-8"},
                                                             {".js", "text/javascript; charset=utf-8"},
                                                             {".png", "image/png"},
                                                             {".svg", "image/svg+xml"},
                                                             {".ttf", "font/ttf"},
                                                             {".txt", "text/plain; charset=utf-8"},
                                                             {".wasm", "application/wasm"},
                                                             {".webmanifest", "application/manifest+json"},
                                                             {".ttf", "font/ttf"},
                                                             {".woff2", "font/woff2"}};
  const auto found = types.find(file.extension());
  return found == types.end() ? "" : found->second;
}

/// NAME-0123456789abcdef.EXT gets another name whenever its content changes.
bool has_hashed_name(const fs::path& file) {
  constexpr std::size_t hash_digits = 16;
  const std::string stem = file.stem();
  const std::size_t dash = stem.find_last_not_of("0123456789abcdef");
  return dash != std::string::npos && stem[dash] == '-' && stem.size() - dash - 1 == hash_digits;
}

std::string read_within(const fs::path& file, std::uintmax_t& bytes_left) {
  const std::uintmax_t size = fs::file_size(file);
  if (size > bytes_left) {
    throw std::runtime_error(fmt::format("{} holds more than the {} MiB that can be served",
                                         file.parent_path().string(), max_static_bytes / mebibyte));
  }
  bytes_left -= size;
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::runtime_error("cannot read " + file.string());
  return bytes;
}

StaticFile read_forms(const fs::path& file, Headers headers, std::uintmax_t& bytes_left) {
  headers.emplace_back("Cache-Control",
                       has_hashed_name(file) ? "public, max-age=31536000, immutable" : "no-cache");
  headers.emplace_back("Vary", "Accept-Encoding");
  const auto read_form = [&](const fs::path& path, std::string_view encoding) -> Reply {
    if (!encoding.empty() && !fs::is_regular_file(path)) return nullptr;
    Response response{200, std::string(content_type_of(file)), read_within(path, bytes_left), headers};
    if (!encoding.empty()) response.headers.emplace_back("Content-Encoding", encoding);
    response.etag = etag_of(response.body);
    return shared(std::move(response));
  };
  return {read_form(file, ""), read_form(file.string() + ".br", "br"),
          read_form(file.string() + ".gz", "gzip")};
}

/// The q-value of an encoding, if the list names it.
std::optional<double> listed_quality(std::string_view accept_encoding, std::string_view encoding) {
  // Without the comma, Beast gives a last item that has no parameters those of the one before it.
  const std::string list = std::string(accept_encoding) + ',';
  for (const auto& [name, parameters] : boost::beast::http::ext_list(list)) {
    if (!boost::beast::iequals(name, encoding)) continue;
    double quality = 1;
    for (const auto& [key, value] : parameters) {
      if (boost::beast::iequals(key, "q")) std::from_chars(value.begin(), value.end(), quality);
    }
    return quality;
  }
  return std::nullopt;
}

}  // namespace

StaticFiles read_static_files(const fs::path& folder, const Headers& headers) {
  StaticFiles files;
  std::uintmax_t bytes_left = max_static_bytes;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (entry.is_regular_file() && !name.starts_with('.') && !content_type_of(name).empty())
      files.emplace(name, read_forms(entry.path(), headers, bytes_left));
  }
  return files;
}

const Reply& preferred_form(const StaticFile& file, std::string_view accept_encoding) {
  const double of_others = listed_quality(accept_encoding, "*").value_or(0);
  // A client that accepts nothing gets the plain file, which serves it better than an error.
  const Reply* best = &file.plain;
  double best_quality = listed_quality(accept_encoding, "identity").value_or(of_others);
  for (const auto& [form, encoding] : {std::pair(&file.gzip, "gzip"), std::pair(&file.brotli, "br")}) {
    const double quality = listed_quality(accept_encoding, encoding).value_or(of_others);
    if (*form && quality > 0 && quality >= best_quality) {
      best = form;
      best_quality = quality;
    }
  }
  return *best;
}

}  // namespace marbles::server
