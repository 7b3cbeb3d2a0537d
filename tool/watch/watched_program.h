/// Runs an instrumented build, and hands back its trace.
#pragma once

#include "tool/subjects/program/program.h"
#include "tool/watch/segments/session.h"

namespace fuzz2048 {

class WatchedProgram final : public watch::Recorder {
  public:
    WatchedProgram(std::string name, Build build, const Problem& problem);

    watch::Recording record(const Question& question, const watch::TraceRequest& request) override;
    bool is_quick() const override { return build_.is_quick; }
    const Words& source() const override { return source_; }

  private:
    /// The request reaches a program through its environment, so each thread needs its own.
    struct Worker {
        Scratch scratch;
        std::optional<Program> program;
    };

    std::string name_;
    Build build_;
    const Problem& problem_;
    Words source_;
    Pool<Worker> workers_;
};

}  // namespace fuzz2048
