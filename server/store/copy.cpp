#include "server/store/copy.h"

#include <fmt/core.h>

#include "server/store/open_file.h"
#include "server/store/schema.h"

namespace marbles::server {
namespace {

std::string insert_into(std::string_view table, std::size_t columns) {
  std::string sql = fmt::format("INSERT INTO {} VALUES ($1", table);
  for (std::size_t column = 2; column <= columns; ++column) sql += fmt::format(", ${}", column);
  return sql + ')';
}

void copy_table(Connection& from, Connection& to, std::string_view table) {
  std::string insert;
  from.for_each(fmt::format("SELECT * FROM {}", table), {}, [&](const Row& row) {
    if (insert.empty()) insert = insert_into(table, row.size());
    to.execute(insert, row);
  });
}

/// Makes a rename in it survive power loss.
void sync_folder(const std::filesystem::path& folder) {
  if (fsync(OpenFile(folder, O_DIRECTORY).descriptor()) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot sync " + folder.string());
}

}  // namespace

std::int64_t copy_store(Database& from, Database& to) {
  return to.write([&](Connection& target) {
    if (target.number("SELECT revision FROM server") != 0)
      throw StoreError("the destination is in use already; copy into a new database");
    target.execute("DELETE FROM server");
    from.read([&](Connection& source) {
      for (const char* table : store_tables) copy_table(source, target, table);
    });
    return target.number("SELECT count(*) FROM runs");
  });
}

std::int64_t back_up(Database& from, const std::filesystem::path& file) {
  if (std::filesystem::exists(file)) throw StoreError(file.string() + " exists already");
  const std::filesystem::path partial = fmt::format("{}.{}.partial", file.string(), getpid());
  std::int64_t runs = 0;
  try {
    Database to(std::filesystem::absolute(partial), Opening::fill);
    runs = copy_store(from, to);
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove(partial, ignored);
    throw;
  }
  std::filesystem::rename(partial, file);
  sync_folder(std::filesystem::absolute(file).parent_path());
  return runs;
}

}  // namespace marbles::server
