#include "client/screens/text_screen.h"

#include <boost/algorithm/string/trim.hpp>

#include <cctype>
#include <map>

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

/// Screen readers pass over punctuation. It is empty for a letter or a digit.
std::string spoken_name(char key) {
  static const std::map<char, std::string> names{
      {'-', "Hyphen"},    {'_', "Underscore"},       {':', "Colon"},         {'/', "Slash"},
      {'.', "Full stop"}, {'!', "Exclamation mark"}, {'?', "Question mark"}, {'\'', "Apostrophe"}};
  return names.contains(key) ? names.at(key) : "";
}

/// Asks for a line of text. It has keys of its own for a pad, and for a pointer unless the host edits text.
class TextScreen : public MenuScreen {
 public:
  TextScreen(App& app, Question question)
      : MenuScreen(app, app.completed({Mode::dialog}), question.name),
        question_(std::move(question)),
        field_(question_.text) {}

  [[nodiscard]] bool is_typing() const override { return true; }

 private:
  void compose(Form& form) override {
    const bool has_keys = form.overlay.pad || !app().host.traits().edits_text;
    const bool is_small = form.overlay.is_small();
    const float width = std::min(form.width, 640.F);
    const float remark_size = is_small ? 13 : 16;
    const float remark_height = std::max(paragraph_height(question_.remark, remark_size, width),
                                         paragraph_height(fault_, remark_size, width));
    // A phone's keyboard covers the lower half of the picture.
    const float height_with_keys = std::max(form.height, form.overlay.is_narrow() ? 400.F : 344.F);
    form.set_height(has_keys ? height_with_keys : form.room());
    // With no keys of its own, it ends under its buttons.
    if (has_keys || is_small) {
      add_page_surface(form);
    } else {
      add_card_surface(form, form.sheet().take_top(remark_height + 236).centred(width + 48, form.height));
    }
    Rect rest = form.sheet().centred(width, form.height);
    if (!is_small) rest.take_top(has_keys ? 24 : 12, 0);
    const Rect heading = rest.take_top(is_small ? 32 : 52, is_small ? 4 : 12);
    form.write(shrunk_to_fit({question_.heading, heading.centre(), heading.middle(), is_small ? 24.F : 36.F,
                              ink::text, Align::centre, width}));
    add_remark(form, rest.take_top(remark_height, 10), remark_size);

    Rect box = rest.take_top(is_small ? 46 : 64, 16).grown(-3, 0);
    const bool is_in_one_row = !has_keys && form.overlay.is_short() && !form.overlay.is_narrow();
    Rect answers = has_keys ? rest.take_bottom(48, 14) : rest.take_top(48);
    if (is_in_one_row) answers = box.take_right(200, 12);
    answers.height -= 4;
    add_box(form, box);
    if (has_keys) add_keys(form, rest.centred(width, std::min(rest.height, 260.F)));
    add_answers(form, answers);
  }

  /// A fault takes the remark's place, where no keyboard hides it.
  void add_remark(Form& form, const Rect& area, float size) const {
    if (!fault_.empty()) form.fill(area.grown(3, 2), 10, ink::dark.faded(0.85F));
    add_paragraph(
        form, {fault_.empty() ? question_.remark : fault_, area.centre(), area.top + size * line_pitch / 2,
               size, fault_.empty() ? ink::quiet : ink::bad, Align::centre, area.width});
    if (!fault_.empty()) form.passages.back().role = Element::Role::alert;
  }

  void add_box(Form& form, const Rect& box) {
    const bool focused = form.add_stop({.area = box,
                                        .press = form.overlay.pad ? Press([this] { submit(); }) : Press(),
                                        .role = Element::Role::text_field,
                                        .name = question_.heading,
                                        .value = field_.text()});
    form.fill(box.grown(3), 19, focused || form.overlay.touch ? ink::boost : ink::key);
    form.fill(box, 16, ink::dark);
    if (app().host.traits().edits_text) return;
    const float size = box.height * 0.375F;
    const float width = box.width - 40;
    std::size_t room = 64;
    while (room > 1 && text_width(field_.shown(room), size) > width) --room;
    form.write({field_.shown(room), box.centre(), box.middle(), size,
                field_.is_selected() ? ink::dark : ink::text, Align::centre, width,
                ink::boost.faded(field_.is_selected() ? 1 : 0)});
  }

