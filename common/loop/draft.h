#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/random/rng.h"
#include "common/wfc/path.h"

namespace marbles {

/// Levels that a loop's piece claims above its underside: one cell, the height of a bridge.
inline constexpr std::int32_t loop_headroom = levels_per_cell;

/// Furniture that goes with a straight.
enum class Fitting : std::uint8_t { none, goal, banner, tunnel, fan_left, fan_right };

/// A stretch of a ring: one step that any piece may stand for, or a reserved piece with what hangs on it.
struct Item {
  Step step = {};
  const Piece* piece = nullptr;
  std::vector<Placement> attached = {};  ///< Off the ring, posed relative to the item's entry.
  Fitting fitting = Fitting::none;
  std::int32_t shaft = 0;  ///< Levels up to a hole that drains onto it. Nothing may come between.

  /// F, L or R for a level step that is still open to change, and # for anything else.
  [[nodiscard]] char letter() const;
};

using Items = std::vector<Item>;

/// From the letters F, L and R.
Items open_items(std::string_view moves);

/// Straight steps with these rises.
Items slope_items(const std::vector<std::int32_t>& rises);

inline Item reserved(const Piece& piece) { return {.piece = &piece}; }

/// The letters of a piece's window, as if it were level.
std::string letters_of(const Piece& piece);

/// The space of an item's fitting, shaft and attached pieces.
std::vector<Claim> claims_off_ring(const Item& item, Pose pose);

/// Replaces `count` items from `first` on.
struct Edit {
  std::size_t first = 0;
  std::size_t count = 0;
  Items items;
};

/// A closed ring on its way to becoming a track. Every feature proposes edits, and the draft takes only those
/// that leave it sound: closed, above the ground, and with room for everything. So features cannot clash.
class Draft {
 public:
  /// `items` make a sound ring from the origin.
  explicit Draft(Items items);

  [[nodiscard]] const Items& items() const { return items_; }

  /// Where an item is entered.
  [[nodiscard]] Pose pose(std::size_t item) const { return poses_[item]; }

  /// Each place where the items' letters spell `pattern`, in random order.
  [[nodiscard]] std::vector<std::size_t> sites(std::string_view pattern, Rng& rng) const;

  /// The highest item that is entered in a column at `highest_level` or below.
  [[nodiscard]] std::optional<std::size_t> item_in(std::int32_t x, std::int32_t z,
                                                   std::int32_t highest_level) const;

  /// Makes all of the edits, or none if any two overlap or the ring would be unsound. Success counts as one
  /// `feature`, if it is named.
  bool try_edits(std::vector<Edit> edits, std::string_view feature = {});

  /// Tries a few places that spell `pattern`.
  bool try_replace(std::string_view pattern, const Items& items, Rng& rng, std::string_view feature = {});

  void note(std::string_view feature) { features_.push_back(feature); }
  [[nodiscard]] const std::vector<std::string_view>& features() const { return features_; }

 private:
  bool is_sound(const std::vector<Item*>& ring);
  void index();

  Items items_;
  std::vector<Pose> poses_;
  std::string letters_;
  std::vector<std::string_view> features_;
  Occupancy scratch_;
};

}  // namespace marbles
