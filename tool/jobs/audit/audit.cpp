#include "tool/jobs/audit/audit.h"

#include "board/helpers/error.h"
#include "board/text.h"
#include "harness/games/referee.h"
#include "harness/run/reported.h"
#include "oracle/spec.h"
#include "tool/read/boards/reader.h"
#include "tool/read/records/game_log.h"
#include "tool/read/records/record_reader.h"
#include "tool/read/records/record_reading.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kOpeningBoards = 400;

/// Calls `visit` for each board while `goes_on`. Sets `is_json` before the first.
void read_record(const Source& record, bool& is_json, const VisitLogged& visit,
                 const std::function<bool()>& goes_on) {
    const std::string source = record.name();
    RecordReader log(source, record.actions, [&](LoggedBoard board) {
        is_json = log.is_json();
        visit(std::move(board));
    });
    int number = 0;
    bool is_whole = true;
    for_each_line(record.path, [&](std::string_view line) {
        if (++number == INT32_MAX) throw Error("{} has too many lines", source);
        log.take(line);
        is_whole = goes_on();
        return is_whole;
    });
    if (is_whole) log.finish();
}

class Audit {
  public:
    Audit(const Source& record, const RunOptions& options) : job_(record, options) {}

    Outcome run() && {
        const auto take = [&](LoggedBoard board) {
            if (referee_) return judge(std::move(board));
            opening_.push_back(std::move(board));
            if (opening_.size() == kOpeningBoards) begin();
        };
        read_record(job_.source, is_json_, take, [&] { return !interrupted() && !is_spent(); });
        if (!referee_) begin();
        conclude();
        return job_.finish();
    }

  private:
    bool is_spent() const { return referee_ && referee_->figures().moves == options_.runs; }

    void begin() {
        const auto is_invalid = [](const LoggedBoard& one) { return !one.answer.board.is_valid(); };
        if (opening_.empty()) throw Error(Remark("error.no-record", source_));
        const auto invalid = std::count_if(opening_.begin(), opening_.end(), is_invalid);
        if (is_invalid(opening_.front()) && 2 * invalid > std::ssize(opening_))
            throw Error(Remark("error.record-exponents", source_, opening_.front().line));
        reading_ = reading_of(opening_, job_.source.domain.rules, is_json_, source_);
        domain_ = Domain{.max_tile = kMaxTile, .rules = job_.source.domain.rules}.with_shape(
            opening_.front().answer.board.shape());
        domain_.rules.spawns = reading_.spawns;
        referee_.emplace(job_.profile(), domain_, job_);
        for (LoggedBoard& board : std::exchange(opening_, {})) judge(std::move(board));
    }

    void judge(LoggedBoard board) {
        if (is_spent()) return;
        const bool is_repeat = last_ && !board.move && board.answer.board == last_->answer.board;
        const auto step =
            last_ && !referee_->is_game_over() ? reading_.step(*last_, board) : std::nullopt;
        if (step) {
            const Board& after = step->second.board;
            if (!is_json_ && after.rows() == 1 && after.columns() > 1 && !is_sideways(step->first))
                throw Error(
                    Remark("error.record-one-row", source_, board.line, word_for(step->first)));
            referee_->step(step->first, {{step->second}}, board.line);
            reported_.note(step->second);
            if (referee_->figures().moves % 4096 == 0)
                options_.progress(Remark("progress.steps", source_, referee_->figures().moves));
        } else if (is_repeat) {
            return;
        } else {
            const bool is_start = !last_ || board.starts_anew || referee_->is_game_over() ||
                                  board.answer.board.tile_count() <= 2;
            if (!is_start && unjudged_++ == 0) first_unjudged_ = board.line;
            if (last_ && first_without_step_ == 0) first_without_step_ = board.line;
            referee_->resume(board.answer.board);
        }
        last_ = std::move(board);
    }

