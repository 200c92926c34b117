#include "proto/run_file/outline.h"

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <unordered_set>
#include <utility>

#include "common/random/hasher.h"

namespace marbles::proto {
namespace {

/// An axis is read in steps this wide, so that small edits to it are no changes.
constexpr std::int32_t axis_step = 32;
/// Nor is a level that lasts fewer ticks than this.
constexpr std::int32_t shortest_hold = 2;

/// A passage is this many holds. Fewer would be common among the runs of a crowded board, and more would
/// seldom fit between two edits.
constexpr std::size_t passage_holds = 5;
/// A hold as long as one of this many before it is part of a rhythm.
constexpr std::size_t rhythm_holds = 3;
/// A passage has at least this many holds that are not.
constexpr std::int32_t passage_variety = 3;

/// A comparison follows a copy through this many shifts in time.
constexpr std::size_t max_shifts = 32;

// What a stretch scores for a change that both logs make, for one that only the new log makes, and for going
// on at another shift. Two people who tap to one beat share a third of their changes, at any of several
// shifts. So a new shift is dear, and the first shared changes in a row score nothing.
constexpr std::int32_t shared_score = 3;
constexpr std::int32_t unshared_score = -1;
constexpr std::int32_t shift_score = -15;
constexpr std::int32_t shared_by_chance = 2;

/// The best stretch that ends at some change, at one shift.
struct Stretch {
  std::int32_t shift = 0;
  std::int32_t score = 0;
  std::int32_t shared_in_a_row = 0;

  void extend(bool shared, bool counts) {
    shared_in_a_row = shared ? shared_in_a_row + 1 : 0;
    if (!shared) score += unshared_score;
    if (counts && shared_in_a_row > shared_by_chance) score += shared_score;
  }
};

/// Whether a hold is as long as one of those just before it.
bool keeps_rhythm(std::span<const std::int32_t> holds, std::size_t index) {
  const auto before = holds.first(index).last(std::min(index, rhythm_holds));
  return std::ranges::find(before, holds[index]) != before.end();
}

std::int32_t variety_of(std::span<const std::int32_t> holds) {
  std::int32_t variety = 0;
  for (std::size_t index = 0; index < holds.size(); ++index) variety += keeps_rhythm(holds, index) ? 0 : 1;
  return variety;
}

/// The high bits are the board's, so that its marks lie together in the index and a run's fill few pages.
std::vector<std::int64_t> marks_on(const Category& category, const std::vector<std::uint64_t>& hashes) {
  constexpr unsigned board_bits = 24;
  const std::uint64_t board = Hasher().add(category.rules, category.seed).value() << (64 - board_bits);
  std::vector<std::int64_t> marks;
  marks.reserve(hashes.size());
  for (const std::uint64_t hash : hashes)
    marks.push_back(std::bit_cast<std::int64_t>(board | hash >> board_bits));
  return marks;
}

}  // namespace

Outline::Outline(const InputLog& log) : levels_(log.size()) {
  for (const Control control : {Control::steer, Control::throttle, Control::boost})
    add(changes_of(log, control));
  std::ranges::stable_sort(changes_, {}, &Change::tick);
  std::ranges::sort(passages_, {}, &Passage::hash);
}

std::vector<Outline::Change> Outline::changes_of(const InputLog& log, Control control) {
  const auto level_of = [&](Input input) {
    if (control == Control::boost) return (input.buttons & button::boost) != 0 ? 2 : 1;
    // From 1 to 9, with an axis at rest in the middle of its level.
    return ((control == Control::steer ? input.steer : input.throttle) + 128 + axis_step / 2) / axis_step + 1;
  };
  std::vector<Change> changes;
  for (auto start = log.begin(), end = start; start != log.end(); start = end) {
    const std::int32_t level = level_of(*start);
    end = std::find_if(start, log.end(), [&](Input input) { return level_of(input) != level; });
    if (end - start >= shortest_hold && (changes.empty() || changes.back().level != level))
      changes.push_back(
          {static_cast<std::int32_t>(start - log.begin()), control, static_cast<std::uint8_t>(level)});
  }
  return changes;
}

/// The first of a control's changes only starts its first hold.
void Outline::add(const std::vector<Change>& changes) {
  std::vector<std::int32_t> holds;
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t last = 1; last < changes.size(); ++last) {
    Change change = changes[last];
    holds.push_back(change.tick - changes[last - 1].tick);
    const std::size_t length = std::min(holds.size(), passage_holds);
    Hasher passage;
    passage.add(change.control);
    for (std::size_t index = last - length; index < last; ++index)
      passage.add(holds[index], changes[index + 1].level);

    const bool is_new = seen.insert(passage.value()).second;
    if (is_new && length == passage_holds && variety_of(std::span(holds).last(length)) >= passage_variety)
      passages_.push_back({passage.value(), change.tick});
    change.counts = is_new && !keeps_rhythm(holds, last - 1);
    changes_.push_back(change);
    levels_[static_cast<std::size_t>(change.tick)].at(static_cast<std::size_t>(change.control)) =
        change.level;
  }
}

