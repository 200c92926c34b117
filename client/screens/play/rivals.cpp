#include "client/screens/play/rivals.h"

#include <fmt/core.h>

#include "client/hud/hud.h"
#include "client/view/finish_line.h"

namespace marbles::client {
namespace {

/// A label over a point of the world, which fades with distance and where it would cover the player's marble.
void add_tag(Overlay& overlay, const Camera& camera, Vec3 point, const std::string& text, Ink colour) {
  const float ahead = dot(point - camera.eye, normalized(camera.target - camera.eye));
  const float opacity = bounded(std::min(ahead - 3, (30 - length(point - camera.eye)) / 6), 0, 1);
  if (opacity == 0) return;
  const ScreenPoint at = project(
      camera, {static_cast<std::int32_t>(overlay.width), static_cast<std::int32_t>(overlay.height)}, point);
  overlay.add(Label{text, at.x * overlay.width, at.y * overlay.height - 14, 13, colour.faded(opacity),
                    Align::centre, 130, ink::panel.faded(opacity), 0, /*is_decoration=*/true});
}

void add_gap(Overlay& overlay, const Rect& row, float size, std::int32_t ticks) {
  overlay.add(Label{
      fmt::format("{}{:.2f}", ticks > 0 ? "+" : "−", static_cast<float>(std::abs(ticks)) * seconds_per_tick),
      row.right() - 10, row.middle(), size, ticks > 0 ? ink::bad : ink::good, Align::right});
}

}  // namespace

void Rivals::line_up(const Destination& destination) {
  if (std::exchange(car_, destination.car) != destination.car) {
    best_.reset();
    best_run_ = autopilot_run_ = nullptr;
    coming_autopilot_ = find_autopilot(destination);
  }
  coming_best_ = find_best(destination.category());
  gather_ghosts();
}

Task<> Rivals::find_autopilot(Destination destination) {
  Task driving = app_->host.jobs().run([destination] {
    return drive_autopilot(*destination.edition, destination.seed, destination.chosen_car());
  });
  autopilot_run_ = co_await driving;
  gather_ghosts();
}

Task<> Rivals::find_best(proto::Category category) {
  Task finding = app_->runs.best(category);
  best_ = co_await finding;
  if (best_run_ && best_ == best_run_->result()) co_return;
  best_run_ = nullptr;
  if (best_) {
    Task reading = app_->runs.file_of(best_->id);
    const std::string file = co_await reading;
    Task verifying = app_->host.jobs().run([file] { return verified_run_from(file, "your best run"); });
    best_run_ = co_await verifying;
  }
  gather_ghosts();
}

void Rivals::gather_ghosts() {
  constexpr std::array<std::uint32_t, most_ghosts> colours{0xFF7AC8, 0x7CF08C, 0xFF9A4A, 0xB48CFF,
                                                           0xF4F07A, 0xFF6A6A, 0x6AF0DC, 0xFFFFFF};
  const Settings& settings = app_->settings();
  ghosts_.clear();
  const bool races_best = settings.race_best && best_run_;
  if (races_best) ghosts_.emplace_back(best_run_, "Your best", ink::gold);
  if (settings.race_autopilot && autopilot_run_)
    ghosts_.emplace_back(autopilot_run_, "Autopilot", ink::boost);
  for (std::size_t index = 0; index < invited_.size(); ++index) {
    const proto::Result& result = invited_[index]->result();
    if (!races_best || result.id != best_run_->result().id)
      ghosts_.emplace_back(invited_[index], result.name, Ink{colours.at(index % colours.size())});
  }
}

void Rivals::keep_pace(const Attempt& attempt) {
  for (Task<>* coming : {&coming_best_, &coming_autopilot_}) {
    if (coming->is_done()) app_->notices.attempt([&] { coming->take(); });
  }
  for (Ghost& ghost : ghosts_) ghost.play_to(attempt.run().state().tick);
}

std::optional<Medals> Rivals::medals() const {
  return autopilot_run_ ? std::optional(medals_for(autopilot_run_->result().distance_mm)) : std::nullopt;
}

std::optional<Station> Rivals::best_mark(const Attempt& attempt) const {
  if (!best_ || !attempt.lone().view.marble_view().track().shows(best_->distance_mm)) return std::nullopt;
  return attempt.run().course().station_at({best_->distance_mm}, attempt.run().state().bodies.origin);
}

void Rivals::add_to(Scene& scene, const Attempt& attempt) const {
  for (const Ghost& ghost : ghosts_) {
    const auto marble =
        ghost.shown(attempt.run(), attempt.lone().view.marble_view().track(), attempt.blend());
    // On the start line it would only cloud the player's own.
    if (marble && length(marble->position - scene.marbles.front().position) > 0.02F)
      scene.marbles.push_back(*marble);
  }
  if (const std::optional<Station> mark = best_mark(attempt)) add_finish_line(scene, *mark);
}

void Rivals::add_to(Overlay& overlay, const Attempt& attempt) const {
  const MarbleView& marble_view = attempt.lone().view.marble_view();
  const Camera camera = marble_view.camera(attempt.blend());
  if (const std::optional<Station> mark = best_mark(attempt))
    add_tag(overlay, camera, mark->position + world_up * 1.5F, "BEST", ink::gold);

  const HudLayout layout = hud_layout(overlay);
  const float size = layout.is_compact ? 12 : 13;
  Rect rest = layout.list;
  std::size_t rows = 0;
  const auto add_row = [&](const std::string& text, Ink colour, std::optional<std::int32_t> lead) {
    if (layout.is_compact && ++rows > layout.most_rows) return;
    const Rect row = rest.take_top(2 * size, 2);
    add_panel(overlay, row);
    overlay.add(Panel{row.left + 8, row.middle() - 6, 12, 12, 6, colour});
    overlay.add(Label{text, row.left + 26, row.middle(), size, ink::text, Align::left,
                      row.width - (lead ? 94.F : 32.F)});
    if (lead) add_gap(overlay, row, size + 2, *lead);
  };
  const std::int64_t farthest_mm =
      std::max(attempt.run().state().progress.distance_mm, best_mm().value_or(0));
  if (const std::optional<Medals> all = medals()) {
    if (const std::optional<Medal> next = next_medal(*all, farthest_mm))
      add_row(fmt::format("{} at {} m", next->name, next->distance_mm / 1000), next->ink, std::nullopt);
  }
  for (const Ghost& ghost : ghosts_) {
    add_row(ghost.name(), ghost.ink(), ghost.lead_over(attempt.lone().splits));
    if (const auto marble = ghost.shown(attempt.run(), marble_view.track(), attempt.blend()))
      add_tag(overlay, camera, marble->position + world_up * marble->radius, ghost.name(), ghost.ink());
  }
}

}  // namespace marbles::client
