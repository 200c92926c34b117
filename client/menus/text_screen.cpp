#include "client/menus/text_screen.h"

#include <cctype>

namespace marbles::client {

TextScreen::TextScreen(Game& game, Question question)
    : MenuScreen(game, game.completed({Mode::dialog}), question.name),
      question_(std::move(question)),
      field_(question_.text) {}

bool TextScreen::intercept(const SDL_Event& event) {
  const SDL_Scancode key = struck_key(event);
  if (field_.handle(event)) {
    fault_.clear();
    focus_on(0);
  } else if (is_from_pad(event) && key == SDL_SCANCODE_SPACE) {
    field_.erase_backwards();
  } else if (is_from_pad(event) ? key == SDL_SCANCODE_PAUSE : is_enter(pressed_key(event))) {
    submit();
  } else {
    // The keyboard has its own keys.
    return event.type == SDL_KEYDOWN && !is_from_pad(event) && !is_back(event);
  }
  return true;
}

void TextScreen::submit() {
  const std::optional<std::string> fault = question_.accept(field_.text());
  fault_ = fault.value_or("");
  if (!fault) close();
}

void TextScreen::compose(Form& form) {
  constexpr float centre = Form::width / 2;
  constexpr Rect box{60, 130, 640, 64};
  form.write({question_.heading, centre, 52, 36, ink::text, Align::centre});
  form.write({question_.remark, centre, 96, 16, ink::quiet, Align::centre, Form::width});
  form.fill(box.grown(3), 19,
            form.add_stop({box,
                           [this] {
                             if (game().display.pad) submit();
                           }})
                ? ink::gold
                : ink::quiet);
  form.fill(box, 16, ink::dark);
  form.write({field_.shown(36), centre, box.middle(), 24, field_.is_selected() ? ink::dark : ink::text,
              Align::centre, box.width - 40, ink::boost.faded(field_.is_selected() ? 1 : 0)});
  add_paragraph(form, {fault_, centre, 214, 14, ink::bad, Align::centre, Form::width}, 2);
  add_keys(form);
}

void TextScreen::add_keys(Form& form) {
  constexpr std::array<std::string_view, 4> rows{"1234567890-", "qwertyuiop_", "asdfghjkl:/", "zxcvbnm.!?'"};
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
  add_button(form, {471, key.top, 108, 42}, "Paste", [this] { field_.insert(clipboard_text()); });
  add_button(form, {587, key.top, 108, 42}, "⌫", [this] { field_.erase_backwards(); });
  add_button(form, {65, key.top + 56, 166, 40}, form.overlay.pad ? "Cancel · B" : "Cancel · Esc",
             [this] { close(); });
  add_button(form, {529, key.top + 56, 166, 40}, form.overlay.pad ? "Done · Start" : "Done · Enter",
             [this] { submit(); });
}

}  // namespace marbles::client
