#include "client/screens/play/result_card.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "client/hud/hud.h"
#include "client/hud/status_look.h"
#include "client/ui/motion.h"
#include "client/ui/widgets.h"
#include "common/math/trig.h"
#include "proto/text/stage_text.h"

namespace marbles::client {
namespace {

constexpr float main_row_height = 48;
constexpr float row_gap = 10;

/// The heights of the report's rows.
struct ReportRows {
  float heading;
  float figure;
  float verdict;
  float particulars;
  float medals;
  float next_medal;
  float losses;
  float status;

  [[nodiscard]] float sum() const {
    return heading + figure + verdict + particulars + medals + next_medal + losses + status;
  }
};

ReportRows rows_for(const Form& form, const RunReport& report, bool has_status) {
  ReportRows rows = form.overlay.is_small() ? ReportRows{20, 50, 24, 26, 44, 20, 52, 44}
                                            : ReportRows{28, 84, 32, 28, 54, 26, 62, 42};
  if (report.next_medal.text.empty()) rows.next_medal = 0;
  if (report.losses_ms.empty()) rows.losses = 0;
  if (!has_status) rows.status = 0;
  return rows;
}

void add_report_line(Form& form, const Rect& area, const RunReport::Line& line, float size) {
  if (!line.text.empty())
    form.write(
        shrunk_to_fit({line.text, area.centre(), area.middle(), size, line.ink, Align::centre, area.width}));
}

/// With rays behind it that turn.
void add_prize(Form& form, const Rect& area, std::size_t medal, float seconds) {
  constexpr std::int32_t rays = 6;
  const Ink metal = medal_looks.at(medal).ink;
  // Whole sizes keep the star from being set anew in each frame.
  const float radius = std::round(area.width / 2 * popped(seconds) / 2) * 2;
  const Rect ray = area.centred(0, radius * 0.26F).grown(radius * 1.32F, 0).moved(form.left, form.top);
  form.fill(area.centred(0, 0).grown(radius * 1.2F), 2 * radius, metal.faded(0.4F), {.blur = radius * 1.2F});
  for (std::int32_t index = 0; index < rays; ++index)
    form.overlay.add(Panel{ray.left, ray.top, ray.width, ray.height, radius, metal.faded(0.4F),
                           pi * static_cast<float>(index) / rays + seconds / 3});
  add_medal(form, area.centre(), area.middle(), radius, medal, true);
}

/// With the medal that it is good for.
void add_figure(Form& form, Rect area, const RunReport& report, float seconds) {
  const float size = form.overlay.is_small() ? 42 : 68;
  if (report.medal_won) {
    const float side = size * 0.92F;
    area = area.centred(text_width(report.figure, size) + side * 1.3F, area.height);
    add_prize(form, area.take_left(side, side * 0.3F).centred(side, side), *report.medal_won, seconds);
  }
  add_report_line(form, area, {report.figure, ink::text}, size);
}

/// On a band of its colour if it is good news.
void add_headline(Form& form, const Rect& area, const RunReport& report) {
  const float size = form.overlay.is_small() ? 14 : 19;
  const RunReport::Line& line = report.heading;
  if (!report.celebrates()) {
    add_report_line(form, area, line, size);
    return;
  }
  const Rect band =
      area.centred(text_width(line.text, size) + 4 * size, area.height).grown(0, 2).moved(0, -3);
  form.fill(band, band.height / 2, line.ink, {.shade = 0.13F});
  add_report_line(form, band, {line.text, ink::dark}, size);
  for (const float x : {band.left + size, band.right() - size})
    add_icon(form, {x, band.middle(), 0, 0}, "✦", size * 0.9F, ink::dark);
}

/// A cell for each section: red where time was lost and green where it was gained, the more the stronger.
void add_loss_strip(Form& form, Rect area, const RunReport& report) {
  const std::vector<std::int32_t>& losses_ms = report.losses_ms;
  area.take_top(6, 0);
  const Rect strip = area.take_top(area.height * 0.5F, 0).centred(length_of(losses_ms.size(), 110, 3), 26);
  const std::vector<Rect> cells = row_in(strip, losses_ms.size(), 3);
  const std::int32_t most_ms = std::max({std::ranges::max(losses_ms), -std::ranges::min(losses_ms), 1});
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::int32_t loss_ms = losses_ms[index];
    const Rect& cell = cells[index];
    const float weight = static_cast<float>(std::abs(loss_ms)) / static_cast<float>(most_ms);
    form.fill(cell, 6, (loss_ms > 0 ? ink::red : ink::green).faded(0.35F + 0.65F * weight));
    std::string text = proto::gap_text(loss_ms);
    // It drops its last places, and in the end keeps only its sign, which tells what the colour does.
    for (int place = 0; place < 2 && text_width(text, 12) > cell.width - 2; ++place) text.pop_back();
    if (text_width(text, 12) > cell.width - 2) text = loss_ms > 0 ? "+" : "−";
    if (text_width(text, 12) <= cell.width)
      form.write(
          {text, cell.centre(), cell.middle(), cell.width > 80 ? 14.F : 12.F, ink::text, Align::centre});
  }
  add_report_line(form, area, {report.where_time_went}, form.overlay.is_small() ? 12 : 14);
}

void add_report(Form& form, Rect rest, const RunReport& report, const ReportRows& rows, float seconds) {
  const bool is_small = form.overlay.is_small();
  add_headline(form, rest.take_top(rows.heading, 0), report);
  add_figure(form, rest.take_top(rows.figure, 0), report, seconds);
  add_report_line(form, rest.take_top(rows.verdict, 0), report.verdict, is_small ? 17 : 22);
  form.write(
      whole_label(report.particulars, rest.take_top(rows.particulars, 0), is_small ? 12 : 15, ink::quiet));
  add_medals(form, rest.take_top(rows.medals, 0), report.medals, report.medals_held);
  add_report_line(form, rest.take_top(rows.next_medal, 0), report.next_medal, is_small ? 14 : 17);
  if (rows.losses > 0) add_loss_strip(form, rest, report);
}

void add_status(Form& form, Rect area, const std::optional<Status>& status, bool lacks_name) {
  form.fill(area.take_top(1.5F, 4), 0, ink::text.faded(0.14F));
  const float size = form.overlay.is_small() ? 13 : 15;
  if (lacks_name) {
    form.write(whole_label("It is kept here. Only you can see it until you put it on the board.", area, size,
                           ink::quiet));
  } else if (status) {
    form.write(whole_label(text_of(*status), area, size, ink_of(status->kind)));
    form.passages.push_back({area, text_of(*status), Element::Role::alert});
  }
}

/// On a small screen, the other buttons do not fit in one row.
std::size_t rows_of_others(const Form& form) { return form.overlay.is_small() ? 2 : 1; }

float height_of(const Form& form, const ResultActions& actions) {
  return (main_row_height + row_gap) * (actions.put_on_the_board ? 2.F : 1.F) +
         length_of(rows_of_others(form), finger_size, row_gap);
}

void add_actions(Form& form, Rect rest, const ResultActions& actions) {
  const auto with_key = [&](const std::string& text, const std::string& key) {
    return form.overlay.touch ? text : text + (form.overlay.is_small() ? " · " : "   ·   ") + key;
  };
  if (actions.put_on_the_board)
    add_main_button(form, rest.take_top(main_row_height, row_gap), "Put it on the board",
                    actions.put_on_the_board);
  Rect row = rest.take_top(main_row_height, row_gap);
  const Rect share = row.take_right(row.width * (actions.next ? 0.24F : 0.38F));
  const std::vector<Rect> mains = row_in(row, actions.next ? 2 : 1);
  const std::string again = with_key("Again", actions.again_key);
  actions.put_on_the_board ? void(add_button(form, mains.front(), again, actions.again))
                           : add_main_button(form, mains.front(), again, actions.again);
  form.name_last_stop("Again");
  if (actions.next) {
    add_button(form, mains.back(), with_key("Next", actions.next_key), actions.next, ink::green);
    form.name_last_stop("Next stage");
  }
  add_button(form, share, "Share", actions.share, ink::magenta);
  const std::size_t columns = (actions.others.size() + rows_of_others(form) - 1) / rows_of_others(form);
  for (std::span<const MenuEntry> others = actions.others; !others.empty();) {
    for (const Rect& cell : row_in(rest.take_top(finger_size, row_gap), std::min(columns, others.size()))) {
      add_button(form, cell, others.front().text, others.front().press);
      others = others.subspan(1);
    }
  }
}

}  // namespace

