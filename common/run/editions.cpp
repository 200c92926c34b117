#include "common/run/editions.h"

#include <algorithm>
#include <array>

#include "common/run/first_edition.h"
#include "common/run/rules_id.h"

namespace marbles {

std::span<const Edition> editions() {
  // A released row never changes: see docs/determinism.md.
  static const std::array all{
      Edition{"88b0d92d3a91d548", first_edition_rules()},
  };
  return all;
}

const Edition* find_edition(std::string_view id) {
  const std::span<const Edition> all = editions();
  const auto edition = std::ranges::find(all, id, &Edition::id);
  return edition == all.end() ? nullptr : &*edition;
}

std::optional<std::string> find_rules_drift(std::span<const Edition> pinned) {
  for (const Edition& edition : pinned) {
    if (const std::string computed = compute_rules_id(edition.rules); computed != edition.id) {
      return "this build computes rules id " + computed + " where " + edition.id +
             " is pinned, so its runs would not replay elsewhere";
    }
  }
  return std::nullopt;
}

}  // namespace marbles
