/// The watched runs of one program, and what they have taught about how it is written.
#pragma once

#include <deque>

#include "base/deadline.h"
#include "harness/run/subject.h"
#include "harness/watch/steps/steps.h"
#include "problems/problem.h"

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

    /// Safe from any thread.
    virtual Recording record(const Question& question, const Request& request) = 0;
    /// Whether a run costs milliseconds, rather than tenths of a second.
    virtual bool is_quick() const = 0;
    /// The lines of the user's file.
    virtual const Words& source() const = 0;
};

struct Run {
    Question question;
    Reply reply;
    Tape tape;
    std::vector<Step> steps = {};

    bool is_whole() const { return tape.trace().ending == Trace::Ending::Finished; }
    bool answers_wrongly() const {
        return !reply.breakdown && reply.answers != right_answers({question});
    }
    bool holds_input() const {
        return tape.first_holding(tape.shape(Tape::kInput), 0, tape.length()) != kNone;
    }
    /// Whether each step starts from the input, or from what another step made. Only then can it be
    /// told what the search never did.
    bool is_followed() const;
};

using Runs = std::vector<const Run*>;

/// Doubles all tiles until they are probing tiles, as far as the domain allows.
Question with_probe_tiles(Question question, const Domain& domain);

class Session {
  public:
    struct Wish {
        const Run* run;
        std::vector<int> steps = {};  ///< none for the whole run
    };

    enum class Tiles : std::uint8_t {
        Own,
        Raised,  ///< to probing tiles, which can be followed through lists and numbers
    };

    /// Runs the probing boards, from which the layout and the viewpoint are learnt.
    Session(Recorder& recorder, const Domain& domain, int jobs, const Deadline& deadline);

    /// Why the program cannot be followed, if it cannot.
    const Remark& obstacle() const { return obstacle_; }

    /// Records the search and not the work on cells. Leaves out what the deadline has no time for.
    Runs play(const std::vector<Question>& questions);
    /// Runs each board again, with every line of some of its steps.
    Runs close_ups(const std::vector<Wish>& wishes, Tiles tiles);

    /// Chooses the viewpoint, with all that has been played so far. False if it finds none.
    bool reconsider();

    const Runs& probes() const { return probes_; }
    const Runs& played() const { return played_; }
    const Domain& domain() const { return domain_; }
    const Outline& outline() const { return outline_; }
    const Viewpoint& viewpoint() const { return viewpoint_; }
    bool recurses() const { return viewpoint_.is == Viewpoint::Is::Recursion; }
    /// Whether the line is in a loop that works on cells.
    bool is_muted(int line) const;
    /// The line that stands for it in a muted run: that loop's first, or else itself.
    int outermost_muted(int line) const;
    bool is_quick() const { return recorder_.is_quick(); }
    const Words& source() const { return recorder_.source(); }
    const Deadline& deadline() const { return deadline_; }

  private:
    using Order = std::pair<Question, Request>;

    Runs record(const std::vector<Order>& orders, bool learns_layout = false);
    bool probe(std::size_t most_bytes);

    Recorder& recorder_;
    Domain domain_;
    int jobs_;
    Deadline deadline_;
    std::optional<Layout> layout_;
    Outline outline_;
    Viewpoint viewpoint_;
    std::vector<Range> mutes_;
    std::deque<Run> runs_;
    Runs probes_;
    Runs played_;
    Remark obstacle_;
};

}  // namespace fuzz2048::watch
