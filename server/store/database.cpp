#include "server/store/database.h"

namespace marbles::server {

Database::Database(std::string address, Opening opening) : address_(std::move(address)) {
  give_back(connect(opening));
}

std::int64_t Database::revision() {
  return read([](Connection& store) { return store.number("SELECT revision FROM server"); });
}

std::string Database::server_id() {
  return read([](Connection& store) { return text_of(store.all("SELECT id FROM server").at(0).at(0)); });
}

void Database::transact(Access access, const std::function<void(Connection&)>& work) {
  std::unique_lock turn(writing_, std::defer_lock);
  if (access == Access::write) turn.lock();
  std::unique_ptr<Connection> connection = begun(access);
  try {
    work(*connection);
    if (access == Access::write) connection->execute("UPDATE server SET revision = revision + 1");
    connection->commit();
  } catch (...) {
    connection->roll_back();
    give_back(std::move(connection));
    throw;
  }
  give_back(std::move(connection));
}

std::unique_ptr<Connection> Database::begun(Access access) {
  std::unique_ptr<Connection> connection;
  if (const std::scoped_lock lock(lending_); !idle_.empty()) {
    connection = std::move(idle_.back());
    idle_.pop_back();
  }
  if (connection) {
    try {
      connection->begin(access);
      return connection;
    } catch (const StoreError&) {
      // It may have died while idle, as they all do when PostgreSQL restarts. A new one will tell.
      connection->roll_back();
    }
  }
  connection = connect(Opening::existing);
  connection->begin(access);
  return connection;
}

std::unique_ptr<Connection> Database::connect(Opening opening) const {
  const bool is_url = address_.starts_with("postgresql://") || address_.starts_with("postgres://");
  return is_url ? connect_postgres(address_, opening) : connect_sqlite(address_, opening);
}

void Database::give_back(std::unique_ptr<Connection> connection) {
  const std::scoped_lock lock(lending_);
  idle_.push_back(std::move(connection));
}

}  // namespace marbles::server
