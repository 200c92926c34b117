#pragma once

#include <map>
#include <string>

#include "proto/refusal.h"
#include "server/http/message.h"
#include "server/store/store.h"

namespace marbles::server {

/// A request that has found its route.
struct Call {
  Store& store;
  const std::string& body;
  std::string id;                                         ///< What stood for `{id}` in the path.
  std::map<std::string, std::string, std::less<>> query;  ///< Decoded.
};

using Answer = proto::Checked<Response>;

}  // namespace marbles::server
