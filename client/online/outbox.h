#pragma once

#include <functional>
#include <string>

#include "client/library/library.h"
#include "client/online/api.h"

namespace marbles::client {

using OnVerdict = std::function<void(const std::string& run_id, const Verdict& verdict)>;

/// Offers a server every personal best that it has not answered, and records each final verdict under that
/// server's id. If the server cannot be identified, nothing is sent and `on_verdict` is called once, with an
/// empty id. Returns whether anything is left waiting. If the library cannot be written, it still sends all,
/// and then throws.
bool deliver_outbox(Library& library, const std::string& server_url, const Http& http,
                    const OnVerdict& on_verdict);

}  // namespace marbles::client
