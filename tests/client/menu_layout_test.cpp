// Every menu, at every usual size. `MARBLES_SCREENS=FOLDER` keeps a picture of each.

#include <gmock/gmock.h>

#include "client/screens/gallery_screen.h"
#include "client/screens/text_screen.h"
#include "tests/scenarios/layout_check.h"
#include "tests/scenarios/local_server.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/screen_pictures.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;

/// What players and operators have typed.
struct Wording {
  std::string label;
  std::string seed;
  std::string name;
  std::string server;
  bool is_long = false;

  friend std::ostream& operator<<(std::ostream& out, const Wording& wording) { return out << wording.label; }
};

class MenuLayout : public testing::TestWithParam<Wording> {
 protected:
  MenuLayout() {
    ada.host.servers[GetParam().server] = server.http();
    ada.app.settings().name = GetParam().name;
    ada.app.settings().taught = true;
    ada.app.settings().quality = qualities[1].name;
  }

  void fill_board() {
    const std::vector<Car>& cars = scenarios::rules().cars;
    for (std::size_t index = 0; index < 16; ++index) {
      const Car& car = cars[index % 3 == 2 ? index % cars.size() : 0];
      Recording recording(scenarios::rules(), GetParam().seed, car);
      recording.play(InputLog(150 + 12 * index, {0, full_axis, 0}));
      const Destination place{.seed = GetParam().seed, .car = car.id};
      const std::string name = GetParam().is_long ? GetParam().name : fmt::format("Rival {}", 16 - index);
      server.answer({"/v1/runs",
                     proto::sign_run(recording, place.category(), name, proto::PlayerKey::generate()).bytes});
    }
  }

  /// At each size: as a web page where there is touch, and else as the desktop's window.
  void check(const std::string& name) {
    for (const Display& display : scenarios::usual_displays) {
      SCOPED_TRACE(name + " at " + scenarios::name_of(display));
      ada.app.display = display;
      ada.host.own_traits =
          display.touch ? HostTraits{false, true, true, "", GetParam().server} : HostTraits{};
      ada.wait(50ms);
      ada.texts();  // What is traced for a card is asked for as that is first drawn.
      ada.wait(50ms);
      check_as_it_is(name);
    }
  }

  void check_as_it_is(const std::string& name) {
    const Form form = ada.form();
    EXPECT_THAT(scenarios::layout_faults(form), IsEmpty());
    if (!GetParam().is_long) {
      EXPECT_THAT(scenarios::cut_texts(form.overlay), IsEmpty());
    }
    if (name != "settings-Controls") {
      EXPECT_EQ(form.overflow(), 0);
    }
    for (const Element& element : ada.elements())
      EXPECT_THAT(element.name, testing::ContainsRegex("[A-Za-z0-9]")) << "it has nothing to say aloud";
    if (form.overlay.touch) {
      EXPECT_THAT(ada.reading(), testing::Not(testing::ContainsRegex("Enter|Esc|seeds visited")));
    }
    pictures.save(ada.app, name + (GetParam().is_long ? "-long" : ""));
  }

  void visit(Mode mode, const std::string& name) {
    ada.go({mode, GetParam().seed});
    check(name);
  }

  scenarios::Scratch home;
  scenarios::LocalServer server;
  scenarios::Player ada{home.path()};
  scenarios::ScreenPictures pictures;
};

TEST_P(MenuLayout, OfANewPlayer) {
  ada.go({Mode::title, GetParam().seed});
  ada.wait(3s);
  check("title");
  visit(Mode::boards, "boards-offline");
  visit(Mode::replays, "replays-empty");
  visit(Mode::data, "data");
  ada.go({.mode = Mode::replay, .runs = {std::string(64, 'a')}});
  check("run-missing");
  ada.go({.mode = Mode::play, .seed = GetParam().seed, .server = GetParam().server});
  check("join-server");
  visit(Mode::settings, "settings-Player");
  for (const std::string tab : {"Driving", "Picture", "Sound", "Controls"}) {
    ada.click(tab);
    check("settings-" + tab);
  }
}

