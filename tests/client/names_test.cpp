#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "client/draws/made_up_names.h"
#include "client/draws/name_list.h"
#include "client/draws/race_plan.h"
#include "client/draws/results.h"

namespace marbles::client {
namespace {

using testing::HasSubstr;

const ListForm as_table{.is_table = true};

std::vector<Entrant> entrants_in(std::string_view text) { return parse_names(text).value().entrants; }

/// The names with a bar between them, or the problem and its line.
std::string reading_of(std::string_view text, const ListForm& form = {}) {
  const auto list = parse_names(text, form);
  if (!list) return std::to_string(list.error().line) + ": " + list.error().detail;
  std::string names;
  for (const Entrant& entrant : list->entrants) names += (names.empty() ? "" : "|") + entrant.name;
  return names;
}

TEST(Names, SkipBlankLinesKeepDuplicatesAndKnowTheirLines) {
  const std::vector<Entrant> expected{{"Zoë", 1}, {"李", 4}, {"李", 5}};
  EXPECT_EQ(entrants_in("Zoë\n\n\n李\n李\n"), expected);
  EXPECT_EQ(entrants_in(" Zoe\u0308\t\r\n\r\n\u00A0 \r\n\t李\r李"), expected);
  EXPECT_EQ(entrants_in("\uFEFFZoë\u200B\n\u3164\n\u2800\n\uFEFF李\n\u200F李\u200E"), expected);
}

TEST(Names, InTextOfSeveralLinesStandAsTheyAre) {
  EXPECT_EQ(reading_of("Elm, Eve\nIvo *3\n\"Q\"; R\nName\nA\u00A0 B"),
            "Elm, Eve|Ivo *3|\"Q\"; R|Name|A\u00A0 B");
  for (const std::string first : {"Nick", "First", "Player 1", "Player (1)", "No Name", "Team", "नेमी"}) {
    EXPECT_EQ(reading_of(first + "\nIvo"), first + "|Ivo");
    EXPECT_EQ(reading_of(first + "\nIvo", as_table), first + "|Ivo");
  }
}

TEST(Names, AHeaderWordDoesNotRace) {
  for (const std::string header :
       {"Name", "NAMES:", "Student's name", "Pupils", "Prénom", "Имя", "姓名", "नाम"}) {
    const std::string text = fmt::format("{0}\nEve\n{0}\nIvo", header);
    EXPECT_EQ(reading_of(text), "Eve|Ivo");
    EXPECT_EQ(reading_of(text, as_table), "Eve|Ivo");
  }
}

TEST(Names, AWordThatCouldBeAHeaderRacesFromTheMiddleOfAList) {
  EXPECT_EQ(reading_of("Eve\nGuest\nIvo", as_table), "Eve|Guest|Ivo");
}

TEST(Names, ASingleLineIsAList) {
  for (const char* line : {"Eve, Ivo,Uma,\n", "\nEve;Ivo;Uma", "Eve\tIvo\tUma", "Eve、Ivo，Uma"}) {
    EXPECT_EQ(reading_of(line), "Eve|Ivo|Uma");
    EXPECT_EQ(reading_of(line, as_table), "Eve|Ivo|Uma");
  }
  EXPECT_EQ(reading_of("Elm, Eve; Ivo"), "Elm, Eve|Ivo");
  EXPECT_EQ(reading_of("\"Elm, Eve\", Ivo"), "Elm, Eve|Ivo");
}

TEST(Names, AreFoundInTablesAsSpreadsheetsSaveThem) {
  for (const char* table : {
           "Timestamp,What is your name?,Email\r\n1/2/27 9:00,Eve Elm,e@x.org\r\n1/2/27 9:01,Ivo Oak,i@x.org",
           "\uFEFFEve Elm,\r\n,\r\nIvo Oak,\r\n,\r\n",
           "\"Eve Elm\";1,5\n\"Ivo Oak\";2,5\n",
           "1\tEve Elm\te@x.org\n2\tIvo Oak\ti@x.org\n",
           "Class 5b, spring;;\nTeacher:;Uma;\n;;\nNr.;Name;Vorname\n1;Elm;Eve\n2;Oak;Ivo\n",
           "Students\n\nlast_name,first_name,Class\nElm,Eve,Red\nOak,Ivo,Blue\n",
           "First name,Last name,Full name\nE,E,Eve Elm\nI,O,Ivo Oak\n",
           "School name,Student,Role\nHill,Eve Elm,Student\nDale,Ivo Oak,Teacher\n",
           "# From the office\n```csv\nEve Elm,3\nIvo Oak,4\n```\n",
           "Who,Score\nEve Elm,3\nIvo Oak,4\n",
           "Sports day,\n,\nEve Elm,3\nIvo Oak,4\nTotal,7\n",
           "Eve Elm,N/A\nIvo Oak,4\n",
           "sep=;\nEve Elm;1\nIvo Oak;2\n",
           "Name,Note\n\"Eve\nElm\",\"a, \"\"b\"\"\nc\"\n,nobody\n\uFEFF\"Name\",Note\nIvo Oak\n",
       })
    EXPECT_EQ(reading_of(table, as_table), "Eve Elm|Ivo Oak") << table;
}

TEST(Names, KeepTheirOwnCommasAndQuotesInATable) {
  EXPECT_EQ(reading_of("\"Elm, Eve\"\n\"Ivo \"\"I\"\" Oak\"\n", as_table), "Elm, Eve|Ivo \"I\" Oak");
  EXPECT_EQ(reading_of("Name\nElm, Eve\nIvo \"I\" Oak\n", as_table), "Elm, Eve|Ivo \"I\" Oak");
}

TEST(Names, SayWhatWasReadAndKnowTheirLinesInATable) {
  const NameList list = parse_names("Raffle\n\nName,Note\nEve,\"a\r\nb\"\r\n,c\r\nIvo,d", as_table).value();
  EXPECT_EQ(list.entrants, (std::vector<Entrant>{{"Eve", 4}, {"Ivo", 7}}));
  EXPECT_EQ(list.summary, "2 names from the column Name, below 1 row of title, and 1 row with no name");
}

TEST(Names, AnUnclearTableShowsItsColumnsAndTakesAChoice) {
  const ListProblem problem = parse_names("Eve\tStudent\t1\nIvo\tTeacher\t2\n").error();
  EXPECT_EQ(problem.kind, ListProblem::Kind::which_column);
  EXPECT_EQ(problem.columns,
            (std::vector<ColumnPreview>{
                {1, "", {"Eve", "Ivo"}}, {2, "", {"Student", "Teacher"}}, {3, "", {"1", "2"}}}));
  EXPECT_EQ(reading_of("Eve,Elm\nIvo,\n", {.columns = {"2", "1"}}), "Elm Eve|Ivo");
  EXPECT_EQ(reading_of("Rider,Horse\nEve,Star\n", {.columns = {"horse"}}), "Star");
  EXPECT_EQ(reading_of("Name,Horse\nEve,Star\n", {.columns = {"2"}}), "Star");
  EXPECT_EQ(reading_of("Name,Horse\nEve,Star\n", {.columns = {"3"}}), "0: there is no column \"3\"");
}

TEST(Names, ARowThatMayBeAHeaderOrAPersonIsNotGuessedAt) {
  EXPECT_THAT(reading_of("Eve,absent\nIvo,3\n", as_table), HasSubstr("1: if this row is a header"));
  EXPECT_EQ(reading_of("Eve,absent\nIvo,3\n", {.columns = {"1"}}), "Eve|Ivo");
  EXPECT_EQ(reading_of("Rider,Laps\nIvo,3\n", {.columns = {"Rider"}}), "Ivo");
}

TEST(Names, SayWhatIsWrongAndOnWhichLine) {
  EXPECT_EQ(reading_of("Ada\nZo\xEB\n"), "2: the name is not valid UTF-8");
  EXPECT_THAT(reading_of(" \n\u200B\n"), HasSubstr("is empty"));
  EXPECT_THAT(reading_of("Name,Email\n", as_table), HasSubstr("is empty"));
  EXPECT_THAT(reading_of("a\x01z"), HasSubstr("1: the name contains"));
  EXPECT_THAT(reading_of("Eve\n\"Big\" Ivo\nUma\n", as_table), HasSubstr("2: a cell starts with a quote"));
  EXPECT_EQ(reading_of("Name,Age\nEve,9\nOak, Ivo,9\n", as_table),
            "3: the row has more cells than the header");
  std::string full = "\n";
  for (std::size_t count = 0; count < max_marbles; ++count) full += "a\n";
  EXPECT_EQ(entrants_in(full).size(), max_marbles);
  EXPECT_EQ(reading_of(full + "b"), "10001: a race takes at most 9999 names");
  EXPECT_EQ(reading_of(full + "b", as_table), "10001: a race takes at most 9999 names");
}

TEST(Names, InPastedTextAStarAndANumberGiveTickets) {
  const ListForm pasted{.has_multipliers = true};
  EXPECT_EQ(reading_of("Ann*3\nIvo * 2 \n李＊2\nUma*0", pasted), "Ann|Ann|Ann|Ivo|Ivo|李|李");
  EXPECT_EQ(reading_of("Ann*2, Ivo", pasted), "Ann|Ann|Ivo");
  EXPECT_EQ(reading_of("*3\nA*\nB*-1\nC*1.5\nM*A*S*H", pasted), "*3|A*|B*-1|C*1.5|M*A*S*H");
  EXPECT_EQ(parse_names("Ann*3\nIvo\nUma*0", pasted).value().summary,
            "2 names with 4 tickets, and 1 name with no ticket");
  EXPECT_EQ(reading_of("Ivo\nAnn*9999", pasted), "2: a race takes at most 9999 tickets");
  EXPECT_EQ(reading_of("Ann*18446744073709551617", pasted), "1: a race takes at most 9999 tickets");
  EXPECT_EQ(reading_of("Ann*0", pasted), "0: nobody in it has a ticket");
}

TEST(Names, AColumnOfTicketsGivesEachRowSoMany) {
  for (const std::string header : {"Tickets", "Number of entries", "LOSE", "Билеты"})
    EXPECT_EQ(reading_of(header + ";Name\n2;Ann\n0;Uma\n 1 ;Ivo\n3;Total", as_table), "Ann|Ann|Ivo")
        << header;
  EXPECT_EQ(reading_of("Name\tTickets\nAnn\t2\nIvo\t1"), "Ann|Ann|Ivo");
  EXPECT_EQ(reading_of("Ann,2\nIvo,1", {.tickets = "2"}), "Ann|Ann|Ivo");
  EXPECT_EQ(reading_of("Name,Tickets\nAnn,2", {.is_table = true, .tickets = ""}), "Ann");
  EXPECT_EQ(reading_of("Name,Ticket\nAnn,1042\nIvo,1043", as_table), "Ann|Ivo");
  EXPECT_EQ(reading_of("Entries,Date\nAnn,2027-01-02", {.columns = {"Entries"}}), "Ann");
}

TEST(Names, TicketsThatAreNoWholeNumberAreNotGuessed) {
  for (const std::string count : {"", "-1", "1.5", "two", "101-105"})
    EXPECT_EQ(reading_of("Name,Tickets\nIvo,1\nAnn," + count, as_table),
              "3: the tickets must be a whole number, not \"" + count + '"');
  EXPECT_EQ(reading_of("Name,Tickets\nIvo,1", {.tickets = "Lots"}), "0: there is no column \"Lots\"");
}

TEST(Names, ThatLookTheSameAreOnePerson) {
  EXPECT_EQ(count_people(entrants_in("Eve Elm\nEve\u00A0Elm\nEve  Elm\neve elm")), 2U);
}

TEST(Names, MadeUpOnesAllDiffer) {
  std::set<std::string> names;
  for (const Entrant& entrant : made_up_names("names", max_marbles)) names.insert(entrant.name);
  EXPECT_EQ(names.size(), max_marbles);
  EXPECT_NE(made_up_names("names", 6), made_up_names("others", 6));
}

TEST(Results, KeepNamesAsTextInASpreadsheet) {
  const RacePlan plan{&newest_race_edition(), "csv", entrants_in("=1+1\n@x\n-2\n＋3\na,\"b\"\nx;=1\nplain")};
  const std::string csv = results_csv(plan, plan.start());
  for (const char* cell :
       {",'=1+1,1,", ",'@x,2,", ",'-2,3,", ",'＋3,4,", R"(,"a,""b""",5,)", R"(,"x;=1",6,)", ",plain,7,"})
    EXPECT_THAT(csv, HasSubstr(cell));
}

}  // namespace
}  // namespace marbles::client
