#include "client/screens/title_layout.h"

#include <algorithm>

namespace marbles::client {
namespace {

/// Between rows of keys, whose edges take some of it.
constexpr float title_gap = 12;

TitleLayout upright_title(Rect rest) {
  const bool is_tall = rest.height > 480;
  rest = rest.centred(460, rest.height);
  TitleLayout layout{.logo = rest.take_top(is_tall ? 92 : 56)};
  layout.tools = rest.take_bottom(is_tall ? 46 : finger_size, title_gap);
  layout.seed = rest.take_bottom(finger_size, control_gap + 4);
  layout.racers = layout.seed.take_right(layout.seed.width * 0.42F, 6);
  const std::vector<Rect> others = row_in(rest.take_bottom(is_tall ? 48 : finger_size, title_gap), 3);
  Rect first = rest.take_bottom(is_tall ? 60 : 46);
  const Rect tour = first.take_left(first.width * 0.56F);
  layout.modes = {tour, first, others[0], others[1], others[2]};
  return layout;
}

TitleLayout wide_title(Rect rest, std::size_t tools, bool is_small) {
  Rect top = rest.take_top(is_small ? 66 : 132, 0);
  const Rect corner = top.take_right(length_of(tools, is_small ? 58 : 68, 6), 16);
  TitleLayout layout{.logo = top};
  layout.tools = Rect(corner).take_top(is_small ? 44 : 52);
  if (!is_small) {
    layout.motto = rest.take_top(34).take_left(layout.logo.width);
    layout.player = corner.moved(0, 68).take_top(22);
  }
  rest = rest.centred(1060, rest.height);
  Rect options = rest.take_bottom(is_small ? finger_size : 44, title_gap + 2);
  Rect row = rest.take_bottom(is_small || rest.width < 900 ? 56 : 100);
  const Rect tour = row.take_left(row.width * 0.24F, title_gap);
  const std::vector<Rect> others = row_in(row, 4, title_gap);
  layout.modes = {tour, others[0], others[1], others[2], others[3]};
  layout.seed = options.take_left(others[0].right() - options.left, title_gap);
  layout.racers = options.take_left(std::max(others[1].width, 164.F), title_gap);
  if (!is_small) layout.hints = options;
  return layout;
}

}  // namespace

TitleLayout title_layout(Form& form, std::size_t tools) {
  const bool is_small = form.overlay.is_small();
  form.left = is_small ? 10 : 28;
  form.width = form.overlay.width - 2 * form.left;
  form.set_height(form.room() - (is_small ? 6.F : 36.F));
  TitleLayout layout =
      form.overlay.is_narrow() ? upright_title(form.sheet()) : wide_title(form.sheet(), tools, is_small);
  const float clear_top = form.overlay.is_narrow() ? layout.logo.bottom() : 0;
  layout.clear_middle = form.in_picture(0, (clear_top + layout.modes.front().top) / 2).y;
  return layout;
}

}  // namespace marbles::client
