#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/run/rules.h"

namespace marbles {

/// Rules that runs are played and ranked under. Once released, an edition plays the same for ever.
struct Edition {
  std::string id;  ///< What `compute_rules_id` gives in a faithful build.
  Rules rules;
};

/// Oldest first.
std::span<const Edition> editions();

inline const Edition& newest_edition() { return editions().back(); }

/// Null if this build has no such edition.
const Edition* find_edition(std::string_view id);

/// The start-up check. Says what is wrong if this build plays any of `pinned` otherwise than its id promises.
/// Such a build must neither submit nor verify.
std::optional<std::string> find_rules_drift(std::span<const Edition> pinned = editions());

}  // namespace marbles
