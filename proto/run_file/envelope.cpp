#include "proto/run_file/envelope.h"

#include <fmt/core.h>

#include <utility>

#include "proto/run_file/digest.h"
#include "run.pb.h"

namespace marbles::proto {
namespace {

constexpr std::string_view magic = "MRUN";

/// The prefix keeps a signature made for a run from being valid for anything else.
std::string signed_message(std::string_view run) { return std::string("marbles-run-v1").append(run); }

}  // namespace

std::string run_id(std::string_view public_key, std::string_view run) {
  return hex_of(sha256(std::string(public_key).append(run)));
}

std::string seal(std::string_view run, const PlayerKey& key) {
  wire::SignedRun message;
  message.set_run(std::string(run));
  message.set_public_key(key.public_key());
  message.set_signature(key.sign(signed_message(run)));
  return std::string(magic) + message.SerializeAsString();
}

Checked<Envelope> open_envelope(std::string_view file) {
  if (file.size() > max_file_bytes) {
    return refuse(code::too_large, fmt::format("a run file holds at most {} bytes", max_file_bytes));
  }
  if (!file.starts_with(magic))
    return refuse(code::malformed_run, "not a run file: it does not start with MRUN");
  file.remove_prefix(magic.size());

  wire::SignedRun message;
  if (!message.ParseFromArray(file.data(), static_cast<int>(file.size())) || !message.has_run() ||
      message.public_key().size() != public_key_bytes || message.signature().size() != signature_bytes) {
    return refuse(code::malformed_run, "the file is cut off or damaged");
  }
  // Files are served again as they came, so nothing unsigned may ride along, not even a repeated field.
  if (!message.unknown_fields().empty() || message.ByteSizeLong() != file.size()) {
    return refuse(code::malformed_run, "the file holds more than a run, a key and a signature");
  }
  if (!signature_holds(message.public_key(), signed_message(message.run()), message.signature())) {
    return refuse(code::bad_signature, "the signature does not match the run and its key");
  }
  return Envelope{run_id(message.public_key(), message.run()), hex_of(message.public_key()), message.run()};
}

}  // namespace marbles::proto