std::vector<std::int64_t> Outline::stored_marks(const Category& category) const {
  std::vector<Passage> passages = passages_;
  std::ranges::stable_sort(passages, {}, &Passage::tick);
  // Each block gives its least hash. The blocks grow along the log, because an edited copy often falls off
  // early, and then has only the start.
  const auto edge = [&](std::size_t block) {
    return passages.begin() + static_cast<std::ptrdiff_t>(passages.size() * block * block /
                                                          (max_stored_marks * max_stored_marks));
  };
  std::vector<std::uint64_t> hashes;
  for (std::size_t block = 0; block < max_stored_marks; ++block) {
    if (edge(block) != edge(block + 1))
      hashes.push_back(std::ranges::min_element(edge(block), edge(block + 1), {}, &Passage::hash)->hash);
  }
  return marks_on(category, hashes);
}

std::vector<std::int64_t> Outline::sought_marks(const Category& category) const {
  // The least, since those are what a block gives.
  std::vector<std::uint64_t> hashes(std::min(passages_.size(), max_sought_marks));
  std::ranges::transform(std::span(passages_).first(hashes.size()), hashes.begin(), &Passage::hash);
  return marks_on(category, hashes);
}

/// By how many ticks the passages that both have lie later in `other`. The commonest come first.
std::vector<std::int32_t> Outline::shifts_to(const Outline& other) const {
  std::map<std::int32_t, std::int32_t> passages_at;
  for (const Passage& passage : passages_) {
    const auto same = std::ranges::lower_bound(other.passages_, passage.hash, {}, &Passage::hash);
    if (same != other.passages_.end() && same->hash == passage.hash) ++passages_at[same->tick - passage.tick];
  }
  std::vector<std::int32_t> shifts;
  shifts.reserve(passages_at.size());
  for (const auto& [shift, count] : passages_at) shifts.push_back(shift);
  std::ranges::stable_sort(shifts, std::greater(), [&](std::int32_t shift) { return passages_at.at(shift); });
  shifts.resize(std::min(shifts.size(), max_shifts));
  return shifts;
}

bool Outline::has(const Change& change, std::int32_t shift) const {
  const std::int32_t tick = change.tick + shift;
  return 0 <= tick && tick < std::ssize(levels_) &&
         levels_[static_cast<std::size_t>(tick)].at(static_cast<std::size_t>(change.control)) == change.level;
}

std::int32_t Outline::likeness_to(const Outline& other) const {
  const std::vector<std::int32_t> shifts = shifts_to(other);
  std::int32_t likeness = 0;
  // The throttle and the boost can be rewritten wherever they have no effect, so the steering is also scored
  // alone.
  for (const bool steering_alone : {false, true}) {
    std::vector<Stretch> stretches(shifts.size());
    std::ranges::transform(shifts, stretches.begin(), [](std::int32_t shift) { return Stretch{shift}; });
    std::int32_t best = 0;
    std::int32_t counted_tick = -1;
    for (const Change& change : changes_) {
      if (steering_alone && change.control != Control::steer) continue;
      // Two keys that move together are one decision.
      const bool counts = change.counts && change.tick != counted_tick;
      if (counts) counted_tick = change.tick;
      const std::int32_t after_shifting = std::max(std::exchange(best, 0) + shift_score, 0);
      for (Stretch& stretch : stretches) {
        stretch.score = std::max(stretch.score, after_shifting);
        stretch.extend(other.has(change, stretch.shift), counts);
        best = std::max(best, stretch.score);
      }
      likeness = std::max(likeness, best);
    }
  }
  return likeness;
}

void Outline::excuse(const Outline& other) {
  for (const std::int32_t shift : shifts_to(other)) {
    for (Change& change : changes_) change.counts = change.counts && !other.has(change, shift);
  }
}

}  // namespace marbles::proto
