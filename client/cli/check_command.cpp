#include <fmt/core.h>

#include <memory>
#include <system_error>

#include "client/app/link.h"
#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/progress_bar.h"
#include "client/draws/results_check.h"
#include "client/library/files.h"
#include "client/platform/desktop/curl_fetch.h"

namespace marbles::client {
namespace {

using ResultsBytes = tl::expected<std::string, std::string>;

ResultsBytes download_results(const std::string& url) {
  const auto asker = std::make_shared<bool>();
  HttpResult reply = curl_fetch(url, {.target = "", .max_reply_bytes = max_results_bytes}, asker);
  if (!reply) return tl::unexpected("it cannot be downloaded: " + proto::printable(reply.error()));
  if (reply->status == 200) return std::move(reply->body);
  if (!reply->location.empty()) return tl::unexpected("it has moved to " + proto::printable(reply->location));
  return tl::unexpected(fmt::format("it cannot be downloaded: the server answers {}", reply->status));
}

ResultsBytes results_at(const std::string& source) {
  if (is_web_address(source)) return download_results(source);
  try {
    return read_file(source, max_results_bytes);
  } catch (const std::system_error& error) {
    return tl::unexpected(proto::printable(error.what()));
  }
}

std::optional<std::string> find_fault_in_results(const Options& options) {
  const auto claimed = results_at(options.files.front()).and_then(read_results);
  if (!claimed) return claimed.error();
  const Executor executor = chosen_executor(options);
  Race race = claimed->plan.start();
  ProgressBar bar("Checking");
  while (claimed->needs_more(race)) {
    race.step(executor);
    bar.show(std::min(race.tick() / static_cast<double>(claimed->ticks), 0.99));
  }
  bar.show(1);
  return find_difference(*claimed, race);
}

}  // namespace

Exit check_command(const Options& options) {
  require_faithful_build();
  const std::optional<std::string> fault = find_fault_in_results(options);
  boost::json::object verdict{{"valid", !fault}};
  if (fault) verdict["detail"] = *fault;
  print_json(verdict);
  return fault ? Exit::failed : Exit::done;
}

}  // namespace marbles::client
