#include "client/screens/draw/draw_result.h"

#include <boost/json/serialize.hpp>

#include <functional>
#include <memory>
#include <utility>

#include "client/app/draw_link.h"
#include "client/app/link.h"
#include "client/app/sharing.h"
#include "client/draws/list_store.h"
#include "client/draws/results.h"
#include "client/library/exports.h"
#include "client/screens/draw/dialogs.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

using RaceTest = std::function<bool(const Race&)>;

/// Runs a race on until it is over or passes a test. Each job is short, since a browser runs them between
/// frames.
Task<Race> run_ahead(Host& host, Race from, RaceTest is_far_enough) {
  constexpr std::size_t marble_ticks_in_a_job = 10'000;
  const auto race = std::make_shared<Race>(std::move(from));
  while (!race->over() && !is_far_enough(*race)) {
    Task running = host.jobs().run([race] {
      for (std::size_t done = 0; done < marble_ticks_in_a_job && !race->over(); done += race->racers().size())
        race->step();
    });
    co_await running;
  }
  co_return *race;
}

Task<Race> run_to_the_end(Host& host, const Race& from) {
  return run_ahead(host, from, [](const Race& /*race*/) { return false; });
}

PersonNames winning_people(const RacePlan& plan, const Race& race) {
  const SeriesRace held = series_race_of(plan, race);
  return winners_in({&held, 1});
}

}  // namespace

DrawResult::DrawResult(App& app, Draw draw, Race race)
    : app_(&app),
      draw_(std::move(draw)),
      race_(std::move(race)),
      winners_(winning_people(draw_.plan, race_)),
      has_others_(!leaving_out(leaving_out(draw_.present, draw_.earlier_winners), winners_).empty()) {
  if (draw_.list) tasks_.push_back(add_to_series(*draw_.list));
  if (draw_.claimed) tasks_.push_back(check(*draw_.claimed));
}

void DrawResult::advance() {
  for (Task<>& task : tasks_) {
    if (task.is_done()) app_->notices.attempt([&] { task.take(); });
  }
  std::erase_if(tasks_, [](const Task<>& task) { return !task.is_pending(); });
}

Task<> DrawResult::add_to_series(std::string title) {
  const auto record = [&, link = link_of(destination_of(draw_))](const Race& race) {
    SeriesRace held = series_race_of(draw_.plan, race);
    held.link = link;
    return with_lists(app_->host, [title, held](ListStore& store) { store.record(title, held); });
  };
  // The winners are kept first, in case the screen closes before the other places are known.
  const Task<> keeping_winners = record(race_);
  const std::size_t scorers = std::min(points_by_place.size(), count_people(draw_.plan.grid));
  Task running = run_ahead(app_->host, race_, [this, scorers](const Race& race) {
    return leading_people(draw_.plan, race, scorers).size() == scorers;
  });
  const Race race = co_await running;
  Task keeping_points = record(race);
  co_await keeping_points;
}

Task<> DrawResult::check(ClaimedResults claimed) {
  verdict_ = "Checking the file…";
  Task running = run_to_the_end(app_->host, race_);
  const Race race = co_await running;
  const std::optional<std::string> difference = find_difference(claimed, race);
  verdict_ = difference ? "✗ The file does not match this race" : "✓ The file matches this race";
  if (difference) app_->notices.warn("The file is wrong: " + *difference);
}

std::string DrawResult::file_stem() const { return plain_file_name("draw " + draw_.plan.seed, ""); }

Task<> DrawResult::export_as(Export kind) {
  Host& host = app_->host;
  if (!race_.over()) app_->notices.tell("Waiting for the last marble…");
  Task running = run_to_the_end(host, race_);
  race_ = co_await running;
  const std::string text = kind == Export::csv
                               ? results_csv(draw_.plan, race_)
                               : boost::json::serialize(results_json(draw_.plan, race_)) + '\n';
  if (kind == Export::film) app_->notices.tell("Filming. That takes a while, and you can go on meanwhile.");
  app_->notices.await_file(
      kind == Export::film ? host.film(file_stem(), text)
                           : host.offer_file(file_stem() + (kind == Export::csv ? ".csv" : ".json"), text));
}

void DrawResult::copy() {
  const std::string link = link_for_others(*app_, destination_of(draw_));
  const std::string text =
      results_text(draw_.plan, race_) + (link.empty() ? "Seed: " + proto::shown_seed(draw_.plan.seed) : link);
  app_->notices.tell(app_->host.set_clipboard(text) ? "Copied the result"
                                                    : "The game could not copy the result");
}

void DrawResult::draw_again(bool skips_winners) {
  const std::optional<Draw> next = drawn_again(draw_, winners_, skips_winners, app_->draw_seed());
  if (!next) return;
  Destination destination = destination_of(*next);
  destination.is_clean = app_->here().is_clean;
  app_->go(destination);
}

std::vector<BarControl> DrawResult::next_controls() {
  std::vector<BarControl> controls{{"Draw again",
                                    100,
                                    [this] { draw_again(/*skips_winners=*/false); },
                                    {},
                                    "Draw again, with everyone",
                                    /*is_main=*/true}};
  if (winners_.empty()) return controls;
  const char* text =
      winners_.size() + draw_.earlier_winners.size() > 1 ? "Without winners" : "Without winner";
  controls.push_back({text,
                      140,
                      has_others_ ? [this] { draw_again(/*skips_winners=*/true); } : Press(),
                      {},
                      "Draw again, without those who have won"});
  return controls;
}

std::vector<BarControl> DrawResult::export_controls(const Press& record) {
  const auto exporting = [this](Export kind) {
    return Press([this, kind] { tasks_.push_back(export_as(kind)); });
  };
  std::vector<BarControl> controls{{"Copy", 54, [this] { copy(); }, {}, "Copy the result"}};
  if (draw_.list)
    controls.push_back({"Series", 62, [this, title = *draw_.list] { show_series_screen(*app_, title); }});
  controls.push_back({"Save", 54, exporting(Export::json), {}, "Save the results, for checking"});
  controls.push_back({"CSV", 48, exporting(Export::csv), {}, "CSV of the standings"});
  controls.push_back({"Film", 50, app_->host.traits().records_picture ? record : exporting(Export::film)});
  return controls;
}

}  // namespace marbles::client
