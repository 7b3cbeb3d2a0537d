#include "tool/jobs/serve/server.h"

#include <httplib.h>
#include <random>
#include <thread>

#include "board/helpers/error.h"
#include "tool/jobs/serve/queue.h"
#include "tool/jobs/serve/upload.h"
#include "tool/os/process.h"
#include "tool/os/scratch.h"

namespace fuzz2048 {
namespace {

using httplib::Request;
using httplib::Response;

/// JSON spells some bytes with two, and a few with six.
constexpr std::size_t kMaxRequestBytes = 4 * kMaxUploadBytes;
constexpr std::chrono::milliseconds kHeartbeat(250);
constexpr const char* kEventsType = "application/x-ndjson";
/// With a charset the library does not compress it, which would hold the heartbeats back.
constexpr const char* kJsonType = "application/json; charset=utf-8";

std::string new_secret() {
    constexpr std::string_view kLetters =
        "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789";
    std::random_device device;
    std::string secret(22, ' ');
    for (char& letter : secret) letter = kLetters[device() % kLetters.size()];
    return secret;
}

/// Browsers list the languages that they prefer first.
Locale locale_of(const Request& request) {
    const std::string wishes = request.get_header_value("Accept-Language");
    return wishes.find(code_of(Locale::Korean)) < wishes.find(code_of(Locale::English))
               ? Locale::Korean
               : Locale::English;
}

/// The page gets every event, and anyone else just the result.
class EventFilter {
  public:
    explicit EventFilter(const Request& request)
        : gets_events_(contains(request.get_header_value("Accept"), kEventsType)) {}

    const char* content_type() const { return gets_events_ ? kEventsType : kJsonType; }
    bool has_result() const { return has_result_; }

    /// Takes whole lines. It gives at least a space, since only a write shows a closed tab.
    std::string passed_on(std::string_view events) {
        constexpr std::string_view kResult = R"({"result":)";
        std::string text;
        for (std::string_view line : lines_of(events)) {
            const bool is_result = line.starts_with(kResult);
            has_result_ |= is_result;
            if (gets_events_) text.append(line) += '\n';
            if (!gets_events_ && is_result)
                text.append(line.substr(kResult.size(), line.size() - kResult.size() - 1)) += '\n';
        }
        return text.empty() && !has_result_ ? " " : text;
    }

  private:
    bool gets_events_;
    bool has_result_ = false;
};

void refuse(const Request& request, Response& response, int status, const Remark& cause) {
    EventFilter filter(request);
    response.status = status;
    response.set_content(filter.passed_on(events_of(cause, locale_of(request))),
                         filter.content_type());
}

class CheckHandler {
  public:
    explicit CheckHandler(const ServerOptions& options) : options_(options) {}

    void take(const Request& request, Response& response, const httplib::ContentReader& read) {
        std::string body;
        const bool is_whole =
            !request.is_multipart_form_data() && read([&](const char* bytes, std::size_t size) {
                return body.append(bytes, size).size() <= kMaxRequestBytes;
            });
        const Remark too_large("serve.too-large", kMaxUploadBytes >> 10);
        if (!is_whole && (response.status == 413 || !body.empty()))
            return refuse(request, response, 413, too_large);
        Locale locale{};
        try {
            const Upload upload = upload_in(body);
            if (upload.source.size() > kMaxUploadBytes)
                return refuse(request, response, 413, too_large);
            locale = upload.locale;
        } catch (const Error& error) {
            return refuse(request, response, 400, error.remark());
        }
        auto place = queue_.join();
        if (!place) return refuse(request, response, 503, Remark("serve.full", Queue::kMostPlaces));
        EventFilter filter(request);
        response.set_chunked_content_provider(
            filter.content_type(), [=, this](std::size_t, httplib::DataSink& sink) mutable {
                const auto tell = [&](std::string_view events) {
                    const std::string text = filter.passed_on(events);
                    return text.empty() || sink.write(text.data(), text.size());
                };
                const Remark trouble = wait_and_run(*place, body, locale, tell);
                if (!filter.has_result()) tell(events_of(trouble, locale));
                sink.done();
                return true;
            });
    }

