
#include <boost/algorithm/string/trim.hpp>

#include <utility>

#include "client/app/draw_link.h"
#include "client/app/link.h"
#include "client/app/menu_screen.h"
#include "client/draws/names_file.h"
#include "client/draws/table.h"
#include "client/library/cleaned.h"
#include "client/library/files.h"
#include "client/screens/draw/dialogs.h"
#include "client/screens/draw/draw_options.h"
#include "client/screens/draw/people_panel.h"
#include "client/screens/router.h"
#include "client/screens/text_screen.h"
#include "client/ui/text_area.h"
#include "proto/text/text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

/// Its first stop is the text, or the button that shows that, and its second starts the race.
class DrawScreen : public MenuScreen {
 public:
  DrawScreen(App& app, const Destination& destination) : MenuScreen(app, destination, ""), list_(app) {}

  [[nodiscard]] bool is_typing() const override { return is_editing_; }
  [[nodiscard]] std::string title() const override { return "Marbles - draw"; }

  /// The mouse moves the focus, but must not take the caret away.
  std::vector<Element> elements(const Display& display) override {
    std::vector<Element> all = MenuScreen::elements(display);
    for (Element& element : all)
      element.is_focused =
          element.role == Element::Role::text_area ? is_editing_ : element.is_focused && !is_editing_;
    return all;
  }

 private:
  static constexpr std::size_t start_stop = 1;

  void update(std::chrono::nanoseconds /*frame*/) override {
    list_.advance();
    if (opening_.is_done()) app().notices.attempt([&] { opening_.take(); });
    if (std::exchange(is_away_, false)) list_.read_series_again();
    if (list_.is_loading()) return;
    const std::string& text = list_.saved().text;
    if (field_.text() != text) field_ = TextField::with_lines(text);
    if (std::exchange(shown_title_, list_.saved().title) == list_.saved().title) return;
    text.empty() && !app().display.pad ? edit(0) : stop_editing();
  }

  void edit(std::size_t caret) {
    field_.move_to(caret);
    is_editing_ = true;
    focus_on(0);
  }

  void stop_editing() {
    is_editing_ = false;
    focus_on(start_stop);
  }

  bool intercept(const Event& event) override {
    if (event.type == EventType::file_drop) {
      opening_ = open_file(event.text);
    } else if (event.type == EventType::element_edit ||
               (is_editing_ && !event.from_pad && !is_pointing(event))) {
      return type(event);
    } else if (is_shortcut(event, U'v')) {
      paste();
    } else {
      if (event.type == EventType::element_focus && event.stop == 0 && shows_text(blank_form()))
        edit(field_.caret());
      // Until it lifts, a finger needs the form to stay as it is.
      if (event.from_pad || (!shows_one_panel(blank_form()) && is_click(event))) is_editing_ = false;
      return false;
    }
    return true;
  }

  bool type(const Event& event) {
    const bool was_blank = proto::is_blank(field_.text());
    if (is_back(event) || struck_key(event) == Key::tab) {
      stop_editing();
    } else if (!field_.handle(event, app().host)) {
      if (event.type == EventType::element_focus && event.stop != 0) is_editing_ = false;
      return event.type == EventType::key_down;
    } else if (field_.text() != list_.saved().text) {
      if (was_blank && follow_link(field_.text())) return true;
      list_.edit_text(field_.text());
      // A whole list has been pasted, so Enter should start the race.
      const bool is_list = list_.people().size() > 1 || lines_of(field_.text(), 2).size() > 1;
      if ((was_blank || list_.can_undo()) && is_list) stop_editing();
    }
    return true;
  }

  /// A result that was copied ends in its link. Returns whether the text does.
  bool follow_link(const std::string& text) {
    const std::string trimmed = boost::trim_copy(text);
    const std::string link = trimmed.substr(trimmed.find_last_of(" \n") + 1);
    if (!is_link(link)) return false;
    if (const std::optional<std::string> fault = app().open_link(link)) app().notices.warn(*fault);
    return true;
  }

  void paste() {
    const std::string text = app().host.clipboard();
    if (proto::is_blank(text)) {
      app().notices.tell("Copy some names first");
    } else if (!follow_link(text)) {
      replace_text(text, /*is_table=*/false);
    }
  }

  void replace_text(std::string text, bool is_table) {
    list_.replace_text(std::move(text), is_table);
    stop_editing();
  }

  Task<> open_file(std::filesystem::path file) {
    if (has_ending(file, {".json"})) {
      Task reading = app().host.storage().run([file] { return read_draw(file); });
      app().go(destination_of(co_await reading));
      co_return;
    }
    Task reading = app().host.storage().run([file] { return read_list_text(file); });
    replace_text(co_await reading, is_table_file(file));
  }

  void start() {
    const std::optional<Draw> draw = draw_for(list_.saved(), list_.names()->entrants, list_.earlier_winners(),
                                              seed_.empty() ? app().draw_seed() : seed_);
    if (!draw) return;
    if (const std::optional<std::string> fault = find_fault(draw->plan)) {
      app().notices.warn("The race cannot start: " + *fault);
      return;
    }
    seed_.clear();
    Destination race = destination_of(*draw);
    race.is_clean = destination().is_clean;
    app().go(race);
  }

