#include <boost/json/array.hpp>
#include <boost/json/value_from.hpp>

#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/meshes/catalogue.h"
#include "common/loop/coverage.h"

namespace marbles::client {
namespace {

void print_sizes(bool json) {
  boost::json::array list;
  for (const std::string& name : kit_names()) {
    const Vec3 size = kit_size(name);
    list.push_back({{"name", name}, {"size", {figure(size.x), figure(size.y), figure(size.z)}}});
    if (!json) fmt::print("{:<32} {:5.3f} x {:5.3f} x {:5.3f}\n", name, size.x, size.y, size.z);
  }
  if (json) print_json(list);
}

void print_shares(std::string_view title, const Coverage::Counts& counts, std::int32_t seeds) {
  fmt::print("{}\n", title);
  for (const auto& [name, count] : counts)
    fmt::print("{:>8.2f}%  {}\n", 100.0 * static_cast<double>(count) / seeds, name);
}

Exit print_coverage(std::int32_t seeds, bool json) {
  const Coverage coverage = measure_coverage(seeds);
  boost::json::object missing;
  for (const std::string& name : kit_names()) {
    if (!coverage.pieces.contains(name))
      missing[name] = why_never_placed(name).value_or("It did not come up in these seeds.");
  }
  if (json) {
    print_json({{"seeds", seeds},
                {"pieces", boost::json::value_from(coverage.pieces)},
                {"features", boost::json::value_from(coverage.features)},
                {"themes", boost::json::value_from(coverage.themes)},
                {"missing", missing},
                {"faults", boost::json::value_from(coverage.faults)}});
  } else {
    print_shares("Loops with each piece", coverage.pieces, seeds);
    print_shares("Loops with each feature", coverage.features, seeds);
    print_shares("Loops of each theme", coverage.themes, seeds);
    fmt::print("{} of {} pieces in {}, with {}\n", coverage.pieces.size(), kit_names().size(),
               count_text(seeds, "loop"), count_text(std::ssize(coverage.faults), "fault"));
    for (const auto& piece : missing)
      fmt::print("{}: {}\n", piece.key_c_str(), piece.value().as_string().c_str());
  }
  for (const std::string& fault : coverage.faults) complain(fault);
  return coverage.faults.empty() ? Exit::done : Exit::failed;
}

}  // namespace

Exit kit_command(const Options& options) {
  if (options.coverage > 0) return print_coverage(options.coverage, options.json);
  print_sizes(options.json);
  return Exit::done;
}

}  // namespace marbles::client
