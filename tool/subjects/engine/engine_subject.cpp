#include "tool/subjects/engine/engine_subject.h"

#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {

Reply Engine::ask(const Case& questions) {
    std::unique_ptr<EngineSession> session = sessions_.take();
    Reply reply = converse(session, questions);
    // The requests after an error have been sent, and their responses are of no use.
    for (std::size_t at = reply.answers.size() + 1; at < questions.size() && session->is_alive();
         ++at) {
        Reply unused;
        receive(*session, {questions[at].board.shape(), seconds_a_move_}, nullptr, unused);
    }
    if (session->is_alive()) sessions_.give_back(std::move(session));
    return reply;
}

Reply Engine::ask_afresh(const Case& questions) {
    std::unique_ptr<EngineSession> session;
    return converse(session, questions);
}

Reply Engine::converse(std::unique_ptr<EngineSession>& session, const Case& questions) {
    constexpr std::size_t kFewestWorthASleep = 4;
    Reply reply{.reused_process = session != nullptr};
    if (!session) session = std::make_unique<EngineSession>(command_);
    double cells = 0;
    for (const Question& question : questions) {
        session->send(write_request(question));
        cells += question.board.shape().cells();
    }
    const Stopwatch watch;
    if (questions.size() >= kFewestWorthASleep) session->write_and_sleep(cells);
    for (const Question& question : questions) {
        const bool is_first = !reply.reused_process && reply.answers.empty();
        receive(*session, {question.board.shape(), seconds_a_move_},
                is_first ? &seconds_to_start_ : nullptr, reply);
        if (reply.breakdown) break;
        Answer& answer = reply.answers.back();
        if (std::exchange(answer.legal, {}))
            remember({RunnerRemark::Warning, Remark("warning.games-key", "legal")});
        reported_.note(answer);
        // A right engine may still be telling of a win on an earlier board.
        if (answer.won == true) answer.won.reset();
    }
    if (!reply.breakdown) session->note_pace(watch.seconds() / cells);
    return reply;
}

Reply Engine::start(Shape shape) {
    shape_ = shape;
    const NewGame game{shape, seed_};
    if (seed_) ++*seed_;
    return converse_in_game(write_start(game), false);
}

Reply Engine::play(Direction direction) {
    return converse_in_game(write_play(direction), true);
}

void Engine::restart() {
    games_.reset();
    sessions_.take_all();
}

void Engine::flush_coverage() {
    if (games_) games_->flush_coverage();
    for (std::unique_ptr<EngineSession>& session : sessions_.take_all()) {
        session->flush_coverage();
        sessions_.give_back(std::move(session));
    }
}

bool Engine::has_called(const std::string& function) const {
    return contains(remarks(RunnerRemark::Called), Remark::quote(function));
}

std::string Engine::row_function() const {
    if (!has_called("merge")) return "";
    return source_.function.empty() ? "merge" : source_.function;
}

Remark Engine::with_adapter_advice(const Remark& error) const {
    if (source_.function.empty()) return error;
    const Remark lines("adapter.lines." + std::string(source_.stated_language()->family),
                       Path(source_.path).stem().string(), source_.function);
    return Remark("list.lines", error, Remark("adapter.needed", source_.function, lines));
}

Reply Engine::converse_in_game(const std::string& request, bool is_move) {
    ExtraSeconds* extra = nullptr;
    if (!games_) {
        games_ = std::make_unique<EngineSession>(command_);
        extra = &seconds_to_start_;
        has_played_ = false;
    }
    if (is_move && !std::exchange(has_played_, true)) extra = &seconds_to_warm_up_;
    games_->send(request);
    Reply reply;
    receive(*games_, {shape_, seconds_a_move_, is_move}, extra, reply);
    if (!games_->is_alive()) games_.reset();
    if (is_move && !reply.breakdown) reported_.note(reply.answers.back());
    return reply;
}

void Engine::receive(EngineSession& session, EngineSession::Awaited awaited, ExtraSeconds* extra,
                     Reply& reply) {
    const Stopwatch watch;
    if (extra != nullptr) awaited.seconds += *extra;
    try {
        session.receive(awaited, reply);
    } catch (const Error& error) {
        if (error.remark().key() != "error.parameters") throw;
        throw Error(with_adapter_advice(error.remark()));
    }
    if (extra != nullptr && !reply.breakdown) *extra = 3 * watch.seconds() + 0.2;
    for (const RunnerRemark& told : session.take_remarks()) remember(told);
}

bool Engine::reports(std::string_view aspect) const {
    return contains(reported(), aspect);
}

void Engine::remember(const RunnerRemark& told) {
    constexpr int kMostOfASort = 8;
    const std::lock_guard lock(mutex_);
    int of_its_sort = 0;
    for (const RunnerRemark& known : remarks_) {
        if (known.remark == told.remark) return;
        of_its_sort += known.sort == told.sort ? 1 : 0;
    }
    if (of_its_sort < kMostOfASort) remarks_.push_back(told);
}

Remarks Engine::remarks(RunnerRemark::Sort sort) const {
    const std::lock_guard lock(mutex_);
    Remarks some;
    for (const RunnerRemark& known : remarks_) {
        if (known.sort == sort) some.push_back(known.remark);
    }
    return some;
}

}  // namespace fuzz2048
