/// A failure as it is stored and shown, and the outcome of a whole run. Both hold facts alone.
#pragma once

#include <map>

#include "board/helpers/error.h"
#include "harness/compare/symptom.h"
#include "harness/diagnose/diagnosis.h"
#include "harness/hunt/campaign.h"

namespace fuzz2048 {

/// What sort of subject it is.
enum class Origin : std::uint8_t { BuiltIn, Program, Engine, Record };

/// The subject that failed, and what it takes to run it again.
struct Profile {
    Origin origin = Origin::BuiltIn;
    std::string name = {};
    std::string problem = {};  ///< empty for a move outside any judge's problem
    Rules rules = {};
    std::string command = {};       ///< how the user starts this tool
    Words arguments = {};           ///< what names the subject to `repro`
    std::string language = {};      ///< the family of its source, if that is known
    std::string row_function = {};  ///< of an engine that only slides a row; it is not stored
    bool was_run = true;            ///< false where only its source was judged; it is not stored
};

/// A run as a judge would see it, in the problem's format.
struct Transcript {
    std::string input = {};
    std::string expected = {};
    std::string actual = {};
};

/// What went wrong, where the boards alone do not show it.
struct Cause {
    Remark summary = {};
    std::string trace = {};  ///< from the subject's standard error
    Remark note = {};
};

/// All that it takes to play a game again, on an engine whose dice follow their seed.
struct Script {
    std::uint32_t seed = 0;
    Route moves = {};
};

/// Where in its games an engine failed. Both count from 1, and a game's start is move 0.
struct Moment {
    std::uint64_t game = 0;  ///< 0 where the failure lies in many games together
    std::uint64_t move = 0;
    int line = 0;  ///< of a record
    Shape shape = {};
    Tile max_tile = 0;                            ///< the largest that a game was allowed
    std::optional<Script> script = std::nullopt;  ///< only if it was seen to repeat
};

struct Finding {
    Profile subject = {};
    Case questions = {};  ///< empty at a start, for dice, and where the reader failed on raw bytes
    Mismatch mismatch = {};
    Transcript text = {};
    Board actual_board = {};  ///< after a move
    Cause cause = {};
    bool minimal = false;
    DirectionSet also_moving = {};  ///< other directions that fail alike, if no fault is named
    Diagnosis diagnosis = {};
    std::string path = {};                        ///< of the input, once it is stored
    std::optional<Moment> moment = std::nullopt;  ///< only for a failure in a game
    std::vector<Picture> pictures = {};           ///< of a failure in which no move is at fault
    Remark rule = {};                             ///< that a wrong move breaks, in words
    Words reported_with = {};  ///< the file names of the other findings of its report
    Words screenshots = {};    ///< of a page before and after the move, each as a PNG

    /// Where the screenshots are stored, once the input is.
    Words paths_of_screenshots() const;
    Kind kind() const { return mismatch.kind; }
    const Question& question() const { return questions.at(mismatch.question); }
    Symptom symptom() const;
};

/// "up, left": the phrase `word.NAME` of each name, with commas between them.
Remark list_of_words(const Words& names);

/// Wrong answers come before other kinds, and then the smallest first.
bool listed_before(const Finding& one, const Finding& other);

enum class Verdict : std::uint8_t { Pass, Fail, Error };

/// How many of the boards that a whole class gets were answered rightly.
struct Marks {
    std::size_t passed = 0;
    std::size_t boards = 0;
};

struct Outcome {
    std::string subject = {};
    std::uint64_t seed = 0;
    std::uint64_t runs = 0;
    double seconds = 0;
    std::vector<Finding> findings = {};
    Remarks tried = {};  ///< what was tried, and then a line for each fuzz target
    Words checked = {};  ///< of an engine: board, score and so on
    std::map<std::string, std::uint64_t> figures = {};
    Remarks warnings = {};
    Remarks notes = {};
    Remarks errors = {};  ///< why the job could not be done
    ErrorKind error_kind = ErrorKind::Usage;
    bool is_cut_short = false;  ///< it tried less than a pass usually stands for
    Words passed_over = {};     ///< files of its class that were not checked
    std::string student = {};   ///< the name of its author, who may have several programs
    std::optional<Marks> marks = std::nullopt;
    Timeline timeline = {};
    std::optional<Coverage> coverage = std::nullopt;
    bool is_running = false;  ///< it has no verdict yet

    Verdict verdict() const {
        if (!errors.empty()) return Verdict::Error;
        return findings.empty() ? Verdict::Pass : Verdict::Fail;
    }

    /// Adds a finding in its place in the order. Of two that have the same fault, or have none and
    /// fail alike in any direction, only the smaller stays. Returns the one that stays.
    const Finding& add(Finding finding);
    /// Sets `checked` to the board, what is `reported` and what the rules add. Returns that list.
    Remark set_checked(const Words& reported, const Rules& rules);
    /// An undeclared convention is an error if nothing else failed, and otherwise a warning. So
    /// call this after all findings are added.
    void add_convention(const Remark& advice, const Remark& example = {});
    void cut_short(Remark warning);
};

/// Takes the findings of hunts and of games. This base class keeps them in memory.
class Ledger {
  public:
    Ledger() = default;
    Ledger(const Ledger&) = delete;
    Ledger& operator=(const Ledger&) = delete;
    virtual ~Ledger() = default;

    /// Takes a failure as soon as it is confirmed, so that a kill during shrinking loses nothing.
    virtual void record_provisional(const Finding&) {}
    virtual void record_final(Finding finding) { outcome_.add(std::move(finding)); }

    Outcome& outcome() { return outcome_; }

  private:
    Outcome outcome_;
};

}  // namespace fuzz2048
