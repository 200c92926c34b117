#pragma once

#include <string>

namespace marbles::server {

/// Whether `address` names a PostgreSQL database, as a URL or by libpq's keywords, rather than a SQLite file.
/// It throws a `StoreError` for a text that looks like a database's address but is no valid one. That may
/// hold a password, so the message quotes none of it.
bool names_postgres(const std::string& address);

/// Whether a text looks like a database's address, valid or not, and so must not be shown or name a file.
bool may_hold_password(const std::string& text);

}  // namespace marbles::server
