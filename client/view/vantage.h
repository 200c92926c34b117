#pragma once

#include <cstdint>
#include <optional>

#include "client/view/framing.h"

namespace marbles::client {

/// The best side from which to see the line between two distances: the one where the least of it is hidden,
/// and it is spread widest over the picture. Empty if much of it is hidden from every side.
std::optional<Vantage> vantage_over(const Viewpoint& view, std::int64_t from_mm, std::int64_t to_mm,
                                    bool is_on_loop);

/// Where a jump, a plunge, a helix, a drop-stack, pins or fans begin, if a marble is about to come to one.
std::optional<std::int64_t> set_piece_ahead(const Viewpoint& view);

}  // namespace marbles::client
