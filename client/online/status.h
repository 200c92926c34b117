#pragma once

#include <optional>
#include <string>

#include "client/library/library.h"
#include "client/online/outbox.h"

namespace marbles::client {

/// How a run stands with the chosen server.
struct Status {
  enum class Kind : std::uint8_t { local, waiting, verified, refused, withdrawn };

  Kind kind = Kind::local;
  std::string why;
};

std::string_view name_of(Status::Kind kind);

/// `news` is the latest word on the run, which the library may not have.
Status status_of(const LibraryEntry& entry, const Recipient& recipient,
                 const std::optional<Report>& news = {});

}  // namespace marbles::client