    Remark no_steps() const {
        if (is_json_) return Remark("error.no-json-steps", source_);
        if (first_without_step_ == 0) return Remark("error.no-steps", source_);
        return Remark("error.no-step-at", source_, first_without_step_);
    }

    /// Notes another direction that fits the move, since we may have misread the record.
    Remark doubt_about(const Finding& finding) const {
        if (finding.kind() != Kind::WrongBoard) return {};
        const Board& before = finding.question().board;
        for (Direction direction : kDirections) {
            const Board slid = spec::moved(before, direction);
            if (slid != before &&
                spawns_on(slid, finding.actual_board) == (reading_.spawns ? 1 : 0))
                return Remark("note.other-direction", finding.moment->line, word_for(direction));
        }
        return {};
    }

    void conclude() {
        const Referee::Figures& figures = referee_->figures();
        if (interrupted()) throw Error(Remark("error.interrupted"));
        if (figures.moves == 0) throw Error(no_steps());
        referee_->report_steps();
        const Remark dice = referee_->report_dice();
        referee_->report_conventions();
        Outcome& outcome = job_.outcome();
        outcome.runs = figures.moves;
        outcome.figures = {{"moves", figures.moves}, {"wrong_moves", figures.wrong_steps}};
        outcome.tried = {Remark(reading_.spawns ? "tried.record" : "tried.record-no-spawns",
                                figures.moves, figures.wrong_steps,
                                outcome.set_checked(reported_.names(), domain_.rules))};
        if (!dice.empty()) outcome.tried.push_back(dice);
        if (unjudged_ > 0)
            outcome.warnings.emplace_back("warning.unjudged", unjudged_, first_unjudged_);
        for (const Finding& finding : outcome.findings) {
            if (Remark doubt = doubt_about(finding); !doubt.empty())
                outcome.notes.push_back(std::move(doubt));
        }
        if (is_spent()) outcome.cut_short(Remark("warning.record-cut"));
        if (reading_.moves_come_early) outcome.notes.emplace_back("note.next-move");
        if (reading_.scores_add_up) outcome.notes.emplace_back("note.total-score");
        const std::string_view keys = reading_.keys.letters;
        if (reading_.had_other_keys)
            outcome.notes.emplace_back("note.keys", keys[0], keys[1], keys[2], keys[3]);
    }

    Job job_;
    const RunOptions& options_ = job_.options;
    std::string source_ = job_.source.name();
    bool is_json_ = false;
    std::vector<LoggedBoard> opening_;
    RecordReading reading_;
    Domain domain_;
    std::optional<Referee> referee_;
    std::optional<LoggedBoard> last_;
    Reported reported_;
    std::uint64_t unjudged_ = 0;
    int first_unjudged_ = 0;
    int first_without_step_ = 0;
};

}  // namespace

Outcome audit(const Source& record, const RunOptions& options) {
    return outcome_or_error(record, options, [&] { return Audit(record, options).run(); });
}

IsRecord is_record(const Path& path) {
    if (!is_regular_file(path)) return IsRecord::No;
    bool is_json = false;
    std::size_t boards = 0;
    std::size_t steps = 0;
    const auto count = [&](const LoggedBoard& board) {
        if (boards > 0 && board.move) ++steps;
        ++boards;
    };
    try {
        read_record({Origin::Record, path}, is_json, count,
                    [&] { return boards < kOpeningBoards; });
    } catch (const Error&) {
        return IsRecord::No;
    }
    if (steps == 0 || steps + 1 < boards) return IsRecord::No;
    try {
        const std::vector<BoardEntry> entries = read_boards(read_file(path), "");
        const auto has_more = [](const BoardEntry& entry) {
            return entry.direction || entry.stated_answer;
        };
        if (std::none_of(entries.begin(), entries.end(), has_more)) return IsRecord::Yes;
        return has_more(entries.back()) ? IsRecord::No : IsRecord::Maybe;
    } catch (const Error&) {
        return IsRecord::Yes;
    }
}

}  // namespace fuzz2048
