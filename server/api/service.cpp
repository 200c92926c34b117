#include "server/api/service.h"

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "common/race/editions.h"
#include "proto/envelope.h"
#include "proto/text.h"
#include "server/api/board_query.h"
#include "server/http/reply.h"

namespace marbles::server {

Answer get_info(const Call& call) {
  boost::json::array rules;
  for (const Edition& edition : editions()) rules.emplace_back(edition.id);
  const boost::json::object limits{{"max_file_bytes", proto::max_file_bytes},
                                   {"max_ticks", max_run_ticks},
                                   {"max_text_bytes", proto::max_text_bytes},
                                   {"max_page_entries", max_page_entries}};
  return json_reply({{"server_id", call.store.server_id()},
                     {"default_rules", newest_edition().id},
                     {"rules", rules},
                     {"limits", limits}});
}

Answer get_health(const Call& /*call*/) { return json_reply({{"status", "ok"}}); }

}  // namespace marbles::server
