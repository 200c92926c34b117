#pragma once

#include <memory>
#include <string>

#include "client/platform/http.h"

namespace marbles::client {

/// `Host::fetch`, but it waits. It gives up within a second once `asker` has expired.
HttpResult curl_fetch(const std::string& server_url, const HttpRequest& request,
                      const std::weak_ptr<void>& asker);

}  // namespace marbles::client
