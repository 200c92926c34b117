#include "proto/text/text.h"

#include <gtest/gtest.h>

namespace marbles::proto {
namespace {

std::string outcome(std::string_view typed) {
  const auto text = clean_text(typed);
  return text ? *text : "error: " + text.error();
}

TEST(Text, IsTrimmedAndComposedButKeepsItsCase) {
  EXPECT_EQ(outcome("  Cafe\u0301 au lait\r\n"), "Caf\u00e9 au lait");
  EXPECT_EQ(outcome("\u3000弾珠\u00a0"), "弾珠");
  EXPECT_EQ(outcome("👩\u200d🚀"), "👩\u200d🚀");
}

TEST(Text, NamesWhatIsWrong) {
  EXPECT_EQ(outcome(" \t "), "error: is empty");
  EXPECT_EQ(outcome("caf\xe9"), "error: is not valid UTF-8");
  EXPECT_EQ(outcome("\xed\xa0\x80"), "error: is not valid UTF-8");
  EXPECT_EQ(outcome("a\tb"), "error: contains the control or invisible character U+0009");
  EXPECT_EQ(outcome(std::string("a\0b", 3)), "error: contains the control or invisible character U+0000");
}

TEST(Text, RefusesInvisibleCharactersThatHideOrTurnText) {
  for (const char* hidden :
       {"\xd8\x9c", "\xe2\x80\x8b", "\xe2\x80\x8f", "\xe2\x80\xa8", "\xef\xbb\xbf", "\xc2\x9b"}) {
    EXPECT_FALSE(clean_text(std::string("a") + hidden + "b")) << hidden;
  }
  EXPECT_FALSE(clean_text(std::string{'a', '\xe2', '\x80', '\xae', 'b'}));
  EXPECT_FALSE(clean_text(std::string{'a', '\xe2', '\x81', '\xa6', 'b'}));
}

TEST(Text, TheLimitIsInBytesAfterCleaning) {
  EXPECT_TRUE(clean_text(" " + std::string(128, 'x') + " "));
  EXPECT_EQ(outcome(std::string(127, 'x') + "é"), "error: is longer than 128 bytes");
  EXPECT_EQ(outcome(std::string(1'000'000, 'x')), "error: is longer than 128 bytes");
}

TEST(Text, OnlyCleanTextPassesTheCheck) {
  EXPECT_TRUE(check_clean("Caf\u00e9"));
  EXPECT_FALSE(check_clean("Cafe\u0301"));
  EXPECT_FALSE(check_clean("Café "));
}

TEST(Text, PrintableTextCannotSteerATerminal) {
  EXPECT_EQ(printable("\x1b[2Jhi\xff"), "\ufffd[2Jhi\ufffd");
  EXPECT_EQ(printable("ééééé", 4), "ééé…");
  EXPECT_EQ(printable("éééé", 4), "éééé");
}

}  // namespace
}  // namespace marbles::proto
