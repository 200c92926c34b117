#include "server/api/status.h"

#include "proto/envelope.h"
#include "proto/text.h"
#include "server/api/parameters.h"
#include "server/embedded/embedded.h"
#include "server/http/reply.h"
#include "server/telemetry/metrics.h"

namespace marbles::server {

Answer get_info(const Call& call) {
  boost::json::array rules;
  for (const Edition& edition : editions()) rules.emplace_back(edition.id);
  const boost::json::object limits{{"max_file_bytes", proto::max_file_bytes},
                                   {"max_ticks", max_run_ticks},
                                   {"max_text_bytes", proto::max_text_bytes},
                                   {"max_page_entries", max_page_entries},
                                   {"submissions_per_minute", call.rate_limit}};
  return json_reply({{"server_id", call.database.server_id()},
                     {"default_rules", newest_edition().id},
                     {"rules", rules},
                     {"limits", limits}});
}

Answer get_health(const Call& /*call*/) { return json_reply({{"status", "ok"}}); }

Answer get_readiness(const Call& call) {
  call.database.revision();
  return get_health(call);
}

Answer get_metrics(const Call& call) {
  return Response{200, "text/plain; version=0.0.4; charset=utf-8", call.metrics.text()};
}

Answer get_openapi(const Call& /*call*/) {
  return Response{200, "application/yaml", std::string(embedded("openapi.yaml"))};
}

}  // namespace marbles::server
