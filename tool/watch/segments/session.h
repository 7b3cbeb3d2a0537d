/// The watched runs of one program, and what they have taught about how it is written.
#pragma once

#include <deque>

#include "board/helpers/error.h"
#include "harness/problems/problem.h"
#include "harness/run/subject.h"
#include "tool/watch/segments/segments.h"

namespace fuzz2048::watch {

struct Recording {
    std::string trace;
    Reply reply;
};

/// An instrumented copy of a program.
class Recorder {
  public:
    Recorder() = default;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    virtual ~Recorder() = default;

    /// Any thread may call this. It throws an Unwatchable if the recorder cannot do its work.
    virtual Recording record(const Question& question, const TraceRequest& request) = 0;
    /// Whether a run costs milliseconds, rather than tenths of a second.
    virtual bool is_quick() const = 0;
    /// The lines of the user's file.
    virtual const Words& source() const = 0;
};

struct WatchedRun {
    Question question;
    Reply reply;
    BoardTrace trace;
    Segments segments = {};

    bool is_whole() const { return trace.ending == Trace::Ending::Finished; }
    bool answers_wrongly() const {
        return !reply.breakdown && reply.answers != right_answers({question});
    }
    bool has_crashed() const {
        return trace.ending == Trace::Ending::Crashed && trace.length() > 0;
    }
    bool holds_input() const { return trace.ever_holds(trace.fingerprint(BoardTrace::kInput)); }
    /// Whether the segments account for every board. If not, nothing follows from a missing move.
    bool is_followed() const;
};

using WatchedRuns = std::vector<const WatchedRun*>;

/// Why a program cannot be followed.
enum class Obstacle : std::uint8_t { None, NoBoard, NoMoves };

class Session {
  public:
    using PlannedRun = std::pair<Question, TraceRequest>;

    /// Runs the probing boards, and learns the layout and the pattern from them. Every function
    /// that makes runs throws an Unwatchable once the deadline has passed.
    Session(Recorder& recorder, const Domain& domain, int jobs, const Deadline& deadline);

    Obstacle obstacle() const { return obstacle_; }

    /// Records the runs with the loops over cells muted, and cuts them into segments.
    WatchedRuns play(const std::vector<Question>& questions);
    /// Plans to run a board again, with all lines and variables recorded between these ticks.
    PlannedRun in_detail(const WatchedRun& run, std::vector<Range> ticks) const;
    /// Gives one run for each plan. These runs have no segments, and do not count as played.
    WatchedRuns record(const std::vector<PlannedRun>& plans);

    /// Chooses the pattern from all runs so far, and cuts them again. Returns whether it found one.
    bool choose_pattern();

    const WatchedRuns& probes() const { return probes_; }
    const WatchedRuns& played() const { return played_; }
    const Domain& domain() const { return domain_; }
    const Outline& outline() const { return outline_; }
    bool recurses() const { return pattern_.is == MovePattern::Is::Recursion; }
    /// Of the loops around the line that only work on cells, this gives the outermost.
    std::optional<Range> muted_loop_around(int line) const;
    bool is_quick() const { return recorder_.is_quick(); }
    const Words& source() const { return recorder_.source(); }
    const Deadline& deadline() const { return deadline_; }

  private:
    bool probe(std::size_t most_bytes);
    void cut_runs_from(std::size_t first);
    void require_time() const;

    Recorder& recorder_;
    Domain domain_;
    int jobs_;
    Deadline deadline_;
    std::optional<Layout> layout_;
    Outline outline_;
    MovePattern pattern_;
    std::vector<Range> mutes_;
    std::deque<WatchedRun> runs_;
    WatchedRuns probes_;
    WatchedRuns played_;
    Obstacle obstacle_ = Obstacle::None;
};

}  // namespace fuzz2048::watch
