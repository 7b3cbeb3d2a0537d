/// One running engine. Requests are written ahead of the responses, to save round trips.
#pragma once

#include "harness/run/subject.h"
#include "tool/os/process.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {

class EngineSession {
  public:
    explicit EngineSession(const Command& command);
    EngineSession(const EngineSession&) = delete;
    EngineSession& operator=(const EngineSession&) = delete;
    ~EngineSession() { flush_coverage(); }

    void send(std::string_view request) { unsent_ += request; }

    /// Writes the requests, and sleeps for the least time that the engine may need for their cells.
    /// Waking for each response costs more than a script's move.
    void write_and_sleep(double cells);
    void note_pace(double seconds_a_cell) {
        best_seconds_a_cell_ =
            std::min(seconds_a_cell, best_seconds_a_cell_.value_or(seconds_a_cell));
    }

    struct Awaited {
        Shape shape;
        double seconds;
        bool may_hide_board = false;
    };
    /// Adds the next answer to `reply`, or the breakdown. Throws an Error if a runner gives one.
    void receive(const Awaited& awaited, Reply& reply);

    /// False once it has died or hung. An error that it reports is a response like any other.
    bool is_alive() const { return is_alive_; }

    /// Has a script write down the lines that have run. Responses that are still to come are lost.
    void flush_coverage();

    /// What a runner has said since the last call.
    std::vector<RunnerRemark> take_remarks() { return std::exchange(remarks_, {}); }

  private:
    Breakdown death();
    bool take_response(const Awaited& awaited, Reply& reply);
    void write_unsent();
    bool exchange();

    /// Its read end stays open here, so that writing to a dead engine raises no signal.
    Pipe requests_;
    Pipe responses_;
    MemoryFile errors_;
    Process process_;
    std::string unsent_;
    std::string received_;
    std::size_t taken_ = 0;
    std::vector<RunnerRemark> remarks_;
    std::optional<double> best_seconds_a_cell_;
    bool counts_lines_;
    bool is_alive_ = true;
};

}  // namespace fuzz2048
