#include <gmock/gmock.h>

#include <set>

#include "client/watch/made_up_names.h"
#include "client/watch/names_file.h"
#include "client/watch/results.h"

namespace marbles::client {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Names, SkipBlankLinesKeepDuplicatesAndKnowTheirLines) {
  const std::vector<Entrant> expected{{"Zoë", 1}, {"李", 4}, {"李", 5}};
  EXPECT_EQ(parse_names("Zoë\n\n\n李\n李\n"), expected);
  EXPECT_EQ(parse_names(" Zoe\u0308\t\r\n\r\n\u00A0 \r\n李\r李"), expected);
}

TEST(Names, SayWhatIsWrongAndOnWhichLine) {
  const auto refusal = [](const std::string& text, const std::string& cause) {
    EXPECT_THAT([&] { parse_names(text); }, ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
  };
  refusal("Ada\nZo\xEB\n", "line 2: the name is not valid UTF-8");
  refusal(" \n\n", "is empty");
  refusal("a\tb", "line 1: the name contains");
  std::string full = "\n";
  for (std::size_t count = 0; count < max_marbles; ++count) full += "a\n";
  EXPECT_EQ(parse_names(full).size(), max_marbles);
  refusal(full + "b", "line 10001: a race takes at most 9999 names");
}

TEST(Names, MadeUpOnesAllDiffer) {
  std::set<std::string> names;
  for (const Entrant& entrant : made_up_names("names", max_marbles)) names.insert(entrant.name);
  EXPECT_EQ(names.size(), max_marbles);
  EXPECT_NE(made_up_names("names", 6), made_up_names("others", 6));
}

TEST(Results, KeepNamesAsTextInASpreadsheet) {
  const Event event{&newest_edition(), "csv", parse_names("=1+1\n@x\n-2\n＋3\na,\"b\"\nx;=1\nplain")};
  const std::string csv = results_csv(event, event.start());
  for (const char* cell :
       {",'=1+1,1,", ",'@x,2,", ",'-2,3,", ",'＋3,4,", R"(,"a,""b""",5,)", R"(,"x;=1",6,)", ",plain,7,"})
    EXPECT_THAT(csv, HasSubstr(cell));
}

}  // namespace
}  // namespace marbles::client
