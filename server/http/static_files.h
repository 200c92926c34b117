#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "server/http/allowance.h"
#include "server/http/message.h"

// A folder that is read once and served from memory. So no request can name a path on the disk, and files
// that are replaced meanwhile never mix with the old ones.

namespace marbles::server {

inline constexpr std::int64_t max_static_bytes = 64 * mebibyte;

/// A file's finished replies, which all requests share.
struct StaticFile {
  Reply plain;
  Reply brotli = {};  ///< From FILE.br, if there is one.
  Reply gzip = {};    ///< From FILE.gz.
};

using StaticFiles = std::map<std::string, StaticFile, std::less<>>;

/// Reads the files that are directly in `folder` and of a type that web pages use. Each reply also gets
/// `headers`. Throws if one cannot be read, or if together they are more than `max_static_bytes`.
StaticFiles read_static_files(const std::filesystem::path& folder, const Headers& headers);

/// The form that a client with this `Accept-Encoding` likes best, and of equals the smallest.
const Reply& preferred_form(const StaticFile& file, std::string_view accept_encoding);

}  // namespace marbles::server
