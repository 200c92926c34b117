#include "client/online/audit.h"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include <limits>
#include <set>

#include "proto/run_file.h"

namespace marbles::client {
namespace {

/// Empty if the file bears out all that the entry says.
std::string fault_in(const std::string& file, const boost::json::object& entry) {
  const proto::Checked<proto::Result> result = proto::verify_run(file);
  if (!result) return proto::refusal_text(result.error());
  boost::json::object found = proto::to_json(*result);
  found["run_id"] = result->id;
  for (const char* field :
       {"run_id", "rules", "seed", "car", "driver", "player", "name", "ticks", "distance_mm"}) {
    if (!entry.contains(field) || entry.at(field) != found.at(field))
      return fmt::format("the run's {} is not the one on the board", field);
  }
  return "";
}

class Auditor {
 public:
  Auditor(const Http& http, std::string rules, std::string seed, const OnFault& on_fault)
      : http_(http), rules_(std::move(rules)), seed_(std::move(seed)), on_fault_(on_fault) {}

  Audit run() {
    for (std::int64_t offset = 0; !audit_.interruption;) {
      const Verdict page = fetch_board(http_, {{rules_, seed_, "", ""}, offset});
      if (page.outcome != Outcome::accepted) {
        audit_.interruption = page;
        break;
      }
      const boost::json::array& entries = page.answer.at("entries").as_array();
      const std::size_t seen_before = seen_.size();
      std::int64_t above_mm = std::numeric_limits<std::int64_t>::max();
      for (const boost::json::value& entry : entries) {
        const std::int64_t distance_mm = number_in(entry, "distance_mm");
        check(entry.as_object(), number_in(entry, "rank") == ++offset && distance_mm <= above_mm);
        above_mm = distance_mm;
      }
      if (entries.empty() || offset >= number_in(page.answer, "total")) break;
      if (seen_.size() == seen_before)
        audit_.interruption = local_verdict(Outcome::waiting, "not_ours", "the server repeats its pages");
    }
    return audit_;
  }

 private:
  void check(boost::json::object entry, bool is_in_place) {
    // Runs that arrive meanwhile push entries down onto the next page.
    const std::string id = text_in(entry, "run_id");
    if (audit_.interruption || !seen_.insert(id).second) return;
    const tl::expected<std::string, Verdict> file = fetch_replay(http_, id);
    if (!file && text_in(file.error().answer, "code") != proto::code::not_found.name) {
      audit_.interruption = file.error();
      return;
    }
    entry["rules"] = rules_;
    entry["seed"] = seed_;
    std::string fault = file ? fault_in(*file, entry) : "the server has no file for it";
    if (fault.empty() && !is_in_place) fault = "its rank does not follow from its distance";
    ++audit_.checked;
    if (fault.empty()) return;
    ++audit_.failed;
    on_fault_(id, fault);
  }

  const Http& http_;
  std::string rules_;
  std::string seed_;
  const OnFault& on_fault_;
  std::set<std::string> seen_;
  Audit audit_;
};

}  // namespace

Audit audit_board(const Http& http, const std::string& rules, const std::string& seed,
                  const OnFault& on_fault) {
  return Auditor(http, rules, seed, on_fault).run();
}

}  // namespace marbles::client
