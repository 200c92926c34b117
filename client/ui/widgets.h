#pragma once

#include <string>
#include <vector>

#include "client/ui/buttons.h"
#include "client/ui/page.h"
#include "client/ui/text_layout.h"

// The rows that hold a menu's values, and its text.

namespace marbles::client {

/// A row that names something on the left, and shows its value on the right.
void add_field(Form& form, const Rect& area, const std::string& name, const std::string& value, Press press);

/// The same, with a value that steps either way. With no name, the value takes all the room.
void add_choice(Form& form, const Rect& area, const std::string& name, const std::string& value,
                const Adjust& adjust, Press press = {});

/// A choice for a row of buttons, where the arrows must move on: a press steps it.
void add_stepper(Form& form, const Rect& area, const std::string& value, const Adjust& adjust);

void add_switch(Form& form, const Rect& area, const std::string& name, bool on, const Press& flip);

void add_slider(Form& form, const Rect& area, const std::string& name, std::int32_t percent,
                std::int32_t most, const std::function<void(std::int32_t)>& set);

/// Equal tabs, of which one is open. `name` says to a screen reader what they choose.
void add_tabs(Form& form, const Rect& area, const std::string& name, const std::vector<std::string>& names,
              std::size_t open, const std::function<void(std::size_t)>& choose);

/// Buttons for the form's `turn_page`, which it takes from the right of a row.
void add_pager(Form& form, Rect& row, std::int64_t page, bool has_next);

/// Lines downwards from `first`, which has the whole text and the width to fill. Returns their height.
float add_paragraph(Form& form, const Label& first, std::size_t most_lines = 3);

/// What `add_paragraph` would return.
float paragraph_height(const std::string& text, float size, float width, std::size_t most_lines = 3);

/// The index one on or one back among `count`, going round.
constexpr std::size_t stepped_index(std::size_t index, std::size_t count, std::int32_t step) {
  return (index + (step > 0 ? 1 : count - 1)) % count;
}

/// The item `step` places from `current`, going round. Of one that is not among them, the first.
template <typename Items, typename Item>
auto stepped(const Items& items, const Item& current, std::int32_t step) {
  const std::ptrdiff_t count = std::ssize(items);
  const std::ptrdiff_t index = std::ranges::find(items, current) - items.begin();
  return *(items.begin() + (index == count ? 0 : (index + step + count) % count));
}

}  // namespace marbles::client