  private:
    /// Gives what to say if there was no result.
    Remark wait_and_run(const Queue::Place& place, const std::string& body, Locale locale,
                        const std::function<bool(std::string_view)>& tell) try {
        for (std::size_t ahead = place.wait({}); ahead > 0; ahead = place.wait(kHeartbeat)) {
            if (!tell(status_event(Remark("serve.waiting", ahead), locale)) || interrupted())
                return Remark("serve.stopped");
        }
        const Scratch scratch;
        make_folder(scratch.path() / "upload");
        MemoryFile input;
        input.replace(body);
        const MemoryFile output;
        Command command{options_.check_command,
                        {std::string(kUploadSetting) + "=1"},
                        scratch.path() / "upload"};
        command.use_scratch(scratch.path());
        Process process(command, {input.number(), output.number(), -1});
        const Deadline limit(options_.seconds_a_check, Clock::Wall);
        Stopwatch since_told;
        for (std::size_t told = 0; !limit.passed();) {
            const bool has_ended = process.wait(Deadline(0.02)).has_value();
            std::string events = output.tail(kMaxFileBytes).substr(told);
            events.erase(events.rfind('\n') + 1);
            told += events.size();
            if (!events.empty() || since_told.seconds() > 0.25) {
                if (!tell(events)) break;
                since_told = {};
            }
            if (has_ended) return Remark("serve.stopped");
        }
        return interrupted() ? Remark("serve.stopped")
                             : Remark("serve.too-long", options_.seconds_a_check);
    } catch (const std::exception&) {
        // The exception's message is withheld, since it may name a path.
        return Remark("serve.stopped");
    }

    const ServerOptions& options_;
    Queue queue_;
};

/// Gives the port.
int listen_on(httplib::Server& server, const ServerOptions& options) {
    int socket = -1;
    // The library's own options would let a second server share the port.
    server.set_socket_options([&socket](int own) {
        const int yes = 1;
        socket = own;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    const char* host = options.host.c_str();  // as older versions of the library take it
    const int port = options.port == 0 ? server.bind_to_any_port(host) : options.port;
    const bool is_bound = options.port == 0 ? port >= 0 : server.bind_to_port(host, port);
    if (!is_bound)
        throw Error(
            "cannot listen on port {} of {}; it is in use, or that is no address of this machine "
            "(see --port and --listen)",
            options.port, options.host);
    // The library's own backlog holds five, and a class comes at once.
    listen(socket, SOMAXCONN);
    return port;
}

}  // namespace

void serve_checks(const ServerOptions& options,
                  const std::function<void(const std::string&)>& on_ready) {
    const std::string secret = new_secret();
    const std::string home = '/' + secret + '/';
    CheckHandler handler(options);
    httplib::Server server;
    // Each learner who waits has a thread, and some more are left for the form and the refusals.
    server.new_task_queue = [] { return new httplib::ThreadPool(Queue::kMostPlaces + 32); };
    server.set_keep_alive_max_count(1);
    server.set_tcp_nodelay(true);
    server.set_payload_max_length(kMaxRequestBytes);
    server.set_default_headers({{"Cache-Control", "no-store"},
                                {"Referrer-Policy", "no-referrer"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"X-Frame-Options", "DENY"},
                                {"X-Accel-Buffering", "no"}});
    server.set_pre_routing_handler([&](const Request& request, Response& response) {
        using Routing = httplib::Server::HandlerResponse;
        if (request.method == "POST" && request.path == home + "check") return Routing::Unhandled;
        response.status = 404;
        if (request.method != "GET" && request.method != "HEAD") return Routing::Handled;
        if (request.path + '/' == home) response.set_redirect(secret + '/');
        if (request.path == home) {
            response.status = 200;
            response.set_content(form_page(locale_of(request)), "text/html; charset=utf-8");
        }
        return Routing::Handled;
    });
    server.Post(home + "check",
                [&](const Request& request, Response& response,
                    const httplib::ContentReader& read) { handler.take(request, response, read); });
    const int port = listen_on(server, options);
    const std::jthread stopper([&](const std::stop_token& stop) {
        while (!stop.stop_requested() && !(interrupted() && server.is_running()))
            std::this_thread::sleep_for(kHeartbeat / 5);
        server.stop();
    });
    on_ready(fmt::format(
        fmt::runtime(contains(options.host, ":") ? "http://[{}]:{}{}" : "http://{}:{}{}"),
        options.host, port, home));
    server.listen_after_bind();
}

}  // namespace fuzz2048
