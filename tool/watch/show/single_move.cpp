#include "tool/watch/show/sightings.h"

#include "board/text.h"
#include "harness/generate/generate.h"
#include "harness/hunt/finding.h"
#include "oracle/spec.h"
#include "tool/watch/judge/moves.h"
#include "tool/watch/show/wrong_move.h"

namespace fuzz2048::watch {
namespace {

/// The move lasts from where the program has read its board to the end of the run.
std::optional<DetailedMove> move_in(const WatchedRun& run) {
    const BoardTrace& trace = run.trace;
    const Board& board = run.question.board;
    if (run.reply.answers.empty() || !run.is_whole() || !run.holds_input()) return std::nullopt;
    const Board& printed = run.reply.answers.front().board;
    if (printed.size() != board.size()) return std::nullopt;
    return {{&trace, trace.first_holding(trace.fingerprint(BoardTrace::kInput)), trace.length() - 1,
             board, run.question.direction(), printed}};
}

/// For each direction, the failing board turned that way and some fresh boards. The direction that
/// failed gets most of them.
std::vector<Question> questions_to_compare(const Sighting& sighting, const Session& session) {
    constexpr std::array<std::string_view, 2> kMix{"small", "runs"};
    const int most = session.is_quick() ? 20 : 5;
    std::vector<Question> questions;
    for (Direction way : kDirections) {
        questions.push_back({turn_between(*sighting.direction, way)(sighting.before), way});
        for (int count = way == sighting.direction ? most : 1; count > 0; --count) {
            const Case drawn =
                generate(kMix, narrowed(session.domain(), 4, 4), 1, questions.size());
            questions.push_back({drawn.front().board, way});
        }
    }
    return questions;
}

void compare_with_others(Sighting& sighting, Session& session) {
    const Direction direction = *sighting.direction;
    std::vector<LineCounts> wrong_lines;
    std::vector<LineCounts> right_lines;
    DirectionSet wrong = only(direction);
    std::map<Direction, std::size_t> right;
    for (const WatchedRun* run : session.play(questions_to_compare(sighting, session))) {
        const Direction way = run->question.direction();
        if (run->reply.breakdown || run->answers_wrongly())
            wrong |= only(way);
        else
            ++right[way];
        const std::optional<DetailedMove> move = way == direction ? move_in(*run) : std::nullopt;
        if (!move) continue;
        std::vector<LineCounts>& lines = run->answers_wrongly() ? wrong_lines : right_lines;
        lines.push_back(lines_run(run->trace, move->first, move->last));
    }
    sighting.mark_lines(wrong_lines, right_lines, right_lines.size());
    if (const DirectionSet others = wrong & ~only(direction); others.any())
        sighting.facts.emplace_back("fact.wrong-too", list_of_words(names_of(others)));
    append(sighting.facts, facts_on_directions(wrong, right));
}

}  // namespace

std::optional<Sighting> wrong_single_move(Session& session, const WatchedRun& run) {
    const std::optional<DetailedMove> move = move_in(run);
    if (!move) return std::nullopt;
    const BoardTrace& trace = run.trace;
    const Board right = spec::moved(move->before, move->direction);
    const auto holds_at_end = [&](const Board& board) {
        return trace.first_holding_exactly(board, move->last, move->last) != kNone;
    };
    if (right != move->before && holds_at_end(right) && !holds_at_end(move->actual)) {
        Sighting misprint{
            .what = Departure::WrongResult, .summary = Remark("watch.misprinted"), .actual = right};
        const int made = trace.first_holding(fingerprint_of(right), move->first, move->last);
        list_lines(misprint, Remark("listing.after-move"), lines_run(trace, made, trace.length()),
                   session);
        return misprint;
    }
    if (!trace.ever_holds(fingerprint_of(move->actual))) return std::nullopt;
    Sighting sighting = sighting_of(*move, session);
    compare_with_others(sighting, session);
    return sighting;
}

}  // namespace fuzz2048::watch
