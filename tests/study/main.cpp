#include <cstdio>
#include <map>
#include <string>

#include "tests/study/study.h"

int main(int argc, char** argv) {
  namespace study = marbles::study;
  const std::map<std::string, bool (*)()> studies{{"line", study::study_line},
                                                  {"skill", study::study_skill},
                                                  {"cars", study::study_cars},
                                                  {"tricks", study::study_tricks},
                                                  {"stage-tricks", study::study_stage_tricks},
                                                  {"tour", study::study_tour},
                                                  {"daily-stages", study::study_daily_stages},
                                                  {"distance-medals", study::study_distance_medals},
                                                  {"candidates", study::list_tour_candidates},
                                                  {"medals", study::drive_tour_medals},
                                                  {"six", study::study_six},
                                                  {"avalanche", study::study_avalanche},
                                                  {"draw", study::study_draw},
                                                  {"laps", study::study_laps},
                                                  {"camera", study::study_camera},
                                                  {"stream", study::study_stream},
                                                  {"copies", study::study_copies},
                                                  {"stage-copies", study::study_stage_copies},
                                                  {"comebacks", study::study_comebacks},
                                                  {"lengths", study::study_lengths}};
  if (argc == 2 && studies.contains(argv[1])) return studies.at(argv[1])() ? 0 : 1;
  std::puts("usage: marbles-study NAME, which is one of");
  for (const auto& [name, run] : studies) std::puts(name.c_str());
  return 2;
}
