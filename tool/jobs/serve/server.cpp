#include "tool/jobs/serve/server.h"

#include <thread>

#include "tool/jobs/serve/form.h"
#include "tool/jobs/serve/queued_check.h"
#include "tool/jobs/serve/secret.h"
#include "tool/web/http_server.h"

namespace fuzz2048 {
namespace {

/// JSON spells some bytes with two, and a few with six.
constexpr std::size_t kMaxRequestBytes = 4 * kMaxUploadBytes;
constexpr const char* kEventsType = "application/x-ndjson";
constexpr const char* kPageType = "text/html; charset=utf-8";

/// Browsers list the languages that they prefer first.
Locale locale_of(const HttpRequest& request) {
    const std::string wishes = request.header("accept-language");
    return wishes.find(code_of(Locale::Korean)) < wishes.find(code_of(Locale::English))
               ? Locale::Korean
               : Locale::English;
}

HttpResponse response_with(unsigned status, const std::string& type, std::string body = "") {
    return {status,
            {{"Content-Type", type},
             {"Cache-Control", "no-store"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"},
             {"X-Frame-Options", "DENY"},
             {"X-Accel-Buffering", "no"}},
            std::move(body)};
}

/// The page gets every event, and anyone else just the result.
struct EventFilter {
    bool gets_events;

    HttpResponse response(unsigned status, std::string body = "") const {
        return response_with(status, gets_events ? kEventsType : "application/json",
                             std::move(body));
    }

    /// It gives at least a space, since only a write shows a closed tab.
    std::string passed_on(const std::string& events) const {
        if (gets_events && !events.empty()) return events;
        for (std::string_view line : lines_of(events)) {
            if (const auto result = value_of_event("result", line))
                return std::string(*result) + '\n';
        }
        return " ";
    }
};

class Site {
  public:
    Site(const ServerOptions& options, const std::string& secret)
        : options_(options), secret_(secret), home_('/' + secret + '/') {}

    bool is_check(const HttpRequest& request) const {
        return request.method == "POST" && request.path == home_ + "check";
    }

    HttpResponse answer(const HttpRequest& request) {
        if (is_check(request)) return check(request);
        if (request.method != "GET" && request.method != "HEAD")
            return response_with(404, kPageType);
        if (request.path + '/' == home_) return {302, {{"Location", secret_ + '/'}}};
        if (request.path == home_)
            return response_with(200, kPageType, form_page(locale_of(request)));
        if (request.path == home_ + "editor.js")
            return response_with(200, "text/javascript", editor_.script);
        if (request.path == home_ + "editor.css")
            return response_with(200, "text/css", editor_.style);
        return response_with(404, kPageType, page_of_old_address(locale_of(request)));
    }

  private:
    HttpResponse check(const HttpRequest& request) {
        const EventFilter filter{contains(request.header("accept"), kEventsType)};
        const auto refusal = [&](unsigned status, const Remark& cause) {
            return filter.response(status, filter.passed_on(events_of(cause, locale_of(request))));
        };
        const Remark too_large("serve.too-large", kMaxUploadBytes >> 10);
        if (request.body.size() > kMaxRequestBytes) return refusal(413, too_large);
        Upload upload{};
        try {
            upload = upload_in(request.body);
        } catch (const Error& error) {
            return refusal(400, error.remark());
        }
        if (upload.source.size() > kMaxUploadBytes) return refusal(413, too_large);
        auto place = waiting_.join();
        if (!place) return refusal(503, Remark("serve.full", Queue::kMostPlaces));
        HttpResponse response = filter.response(200);
        response.stream =
            [filter, check = std::make_shared<QueuedCheck>(options_, request.body, upload.locale,
                                                           std::move(place), explaining_)] {
                const std::optional<std::string> events = check->next_events();
                return events ? std::optional(filter.passed_on(*events)) : std::nullopt;
            };
        return response;
    }

    const ServerOptions& options_;
    std::string secret_;
    std::string home_;
    Editor editor_ = installed_editor();
    Queue waiting_;
    Queue explaining_;
};

}  // namespace

void serve_checks(const ServerOptions& options,
                  const std::function<void(const std::string&)>& on_ready) {
    const std::string secret =
        options.secret_file.empty() ? new_secret() : secret_kept_in(options.secret_file);
    Site site(options, secret);
    const HttpServer server(options.host, options.port,
                            {[&](const HttpRequest& request) { return site.answer(request); },
                             [&](const HttpRequest& request) {
                                 return site.is_check(request) ? kMaxRequestBytes : 0;
                             }});
    on_ready(server.origin() + '/' + secret + '/');
    while (!interrupted()) std::this_thread::sleep_for(kHeartbeat / 5);
    // The learners who wait are told in this time.
    std::this_thread::sleep_for(2 * kHeartbeat);
}

}  // namespace fuzz2048
