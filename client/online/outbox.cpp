#include "client/online/outbox.h"

#include <boost/json/serialize.hpp>

namespace marbles::client {

bool deliver_outbox(Library& library, const std::string& server_url, const Http& http,
                    const OnVerdict& on_verdict) {
  const Verdict info = fetch_info(http);
  if (info.outcome != Outcome::accepted) {
    on_verdict("", info);
    return true;
  }

  std::string unrecorded;
  const auto record = [&](auto write) {
    try {
      write();
    } catch (const SQLite::Exception& error) {
      unrecorded = error.what();
    }
  };
  const std::string server_id = text_in(info.answer, "server_id");
  if (library.server_at(server_url).id != server_id)
    record([&] { library.record_server(server_url, {server_id}); });

  bool left_waiting = false;
  for (const std::string& run_id : library.outbox(server_id)) {
    // Dying between these two steps only means sending the run again, which the server counts once.
    const Verdict verdict = submit_run(http, library.file_of(run_id));
    if (verdict.outcome == Outcome::waiting) {
      left_waiting = true;
    } else {
      record([&] {
        library.record_delivery(
            server_id, run_id,
            {verdict.outcome == Outcome::accepted, boost::json::serialize(verdict.answer)});
      });
    }
    on_verdict(run_id, verdict);
  }
  if (!unrecorded.empty())
    throw std::runtime_error("library.db cannot record the answers, so the runs will be sent again: " +
                             unrecorded);
  return left_waiting;
}

}  // namespace marbles::client
