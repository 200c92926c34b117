#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

// Whole files. One that is written is whole or untouched, whatever fails, and a symbolic link to it stays a
// link. A failure throws an exception that names the file and the cause.

namespace marbles::client {

/// Reads no more than `limit + 1` bytes, which is enough to tell that a file is too large.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// The same, without the byte order mark that some editors put first. UTF-16 is refused by name.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit);

std::string_view without_byte_order_mark(std::string_view text);

/// Whatever its case.
bool has_ending(const std::filesystem::path& path, std::initializer_list<std::string_view> endings);

/// Whether it is a pipe, a device or an open descriptor such as /dev/stdout, which can only be written to and
/// never replaced.
bool is_stream(const std::filesystem::path& path);

bool is_standard_output(const std::filesystem::path& path);

/// Where a path leads after its symbolic links, whether or not a file is there yet.
std::filesystem::path link_target(const std::filesystem::path& path);

/// Writes a file that the user asked for, or a stream. A new file has the usual permissions, and one that is
/// replaced keeps its own.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, with the bytes of `source`, which may be too many to hold in memory.
void write_copy(const std::filesystem::path& path, const std::filesystem::path& source);

/// Creates a file that only its owner can read. An existing file is left as it is.
void create_private_file(const std::filesystem::path& path, std::string_view bytes);

/// Puts a file that only its owner can read in the place of another.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace marbles::client
