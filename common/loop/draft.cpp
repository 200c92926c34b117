#include "common/loop/draft.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "common/kit/kit.h"

namespace marbles {
namespace {

char letter_of(std::int32_t turn) { return turn == 0 ? 'F' : "LR"[turn > 0 ? 1 : 0]; }

Pose after(Pose pose, const Item& item) {
  return item.piece != nullptr ? exit_of({item.piece, pose}) : after(pose, item.step);
}

bool try_claim(Occupancy& occupancy, const Item& item, Pose pose) {
  if (item.piece == nullptr) return occupancy.try_claim(std::array{claim_of(pose, item.step, loop_headroom)});
  return occupancy.try_claim(claims_of({item.piece, pose}, loop_headroom)) &&
         occupancy.try_claim(claims_off_ring(item, pose));
}

}  // namespace

char Item::letter() const { return piece == nullptr && step.rise == 0 ? letter_of(step.turn) : '#'; }

Items open_items(std::string_view moves) {
  Items items;
  for (const Step step : steps_of(moves)) items.push_back({step});
  return items;
}

Items slope_items(const std::vector<std::int32_t>& rises) {
  Items items;
  for (const std::int32_t rise : rises) items.push_back({{0, rise}});
  return items;
}

std::string letters_of(const Piece& piece) {
  std::string letters;
  for (const Step step : piece.window) letters += letter_of(step.turn);
  return letters;
}

std::vector<Claim> claims_off_ring(const Item& item, Pose pose) {
  constexpr std::int32_t top_of_tallest = 13;  // Levels: a high banner on the walls.
  std::vector<Claim> claims;
  if (item.fitting == Fitting::fan_left || item.fitting == Fitting::fan_right) {
    const Cell beside = facing(pose, Cell{0, 0, item.fitting == Fitting::fan_left ? -1 : 1});
    claims.push_back({beside.x, beside.z, beside.level, beside.level + top_of_tallest});
  } else if (item.fitting != Fitting::none) {
    claims.push_back(
        {pose.cell.x, pose.cell.z, pose.cell.level + loop_headroom, pose.cell.level + top_of_tallest});
  }
  if (item.shaft > loop_headroom)
    claims.push_back(
        {pose.cell.x, pose.cell.z, pose.cell.level + loop_headroom, pose.cell.level + item.shaft});
  for (const Placement& local : item.attached) {
    const std::vector<Claim> own = claims_of({local.piece, facing(pose, local.pose)}, loop_headroom);
    claims.insert(claims.end(), own.begin(), own.end());
  }
  return claims;
}

Draft::Draft(Items items) : items_(std::move(items)) { index(); }

void Draft::index() {
  poses_.assign(1, {});
  letters_.clear();
  for (const Item& item : items_) {
    poses_.push_back(after(poses_.back(), item));
    letters_ += item.letter();
  }
}

std::vector<std::size_t> Draft::sites(std::string_view pattern, Rng& rng) const {
  std::vector<std::size_t> found;
  for (std::size_t at = letters_.find(pattern); at != std::string::npos;
       at = letters_.find(pattern, at + 1)) {
    found.push_back(at);
  }
  rng.shuffle(found);
  return found;
}

std::optional<std::size_t> Draft::item_in(std::int32_t x, std::int32_t z, std::int32_t highest_level) const {
  std::optional<std::size_t> best;
  for (std::size_t item = 0; item < items_.size(); ++item) {
    const Cell cell = poses_[item].cell;
    if (cell.x != x || cell.z != z || cell.level > highest_level) continue;
    if (!best || cell.level > poses_[*best].cell.level) best = item;
  }
  return best;
}

bool Draft::try_edits(std::vector<Edit> edits, std::string_view feature) {
  std::ranges::sort(edits, {}, &Edit::first);
  std::vector<Item*> ring;
  std::size_t next = 0;
  const auto keep_until = [&](std::size_t end) {
    while (next < end) ring.push_back(&items_[next++]);
  };
  for (Edit& edit : edits) {
    if (edit.first < next) return false;
    keep_until(edit.first);
    for (Item& item : edit.items) ring.push_back(&item);
    next += edit.count;
  }
  keep_until(items_.size());
  if (!is_sound(ring)) return false;

  Items edited;
  edited.reserve(ring.size());
  for (Item* item : ring) edited.push_back(std::move(*item));
  items_ = std::move(edited);
  index();
  if (!feature.empty()) note(feature);
  return true;
}

bool Draft::try_replace(std::string_view pattern, const Items& items, Rng& rng, std::string_view feature) {
  constexpr std::size_t tries = 4;
  const std::vector<std::size_t> found = sites(pattern, rng);
  return std::ranges::any_of(std::span(found).first(std::min(found.size(), tries)), [&](std::size_t site) {
    return try_edits({{site, pattern.size(), items}}, feature);
  });
}

bool Draft::is_sound(const std::vector<Item*>& ring) {
  const Occupancy::Transaction scratch(scratch_);
  std::vector<Cell> passages;
  std::vector<Cell> pieces;
  Pose pose;
  Port port;
  for (const Item* item : ring) {
    // Open steps can always be tiled with level ports.
    if (!ports_meet(port, item->piece != nullptr ? item->piece->entry() : Port{})) return false;
    port = item->piece != nullptr ? item->piece->exit() : Port{};
    if (pose.cell.level < 0 || !try_claim(scratch_, *item, pose)) return false;
    if (item->piece != nullptr) (item->piece == &passage() ? passages : pieces).push_back(pose.cell);
    pose = after(pose, *item);
  }
  // A hill under one arm of a level crossing would tear it apart.
  return pose == Pose{} &&
         std::ranges::all_of(passages, [&](Cell cell) { return std::ranges::count(pieces, cell) > 0; });
}

}  // namespace marbles
