#include "client/session/commentary.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace marbles::client {
namespace {

constexpr std::int64_t last_stretch_mm = 50'000;
constexpr std::int64_t clear_margin_mm = 750;
constexpr std::size_t places_called = 10;
constexpr std::size_t falls_called =
    300;  // Farther back in a field of thousands, someone falls all the time.

}  // namespace

void Commentary::observe(const RacePlan& plan, const Race& race, const Contest& contest,
                         bool is_photo_finish) {
  tick_ = race.tick();
  if (!std::exchange(is_photo_finish_, is_photo_finish) && is_photo_finish)
    say(RaceCall::Kind::photo_finish, {}, "Photo finish!");
  call_finish(plan, race, contest);
  if (contest.is_decided() || call_mixer(race) || tick_ < 2 * ticks_per_second) return;
  call_falls(race, contest);
  if (!contest.places().empty()) return;
  call_lead(plan, race, contest);
  if (!plan.last_wins && tick_ % ticks_per_second == 0) call_overtakes(contest);
}

bool Commentary::say(RaceCall::Kind kind, std::optional<std::uint32_t> grid, std::string text) {
  constexpr std::int32_t least_ticks = 3 * ticks_per_second / 2;
  if (call_ && kind != RaceCall::Kind::prize && kind <= call_->kind && tick_ - call_->tick < least_ticks)
    return false;
  call_ = {kind, grid, std::move(text), tick_};
  return true;
}

bool Commentary::call_mixer(const Race& race) {
  const Mixer* mixer = race.shut_mixer();
  const bool is_mixing = mixer != nullptr && mixer->opens_tick;
  if (std::exchange(is_mixing_, is_mixing) == is_mixing) return is_mixing;
  say(RaceCall::Kind::gate, {}, is_mixing ? "The gate is shut: round they go" : "The gate is down!");
  leader_.reset();
  front_.clear();
  return is_mixing;
}

void Commentary::call_finish(const RacePlan& plan, const Race& race, const Contest& contest) {
  if (!plan.finish_mm) return;
  const std::size_t settled = std::min(contest.places().size(), contest.prizes());
  if (const std::size_t next = std::exchange(prizes_called_, settled); next < settled) {
    const std::string place = plan.last_wins ? "last" : ordinal_text(next + 1);
    say(RaceCall::Kind::prize, contest.places()[next].grid, contest.prizes() == 1 ? "wins!" : "is " + place);
  }
  const std::int64_t left_mm = *plan.finish_mm - race.racer(contest.contender()).progress.distance_mm;
  if (plan.laps > 1 && !has_called_last_lap_ && left_mm <= plan.loop->lap_mm())
    has_called_last_lap_ = say(RaceCall::Kind::last_stretch, {}, "Last lap!");
  if (has_called_last_stretch_ || settled > 0 || is_mixing_ || left_mm > last_stretch_mm ||
      *plan.finish_mm < 2 * last_stretch_mm)
    return;
  has_called_last_stretch_ =
      say(RaceCall::Kind::last_stretch, contest.contender(),
          fmt::format("{} into the last {} m", plan.last_wins ? "trails" : "leads", last_stretch_mm / 1000));
}

void Commentary::call_lead(const RacePlan& plan, const Race& race, const Contest& contest) {
  const std::uint32_t leader = plan.last_wins ? contest.contender() : race.leader();
  if (plan.last_wins && contest.margin_mm() < clear_margin_mm) return;
  if (leader_ && contest.share_a_name(*leader_, leader)) return;
  if (call_ && call_->kind == RaceCall::Kind::lead) call_.reset();  // It is no longer true.
  if (say(RaceCall::Kind::lead, leader, plan.last_wins ? "drops to last" : "takes the lead"))
    leader_ = leader;
}

void Commentary::call_falls(const Race& race, const Contest& contest) {
  for (const Standing& standing :
       contest.standings().first(std::min(contest.standings().size(), falls_called))) {
    const Racer& racer = race.racer(standing.grid);
    if (racer.respawn_in != race.rules().progress.respawn_ticks || racer.finish_moment) continue;
    // A marble that is stuck goes back too.
    const bool is_stuck = racer.progress.adrift_ticks == 0;
    const bool leads = standing.grid == race.leader();
    say(leads ? RaceCall::Kind::last_stretch : RaceCall::Kind::fall, standing.grid,
        fmt::format("{}{}", is_stuck ? "is stuck" : "falls", leads ? ", and loses the lead!" : "!"));
  }
}

void Commentary::call_overtakes(const Contest& contest) {
  const std::size_t count =
      std::min(std::clamp<std::size_t>(contest.prizes(), 3, places_called), contest.standings().size());
  std::vector<std::uint32_t> front;
  for (const Standing& standing : contest.standings().first(count)) front.push_back(standing.grid);
  for (std::size_t place = 1; place < front_.size(); ++place) {
    const auto before = static_cast<std::size_t>(std::ranges::find(front_, front[place]) - front_.begin());
    if (before > place &&
        say(RaceCall::Kind::overtake, front[place], "moves up to " + ordinal_text(place + 1)))
      break;
  }
  front_ = std::move(front);
}

}  // namespace marbles::client
