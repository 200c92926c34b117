#include "client/cli/output.h"

#include "client/library/files.h"

namespace marbles::client {

void report_written(const Options& options, const boost::json::object& json, const std::string& text) {
  fmt::print(options.output && is_standard_output(*options.output) ? stderr : stdout, "{}\n",
             options.json || options.stdio ? boost::json::serialize(json) : text);
}

void save_results(const ResultsFile& results, const std::filesystem::path& wanted) {
  write_file(results.path, results.text);
  if (results.path != wanted)
    complain(fmt::format("the race did not finish, so {} is left as it was, and the standings are in {}",
                         shown_path(wanted), shown_path(results.path)));
}

}  // namespace marbles::client
