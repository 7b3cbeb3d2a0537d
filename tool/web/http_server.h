/// An HTTP server with a thread for each connection. The library bounds a request's headers, and
/// no body is read until the server's owner has seen them.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

struct MHD_Daemon;

namespace fuzz2048 {

using HttpHeaders = std::map<std::string, std::string>;

struct HttpRequest {
    std::string method;
    std::string path;
    HttpHeaders headers = {};  ///< by their names in lower case
    std::string body = {};     ///< cut off one byte past its limit

    std::string header(const std::string& name) const {
        return headers.contains(name) ? headers.at(name) : "";
    }
};

struct HttpResponse {
    unsigned status;
    HttpHeaders headers = {};
    std::string body = {};
    /// In place of a body, this gives piece after piece, and then nothing. It is destroyed once a
    /// piece cannot be sent.
    std::function<std::optional<std::string>()> stream = {};
};

class HttpServer {
  public:
    struct Handler {
        std::function<HttpResponse(const HttpRequest&)> answer;
        /// Where this is 0, the request is answered at once, and its body is not read.
        std::function<std::size_t(const HttpRequest&)> most_body_bytes = [](const auto&) {
            return 0;
        };
    };

    /// Port 0 stands for any that is free. Throws an Error if it cannot listen.
    HttpServer(const std::string& host, int port, Handler handler);

    /// As in "http://127.0.0.1:8048".
    const std::string& origin() const { return origin_; }

  private:
    Handler handler_;
    std::string origin_;
    std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon_;
};

}  // namespace fuzz2048
