#include <boost/json/value.hpp>
#include <gtest/gtest.h>

#include "proto/run_file/input_codec.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::proto {
namespace {

using scenarios::honest_claim;
using scenarios::player;
using scenarios::sealed;
using scenarios::signed_run;

std::string_view code_of(const std::string& file) {
  const Checked<Result> result = verify_run(file);
  return result ? "valid" : result.error().code.name;
}

std::string_view code_after(void (*spoil)(RunClaim&)) {
  RunClaim claim = honest_claim();
  spoil(claim);
  return code_of(sealed(claim));
}

/// A later field overrides an earlier one, so this can write what `encode` never would.
std::string_view code_with_fields(const std::string& fields) {
  return code_of(seal(encode(honest_claim()) + fields, player('a')));
}

TEST(PlayerKey, MatchesTheFirstTestVectorOfRfc8032) {
  const PlayerKey key =
      PlayerKey::from_secret_hex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60")
          .value_or(player('a'));
  EXPECT_EQ(key.player_id(), "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
  EXPECT_EQ(hex_of(key.sign("")).substr(0, 32), "e5564300c360ac729086e2cc806e828a");
  EXPECT_EQ(hex_of(sha256("abc")).substr(0, 16), "ba7816bf8f01cfea");
}

TEST(RunFile, HasTheDocumentedLayout) {
  const PlayerKey key = player('a');
  const std::string file = seal("run", key);
  EXPECT_EQ(file, "MRUN\x0a\x03run\x12\x20" + key.public_key() + "\x1a\x40" + key.sign("marbles-run-v1run"));
  EXPECT_EQ(open_envelope(file)->id, hex_of(sha256(key.public_key() + "run")));
}

TEST(RunFile, VerifiesToTheResultThatWasSigned) {
  const RunFile run = signed_run({.ticks = 1500, .seed = "Straße 🌌", .car = "cork", .driver = "human"});
  EXPECT_GT(run.result.distance_mm, 50'000);
  EXPECT_EQ(to_json(verify_run(run.bytes).value()), to_json(run.result));
}

TEST(RunFile, IsRefusedWhereverItIsCutOffOrAltered) {
  const std::string file = signed_run().bytes;
  for (std::size_t at = 0; at < file.size(); ++at) {
    ASSERT_EQ(code_of(file.substr(0, at)), "malformed_run") << at;
    std::string altered = file;
    altered[at] = static_cast<char>(altered[at] ^ 1);
    ASSERT_TRUE(code_of(altered) == "bad_signature" || code_of(altered) == "malformed_run") << at;
  }
}

TEST(RunFile, CarriesNothingUnsigned) {
  const std::string file = signed_run().bytes;
  EXPECT_EQ(code_of(file + "\x22\x01x"), "malformed_run");
  EXPECT_EQ(code_of("MRUN\x0a\x03"
                    "pad" +
                    file.substr(4)),
            "malformed_run");
  EXPECT_EQ(code_of(file + std::string(max_file_bytes, '\0')), "too_large");
}

TEST(RunFile, AFalseClaimIsNamed) {
  EXPECT_EQ(code_after([](RunClaim& claim) { ++claim.distance_mm; }), "distance_mismatch");
  EXPECT_EQ(code_after([](RunClaim& claim) { --claim.distance_mm; }), "distance_mismatch");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.category.rules = "0123456789abcdef"; }), "unknown_rules");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.category.car = "\xff\x1b"; }), "unknown_car");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.category.seed = "test "; }), "invalid_seed");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.name = "\xff"; }), "invalid_name");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.checks.clear(); }), "valid");
}

TEST(RunFile, ADivergenceIsDatedToItsSecond) {
  RunClaim claim = honest_claim({.ticks = 400});
  std::fill_n(claim.inputs.begin() + 130, 20, Input{full_axis, 0, 0});
  const Refusal refusal = verify_run(sealed(claim)).error();
  EXPECT_EQ(refusal.code.name, "diverged");
  EXPECT_TRUE(refusal.detail.ends_with("in second 3")) << refusal.detail;
}

