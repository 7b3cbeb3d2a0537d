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
/// of text, `html` for the report so far, `result_so_far` once there is a verdict, and at the end
/// `result`. None holds a path of ours.
Outcome check_upload(const Upload& upload, const UploadLimits& limits,
                     const std::function<void(const std::string&)>& tell);

std::string event_of(const char* key, const Remark& sentence, Locale locale);
/// The last events of a check that gave only this error. Its `notice` leaves the last report alone.
std::string events_of(const Remark& error, Locale locale);
/// As JSON, if the line is an event with that key.
std::optional<std::string_view> value_of_event(std::string_view key, std::string_view line);

}  // namespace fuzz2048
