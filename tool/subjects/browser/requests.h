/// Decides which of a page's requests go through, and remembers those that failed.
#pragma once

#include "tool/languages/tokens.h"
#include "tool/subjects/browser/chromium.h"

namespace fuzz2048 {

class Requests {
  public:
    struct Failure {
        std::string url;
        std::string type;  ///< as DevTools names it, such as "Script"
        bool is_in_move;

        /// A picture, a sound or a beacon cannot change what a script does.
        bool may_affect_scripts() const {
            return !is_listed(type, "Image Media Font Ping Manifest Stylesheet Other");
        }
    };

    Requests(std::string own_origin, bool is_offline)
        : own_origin_(std::move(own_origin)), may_fetch_(!is_offline) {}

    void take_event(const std::string& method, const Json& event, Chromium& browser);

    void start_load();
    /// From the first move on, nothing new is fetched from another host.
    void start_move();

    bool is_own(const std::string& url) const { return url.starts_with(own_origin_ + '/'); }
    /// Whether the page has had no request open for a moment.
    bool are_idle() const { return open_.empty() && since_last_.seconds() > 0.25; }
    /// It rises whenever a request that may affect a script starts or ends.
    std::size_t activity() const { return activity_; }
    /// Those since the page was loaded. Only those of the latest move are `is_in_move`.
    const std::vector<Failure>& failures() const { return failures_; }

  private:
    void decide(const Json& paused, Chromium& browser);

    std::string own_origin_;
    bool may_fetch_;
    bool is_in_move_ = false;
    std::size_t activity_ = 0;
    PublicFiles public_files_;
    std::map<std::string, Failure> open_;  ///< by their ids
    std::vector<Failure> failures_;
    Stopwatch since_last_{Clock::Work};
};

}  // namespace fuzz2048
