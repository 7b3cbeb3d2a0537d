#include "tool/subjects/program/kept_runtime.h"

#include "board/helpers/deadline.h"
#include "board/text.h"

namespace fuzz2048 {

std::optional<Reply> KeptRuntime::ask(const Case& questions, std::string_view input,
                                      const Read& read) {
    // Replies are kept to be checked; a failure comes long before this many.
    constexpr std::size_t kMostReplies = 50'000;
    std::unique_ptr<Runner> runner = runners_.take();
    // A slower run is made again plainly, and an endless one should not take the limit twice.
    const Deadline deadline(build_.limits.seconds / 3 + (runner ? 0 : 1));
    if (!runner) runner = std::make_unique<Runner>(build_.kept_command(), true);
    const std::optional<ProgramRun> run = runner->run(input, deadline);
    if (!run && !deadline.passed()) return std::nullopt;
    Reply reply = run ? read(*run)
                      : Reply{.breakdown = Breakdown{Kind::TimeLimit,
                                                     Remark("cause.hangs", build_.limits.seconds)}};
    reply.reused_process = true;
    if (run) runners_.give_back(std::move(runner));
    const std::scoped_lock lock(mutex_);
    if (!reply.breakdown &&
        (replies_.size() < kMostReplies || reply.answers != right_answers(questions)))
        replies_[{weight_of(questions), write_case(questions)}] = {questions, reply};
    return reply;
}

void KeptRuntime::check_against(const Case& questions, const Reply& plain) {
    const std::scoped_lock lock(mutex_);
    if (replies_.empty()) return;
    const auto known = replies_.find({weight_of(questions), write_case(questions)});
    if (known != replies_.end() && !known->second.second.is_like(plain)) give_up(!plain.breakdown);
}

void KeptRuntime::give_up(bool is_unfit) {
    if (is_in_use_.exchange(false) && !interrupted()) was_unfit_ = is_unfit;
}

std::vector<Case> KeptRuntime::cases_to_repeat() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Case> cases;
    for (const auto& [key, answered] : replies_) {
        const Case& questions = answered.first;
        const bool is_next_size = cases.size() == 1 && questions.front().board.size() >
                                                           cases.front().front().board.size();
        if (cases.empty() || is_next_size || &key == &replies_.rbegin()->first)
            cases.push_back(questions);
    }
    return cases;
}

}  // namespace fuzz2048
