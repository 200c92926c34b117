#include "common/loop/lap_survey.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace marbles {
namespace {

using Ways = std::vector<std::size_t>;

class Surveyor {
 public:
  explicit Surveyor(const Route& route) : ways_(route.ways()) { survey_.lanes.resize(ways_.size()); }

  LapSurvey survey() && {
    const Ways ring = follow_ring();
    for (const std::size_t way : ring) {
      const Rail& own = measure({way}, end_of_ring_mm(), length_mm({way}));
      survey_.ring.insert(survey_.ring.end(), own.begin(), own.end());
    }
    // From the back, so that a spur's distances can stop short of the next branch.
    for (std::size_t left = ring.size(); left > 0; --left) add_fork(ring[left - 1]);
    for (const std::size_t way : ring) add_drop(way, /*is_on_ring=*/true);
    add_dead_ends();
    return std::move(survey_);
  }

 private:
  [[nodiscard]] std::int64_t end_of_ring_mm() const {
    return survey_.ring.empty() ? 0 : survey_.ring.back().end_mm;
  }
  [[nodiscard]] const Rail& rail(std::size_t way) const { return survey_.lanes[way].rail; }
  [[nodiscard]] bool is_measured(std::size_t way) const { return !rail(way).empty(); }

  [[nodiscard]] std::optional<Route::Place> landing_of(std::size_t way) const {
    return ways_[way].hole.value_or(Route::Hole{}).landing;
  }

  [[nodiscard]] std::int64_t length_mm(const Ways& chain) const {
    std::int64_t total = 0;
    for (const std::size_t way : chain) total += ways_[way].lane->back().end_mm;
    return total;
  }

  /// The first lane of a junction is the ring's. At a drop-stack it goes on in the cup.
  [[nodiscard]] Ways follow_ring() const {
    Ways ring{0};
    for (;;) {
      const Ways& next = ways_[ring.back()].next;
      const std::size_t way =
          next.empty() ? landing_of(ring.back()).value_or(Route::Place{}).way : next.front();
      if (way == 0) return ring;
      ring.push_back(way);
    }
  }

  /// Spreads some distances evenly over ways that follow one another, and returns them as one rail.
  Rail measure(const Ways& chain, std::int64_t from_mm, std::int64_t covered_mm) {
    const std::int64_t own_mm = std::max<std::int64_t>(length_mm(chain), 1);
    Rail whole;
    std::int64_t before_mm = 0;
    for (const std::size_t way : chain) {
      for (Span& span : survey_.lanes[way].rail = *ways_[way].lane) {
        span.start_mm = from_mm + (before_mm + span.start_mm) * covered_mm / own_mm;
        span.end_mm = from_mm + (before_mm + span.end_mm) * covered_mm / own_mm;
        whole.push_back(span);
      }
      before_mm += length_mm({way});
    }
    return whole;
  }

  /// Surveys the branch that starts where a way of the ring ends, if there is one.
  void add_fork(std::size_t before) {
    const Ways& choices = ways_[before].next;
    if (choices.size() < 2) return;
    const std::int64_t fork_mm = rail(choices.front()).front().start_mm;
    Ways chain{choices.back()};
    const auto next = [&]() -> const Ways& { return ways_[chain.back()].next; };
    while (!next().empty() && !is_measured(next().front())) chain.push_back(next().front());

    if (!next().empty()) {
      add_branch(chain, measure(chain, fork_mm, rail(next().front()).front().start_mm - fork_mm));
      return;
    }
    const auto holed =
        std::ranges::find_if(chain, [&](std::size_t way) { return landing_of(way).has_value(); });
    if (holed != chain.end() && landing_mm(*holed) > fork_mm + length_mm(chain) + run_off_mm) {
      add_spur(chain, fork_mm);
    } else {
      // Inside the junction, a marble that runs wide is still abreast of the ring.
      const std::int64_t exit_mm = rail(choices.front()).back().end_mm;
      measure({chain.front()}, fork_mm, exit_mm - fork_mm);
      measure({chain.begin() + 1, chain.end()}, exit_mm, 0);
    }
    if (holed != chain.end()) add_drop(*holed, /*is_on_ring=*/false);
  }

  /// Its rail runs on through the air, or a marble over the last hole would be steered by the ring.
  void add_spur(const Ways& chain, std::int64_t fork_mm) {
    const std::int64_t next_fork_mm =
        survey_.branches.empty() ? end_of_ring_mm() : survey_.branches.back().front().start_mm;
    Rail spur = measure(chain, fork_mm, std::min(length_mm(chain), next_fork_mm - fork_mm - run_off_mm - 1));
    const Span last = spur.back();
    Span& run_off = spur.emplace_back();
    run_off.start = last.end;
    run_off.length = static_cast<float>(run_off_mm) / 1000;
    run_off.end = station_at(run_off, run_off.length);
    run_off.start_mm = last.end_mm;
    run_off.end_mm = last.end_mm + run_off_mm;
    add_branch(chain, std::move(spur));
  }

  void add_branch(const Ways& chain, Rail branch) {
    for (const std::size_t way : chain) survey_.lanes[way].on_branch = true;
    survey_.branches.push_back(std::move(branch));
  }

  [[nodiscard]] std::int64_t landing_mm(std::size_t holed) const {
    const Route::Place landing = landing_of(holed).value_or(Route::Place{});
    return rail(landing.way).front().start_mm + landing.distance_mm;
  }

  /// A drop-stack is none, since the ring itself goes through it.
  void add_drop(std::size_t way, bool is_on_ring) {
    const Span& span = rail(way).front();
    if (!landing_of(way) || (is_on_ring && is_cap(span.last))) return;
    survey_.drops.push_back({distance_at(span, span.hole.value_or(0)), landing_mm(way), is_on_ring});
  }

  /// What is left leads off a lane of the same piece, or on from another dead end. Ways come in that order.
  void add_dead_ends() {
    for (std::size_t way = 1; way < ways_.size(); ++way) {
      if (!is_measured(way) && ways_[way].part == ways_[way - 1].part && is_measured(way - 1)) {
        const Rail& beside = rail(way - 1);
        measure({way}, (beside.front().start_mm + beside.back().end_mm) / 2, 0);
      }
      for (const std::size_t next : ways_[way].next) {
        if (is_measured(way) && !is_measured(next)) measure({next}, rail(way).back().end_mm, 0);
      }
    }
  }

  static constexpr std::int64_t run_off_mm = 2000;

  std::span<const Route::Way> ways_;
  LapSurvey survey_;
};

}  // namespace

LapSurvey survey_lap(const Route& route) { return Surveyor(route).survey(); }

}  // namespace marbles
