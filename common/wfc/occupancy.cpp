#include "common/wfc/occupancy.h"

#include <algorithm>

namespace marbles {

std::size_t Occupancy::bucket_of(const Claim& claim) {
  return static_cast<std::uint32_t>(claim.x) % period * period + static_cast<std::uint32_t>(claim.z) % period;
}

bool Occupancy::is_free(const Claim& claim) const {
  for (Mark mark = newest_[bucket_of(claim)]; mark >= first_;) {
    const Entry& entry = log_[static_cast<std::size_t>(mark - first_)];
    if (overlap(entry.claim, claim)) return false;
    mark = entry.previous;
  }
  return true;
}

void Occupancy::claim(const Claim& claim) {
  Mark& newest = newest_[bucket_of(claim)];
  const Entry entry{claim, newest, std::min(lowest_level(), claim.low)};
  newest = mark();
  log_.push_back(entry);
}

bool Occupancy::try_claim(std::span<const Claim> claims) {
  std::size_t taken = 0;
  while (taken < claims.size() && is_free(claims[taken])) claim(claims[taken++]);
  return taken == claims.size();
}

void Occupancy::begin_batch(std::int32_t kept) {
  batches_.push_back(mark());
  while (std::ssize(batches_) > kept) batches_.pop_front();
  for (; first_ < batches_.front(); ++first_) log_.pop_front();
}

void Occupancy::roll_back(Mark mark) {
  while (this->mark() > mark) {
    newest_[bucket_of(log_.back().claim)] = log_.back().previous;
    log_.pop_back();
  }
}

}  // namespace marbles
