#include "tool/jobs/serve/queued_check.h"

#include <unistd.h>

namespace fuzz2048 {

QueuedCheck::QueuedCheck(const ServerOptions& options, std::string request, Locale locale,
                         std::shared_ptr<Queue::Place> place, Queue& explaining)
    : options_(options),
      request_(std::move(request)),
      locale_(locale),
      place_(std::move(place)),
      explaining_(explaining) {}

std::optional<std::string> QueuedCheck::next_events() try {
    if (has_ended_) return std::nullopt;
    return wait_or_run();
} catch (const std::exception&) {
    // The exception's message is withheld, since it may name a path.
    return end_early(Remark("serve.stopped"));
}

void QueuedCheck::start() {
    const Path folder = scratch_.emplace().path() / "upload";
    make_folder(folder);
    MemoryFile input;
    input.replace(request_);
    Command command{options_.check_command, {std::string(kUploadSetting) + "=1"}, folder};
    command.use_scratch(scratch_->path());
    process_.emplace(command,
                     std::vector{input.number(), output_.emplace().number(), STDERR_FILENO});
    limit_ = Deadline(options_.seconds_a_check, Clock::Wall);
}

std::string QueuedCheck::wait_or_run() {
    if (interrupted()) return end_early(Remark("serve.stopped"));
    if (!process_) {
        const std::size_t ahead = place_->wait(kHeartbeat);
        if (ahead > 0) return event_of("status", Remark("serve.waiting", ahead), locale_);
        start();
    }
    const bool has_exited = process_->wait(Deadline(0.05)).has_value();
    std::string events = new_events();
    if (!result_so_far_.empty() && !place_to_explain_) place_to_explain_ = explaining_.join();
    if (place_to_explain_ && place_to_explain_->wait({}) == 0) place_.reset();
    if (has_ended_) return events;
    if (has_exited) return events + end_early(Remark("serve.stopped"));
    if (limit_.passed())
        return events + end_early(Remark("serve.too-long", options_.seconds_a_check));
    return events;
}

std::string QueuedCheck::new_events() {
    std::string text = output_->tail(kMaxFileBytes).substr(bytes_read_);
    text.erase(text.rfind('\n') + 1);
    bytes_read_ += text.size();
    std::string events;
    for (std::string_view line : lines_of(text)) {
        has_ended_ |= value_of_event("result", line).has_value();
        if (const auto result = value_of_event("result_so_far", line)) {
            result_so_far_ = *result;
        } else {
            events.append(line) += '\n';
        }
    }
    return events;
}

std::string QueuedCheck::end_early(const Remark& without_verdict) {
    has_ended_ = true;
    if (result_so_far_.empty()) return events_of(without_verdict, locale_);
    return event_of("notice", Remark("serve.verdict-stands"), locale_) +
           fmt::format(R"({{"result":{}}})", result_so_far_) + '\n';
}

}  // namespace fuzz2048
