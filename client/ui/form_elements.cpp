#include "client/ui/form_elements.h"

#include <span>

#include "client/ui/text_layout.h"

namespace marbles::client {
namespace {

Element element_at(const Form& form, const Rect& area, Element::Role role, const std::string& name) {
  return {.role = role,
          .name = name,
          .top_left = form.in_picture(area.left, area.top),
          .bottom_right = form.in_picture(area.right(), area.bottom())};
}

/// Sorts elements along one axis, and gives the groups that a gap across all of them sets apart.
std::vector<std::span<Element>> bands_of(std::span<Element> elements, float ScreenPoint::* axis) {
  std::ranges::stable_sort(elements, {}, [&](const Element& element) { return element.top_left.*axis; });
  std::vector<std::span<Element>> bands;
  float reach = 0;
  for (Element& element : elements) {
    if (bands.empty() || element.top_left.*axis >= reach) {
      bands.emplace_back(&element, 1);
      reach = element.bottom_right.*axis;
    } else {
      bands.back() = {bands.back().data(), bands.back().size() + 1};
      reach = std::max(reach, element.bottom_right.*axis);
    }
  }
  return bands;
}

/// Rows from the top, each row's columns from the left, and the same again within each of those.
void sort_for_reading(std::span<Element> elements) {
  std::vector<std::span<Element>> unsorted{elements};
  while (!unsorted.empty()) {
    const std::span<Element> group = unsorted.back();
    unsorted.pop_back();
    std::vector<std::span<Element>> bands = bands_of(group, &ScreenPoint::y);
    if (bands.size() == 1) bands = bands_of(group, &ScreenPoint::x);
    if (bands.size() > 1) unsorted.insert(unsorted.end(), bands.begin(), bands.end());
  }
}

}  // namespace

std::vector<Element> elements_of(const Form& form) {
  std::vector<Element> elements;
  for (std::size_t index = 0; index < form.stops.size(); ++index) {
    const Control& control = form.stops[index];
    Element& element = elements.emplace_back(element_at(form, control.area, control.role, control.name));
    element.value = control.value;
    element.stop = static_cast<std::int32_t>(index);
    element.is_focused = index == form.focus;
    element.is_enabled = control.press || control.adjust || control.role == Element::Role::text_field;
  }
  for (const Passage& passage : form.passages)
    elements.push_back(element_at(form, passage.area, passage.role, passage.text));

  for (const auto& item : form.overlay.items) {
    const auto* label = std::get_if<Label>(&item);
    if (label == nullptr || label->is_decoration || label->text.empty()) continue;
    const Rect area = area_of(*label).moved(-form.left, -form.top);
    const auto is_under = [&](const auto& part) { return part.area.holds(area.centre(), area.middle()); };
    if (const auto stop = std::ranges::find_if(form.stops, is_under); stop != form.stops.end()) {
      std::string& name = elements[static_cast<std::size_t>(stop - form.stops.begin())].name;
      if (stop->name.empty()) name += (name.empty() ? "" : ", ") + label->text;
    } else if (std::ranges::none_of(form.passages, is_under)) {
      elements.push_back(element_at(form, area, Element::Role::text, label->text));
    }
  }
  for (Element& element : elements) {
    // A choice with no name of its own is called by its value.
    if (element.role == Element::Role::choice && element.value == element.name) element.value.clear();
  }
  sort_for_reading(elements);
  return elements;
}

}  // namespace marbles::client
