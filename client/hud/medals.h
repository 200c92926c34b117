#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/session/verified_run.h"
#include "client/ui/form.h"
#include "common/run/goal.h"
#include "common/tour/medals.h"
#include "proto/run_file/result.h"

namespace marbles::client {

struct MedalLook {
  std::string_view id;  ///< In the settings.
  const char* name;
  Ink ink;
};

/// From the least to the best. A distance run has only the first three.
inline constexpr std::array<MedalLook, medals_per_stage> medal_looks{{{"bronze", "Bronze", ink::bronze},
                                                                      {"silver", "Silver", ink::silver},
                                                                      {"gold", "Gold", ink::gold},
                                                                      {"diamond", "Diamond", {0x7FF0E8}}}};

/// What it takes to win each medal for one goal.
struct Medals {
  Goal goal;
  std::vector<Score> scores = {};  ///< In the order of `medal_looks`. There are none until they are known.

  /// A medal includes those below it.
  [[nodiscard]] std::size_t won_by(std::optional<Score> score) const;
  /// Such as "0:31.482" or "550 m".
  [[nodiscard]] std::string mark(std::size_t medal) const;
};

Medals medals_for(Goal stage, const MedalTimes& times_ms);
/// Outside the Tour they follow from the autopilot's run in the same car. A stage that it fails has none.
/// This simulates, so it belongs in a job.
Medals medals_for(const VerifiedRun& autopilot);

/// In full: "0:31.482" or "1234.567 m".
std::string score_text(Goal goal, Score score);
inline std::string score_text(const proto::Result& result) {
  return score_text(result.category.goal, result.score());
}
/// The difference between two scores: "0.482 s" or "12.345 m".
std::string margin_text(Goal goal, Score margin);

/// A bright coin if it is won, and an empty ring if not.
void add_medal(Form& form, float x, float y, float radius, std::size_t medal, bool is_won);

/// All in a row, each with its name and its mark. The first `won` of them are bright.
void add_medals(Form& form, const Rect& area, const Medals& medals, std::size_t won);

}  // namespace marbles::client