TEST(RunFile, ABadLogIsMalformed) {
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.inputs[9].steer = -128; }), "malformed_run");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.inputs[9].buttons = 8; }), "malformed_run");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.inputs.clear(); }), "malformed_run");
  EXPECT_EQ(code_after([](RunClaim& claim) { claim.inputs.resize(20'000); }), "malformed_run")
      << "outlasts the clock";
  EXPECT_EQ(code_with_fields("\x30\x05"), "malformed_run") << "ticks = 5";
  EXPECT_EQ(code_with_fields(std::string("\x28\x00", 2)), "malformed_run") << "no driver";
  EXPECT_EQ(code_with_fields("\x30\xff\xff\xff\xff\x0f"), "too_long") << "four billion ticks";
}

TEST(RunFile, OfALaterEditionWaitsWhateverElseIsNewInIt) {
  RunClaim claim = honest_claim();
  claim.category.rules = "0123456789abcdef";
  claim.inputs.assign(max_run_ticks + 1, {.buttons = 8});
  EXPECT_EQ(code_of(sealed(claim)), "unknown_rules");
}

TEST(RunFile, UnknownRunFieldsChangeNothing) { EXPECT_EQ(code_with_fields("\x7a\x02hi"), "valid"); }

std::string_view code_when_new(const std::string& run) {
  EXPECT_EQ(code_of(seal(run, player('a'))), "valid") << "where it is stored already";
  const Checked<RunClaim> claim = decode_unpadded(run);
  return claim ? "valid" : claim.error().code.name;
}

TEST(NewRun, HasAtMostOneKibOfUnknownFields) {
  const std::string run = encode(honest_claim({.ticks = 1}));
  // A field's tag and length take three bytes.
  EXPECT_EQ(code_when_new(run + scenarios::bytes_field(15, std::string(1021, 'x'))), "valid");
  EXPECT_EQ(code_when_new(run + scenarios::bytes_field(15, std::string(1022, 'x'))), "too_large");
}

TEST(NewRun, HasLittlePaddingOfAnyOtherKind) {
  using namespace std::string_literals;
  using scenarios::bytes_field;
  const auto times = [](std::int32_t count, const std::string& bytes) {
    std::string all;
    for (; count > 0; --count) all += bytes;
    return all;
  };
  RunClaim claim = honest_claim({.ticks = 1});
  claim.inputs = {scenarios::full_throttle};
  const std::string run = encode(claim);
  EXPECT_EQ(code_when_new(bytes_field(4, std::string(2000, 'x')) + run), "too_large") << "a name twice";
  EXPECT_EQ(code_when_new(run + bytes_field(9, std::string(2000, 'x'))), "too_large") << "surplus checks";
  EXPECT_EQ(code_when_new(run + times(200, "\x30\x81\x80\x80\x80\0"s)), "too_large") << "long numbers";
  const std::string frame = "\x28\xb5\x2f\xfd\x20\x03"s + times(700, "\0\0\0"s) + "\x19\0\0\0\x7f\0"s;
  EXPECT_EQ(code_when_new(run + bytes_field(8, frame)), "too_large") << "empty blocks";
}

TEST(NewRun, MayBeAsLargeAsItsInputsNeed) {
  RunClaim claim = honest_claim();
  Rng rng(1);
  claim.inputs.resize(max_run_ticks);
  for (Input& input : claim.inputs) input = scenarios::random_log(Rng(rng.bits()), 1).front();
  claim.checks.clear();
  std::string run = encode(claim);
  // An encoder is free not to pack the checks.
  for (std::int32_t second = 0; second < max_run_ticks / ticks_per_second; ++second) run += "Mabcd";
  EXPECT_EQ(decode_unpadded(run).value().checks.size(), 900);
}

TEST(InputCodec, RefusesTheLegacyFramesThatOnlySomeLibrariesRead) {
  using namespace std::string_literals;
  EXPECT_TRUE(unpack_inputs("\x28\xb5\x2f\xfd\x20\x03\x19\0\0\0\x7f\0"s, 1));
  EXPECT_FALSE(unpack_inputs("\x27\xb5\x2f\xfd\x20\x03\x40\0\x03\0\x7f\0\xc0\0\0"s, 1));
}

TEST(InputCodec, TakesExactlyOneFrameOfExactlyTheClaimedSize) {
  const InputLog log = scenarios::random_log(Rng(1), max_run_ticks);
  EXPECT_EQ(unpack_inputs(pack_inputs(log), max_run_ticks).value(), log);
  const std::string small = pack_inputs(InputLog(10));
  EXPECT_FALSE(unpack_inputs(small + small, 20));
  EXPECT_FALSE(unpack_inputs(small, 11));
  EXPECT_FALSE(unpack_inputs("", 10));
  EXPECT_FALSE(unpack_inputs(pack_inputs(InputLog(5'000'000)), 10)) << "a compression bomb";
}

}  // namespace
}  // namespace marbles::proto
