#include "client/library/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <functional>
#include <memory>
#include <random>
#include <system_error>
#include <tuple>

namespace marbles::client {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Puts a file's bytes into it, and returns whether it could.
using Fill = std::function<bool(std::FILE*)>;

constexpr mode_t owner_only = 0600;
constexpr mode_t as_umask_allows = 0666;

[[noreturn]] void fail(std::string_view verb, const std::filesystem::path& path, int error = errno) {
  throw std::system_error(error, std::generic_category(), fmt::format("cannot {} {}", verb, path.string()));
}

Fill fill_with(std::string_view bytes) {
  return
      [bytes](std::FILE* file) { return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size(); };
}

/// A link there stands for an open descriptor, and what it reads as may be no file's name.
bool is_in_proc(const std::filesystem::path& path) {
  std::error_code no_folder;
  return canonical(path.parent_path(), no_folder).string().starts_with("/proc/");
}

bool rename_over(const char* draft, const char* target) { return std::rename(draft, target) == 0; }

bool name_unless_taken(const char* draft, const char* target) {
  // Unlike rename, link never replaces a file. FAT has no links, so there one has to look first.
  return link(draft, target) == 0 || access(target, F_OK) == 0 ||
         (errno == ENOENT && rename_over(draft, target));
}

/// Fills a new file in the same folder. `publish` gives it the real name, once it is on disk.
void write_by_draft(const std::filesystem::path& path, mode_t mode, const Fill& fill,
                    bool (*publish)(const char* draft, const char* target)) {
  const std::filesystem::path target = link_target(path);
  std::random_device random;
  const std::filesystem::path draft =
      target.parent_path() / fmt::format(".marbles-{:08x}{:08x}", random(), random());
  const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor < 0) fail("write", path);
  File file(fdopen(descriptor, "wb"), std::fclose);
  const bool done = file && fill(file.get()) && std::fflush(file.get()) == 0 && fsync(descriptor) == 0 &&
                    std::fclose(file.release()) == 0 && publish(draft.c_str(), target.c_str());
  const int error = errno;
  file.reset();
  unlink(draft.c_str());
  if (!done) fail("write", path, error);
}

void write_stream(const std::filesystem::path& path, const Fill& fill) {
  // Opened a second time, standard output would have two positions, and one writer would overwrite the other.
  const File file = is_standard_output(path) ? File(stdout, std::fflush)
                                             : File(std::fopen(path.c_str(), "wb"), std::fclose);
  if (!file || !fill(file.get()) || std::fflush(file.get()) != 0) fail("write", path);
}

void write_for_user(const std::filesystem::path& path, const Fill& fill) {
  struct stat old{};
  if (is_stream(path)) {
    write_stream(path, fill);
  } else if (stat(path.c_str(), &old) != 0) {
    write_by_draft(path, as_umask_allows, fill, rename_over);
  } else {
    if (access(path.c_str(), W_OK) != 0) fail("write", path);  // A rename would pay that no heed.
    const auto fill_like_old = [&](std::FILE* file) {
      // Only root may give a file away, and FAT has neither owners nor permissions.
      std::ignore = fchown(fileno(file), geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
      std::ignore = fchmod(fileno(file), old.st_mode & 0777U);
      return fill(file);
    };
    write_by_draft(path, owner_only, fill_like_old, rename_over);
  }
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

bool has_ending(const std::filesystem::path& path, std::initializer_list<std::string_view> endings) {
  const std::string name = path.string();
  return std::ranges::any_of(endings, [&](std::string_view ending) {
    return name.size() >= ending.size() &&
           strcasecmp(&name[name.size() - ending.size()], std::string(ending).c_str()) == 0;
  });
}

bool is_stream(const std::filesystem::path& path) {
  std::error_code not_there;
  return is_other(status(path, not_there)) || is_in_proc(link_target(path));
}

bool is_standard_output(const std::filesystem::path& path) {
  struct stat named{};
  struct stat output{};
  return stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
         named.st_dev == output.st_dev && named.st_ino == output.st_ino && is_in_proc(link_target(path));
}

std::filesystem::path link_target(const std::filesystem::path& path) {
  constexpr std::int32_t most_links = 40;  // As in Linux.
  std::filesystem::path target = path;
  std::error_code not_there;
  for (std::int32_t links = 0; is_symlink(target, not_there) && !is_in_proc(target); ++links) {
    if (links == most_links) fail("write", path, ELOOP);
    target = target.parent_path() / read_symlink(target);
  }
  return target;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_for_user(path, fill_with(bytes));
}

void write_copy(const std::filesystem::path& path, const std::filesystem::path& source) {
  const File from(std::fopen(source.c_str(), "rb"), std::fclose);
  if (!from) fail("read", source);
  write_for_user(path, [&](std::FILE* file) {
    std::string block(std::size_t{1} << 16U, '\0');
    while (std::feof(from.get()) == 0) {
      const std::size_t size = std::fread(block.data(), 1, block.size(), from.get());
      if (std::ferror(from.get()) != 0 || std::fwrite(block.data(), 1, size, file) != size) return false;
    }
    return true;
  });
}

void create_private_file(const std::filesystem::path& path, std::string_view bytes) {
  write_by_draft(path, owner_only, fill_with(bytes), name_unless_taken);
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  // Settings may be linked to /dev/null, and a rename must never take a device's place.
  is_stream(path) ? write_stream(path, fill_with(bytes))
                  : write_by_draft(path, owner_only, fill_with(bytes), rename_over);
}

}  // namespace marbles::client
