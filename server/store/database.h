#pragma once

#include <mutex>
#include <type_traits>

#include "server/store/connection.h"

namespace marbles::server {

/// The store, in SQLite or PostgreSQL. Any thread may call it. Work that throws leaves nothing half done, and
/// a lost connection is made again by the next call.
class Database {
 public:
  /// `address` is a postgresql:// URL, or else a file.
  Database(std::string address, Opening opening);

  /// Gives what `work(connection)` gives, from one snapshot.
  template <typename Work>
  auto read(Work work) {
    return with_result(Access::read, work);
  }

  /// Gives what `work(connection)` gives, once its changes are on disk.
  template <typename Work>
  auto write(Work work) {
    return with_result(Access::write, work);
  }

  /// Changes with every write, by whatever process.
  std::int64_t revision();

  /// Made with the store, so that clients can tell which runs it has been offered.
  std::string server_id();

 private:
  template <typename Work, typename Result = std::invoke_result_t<Work, Connection&>>
  Result with_result(Access access, Work& work) {
    if constexpr (std::is_void_v<Result>) {
      transact(access, work);
    } else {
      Result result{};
      transact(access, [&](Connection& connection) { result = work(connection); });
      return result;
    }
  }

  void transact(Access access, const std::function<void(Connection&)>& work);
  std::unique_ptr<Connection> begun(Access access);
  [[nodiscard]] std::unique_ptr<Connection> connect(Opening opening) const;
  void give_back(std::unique_ptr<Connection> connection);

  std::string address_;
  std::mutex writing_;  ///< Writers take turns anyway. Waiting here, they hold no connection.
  std::mutex lending_;
  std::vector<std::unique_ptr<Connection>> idle_;  ///< At most one for each thread that has called.
};

}  // namespace marbles::server
