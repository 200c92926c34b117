#pragma once

#include "client/game/menu_screen.h"
#include "client/ui/text_field.h"

namespace marbles::client {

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
  TextScreen(Game& game, Question question);

  [[nodiscard]] bool is_typing() const override { return true; }

 private:
  void compose(Form& form) override;
  bool intercept(const SDL_Event& event) override;
  void add_keys(Form& form);
  void submit();

  Question question_;
  TextField field_;
  std::string fault_;
  bool capitals_ = false;
};

}  // namespace marbles::client