TEST_P(MenuLayout, OfQuestions) {
  ada.go({Mode::title, GetParam().seed});
  ada.app.settings().server = GetParam().server;
  for (const auto& [name, ask] :
       {std::pair{"name", &ask_for_name}, {"server", &ask_for_server}, {"seed", &ask_for_seed}}) {
    ask(ada.app);
    check(std::string("ask-") + name);
    ada.type("a\tb");
    ada.tap({Key::enter});
    check(std::string("ask-") + name + "-refused");
    ada.tap({Key::escape});
  }
}

TEST_P(MenuLayout, OfTheKeysForAPad) {
  ada.go({Mode::title, GetParam().seed});
  ask_for_seed(ada.app);
  for (const Display& display : scenarios::usual_displays) {
    SCOPED_TRACE(scenarios::name_of(display));
    ada.app.display = {.pixels = display.pixels, .pad = true, .density = display.density};
    check_as_it_is("ask-with-a-pad");
  }
}

TEST_P(MenuLayout, OfRunsAndBoards) {
  fill_board();
  for (std::int32_t count = 0; count < 14; ++count) {
    ada.go({Mode::play, count < 13 ? fmt::format("track {}", count) : GetParam().seed});
    ada.drive(count < 13 ? 300ms : 2s);
  }
  visit(Mode::garage, "garage");
  ada.app.settings().server = GetParam().server;
  ada.wait(50ms);
  check("earlier-bests");
  ada.click("Send 14 seeds");
  visit(Mode::boards, "boards");
  for (const Display& display : scenarios::usual_displays) {
    ada.app.display = display;
    ada.wait(50ms);
    EXPECT_THAT(ada.elements(),
                testing::Contains(testing::Field(&Element::name, testing::StartsWith("Rank 1:"))))
        << "the player's neighbours have pushed out the leader at " << scenarios::name_of(display);
  }
  ada.click("all cars");
  ada.click("+");
  ada.wait(4s);
  check("boards-all-cars");
  visit(Mode::replays, "replays");
  ada.click("⋯");
  check("run");
  ada.click("Withdraw");
  check("run-withdraw");
  ada.host.servers.clear();
  visit(Mode::boards, "boards-unreachable");
}

TEST_P(MenuLayout, OfTheGallery) {
  ada.go({Mode::title, GetParam().seed});
  ada.app.show_dialog(std::make_shared<GalleryScreen>(ada.app.display.pixels, GetParam().is_long ? 5 : 0));
  for (const Display& display : scenarios::usual_displays) {
    ada.app.display = display;
    EXPECT_THAT(scenarios::layout_faults(ada.app.overlay()), IsEmpty()) << scenarios::name_of(display);
    pictures.save(ada.app, GetParam().is_long ? "gallery-long" : "gallery");
  }
}

TEST_P(MenuLayout, OfANotice) {
  ada.go({Mode::title, GetParam().seed});
  ada.app.notices.tell("The run of " + GetParam().name + " on " + GetParam().seed +
                       " is saved, and can now go to " + GetParam().server);
  for (const Display& display : scenarios::usual_displays) {
    Overlay overlay(ada.app.display = display);
    ada.app.notices.add_to(overlay);
    EXPECT_THAT(scenarios::layout_faults(overlay), IsEmpty()) << scenarios::name_of(display);
    pictures.save(ada.app, GetParam().is_long ? "notice-long" : "notice");
  }
}

INSTANTIATE_TEST_SUITE_P(
    Texts, MenuLayout,
    testing::Values(Wording{"Short", "amber-otter", "Ada", "https://example.org"},
                    Wording{"Long", std::string(128, 'W'), std::string(32, 'M'),
                            "https://the-marble-club-of-the-upper-school.students.example.org:8443", true}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace marbles::client
