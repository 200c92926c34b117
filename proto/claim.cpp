#include "proto/claim.h"

#include <utility>

#include "proto/input_codec.h"
#include "proto/lookup.h"
#include "proto/text.h"
#include "run.pb.h"

namespace marbles::proto {

std::string encode(const RunClaim& claim) {
  wire::Run message;
  message.set_rules(claim.category.rules);
  message.set_seed(claim.category.seed);
  message.set_car(claim.category.car);
  message.set_name(claim.name);
  message.set_driver(claim.category.driver == human_driver ? wire::Run::DRIVER_HUMAN : wire::Run::DRIVER_BOT);
  message.set_ticks(static_cast<std::uint32_t>(claim.inputs.size()));
  message.set_distance_mm(claim.distance_mm);
  message.set_inputs(pack_inputs(claim.inputs));
  message.mutable_checks()->Add(claim.checks.begin(), claim.checks.end());
  return message.SerializeAsString();
}

Checked<RunClaim> decode(std::string_view run) {
  wire::Run message;
  if (!message.ParseFromArray(run.data(), static_cast<int>(run.size()))) {
    return refuse(code::malformed_run, "the signed bytes are not a Run message");
  }
  // A later edition may allow what is refused below, and its runs must wait for us, not be given up.
  if (const auto edition = look_up_edition(message.rules()); !edition) return tl::unexpected(edition.error());
  if (message.driver() == wire::Run::DRIVER_UNSPECIFIED) {
    return refuse(code::malformed_run, "the driver is neither human nor bot");
  }
  if (const auto seed = check_clean(message.seed()); !seed)
    return refuse(code::invalid_seed, "the seed " + seed.error());
  if (const auto name = check_clean(message.name()); !name)
    return refuse(code::invalid_name, "the name " + name.error());

  const std::string driver(message.driver() == wire::Run::DRIVER_HUMAN ? human_driver : bot_driver);
  return unpack_inputs(message.inputs(), message.ticks()).map([&](InputLog inputs) {
    return RunClaim{{message.rules(), message.seed(), message.car(), driver},
                    message.name(),
                    std::move(inputs),
                    message.distance_mm(),
                    {message.checks().begin(), message.checks().end()}};
  });
}

}  // namespace marbles::proto
