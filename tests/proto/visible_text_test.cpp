#include "proto/text/visible_text.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>

#include "proto/text/text.h"

namespace marbles::proto {
namespace {

constexpr std::array texts_that_need_their_marks{
    "علی\u200cرضا",      // Persian
    "ශ්\u200dරී",          // Sinhala
    "അര്\u200dജുന്\u200d",  // Malayalam, which may end in a joiner
    "র\u200d্যাব",        // Bengali
    "👩🏽\u200d🚀",      // A woman astronaut
    "🏳\ufe0f\u200d🌈",  // A rainbow flag
    "1\ufe0f\u20e3",     // A keycap
    "葛\U000E0100城",    // A Japanese family name
    "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"};

std::string name_from(std::string_view typed) {
  const auto name = clean_name(typed);
  return name ? *name : "error: " + name.error();
}

TEST(CleanName, DropsWhatNobodyCanSee) {
  for (const std::string mark :
       {"\u200b", "\u200c", "\u200d", "\u200e", "\u2060", "\u00ad", "\u3164", "\u115f", "\uffa0", "\ufeff",
        "\ufe0f", "\u034f", "\ufffc", "\U000E0041", "\u2065"}) {
    EXPECT_EQ(name_from(fmt::format("{0} E{0}ve {0}", mark)), "Eve");
    EXPECT_EQ(name_from(fmt::format("{0} {0}", mark)), "error: is empty");
  }
  EXPECT_EQ(name_from("Eve\u2800"), "Eve");
  EXPECT_EQ(name_from("\u2800"), "error: is empty");
  EXPECT_EQ(name_from("Zoe\u200b\u0308"), "Zo\u00eb");
  EXPECT_EQ(name_from("\u200cعلی\u200c\u200cرضا\u200c"), "علی\u200cرضا");
}

TEST(CleanName, KeepsTheMarksThatShapeAScriptOrAnEmoji) {
  for (const char* name : texts_that_need_their_marks) EXPECT_EQ(name_from(name), name);
}

TEST(CleanName, RefusesWhatOtherTextIsRefusedFor) {
  EXPECT_EQ(name_from("Zo\xeb"), "error: is not valid UTF-8");
  EXPECT_EQ(name_from("a\tb"), "error: contains the control or invisible character U+0009");
  EXPECT_EQ(name_from(std::string(5000, 'x')), "error: is longer than 128 bytes");
}

TEST(CleanName, LeavesTheRulesForSeedsAndStoredNamesAlone) {
  for (const char* stored : {"Eve\u200d", "\u3164", "1\u00a02", "1  2"}) EXPECT_TRUE(check_clean(stored));
}

TEST(VisiblePart, IsTheSameForNamesThatLookTheSame) {
  for (const char* name : {"Eve Elm", "Eve\u00a0Elm", " Eve \u200b Elm\n", "Eve\r\nElm"})
    EXPECT_EQ(visible_part(name), "Eve Elm");
}

TEST(ShownSeed, SpellsOutWhatCannotBeSeen) {
  EXPECT_EQ(shown_seed("1\u00a02 3"), "1<U+00A0>2 3");
  EXPECT_EQ(shown_seed("1   2 3"), "1 <U+0020><U+0020>2 3");
  EXPECT_EQ(shown_seed("a\u200d\u3164\u2800\x1b"), "a<U+200D><U+3164><U+2800><U+001B>");
  EXPECT_NE(shown_seed("1<U+00A0>2"), shown_seed("1\u00a02"));
}

TEST(ShownSeed, LeavesOrdinarySeedsAsTheyAre) {
  for (const char* seed : {"1 2 3", "Straße 🌌", "弾珠", "<a+b>", "daily-2027-01-01"})
    EXPECT_EQ(shown_seed(seed), seed);
  for (const char* seed : texts_that_need_their_marks) EXPECT_EQ(shown_seed(seed), seed);
}

}  // namespace
}  // namespace marbles::proto
