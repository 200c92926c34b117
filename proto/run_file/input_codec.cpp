#include "proto/run_file/input_codec.h"

#include <fmt/core.h>
#include <zstd.h>

#include <algorithm>
#include <stdexcept>
#include <type_traits>

#include "common/run/rules.h"

namespace marbles::proto {
namespace {

// An input's memory is its wire form.
static_assert(sizeof(Input) == 3 && std::has_unique_object_representations_v<Input>);

/// Past this the file shrinks little, and packing a long run would show as a pause.
constexpr int compression_level = 12;

/// Only some builds of the library also read the formats from before RFC 8878, so none may.
constexpr std::string_view frame_magic = "\x28\xb5\x2f\xfd";

}  // namespace

std::size_t most_packed_bytes(std::size_t ticks) { return ZSTD_compressBound(ticks * sizeof(Input)); }

std::string pack_inputs(const InputLog& inputs) {
  const std::size_t bytes = inputs.size() * sizeof(Input);
  std::string frame(most_packed_bytes(inputs.size()), '\0');
  const std::size_t size = ZSTD_compress(frame.data(), frame.size(), inputs.data(), bytes, compression_level);
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  frame.resize(size);
  return frame;
}

Checked<InputLog> unpack_inputs(std::string_view frame, std::uint32_t ticks) {
  if (ticks > max_run_ticks) {
    return refuse(code::too_long,
                  fmt::format("the run claims {} ticks, and the limit is {}", ticks, max_run_ticks));
  }
  if (ticks == 0) return refuse(code::malformed_run, "the run has no ticks");
  if (!frame.starts_with(frame_magic) ||
      ZSTD_findFrameCompressedSize(frame.data(), frame.size()) != frame.size()) {
    return refuse(code::malformed_run, "the inputs are not exactly one zstd frame");
  }

  InputLog inputs(ticks);
  const std::size_t bytes = inputs.size() * sizeof(Input);
  if (ZSTD_decompress(inputs.data(), bytes, frame.data(), frame.size()) != bytes) {
    return refuse(code::malformed_run,
                  fmt::format("the inputs do not unpack to the {} ticks claimed", ticks));
  }
  if (const auto bad = std::ranges::find_if_not(inputs, is_valid); bad != inputs.end()) {
    return refuse(code::malformed_run,
                  fmt::format("tick {} has an axis of -128 or an unknown button", bad - inputs.begin() + 1));
  }
  return inputs;
}

}  // namespace marbles::proto
