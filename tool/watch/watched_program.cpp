#include "tool/watch/watched_program.h"

#include "board/helpers/error.h"

namespace fuzz2048 {
namespace {

Remark why_no_trace(const Reply& reply, const watch::TraceRequest& request, const Path& folder) {
    if (reply.breakdown &&
        contains(reply.breakdown->trace + reply.breakdown->cause.flattened(), "node-acorn"))
        return Remark("unseen.no-package", "node-acorn");
    return Remark(space(folder).available < 2 * request.most_bytes ? "unseen.no-room"
                                                                   : "unseen.no-trace");
}

}  // namespace

WatchedProgram::WatchedProgram(std::string name, Build build, const Problem& problem)
    : name_(std::move(name)), build_(std::move(build)), problem_(problem) {
    for (std::string_view line : lines_of(build_.text)) source_.emplace_back(line);
}

watch::Recording WatchedProgram::record(const Question& question,
                                        const watch::TraceRequest& request) {
    std::unique_ptr<Worker> worker = workers_.take();
    if (!worker) worker = std::make_unique<Worker>();
    const Path request_file = worker->scratch.path() / "request";
    const Path trace_file = worker->scratch.path() / "trace";
    if (!worker->program) {
        Build own = build_;
        own.command.environment.push_back("FUZZ2048_WATCH=" + request_file.string());
        if (own.command.sandbox) own.command.sandbox->writable.push_back(worker->scratch.path());
        worker->program.emplace(name_, std::move(own), problem_);
    }
    worker->scratch.empty();
    write_file(request_file, write_request(request, question.board.size(), trace_file.string()));
    Reply reply = worker->program->ask_afresh({question});
    if (!exists(trace_file) && !interrupted())
        throw Unwatchable(why_no_trace(reply, request, worker->scratch.path()));
    watch::Recording recording{interrupted() ? "" : read_file(trace_file), std::move(reply)};
    workers_.give_back(std::move(worker));
    return recording;
}

}  // namespace fuzz2048
