#include "common/run/editions.h"

#include <algorithm>
#include <array>

#include "common/run/first_edition.h"
#include "common/run/rules_id.h"

namespace marbles {
namespace {

constexpr std::string_view newest_id = "7dd9c309d1680de7";  // Written by `./run pin`.

}  // namespace

std::span<const Edition> editions() {
  static const std::array all{Edition{std::string(newest_id), first_edition_rules()}};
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
