#include "client/library/files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace marbles::client {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(std::string_view verb, const std::filesystem::path& path, int error = errno) {
  throw std::system_error(error, std::generic_category(), fmt::format("cannot {} {}", verb, path.string()));
}

bool put(const File& file, std::string_view bytes) {
  return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fflush(file.get()) == 0;
}

/// `publish` gives the draft its real name, once it is on disk.
template <typename Publish>
void write_by_draft(const std::filesystem::path& path, std::string_view bytes, Publish publish) {
  std::string draft = path.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());  // For its owner alone.
  if (descriptor < 0) fail("write", path);
  const File file(fdopen(descriptor, "wb"), std::fclose);
  const bool done = put(file, bytes) && fsync(descriptor) == 0 && publish(draft.c_str());
  const int error = errno;
  unlink(draft.c_str());
  if (!done) fail("write", path, error);
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const File file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) fail("read", path);
  std::string bytes(limit + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) fail("read", path);
  return bytes;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t limit) {
  const std::string text = read_file(path, limit);
  if (text.size() > limit)
    throw std::runtime_error(fmt::format("{} is larger than {} bytes", path.string(), limit));
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, zero), '\n');
    throw std::runtime_error(fmt::format(
        "{} line {}: the text is not UTF-8; if it is UTF-16, save it as UTF-8", path.string(), line));
  }
  return std::string(without_byte_order_mark(text));
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  const File file(std::fopen(path.c_str(), "wb"), std::fclose);
  if (!put(file, bytes)) fail("write", path);
}

void create_private_file(const std::filesystem::path& path, std::string_view bytes) {
  // Unlike rename, link never replaces a file.
  write_by_draft(path, bytes,
                 [&](const char* draft) { return link(draft, path.c_str()) == 0 || errno == EEXIST; });
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  write_by_draft(path, bytes, [&](const char* draft) { return std::rename(draft, path.c_str()) == 0; });
}

}  // namespace marbles::client
