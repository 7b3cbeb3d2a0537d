/// Serves the files of one folder to this machine.
#pragma once

#include "tool/os/files.h"
#include "tool/web/http_server.h"

namespace fuzz2048 {

/// It answers only GET, and gives no hidden file and none that a link leads to outside the folder.
HttpServer::Handler files_of(const Path& folder);

}  // namespace fuzz2048
