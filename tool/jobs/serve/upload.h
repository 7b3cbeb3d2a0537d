/// What a learner sends to be checked, and the check of it.
#pragma once

#include "harness/report/phrases.h"
#include "tool/jobs/options.h"

namespace fuzz2048 {

constexpr std::size_t kMaxUploadBytes = 256 << 10;

struct Upload {
    std::string name = {};
    std::string source = {};
    const Problem* problem = nullptr;
    std::string language = {};      ///< empty if it is to be recognised
    std::string last_failure = {};  ///< as a board file; empty if the last try had none
    Locale locale;
};

/// From the JSON of a request. Throws an Error that names the cause.
Upload upload_in(std::string_view json);

struct UploadLimits {
    bool is_confined;
    double seconds;  ///< after which the server ends the check
    int jobs;
};

/// Checks it in the current folder. Each event is a line of JSON with one key: `status` for a line
/// of text, `html` for the report so far, and at the end `result`. None holds a path of ours.
void check_upload(const Upload& upload, const UploadLimits& limits,
                  const std::function<void(const std::string&)>& tell);

/// The last two events of a check that gave only this error.
std::string events_of(const Remark& error, Locale locale);
std::string status_event(const Remark& status, Locale locale);

/// The page on which a learner hands in code.
std::string form_page(Locale locale);

}  // namespace fuzz2048
