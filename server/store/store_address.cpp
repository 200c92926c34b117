#include "server/store/store_address.h"

#include <libpq-fe.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>

#include "server/store/connection.h"

namespace marbles::server {
namespace {

/// In lower case and without spaces.
std::string squeezed(std::string_view text) {
  std::string rest;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isspace(byte) == 0) rest += static_cast<char>(std::tolower(byte));
  }
  return rest;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

/// After a slip such as `user= password=x`, or an unescaped @ or / in a URL's password, libpq takes the
/// password for part of another setting, which it would quote in its errors.
bool holds_stray_password(std::string_view keyword, std::string_view value) {
  if (keyword.ends_with("password")) return false;
  if (keyword == "port") return value.find_first_not_of("0123456789, ") != std::string::npos;
  // A socket's folder may have any name, and an abstract socket's starts with @.
  if (keyword == "host" && !value.starts_with('/') && value.find('@', 1) != std::string::npos) return true;
  return contains(squeezed(value), "password=") || (keyword == "dbname" && contains(value, "://"));
}

bool is_valid_for_libpq(const std::string& address) {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> settings(
      PQconninfoParse(address.c_str(), nullptr), PQconninfoFree);
  if (!settings) return false;
  for (const PQconninfoOption* setting = settings.get(); setting->keyword != nullptr; ++setting) {
    if (setting->val != nullptr && holds_stray_password(setting->keyword, setting->val)) return false;
  }
  return true;
}

}  // namespace

bool may_hold_password(const std::string& text) {
  const std::string plain = squeezed(text);
  if (contains(plain, "password=")) return true;
  if (text.starts_with("./") || (text.starts_with('/') && !text.starts_with("//"))) return false;
  constexpr std::array marks{"://",   "postgres:", "postgresql:", "jdbc:",   "host=",
                             "user=", "dbname=",   "database=",   "server=", "pwd="};
  const bool has_user_and_password = plain.find('@', plain.find(':')) != std::string::npos;
  return has_user_and_password ||
         std::ranges::any_of(marks, [&](const char* mark) { return contains(plain, mark); });
}

bool names_postgres(const std::string& address) {
  // To libpq, an empty text is a valid list of keywords.
  if (!squeezed(address).empty() && is_valid_for_libpq(address)) return true;
  if (!may_hold_password(address)) return false;
  throw StoreError(
      "the store's address is not valid, and is not shown since it may hold a password. Give "
      "postgresql://USER@HOST/DATABASE with special characters percent-encoded, or \"host=HOST user=USER "
      "dbname=DATABASE\", or a SQLite file; put ./ before a file's name that looks like an address");
}

}  // namespace marbles::server
