#include "client/screens/scorer.h"

#include <fmt/core.h>

#include "client/library/home.h"

namespace marbles::client {

Scorer::Scorer(const std::filesystem::path& home, const std::string& name, const std::string& server_url)
    : key_(load_key(home)), name_(name.empty() ? default_name(key_) : name), library_(home) {
  if (!server_url.empty()) courier_.emplace(home, server_url);
}

std::optional<std::int64_t> Scorer::best_mm(const proto::Category& category) {
  try {
    return library_.best_distance_mm(category, key_.player_id());
  } catch (const SQLite::Exception&) {
    return std::nullopt;  // The game goes on without a best to beat, and `keep` will name the trouble.
  }
}

void Scorer::keep(const Recording& recording, const proto::Category& category) {
  const proto::RunFile& run = unsaved_.emplace_back(proto::sign_run(recording, category, name_, key_));
  last_id_ = run.result.id;
  last_is_best_ = run.result.distance_mm > best_mm(category).value_or(-1);
  save();
}

void Scorer::save() {
  if (unsaved_.empty()) return;
  try {
    for (; !unsaved_.empty(); unsaved_.pop_front()) library_.add(unsaved_.front());
  } catch (const SQLite::Exception& error) {
    failure_ = error.what();
    return;
  }
  failure_.clear();
  if (courier_) courier_->wake();
}

Notice Scorer::notice() const {
  if (!failure_.empty())
    return {"A run could not be saved: " + failure_ + ". It will be tried again", ink::bad};
  if (!courier_ || !last_is_best_) return {"Saved on this computer"};

  const std::optional<Verdict> news = courier_->news_of(last_id_);
  if (!news) return {"Saved. Sending it to the server…"};
  if (news->outcome == Outcome::waiting) return {"Saved. The server will get it when it can be reached"};
  if (news->outcome == Outcome::refused)
    return {"Refused by the server: " + text_in(news->answer, "detail"), ink::bad};
  return {fmt::format("Verified by the server. {} is number {} in this car", name_,
                      number_in(news->answer, "rank")),
          ink::good};
}

}  // namespace marbles::client