  void add_answers(Form& form, Rect row) {
    const float width = std::min((row.width - control_gap) / 2, 180.F);
    const auto with_key = [&](const std::string& text, const char* key, const char* button) {
      const std::string hint = std::string(" · ") + (form.overlay.pad ? button : key);
      return form.overlay.touch || width < 160 ? text : text + hint;
    };
    add_button(form, row.take_left(width), with_key(question_.refusal, "Esc", "B"), [this] { close(); });
    form.name_last_stop(question_.refusal);
    add_main_button(form, row.take_right(width), with_key("Done", "Enter", "Start"), [this] { submit(); });
    form.name_last_stop("Done");
  }

  bool intercept(const Event& event) override {
    const Key key = struck_key(event);
    if (app().host.traits().edits_text && !event.from_pad) {
      // The host's field would lose the caret if the focus followed the mouse.
      if (event.type == EventType::pointer_move && !event.from_touch) return true;
      // There the keyboard reaches the buttons too.
      if (key == Key::tab || (event.type == EventType::key_down && blank_form().focus != 0)) return false;
    }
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

  void add_keys(Form& form, const Rect& area) {
    constexpr std::string_view letters = "1234567890-qwertyuiop_asdfghjkl:/zxcvbnm.!?'";
    constexpr std::size_t columns = 11;
    const std::vector<Rect> keys =
        grid_in(area, columns, letters.size() / columns + 1, form.overlay.is_narrow() ? 5 : control_gap);
    for (std::size_t index = 0; index < letters.size(); ++index) {
      const std::string text(1, capitals_ ? static_cast<char>(std::toupper(letters[index])) : letters[index]);
      add_button(form, keys[index], text, [this, text] { field_.insert(text); });
      form.name_last_stop(spoken_name(letters[index]));
    }
    const auto wide_key = [&](std::size_t first, std::size_t last) {
      Rect key = keys[letters.size() + first];
      key.width = keys[letters.size() + last].right() - key.left;
      return key;
    };
    add_button(form, wide_key(0, 1), capitals_ ? "abc" : "ABC", [this] { capitals_ = !capitals_; });
    form.name_last_stop(capitals_ ? "Small letters" : "Capitals");
    add_button(form, wide_key(2, 6), "Space", [this] { field_.insert(" "); });
    add_button(form, wide_key(7, 8), "Paste", [this] { field_.insert(app().host.clipboard()); });
    add_button(form, wide_key(9, 10), "⌫", [this] { field_.erase_backwards(); });
    form.name_last_stop("Backspace");
  }

  void submit() {
    const std::optional<std::string> fault = question_.accept(field_.text());
    fault_ = fault.value_or("");
    fault ? focus_on(0) : close();
  }

  Question question_;
  TextField field_;
  std::string fault_;
  bool capitals_ = false;
};

}  // namespace

void ask(App& app, Question question) {
  app.show_dialog(std::make_shared<TextScreen>(app, std::move(question)));
}

void ask_for_name(App& app) {
  std::string& name = app.settings().name;
  const std::string& server = app.settings().server;
  ask(app,
      {"name", "What is your name?",
       server.empty() ? "It goes on your runs, and on any board that you send them to."
                      : "Your name and your new bests become public on " + host_of(server) + ".",
       name.empty() ? default_name(app.runs.key()) : name,
       [&name](const std::string& typed) { return take_cleaned("The name", proto::clean_name(typed), name); },
       server.empty() ? "Cancel" : "Not now"});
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
  // A shared result has some words before its link.
  const std::string text = boost::trim_copy(typed);
  for (const std::string& link : {text, text.substr(text.find_last_of(" \n") + 1)}) {
    if (is_link(link)) return app.open_link(link);
  }
  std::string seed;
  if (auto fault =
          take_cleaned("The seed", proto::is_blank(typed) ? random_seed() : proto::clean_text(typed), seed))
    return fault;
  app.go({Mode::title, seed});
  return std::nullopt;
}

}  // namespace marbles::client
