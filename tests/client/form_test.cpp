// Forms apart from any screen: their size, fingers, scrolling, and what a screen reader gets.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "client/ui/form_elements.h"
#include "client/ui/form_focus.h"
#include "client/ui/widgets.h"
#include "tests/scenarios/layout_check.h"

namespace marbles::client {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Overlay, AUnitIsAtLeastAPagesPixelWhateverTheScale) {
  for (const float scale : {0.F, 0.75F, 1.F, 3.F}) {
    const Overlay upright({.pixels = {1080, 1920}, .scale = scale, .density = 3});
    EXPECT_EQ(upright.width, 360);
    EXPECT_TRUE(upright.is_narrow() && !upright.is_short());
    const Overlay sideways({.pixels = {640, 360}, .scale = scale});
    EXPECT_EQ(sideways.height, 360);
    EXPECT_TRUE(sideways.is_short() && !sideways.is_narrow());
  }
  EXPECT_FLOAT_EQ(Overlay(Display{{320, 240}}).height, 360);
  EXPECT_FALSE(Overlay(Display{{1280, 720}}).is_small());
}

TEST(TextLayout, TheEstimateIsALittleWiderThanTheTypesetText) {
  for (const std::string text : {"Race the autopilot's ghost", "1234.567 m", "WWWW", "illicit", "李王"}) {
    const float real = scenarios::typeset_width({.text = text, .size = 16}, 3);
    EXPECT_GE(text_width(text, 16), real) << text;
    EXPECT_LE(text_width(text, 16), real * 1.1F) << text;
  }
}

TEST(TextLayout, TheEndOfAHostsNameIsNeverCutOff) {
  const Label label{.text = "Join club.example.org.elsewhere.test?", .size = 16, .max_width = 200};
  EXPECT_THAT(lines_of(label, 3), ElementsAre(testing::Field(&Label::text, "Join club.example."),
                                              testing::Field(&Label::text, "org.elsewhere.test?")));
}

TEST(LayoutCheck, FindsEachKindOfFault) {
  Form form({.pixels = {360, 640}, .touch = true}, 0);
  add_button(form, {0, 0, 100, 40}, "", {});
  EXPECT_THAT(scenarios::layout_faults(form), IsEmpty());
  add_button(form, {90, 0, 300, 30}, "", {});
  form.write({"Bare", 0, 60, 14});
  form.fill({0, 80, 400, 200}, 0, ink::panel);
  form.write({"Faint", 0, 150, 14, ink::key});
  form.write({"Tiny", 0, 100, 10});
  form.write({"Late", 330, 200, 14});
  form.write({"Over", 5, 100, 14});
  using testing::EndsWith;
  EXPECT_THAT(
      scenarios::layout_faults(form),
      ElementsAre("Bare: a contrast of only 1.0", testing::StartsWith("Faint: a contrast"),
                  "Tiny: too small to read", "Late: outside the picture", "Over: over Tiny",
                  EndsWith("outside the picture"), EndsWith("for a finger"), EndsWith("over another")));
}

/// A column of buttons on a phone held sideways, each 50 below the last.
class ButtonColumn : public testing::Test {
 protected:
  Form form() {
    Form form = focus.blank_form(display);
    form.need_height(length_of(count, 42));
    Rect rest = form.sheet();
    for (std::size_t index = 0; index < count; ++index)
      add_button(form, rest.take_top(42), std::to_string(index), [this, index] { pressed.push_back(index); });
    return form;
  }

  void finger(EventType type, float y, std::int32_t which = 0) {
    focus.handle({.type = type, .point = {0.5F, y / 360}, .from_touch = true, .finger = which}, form());
  }

  Display display{.pixels = {640, 360}, .touch = true};
  std::size_t count = 3;
  FormFocus focus;
  std::vector<std::size_t> pressed;
};

TEST_F(ButtonColumn, AFingerPressesAsItLiftsAndLeavesNoHighlight) {
  finger(EventType::pointer_down, 80);
  EXPECT_THAT(pressed, IsEmpty());
  EXPECT_EQ(form().highlighted, 1U);
  finger(EventType::pointer_up, 85);
  EXPECT_THAT(pressed, ElementsAre(1));
  EXPECT_EQ(form().highlighted, std::nullopt);
}

TEST_F(ButtonColumn, AFingerThatLeavesOrWasAlreadyDownPressesNothing) {
  finger(EventType::pointer_up, 80);
  finger(EventType::pointer_down, 80);
  finger(EventType::pointer_up, 80, 1);
  finger(EventType::pointer_move, 130);
  EXPECT_EQ(form().highlighted, std::nullopt);
  finger(EventType::pointer_up, 130);
  EXPECT_THAT(pressed, IsEmpty());
}

TEST_F(ButtonColumn, ATallSheetFollowsADragWhichPressesNothing) {
  count = 20;
  finger(EventType::pointer_down, 230);
  finger(EventType::pointer_move, 30);
  finger(EventType::pointer_up, 30);
  EXPECT_THAT(pressed, IsEmpty());
  finger(EventType::pointer_down, 30);
  finger(EventType::pointer_up, 32);
  EXPECT_THAT(pressed, ElementsAre(4));
}

TEST_F(ButtonColumn, ATallSheetFollowsTheWheelAndTheFocus) {
  count = 20;
  focus.handle({.type = EventType::wheel, .wheel = -100}, form());
  EXPECT_EQ(form().scroll, form().overflow());
  for (std::size_t step = 0; step <= count; ++step) {
    focus.handle({EventType::key_down, Key::down}, form());
    const Element focused = elements_of(form()).at(focus.focus());
    EXPECT_TRUE(focused.is_focused && focused.top_left.y >= 0 && focused.bottom_right.y <= 1) << focused.name;
  }
}

TEST_F(ButtonColumn, AScreenReaderFocusesAndPressesOnlyStopsThatExist) {
  focus.handle({.type = EventType::element_focus, .stop = 2}, form());
  EXPECT_EQ(focus.focus(), 2U);
  for (const std::int32_t stop : {-1, 3, 1})
    focus.handle({.type = EventType::element_press, .stop = stop}, form());
  EXPECT_THAT(pressed, ElementsAre(1));
}

TEST(FormElements, AreInTheOrderOfReadingAndSayEachThingOnce) {
  Form form({{1280, 720}}, 0);
  form.write({"Behind", 0, 300, 14});
  dim(form);
  form.turn_page = [](std::int32_t) {};
  Rect footer = footer_of(form);
  add_pager(form, footer, 1, true);
  Rect rest = add_heading(form, "Title", "");
  add_tabs(form, rest.take_top(40), "Page", {"One", "Two"}, 1, [](std::size_t) {});
  const std::vector<Rect> row = row_in(rest.take_top(40), 2);
  add_switch(form, row[1], "Mute", true, [] {});
  add_slider(form, row[0], "Music", 50, 100, [](std::int32_t) {});
  add_paragraph(form, {"A text of several lines", 0, rest.middle(), 16, {}, Align::left, 90});

  std::vector<std::string> said;
  for (const Element& element : elements_of(form))
    said.push_back(fmt::format("{}|{}|{}{}", element.name, element.value, element.stop,
                               element.is_enabled ? "" : " dimmed"));
  EXPECT_THAT(said, ElementsAre("Title||-1", "Page|Two, 2 of 2|2", "Music|50%|4", "Mute|on|3",
                                "A text of several lines||-1", "Previous page||0 dimmed", "Page 1||-1",
                                "Next page||1"));
}

}  // namespace
}  // namespace marbles::client
