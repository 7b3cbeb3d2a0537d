/// Serves the form and its checks, under a secret address. One check at a time looks for its
/// verdict.
#pragma once

#include <functional>

#include "board/helpers/strings.h"

namespace fuzz2048 {

/// Set for a check's process, which gets the request on its standard input and prints the events.
constexpr const char* kUploadSetting = "FUZZ2048_UPLOAD";

struct ServerOptions {
    std::string host;
    int port;  ///< 0 for any that is free
    double seconds_a_check;
    Words check_command;
    std::string secret_file;  ///< empty if the secret is new at each start
};

/// Tells its address once it listens, and returns when it is interrupted.
void serve_checks(const ServerOptions& options,
                  const std::function<void(const std::string&)>& on_ready);

}  // namespace fuzz2048
