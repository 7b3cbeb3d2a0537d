#include "subjects/watch/watched_program.h"

#include "base/error.h"

namespace fuzz2048 {

/// As under sanitizers, the copy is slower than the program that the limits are for.
WatchedProgram::WatchedProgram(std::string name, Build build, const Problem& problem)
    : name_(std::move(name)), build_(std::move(build)), problem_(problem) {
    build_.limits.seconds *= 2;
    const std::string text = read_file(build_.copy);
    for (std::string_view line : lines_of(text)) source_.emplace_back(line);
}

watch::Recording WatchedProgram::record(const Question& question, const watch::Request& request) {
    std::unique_ptr<Booth> booth = booths_.take();
    if (!booth) booth = std::make_unique<Booth>();
    const Path request_file = booth->scratch.path() / "request";
    const Path trace_file = booth->scratch.path() / "trace";
    if (!booth->program) {
        Build own = build_;
        own.environment.push_back("FUZZ2048_WATCH=" + request_file.string());
        if (own.sandbox) own.sandbox->writable.push_back(booth->scratch.path());
        booth->program.emplace(name_, std::move(own), problem_, false);
    }
    booth->scratch.empty();
    write_file(request_file, write_request(request, question.board.size(), trace_file.string()));
    Reply reply = booth->program->ask_afresh({question});
    const bool has_trace = exists(trace_file);
    if (!has_trace && reply.breakdown &&
        contains(reply.breakdown->trace + reply.breakdown->cause.flattened(), "node-acorn"))
        throw Error(Remark("unseen.no-package", "node-acorn"));
    watch::Recording recording{has_trace ? read_file(trace_file) : "", std::move(reply)};
    booths_.give_back(std::move(booth));
    return recording;
}

}  // namespace fuzz2048
