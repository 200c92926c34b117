#pragma once

#include <optional>
#include <string>

#include "client/library/library.h"
#include "client/online/api.h"

namespace marbles::client {

/// How a run stands with the chosen server.
struct Status {
  enum class Kind : std::uint8_t { local, waiting, verified, refused };

  Kind kind = Kind::local;
  std::string why;
};

std::string_view name_of(Status::Kind kind);

/// `news` is the latest word on the run, which the library may not have.
Status status_of(const LibraryEntry& entry, bool has_server, std::optional<Verdict> news = {});

}  // namespace marbles::client
