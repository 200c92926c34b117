#include "client/screens/text_screen.h"

#include <cctype>

#include "client/app/link.h"
#include "client/app/menu_screen.h"
#include "client/draws/made_up_names.h"
#include "client/library/address.h"
#include "client/library/cleaned.h"
#include "client/library/key_file.h"
#include "client/ui/text_field.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct Question {
  std::string name;  ///< For the window's title.
  std::string heading;
  std::string remark;
  std::string text;

  /// Takes the answer, or says what is wrong with it.
  std::function<std::optional<std::string>(const std::string&)> accept;
};

/// Asks for a line of text. It has keys of its own for a pad or a mouse.
class TextScreen : public MenuScreen {
 public:
  TextScreen(App& app, Question question)
      : MenuScreen(app, app.completed({Mode::dialog}), question.name),
        question_(std::move(question)),
        field_(question_.text) {}

  [[nodiscard]] bool is_typing() const override { return true; }

 private:
  void compose(Form& form) override {
    constexpr float centre = Form::width / 2;
    constexpr Rect box{60, 130, 640, 64};
    form.write({question_.heading, centre, 52, 36, ink::text, Align::centre});
    form.write({question_.remark, centre, 96, 16, ink::quiet, Align::centre, Form::width});
    form.fill(box.grown(3), 19,
              form.add_stop({box,
                             [this] {
                               if (app().display.pad) submit();
                             }})
                  ? ink::gold
                  : ink::quiet);
    form.fill(box, 16, ink::dark);
    form.write({field_.shown(36), centre, box.middle(), 24, field_.is_selected() ? ink::dark : ink::text,
                Align::centre, box.width - 40, ink::boost.faded(field_.is_selected() ? 1 : 0)});
    add_paragraph(form, {fault_, centre, 214, 14, ink::bad, Align::centre, Form::width}, 2);
    add_keys(form);
  }

  bool intercept(const Event& event) override {
    const Key key = struck_key(event);
    if (field_.handle(event, app().host)) {
      fault_.clear();
      focus_on(0);
    } else if (event.from_pad && key == Key::space) {
      field_.erase_backwards();
    } else if (event.from_pad ? key == Key::pause : is_enter(pressed_key(event))) {
      submit();
    } else {
      // The keyboard has its own keys.
      return event.type == EventType::key_down && !event.from_pad && !is_back(event);
    }
    return true;
  }

  void add_keys(Form& form) {
    constexpr std::array<std::string_view, 4> rows{"1234567890-", "qwertyuiop_", "asdfghjkl:/",
                                                   "zxcvbnm.!?'"};
    Rect key{0, 252, 50, 42};
    for (const std::string_view row : rows) {
      key.left = 65;
      for (const char letter : row) {
        const std::string text(1, capitals_ ? static_cast<char>(std::toupper(letter)) : letter);
        add_button(form, key, text, [this, text] { field_.insert(text); });
        key.left += 58;
      }
      key.top += 52;
    }
    add_button(form, {65, key.top, 108, 42}, capitals_ ? "abc" : "ABC", [this] { capitals_ = !capitals_; });
    add_button(form, {181, key.top, 282, 42}, "Space", [this] { field_.insert(" "); });
    add_button(form, {471, key.top, 108, 42}, "Paste", [this] { field_.insert(app().host.clipboard()); });
    add_button(form, {587, key.top, 108, 42}, "⌫", [this] { field_.erase_backwards(); });
    add_button(form, {65, key.top + 56, 166, 40}, form.overlay.pad ? "Cancel · B" : "Cancel · Esc",
               [this] { close(); });
    add_button(form, {529, key.top + 56, 166, 40}, form.overlay.pad ? "Done · Start" : "Done · Enter",
               [this] { submit(); });
  }

  void submit() {
    const std::optional<std::string> fault = question_.accept(field_.text());
    fault_ = fault.value_or("");
    if (!fault) close();
  }

  Question question_;
  TextField field_;
  std::string fault_;
  bool capitals_ = false;
};

void ask(App& app, Question question) {
  app.show_dialog(std::make_shared<TextScreen>(app, std::move(question)));
}

}  // namespace

void ask_for_name(App& app) {
  std::string& name = app.settings().name;
  // So that it is asked for only once, whatever the answer.
  if (name.empty()) name = default_name(app.runs.key());
  ask(app, {"name", "What is your name?", "It goes on your runs, and on any board that you send them to.",
            name, [&name](const std::string& typed) {
              return take_cleaned("The name", proto::clean_name(typed), name);
            }});
}

void ask_for_server(App& app) {
  std::string& server = app.settings().server;
  ask(app, {"server", "Which server?",
            "Such as https://example.org. Your new bests are public there. Blank stays offline.",
            without_login(server), [&server](const std::string& typed) -> std::optional<std::string> {
              if (typed == without_login(server))
                return std::nullopt;  // It keeps the login that was not shown.
              return take_cleaned("The server", clean_address(typed), server);
            }});
}

void ask_for_seed(App& app) {
  ask(app, {"seed", "Any text is a track", "Type or paste a seed or a link. Leave it blank for a surprise.",
            app.here().seed, [&app](const std::string& typed) { return go_to_typed(app, typed); }});
}

std::optional<std::string> go_to_typed(App& app, const std::string& typed) {
  constexpr std::string_view blanks = " \t\r\n";
  if (const std::size_t start = typed.find_first_not_of(blanks);
      start != std::string::npos && typed.find(link_start) == start) {
    const auto place = destination_at(typed.substr(start, typed.find_last_not_of(blanks) + 1 - start));
    if (!place) return place.error();
    app.go(*place);
    return std::nullopt;
  }
  std::string seed;
  if (auto fault =
          take_cleaned("The seed", proto::is_blank(typed) ? random_seed() : proto::clean_text(typed), seed))
    return fault;
  app.go({Mode::title, seed});
  return std::nullopt;
}

}  // namespace marbles::client
