#pragma once

#include <string>

#include "client/ui/form.h"

// The parts that every full menu has.

namespace marbles::client {

/// Under the sheet, a card or, in a small picture, a shade over the whole of that.
void add_page_surface(Form& form);

/// That surface, with a title and its icon at the top. Returns what is left of the sheet, less the footer.
Rect add_heading(Form& form, const std::string& title, const std::string& remark);

/// The same for a page that shows something of the world, and so has a surface only under its title.
Rect add_open_heading(Form& form, const std::string& title, const std::string& remark);

/// A row for buttons at the foot of the sheet.
Rect footer_of(const Form& form);

}  // namespace marbles::client
