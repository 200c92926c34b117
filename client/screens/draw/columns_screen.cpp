#include <fmt/format.h>

#include <array>

#include "client/app/menu_screen.h"
#include "client/screens/draw/dialogs.h"
#include "client/screens/draw/paged_rows.h"

namespace marbles::client {
namespace {

class ColumnsScreen : public MenuScreen {
 public:
  ColumnsScreen(App& app, OpenList& list)
      : MenuScreen(app, app.completed({Mode::dialog}), "columns"),
        list_(&list),
        previews_(columns_in(list.saved().text, {.is_table = list.saved().form.is_table})) {
    const ListForm& form = list.saved().form;
    is_first_row_header_ =
        !form.columns.empty() && form.columns.front().find_first_not_of("0123456789") != std::string::npos;
    if (!list.names()) return;
    for (const std::size_t column : list.names()->columns) names_.push_back(column + 1);
    if (const std::optional<std::size_t> column = list.names()->tickets) tickets_ = *column + 1;
  }

 private:
  enum class Use : std::uint8_t { none, names, tickets };

  [[nodiscard]] Use use_of(std::size_t number) const {
    if (std::ranges::count(names_, number) > 0) return Use::names;
    return number == tickets_ ? Use::tickets : Use::none;
  }

  void step_use(std::size_t number, std::int32_t step) {
    const Use use = stepped(std::array{Use::none, Use::names, Use::tickets}, use_of(number), step);
    std::erase(names_, number);
    if (use == Use::names) names_.push_back(number);
    if (use == Use::tickets || tickets_ == number) tickets_ = use == Use::tickets ? number : 0;
    apply();
  }

  /// A header in unknown words is told from a name only by choosing its column by it.
  void apply() {
    SavedList list = list_->saved();
    list.form.columns.clear();
    for (const std::size_t number : names_) {
      const auto preview = std::ranges::find(previews_, number, &ColumnPreview::number);
      const bool is_called = is_first_row_header_ && preview != previews_.end();
      list.form.columns.push_back(is_called ? preview->first_cells.front() : std::to_string(number));
    }
    list.form.tickets = tickets_ == 0 ? "" : std::to_string(tickets_);
    list_->change(std::move(list));
  }

  void add_column(Form& form, Rect row, const ColumnPreview& preview) {
    constexpr std::array use_names{"Not used", "Names", "Tickets"};
    const std::string title =
        preview.header.empty() ? fmt::format("Column {}", preview.number) : preview.header;
    const Use use = use_of(preview.number);
    add_choice(form, row.take_right(form.overlay.is_narrow() ? 160 : 200), "",
               use_names.at(static_cast<std::size_t>(use)),
               [this, number = preview.number](std::int32_t step) { step_use(number, step); });
    form.name_last_stop(title);
    form.fill(row, 12, ink::row);
    row = row.grown(-12, 0);
    form.write({title, row.left, row.top + 14, 15, use == Use::none ? ink::text : ink::gold, Align::left,
                row.width});
    form.write({fmt::format("{}", fmt::join(preview.first_cells, "  ·  ")), row.left, row.top + 33, 12,
                ink::quiet, Align::left, row.width});
  }

  void compose(Form& form) override {
    form.need_height(300);
    const auto& names = list_->names();
    Rect rest = add_heading(form, "Columns",
                            names ? fmt::format("{} read", list_->people().size()) : "Choose the names");
    const bool knows_header =
        std::ranges::any_of(previews_, [](const ColumnPreview& one) { return !one.header.empty(); });
    const Rect header_row = knows_header ? Rect() : rest.take_bottom(finger_size, 12);
    Rect footer = footer_of(form);
    const Rect done = footer.take_left(120);
    add_paged_rows(form, rest, footer, previews_.size(), 46, page_,
                   [&](std::size_t index, const Rect& row) { add_column(form, row, previews_[index]); });
    if (!knows_header) {
      add_switch(form, header_row.moved(0, -4), "The first row is a header", is_first_row_header_, [this] {
        is_first_row_header_ = !is_first_row_header_;
        apply();
      });
    }
    add_main_button(form, done, "Done", [this] { close(); });
  }

  OpenList* list_;
  std::vector<ColumnPreview> previews_;
  std::vector<std::size_t> names_;  ///< Numbers from 1, in the order in which they are joined.
  std::size_t tickets_ = 0;         ///< Zero for none.
  bool is_first_row_header_ = false;
  std::size_t page_ = 0;
};

}  // namespace

void show_columns_screen(App& app, OpenList& list) {
  app.show_dialog(std::make_shared<ColumnsScreen>(app, list));
}

}  // namespace marbles::client
