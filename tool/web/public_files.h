/// Fetches files from public hosts, each once, and from no host on a private network.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "tool/web/http_server.h"

namespace fuzz2048 {

/// The parts of an address that starts with http:// or https://.
struct WebAddress {
    std::string origin;  ///< as in "http://localhost:5173"
    std::string host;
    std::string port;

    static std::optional<WebAddress> of(const std::string& url);
    /// Whether the host is, or resolves to, this machine or one on a private network.
    bool is_private() const;
};

class PublicFiles {
  public:
    /// Gives nothing if it is refused or fails. A redirection is given as it is, and not followed.
    const std::optional<HttpResponse>& fetch(const std::string& url);
    bool has_tried(const std::string& url) const { return copies_.contains(url); }

  private:
    std::map<std::string, std::optional<HttpResponse>> copies_;
};

}  // namespace fuzz2048
