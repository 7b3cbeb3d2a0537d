#include "tool/subjects/browser/requests.h"

#include "board/helpers/base64.h"

namespace fuzz2048 {

void Requests::start_load() {
    is_in_move_ = false;
    open_.clear();
    failures_.clear();
}

void Requests::start_move() {
    constexpr std::size_t kMostFailuresKept = 100;
    may_fetch_ = false;
    is_in_move_ = true;
    failures_.resize(std::min(failures_.size(), kMostFailuresKept));
    for (Failure& failure : failures_) failure.is_in_move = false;
}

void Requests::decide(const Json& paused, Chromium& browser) {
    const std::string url = paused.at("request").at("url");
    const bool only_reads = paused.at("request").at("method") == "GET";
    const Json& id = paused.at("requestId");
    if (only_reads && is_own(url))
        return browser.tell_browser("Fetch.continueRequest", {{"requestId", id}});
    const bool is_allowed =
        only_reads && (may_fetch_ || public_files_.has_tried(url)) &&
        is_listed(paused.value("resourceType", ""), "Script Stylesheet Font Image");
    const std::optional<HttpResponse> copy = is_allowed ? public_files_.fetch(url) : std::nullopt;
    if (!copy)
        return browser.tell_browser("Fetch.failRequest",
                                    {{"requestId", id}, {"errorReason", "BlockedByClient"}});
    Json headers = Json::array();
    for (const auto& [name, value] : copy->headers)
        headers.push_back({{"name", name}, {"value", value}});
    browser.tell_browser("Fetch.fulfillRequest", {{"requestId", id},
                                                  {"responseCode", copy->status},
                                                  {"responseHeaders", headers},
                                                  {"body", to_base64(copy->body)}});
}

void Requests::take_event(const std::string& method, const Json& event, Chromium& browser) {
    if (method == "Fetch.requestPaused") return decide(event, browser);
    if (!method.starts_with("Network.")) return;
    since_last_ = Stopwatch(Clock::Work);
    const std::string id = event.value("requestId", "");
    if (method == "Network.requestWillBeSent")
        open_[id] = {event.at("request").at("url"), event.value("type", ""), is_in_move_};
    if (method == "Network.webSocketCreated" &&
        !is_own("http" + event.value("url", "ws").substr(2)))
        failures_.push_back({event.at("url"), "WebSocket", is_in_move_});
    const bool has_failed = method == "Network.loadingFailed" && !event.value("canceled", false);
    const bool has_response = method == "Network.responseReceived";
    if (open_.contains(id) &&
        (has_failed || (has_response && event.at("response").at("status") >= 400)))
        failures_.push_back(open_.at(id));
    if (open_.contains(id) && open_.at(id).may_affect_scripts()) ++activity_;
    if (has_response || method == "Network.loadingFailed") open_.erase(id);
}

}  // namespace fuzz2048
