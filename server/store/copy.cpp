#include "server/store/copy.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "server/store/open_file.h"
#include "server/store/sqlite_file.h"
#include "server/store/store_address.h"

namespace marbles::server {
namespace {

/// `values` are those of so many rows, one row after the other.
void insert_rows(Connection& to, std::string_view table, const Row& values, std::size_t rows) {
  if (rows == 0) return;
  std::string sql = fmt::format("INSERT INTO {} VALUES ($1", table);
  for (std::size_t index = 1; index < values.size(); ++index)
    sql += fmt::format("{}${}", index % (values.size() / rows) == 0 ? "),(" : ",", index + 1);
  to.execute(sql + ')', values);
}

void copy_table(Connection& from, Connection& to, std::string_view table) {
  // A round trip to PostgreSQL for each row would take most of the time.
  constexpr std::size_t batch = 64;
  Row values;
  std::size_t rows = 0;
  from.for_each(fmt::format("SELECT * FROM {}", table), {}, [&](Row& row) {
    std::ranges::move(row, std::back_inserter(values));
    if (++rows == batch) insert_rows(to, table, std::exchange(values, {}), std::exchange(rows, 0));
  });
  insert_rows(to, table, values, rows);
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
    from.read([&](Connection& source) {
      const std::size_t version = source.version();
      if (target.version() != version) {
        throw StoreError(
            fmt::format("the destination has schema {} and the source {}; copy into a new database",
                        target.version(), version));
      }
      const std::vector<std::string> tables = tables_of_version(version);
      // Migrations put rows in a new store, such as its id.
      for (const std::string& table : std::views::reverse(tables)) target.execute("DELETE FROM " + table);
      for (const std::string& table : tables) copy_table(source, target, table);
    });
    return target.number("SELECT count(*) FROM runs");
  });
}

std::int64_t back_up(Database& from, const std::filesystem::path& file) {
  if (may_hold_password(file)) throw StoreError("a backup is a file; to write to a database, use copy --to");
  if (std::filesystem::exists(file)) throw StoreError(file.string() + " exists already");
  const std::filesystem::path partial = fmt::format("{}.{}.partial", file.string(), getpid());
  std::int64_t runs = 0;
  try {
    Database to(std::filesystem::absolute(partial), Opening::fill, from.version());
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
