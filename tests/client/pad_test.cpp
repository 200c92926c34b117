#include <gmock/gmock.h>

#include "client/input/pads.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;

/// The log of ten seconds of a stick that is held at a place, and trembles by up to 2% either way.
InputLog held_at(std::int32_t place, std::int32_t trembling = 650) {
  const Settings settings;
  Hands hands(settings);
  Rng rng(static_cast<std::uint64_t>(place));
  InputLog log;
  for (std::int32_t tick = -60; tick < 600; ++tick) {
    for (const std::uint8_t axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY}) {
      SDL_Event event{};
      event.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                     .axis = axis,
                     .value = static_cast<std::int16_t>(
                         std::clamp(place + rng.between(-trembling, trembling), -32768, 32767))};
      hands.handle(event);
    }
    if (tick >= 0) log.push_back(hands.next_input());
  }
  return log;
}

TEST(Stick, NoiseAddsNothingToTheLogAtRestOrAnywhereElse) {
  EXPECT_EQ(held_at(1500, 3000), InputLog(600));
  for (std::int32_t place = -32768; place < 32768; place += 257) {
    const InputLog log = held_at(place);
    ASSERT_EQ(log, InputLog(600, log.front())) << place;
  }
  EXPECT_EQ(held_at(-32768).front(), (Input{-127, 127, 0}));
  EXPECT_NEAR(held_at(17'500).front().steer, 63, 11);
}

/// A pad that SDL takes for a real one.
class VirtualPad : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    pads.emplace();
  }
  void TearDown() override {
    pads.reset();
    SDL_Quit();
  }

  void pump() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0; ada.game.handle(event)) {
      if (pads) pads->handle(event);
    }
    ada.settle();
  }
  void plug_in() {
    index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
    pump();
  }
  [[nodiscard]] SDL_Joystick* stick() const {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }
  void tilt(SDL_GameControllerAxis axis, std::int16_t value) {
    SDL_JoystickSetVirtualAxis(stick(), axis, value);
    pump();
  }
  void push(SDL_GameControllerButton button) {
    for (const std::uint8_t state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(stick(), button, state);
      pump();
    }
  }
  Input input_after(std::chrono::milliseconds time) {
    ada.wait(time);
    return ada.at<PlayScreen>().attempt().recording().inputs().back();
  }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
  std::optional<Pads> pads;
  int index = 0;
};

TEST_F(VirtualPad, PulledOutItPausesAndLetsGoAndPutBackItDrivesAgain) {
  ada.go({});
  plug_in();
  push(SDL_CONTROLLER_BUTTON_A);
  push(SDL_CONTROLLER_BUTTON_A);
  EXPECT_THAT(ada.reading(), testing::HasSubstr("RT Hold it to roll"));
  tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
  tilt(SDL_CONTROLLER_AXIS_LEFTX, -32768);
  EXPECT_EQ(input_after(1s), (Input{-127, 127, 0}));

  SDL_JoystickDetachVirtual(index);
  pump();
  ada.wait(1s);
  EXPECT_EQ(ada.state().tick, 60);
  plug_in();
  push(SDL_CONTROLLER_BUTTON_START);
  EXPECT_EQ(input_after(3100ms), Input{});
  tilt(SDL_CONTROLLER_AXIS_LEFTY, -32768);
  EXPECT_EQ(input_after(100ms), (Input{0, 127, 0}));
}

TEST_F(VirtualPad, AHeldStickRepeatsInAMenuUntilItIsLetGo) {
  ada.go({Mode::garage});
  plug_in();
  tilt(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
  tilt(SDL_CONTROLLER_AXIS_LEFTX, 19'000);
  tilt(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
  EXPECT_EQ(ada.game.settings().car, "steel");
  ada.wait(450ms);
  tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
  ada.wait(1s);
  EXPECT_EQ(ada.game.settings().car, "rubber");
}

TEST(Bindings, AKeyThatIsTakenIsSwappedSoThatNoActionIsLeftWithout) {
  Settings settings;
  bind(settings, Action::jump, 0, SDL_SCANCODE_R);
  bind(settings, Action::left, 0, SDL_SCANCODE_A);
  EXPECT_EQ(action_of(settings, SDL_SCANCODE_R), Action::jump);
  EXPECT_EQ(action_of(settings, SDL_SCANCODE_SPACE), Action::restart);
  EXPECT_EQ(keys_of(settings, Action::left), (Keys{SDL_SCANCODE_A, SDL_SCANCODE_LEFT}));
}

TEST(Bindings, EveryKeyThatCanBeBoundIsReadBackAsTheSamePosition) {
  for (std::int32_t code = SDL_SCANCODE_A; code <= SDL_SCANCODE_RGUI; ++code) {
    Settings settings;
    bind(settings, Action::jump, 1, static_cast<SDL_Scancode>(code));
    EXPECT_EQ(action_of(settings, static_cast<SDL_Scancode>(code)), Action::jump) << code;
  }
}

}  // namespace
}  // namespace marbles::client
