#include "client/app/notices.h"

#include <fmt/core.h>

#include "client/ui/text_layout.h"

namespace marbles::client {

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
  constexpr std::size_t most_lines = 7;
  const float size = overlay.is_small() ? 13 : 15;
  const std::vector<Label> lines = lines_of({notice.text, overlay.width / 2, 22, size, ink::text,
                                             Align::centre, std::min(overlay.width - 44, 750.F)},
                                            most_lines);
  if (lines.empty()) return;
  Rect area = area_of(std::ranges::max(lines, {}, [](const Label& line) { return area_of(line).width; }));
  area.top = area_of(lines.front()).top;
  area.height = area_of(lines.back()).bottom() - area.top;
  area = area.grown(12, 7);
  overlay.add(
      Panel{area.left, area.top, area.width, area.height, 14, {notice.is_warning ? 0x9C1830U : 0x14784CU}});
  for (const Label& line : lines) overlay.add(line);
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
