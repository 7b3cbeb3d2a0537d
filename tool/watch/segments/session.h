/// The watched runs of one program, and what they have taught about how it is written.
#pragma once

#include <deque>

#include "board/helpers/deadline.h"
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

    /// Safe from any thread. Throws an Unwatchable if the recorder cannot do its work.
    virtual Recording record(const Question& question, const TraceRequest& request) = 0;
    /// Whether a run costs milliseconds, rather than tenths of a second.
    virtual bool is_quick() const = 0;
    /// The lines of the user's file.
    virtual const Words& source() const = 0;
};

struct WatchedRun {
    Question question;
    Reply reply;
    BoardTrace tape;
    std::vector<Segment> steps = {};

    bool is_whole() const { return tape.trace().ending == Trace::Ending::Finished; }
    bool answers_wrongly() const {
        return !reply.breakdown && reply.answers != right_answers({question});
    }
    bool has_crashed() const {
        return tape.trace().ending == Trace::Ending::Crashed && tape.length() > 0;
    }
    bool holds_input() const { return tape.ever_holds(tape.fingerprint(BoardTrace::kInput)); }
    /// Only then can it be told what the search never did.
    bool is_followed() const;
};

using WatchedRuns = std::vector<const WatchedRun*>;

/// Why a program cannot be followed.
enum class Obstacle : std::uint8_t { None, NoBoard, NoMoves };

class Session {
  public:
    using PlannedRun = std::pair<Question, TraceRequest>;

    /// Runs the probing boards, from which the layout and the viewpoint are learnt. Whatever
    /// makes runs throws an Unwatchable once the deadline has passed.
    Session(Recorder& recorder, const Domain& domain, int jobs, const Deadline& deadline);

    Obstacle obstacle() const { return obstacle_; }

    /// Records the search and not the work on cells.
    WatchedRuns play(const std::vector<Question>& questions);
    /// The order that runs a board again, with all lines and variables between these ticks.
    PlannedRun in_detail(const WatchedRun& run, std::vector<Range> ticks) const;
    WatchedRuns record(const std::vector<PlannedRun>& orders);

    /// Chooses the viewpoint, with all that has been played so far. False if it finds none.
    bool reconsider();

    const WatchedRuns& probes() const { return probes_; }
    const WatchedRuns& played() const { return played_; }
    const Domain& domain() const { return domain_; }
    const Outline& outline() const { return outline_; }
    const MovePattern& viewpoint() const { return viewpoint_; }
    bool recurses() const { return viewpoint_.is == MovePattern::Is::Recursion; }
    /// The outermost loop around the line that only works on cells.
    std::optional<Range> muted_loop_around(int line) const;
    bool is_quick() const { return recorder_.is_quick(); }
    const Words& source() const { return recorder_.source(); }
    const Deadline& deadline() const { return deadline_; }

  private:
    bool probe(std::size_t most_bytes);
    void require_time() const;

    Recorder& recorder_;
    Domain domain_;
    int jobs_;
    Deadline deadline_;
    std::optional<Layout> layout_;
    Outline outline_;
    MovePattern viewpoint_;
    std::vector<Range> mutes_;
    std::deque<WatchedRun> runs_;
    WatchedRuns probes_;
    WatchedRuns played_;
    Obstacle obstacle_ = Obstacle::None;
};

}  // namespace fuzz2048::watch
