#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Whole files. A failure throws an exception that names the file and the cause.

namespace marbles::client {

/// Reads no more than `limit + 1` bytes, which is enough to tell that a file is too large.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// The same, without the byte order mark that some editors put first. UTF-16 is refused by name.
std::string read_text_file(const std::filesystem::path& path, std::size_t limit);

std::string_view without_byte_order_mark(std::string_view text);

void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a file that only its owner can read, whole or not at all. An existing file is left as it is.
void create_private_file(const std::filesystem::path& path, std::string_view bytes);

/// Puts a file in the place of another, whole or not at all.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace marbles::client