void add_result_card(Form& form, const RunReport& report, const std::optional<Status>& status,
                     const ResultActions& actions, float seconds) {
  const bool is_small = form.overlay.is_small();
  const bool is_side_by_side = form.overlay.is_short() && !form.overlay.is_narrow();
  const float padding = is_small ? 14 : 22;
  const bool lacks_name = static_cast<bool>(actions.put_on_the_board);
  const ReportRows rows = rows_for(form, report, status || lacks_name || actions.share);
  const float actions_height = height_of(form, actions) + 4;
  dim(form);
  // Where nothing may move, it is shown as it ends.
  if (form.overlay.is_still) seconds = 60;
  if (report.celebrates()) add_confetti(form.overlay, seconds);
  form.set_height(2 * padding + (is_side_by_side ? std::max(rows.sum(), actions_height)
                                                 : rows.sum() + actions_height + control_gap));
  const Rect card = form.sheet().centred(form.overlay.is_narrow() ? 420 : 700, form.height);
  add_card_surface(form, card);
  Rect rest = card.grown(is_small ? -padding : -36, -padding);
  const Rect buttons =
      is_side_by_side ? rest.take_right(rest.width * 0.44F, 16) : rest.take_bottom(actions_height);
  const Rect foot = rest.take_bottom(rows.status, 0);
  add_report(form, rest, report, rows, seconds);
  if (rows.status > 0) add_status(form, foot, status, lacks_name);
  add_actions(form, buttons.centred(buttons.width, actions_height), actions);
}

}  // namespace marbles::client
