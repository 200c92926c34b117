#include "client/app/menu_screen.h"
#include "client/screens/draw/dialogs.h"
#include "client/screens/draw/paged_rows.h"
#include "client/screens/draw/people_panel.h"

namespace marbles::client {
namespace {

class PeopleScreen : public MenuScreen {
 public:
  PeopleScreen(App& app, OpenList& list)
      : MenuScreen(app, app.completed({Mode::dialog}), "people"), list_(&list) {}

 private:
  void compose(Form& form) override {
    form.need_height(300);
    const Rect area = add_heading(form, "Who is here?", attendance_text(*list_));
    Rect footer = footer_of(form);
    add_main_button(form, footer.take_left(120), "Done", [this] { close(); });
    form.fill(area, 16, ink::row);
    const std::size_t last = add_people_grid(form, area.grown(-8), *list_, page_) - 1;
    add_page_turner(form, footer, page_, last);
  }

  OpenList* list_;
  std::size_t page_ = 0;
};

}  // namespace

void show_people_screen(App& app, OpenList& list) {
  app.show_dialog(std::make_shared<PeopleScreen>(app, list));
}

}  // namespace marbles::client
