#include "client/app/notices.h"

#include <fmt/core.h>

#include "client/ui/widgets.h"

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
  float middle = 22;
  for (std::string& line : wrapped(notice.text, 80)) {
    overlay.add(Label{std::move(line),
                      overlay.width / 2,
                      middle,
                      15,
                      ink::text,
                      Align::centre,
                      750,
                      {notice.is_warning ? 0x9C1830U : 0x14784CU}});
    middle += 23;
  }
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
