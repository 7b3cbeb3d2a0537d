#include "tool/web/http_server.h"

#include <microhttpd.h>
#include <netdb.h>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

constexpr unsigned kMostConnections = 400;
constexpr unsigned kSecondsOfSilence = 10;
constexpr std::size_t kBytesOfBuffer = 32 << 10;

struct Stream {
    std::function<std::optional<std::string>()> next;
    std::string unsent = {};
};

ssize_t read_stream(void* stream, std::uint64_t, char* buffer, std::size_t room) {
    auto& [next, unsent] = *static_cast<Stream*>(stream);
    while (unsent.empty()) {
        const std::optional<std::string> piece = next();
        if (!piece) return MHD_CONTENT_READER_END_OF_STREAM;
        unsent = *piece;
    }
    const std::size_t count = unsent.copy(buffer, room);
    unsent.erase(0, count);
    return static_cast<ssize_t>(count);
}

MHD_Result send_response(MHD_Connection* connection, HttpResponse response) {
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> sent(
        response.stream ? MHD_create_response_from_callback(
                              MHD_SIZE_UNKNOWN, kBytesOfBuffer, read_stream,
                              new Stream{std::move(response.stream)},
                              [](void* stream) { delete static_cast<Stream*>(stream); })
                        : MHD_create_response_from_buffer(
                              response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY),
        MHD_destroy_response);
    for (const auto& [name, value] : response.headers)
        MHD_add_response_header(sent.get(), name.c_str(), value.c_str());
    return MHD_queue_response(connection, response.status, sent.get());
}

MHD_Result add_header(void* request, MHD_ValueKind, const char* name, const char* value) {
    static_cast<HttpRequest*>(request)->headers[in_lower_case(name)] =
        value != nullptr ? value : "";
    return MHD_YES;
}

/// The library calls this after the headers, for each piece of the body, and after the body.
MHD_Result take_request(void* owner, MHD_Connection* connection, const char* path,
                        const char* method, const char*, const char* piece, std::size_t* size,
                        void** state) try {
    const auto& handler = *static_cast<HttpServer::Handler*>(owner);
    const bool is_new = *state == nullptr;
    if (is_new) {
        *state = new HttpRequest{method, path};
        MHD_get_connection_values(connection, MHD_HEADER_KIND, add_header, *state);
    }
    HttpRequest& request = *static_cast<HttpRequest*>(*state);
    const std::size_t limit = handler.most_body_bytes(request);
    if (limit == 0 || (!is_new && *size == 0))
        return send_response(connection, handler.answer(request));
    request.body +=
        std::string_view(piece, std::exchange(*size, 0)).substr(0, limit + 1 - request.body.size());
    return MHD_YES;
} catch (const std::exception&) {
    return MHD_NO;
}

void forget_request(void*, MHD_Connection*, void** state, MHD_RequestTerminationCode) {
    delete static_cast<HttpRequest*>(*state);
}

}  // namespace

HttpServer::HttpServer(const std::string& host, int port, Handler handler)
    : handler_(std::move(handler)), daemon_(nullptr, MHD_stop_daemon) {
    addrinfo* address = nullptr;
    if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), nullptr, &address) == 0) {
        const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD |
                               (address->ai_family == AF_INET6 ? MHD_USE_DUAL_STACK : 0);
        daemon_.reset(MHD_start_daemon(
            flags, 0, nullptr, nullptr, take_request, &handler_, MHD_OPTION_SOCK_ADDR,
            address->ai_addr, MHD_OPTION_NOTIFY_COMPLETED, forget_request, nullptr,
            MHD_OPTION_CONNECTION_LIMIT, kMostConnections, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
            kBytesOfBuffer, MHD_OPTION_CONNECTION_TIMEOUT, kSecondsOfSilence, MHD_OPTION_END));
        freeaddrinfo(address);
    }
    if (!daemon_)
        throw Error(
            "cannot listen on port {} of {}; it is in use, or that is no address of this machine",
            port, host);
    origin_ = fmt::format(
        "http://{}:{}", contains(host, ":") ? '[' + host + ']' : host,
        port != 0 ? port : MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_BIND_PORT)->port);
}

}  // namespace fuzz2048