  void ask_for_draw_seed() {
    ask(app(), {"seed", "Which seed?",
                "Blank takes a fresh one. For a public draw, announce one that nobody can know yet, such as "
                "tonight's lottery numbers.",
                seed_, [this](const std::string& typed) {
                  return take_cleaned(
                      "The seed", proto::is_blank(typed) ? std::string() : proto::clean_text(typed), seed_);
                }});
  }

  /// For what leads to another screen.
  Press leaving(Press press) {
    return [this, press = std::move(press)] {
      is_away_ = true;
      is_editing_ = false;
      press();
    };
  }

  /// A phone held upright has room for the text or the names, and not for both.
  static bool shows_one_panel(const Form& form) { return form.overlay.is_narrow(); }
  [[nodiscard]] bool shows_text(const Form& form) const {
    return !shows_one_panel(form) || is_editing_ || field_.text().empty();
  }

  void add_text(Form& form, const Rect& area) {
    const Press add_by_pad = leaving([this] {
      ask(app(), {"name", "Add a name", "", "", [this](const std::string& typed) {
                    const std::string& text = field_.text();
                    list_.edit_text(text + (text.empty() || text.ends_with('\n') ? "" : "\n") + typed);
                    return std::optional<std::string>();
                  }});
    });
    add_text_area(
        form,
        {area, "Names",
         form.overlay.touch ? "Type a name on each line, or paste them from a spreadsheet"
                            : "Type a name on each line, paste them from a spreadsheet, or drop a file here",
         is_editing_, app().host.traits().edits_text,
         [this, add_by_pad](std::size_t caret) { app().display.pad ? add_by_pad() : edit(caret); }},
        field_);
  }

  void add_tools(Form& form, const Rect& row) {
    const bool has_text = !field_.text().empty();
    const std::vector<Rect> cells = row_in(row, 3, 6);
    if (app().host.traits().picks_files) {
      add_button(form, cells[0], "File", [this] { app().host.pick_files(".csv,.tsv,.txt,.json"); });
      form.name_last_stop("Open a file");
    } else {
      add_button(form, cells[0], "Paste", [this] { paste(); });
    }
    add_button(form, cells[1], "Columns",
               has_text ? leaving([this] { show_columns_screen(app(), list_); }) : Press());
    const Press clear = [this] {
      list_.replace_text("", /*is_table=*/false);
      edit(0);
    };
    if (list_.can_undo()) {
      add_button(form, cells[2], "Undo", [this] { list_.undo(); });
    } else {
      add_button(form, cells[2], "Clear", has_text ? clear : Press());
    }
  }

  void add_links(Form& form, const Rect& row) {
    const std::vector<Rect> cells = row_in(row, 4, 6);
    add_button(form, cells[0], "Lists", leaving([this] { show_lists_screen(app(), list_); }));
    const char* naming = list_.saved().title.empty() ? "Save" : "Rename";
    add_button(form, cells[1], naming, leaving([this] { ask_for_list_title(app(), list_); }));
    form.name_last_stop(naming + std::string(" the list"));
    add_button(form, cells[2], "Series", leaving([this] { show_series_screen(app(), list_.saved().title); }));
    add_button(form, cells[3], "Seed", leaving([this] { ask_for_draw_seed(); }));
  }

  void compose(Form& form) override {
    const bool is_narrow = shows_one_panel(form);
    form.need_height((is_narrow ? 426.F : 272.F) + draw_options_height(form));
    Rect rest =
        add_heading(form, "Draw", seed_.empty() ? list_.saved().title : "Seed: " + proto::shown_seed(seed_));
    Rect footer = footer_of(form);
    footer.take_left(form.overlay.is_small() ? 72 : 120);
    const Rect start_area = is_narrow ? footer : footer.take_right(footer.width * 0.33F, 16);
    rest.take_bottom(4, 0);
    const Rect links = is_narrow ? rest.take_bottom(finger_size, 12) : footer;
    const Rect options = rest.take_bottom(draw_options_height(form), 0);

    Rect text = is_narrow ? rest : rest.take_left(std::clamp(rest.width * 0.35F, 236.F, 264.F), 12);
    Rect tools = text.take_top(finger_size, 12);
    const Rect switcher = is_narrow ? tools.take_left(66, 6) : Rect();
    if (shows_text(form)) {
      add_text(form, text);
    } else {
      add_button(form, switcher, "Edit", [this] { edit(field_.text().size()); });
    }
    add_main_button(form, start_area, "Start the race",
                    list_.people_racing() > 0 ? leaving([this] { start(); }) : Press());
    if (is_narrow && shows_text(form))
      add_button(form, switcher, "Done", field_.text().empty() ? Press() : [this] { stop_editing(); });
    add_tools(form, tools);
    add_draw_options(form, options, app(), list_);
    add_links(form, links);
    add_back_button(form);
    if (!is_narrow || !shows_text(form))
      add_people_panel(form, is_narrow ? text : rest, list_,
                       leaving([this] { show_people_screen(app(), list_); }));
  }

  OpenList list_;
  TextField field_ = TextField::with_lines("");
  std::optional<std::string> shown_title_;
  std::string seed_;  ///< For the next race only. If empty, a fresh one is drawn.
  bool is_editing_ = false;
  bool is_away_ = false;  ///< Another screen has been over it.
  Task<> opening_;
};

}  // namespace

std::shared_ptr<Screen> draw_screen(App& app, const Destination& destination) {
  return std::make_shared<DrawScreen>(app, destination);
}

}  // namespace marbles::client
