#include "client/app/notices.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "client/ui/text_layout.h"

namespace marbles::client {
namespace {

struct NoticeBox {
  std::vector<Label> lines;
  Rect area = {};
};

NoticeBox notice_at(const std::string& text, const Overlay& overlay, float top, float width) {
  constexpr std::size_t most_lines = 7;
  constexpr float padding = 7;
  const float size = overlay.is_small() ? 13 : 15;
  NoticeBox box{lines_of({text, overlay.width / 2, top + padding + size / 2, size, ink::text, Align::centre,
                          std::min(overlay.width - 44, width)},
                         most_lines)};
  if (box.lines.empty()) return box;
  Rect area = area_of(std::ranges::max(box.lines, {}, [](const Label& line) { return area_of(line).width; }));
  area.top = area_of(box.lines.front()).top;
  area.height = area_of(box.lines.back()).bottom() - area.top;
  box.area = area.grown(12, padding);
  return box;
}

/// The parts of an overlay that keep still. What dims the whole picture is none of them.
std::vector<Rect> areas_in_use(const Overlay& overlay) {
  std::vector<Rect> areas;
  for (const auto& item : overlay.items) {
    const auto* panel = std::get_if<Panel>(&item);
    const auto* label = std::get_if<Label>(&item);
    if (panel != nullptr && panel->width < overlay.width && panel->turn == 0 && panel->style.blur == 0)
      areas.push_back({panel->left, panel->top, panel->width, panel->height});
    if (label != nullptr && !label->is_decoration) areas.push_back(area_of(*label));
  }
  return areas;
}

/// As high as it can be without covering anything, such as a HUD. A full menu has it at the top.
NoticeBox placed_notice(const std::string& text, const Overlay& overlay) {
  constexpr float margin = 8;
  const std::vector<Rect> in_use = areas_in_use(overlay);
  for (const float width : {750.F, 400.F}) {
    const Rect shape = notice_at(text, overlay, 0, width).area;
    for (float top = margin; top < overlay.height * 0.6F;) {
      const auto covered =
          std::ranges::find_if(in_use, [&](const Rect& area) { return area.meets(shape.moved(0, top)); });
      if (covered == in_use.end()) return notice_at(text, overlay, top, width);
      top = covered->bottom() + margin / 2;
    }
  }
  return notice_at(text, overlay, margin, 750);
}

}  // namespace

void Notices::tell(std::string text) {
  std::erase_if(queue_, [](const Notice& notice) { return !notice.is_warning; });
  queue_.push_front({std::move(text), false, std::chrono::seconds(3)});
}

void Notices::warn(std::string text) {
  if (printed_.insert(text).second) fmt::print(stderr, "marbles: {}\n", text);
  if (std::ranges::count(queue_, text, &Notice::text) == 0)
    queue_.push_back({std::move(text), true, std::chrono::seconds(8)});
}

void Notices::advance(std::chrono::nanoseconds frame) {
  for (; !savings_.empty() && savings_.front().is_done(); savings_.pop_front())
    attempt([&] { tell(savings_.front().take()); });
  if (queue_.empty()) return;
  queue_.front().left -= std::min<std::chrono::nanoseconds>(frame, std::chrono::milliseconds(250));
  if (queue_.front().left.count() <= 0) queue_.pop_front();
}

void Notices::add_to(Overlay& overlay) const {
  if (queue_.empty()) return;
  const Notice& notice = queue_.front();
  const NoticeBox box = placed_notice(notice.text, overlay);
  if (box.lines.empty()) return;
  const Rect& area = box.area;
  overlay.add(
      Panel{area.left, area.top, area.width, area.height, 14, notice.is_warning ? ink::red : ink::green});
  for (const Label& line : box.lines) overlay.add(line);
}

std::optional<Element> Notices::element() const {
  if (queue_.empty()) return std::nullopt;
  return Element{Element::Role::alert, queue_.front().text};
}

Task<> Notices::finish() {
  for (; !savings_.empty(); savings_.pop_front()) {
    try {
      co_await savings_.front();
    } catch (const std::exception& error) {
      warn(error.what());
    }
  }
}

}  // namespace marbles::client
