#include "tool/watch/show/sightings.h"

#include <algorithm>

#include "board/text.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tool/watch/show/wrong_move.h"

namespace fuzz2048::watch {
namespace {

/// From where the program has read its board to its end.
std::optional<DetailedMove> move_in(const WatchedRun& run) {
    const BoardTrace& tape = run.tape;
    const Board& board = run.question.board;
    if (run.reply.answers.empty() || !run.is_whole() || !run.holds_input()) return std::nullopt;
    const Board& printed = run.reply.answers.front().board;
    if (printed.size() != board.size()) return std::nullopt;
    return {{&tape, tape.first_holding(tape.fingerprint(BoardTrace::kInput), 0, tape.length()),
             tape.length() - 1, board, run.question.direction(), printed}};
}

bool holds_at_end(const BoardTrace& tape, const Board& board) {
    const Scope& sight = tape.boards_at(tape.length() - 1);
    return std::any_of(sight.begin(), sight.end(),
                       [&](const Variable& one) { return tape.board(one.value) == board; });
}

/// Other boards in the same direction, and the failing one and another in each of the others.
void compare_with_others(Sighting& sighting, Session& session) {
    constexpr std::array<std::string_view, 2> kMix{"small", "runs"};
    const Direction direction = *sighting.direction;
    std::vector<Question> questions;
    for (Direction way : kDirections) {
        const auto leads_there = [&](const Symmetry& turn) { return turn(direction) == way; };
        const Symmetry& turn = *std::find_if(kSymmetries.begin(), kSymmetries.end(), leads_there);
        questions.push_back({turn(sighting.before), way});
        for (int count = way != direction ? 1 : session.is_quick() ? 20 : 5; count > 0; --count) {
            const Case drawn =
                generate(kMix, narrowed(session.domain(), 4, 4), 1, questions.size());
            questions.push_back({drawn.front().board, way});
        }
    }
    std::array<std::vector<LineCounts>, 2> alike;
    std::set<Direction> wrong;
    std::map<Direction, std::size_t> right;
    for (const WatchedRun* run : session.play(questions)) {
        const Direction way = run->question.direction();
        if (run->reply.breakdown || run->answers_wrongly())
            wrong.insert(way);
        else
            ++right[way];
        if (const auto move = way == direction ? move_in(*run) : std::nullopt)
            alike.at(run->answers_wrongly() ? 1 : 0)
                .push_back(lines_run(run->tape, move->first, move->last));
    }
    mark_lines(sighting, alike[1], alike[0]);
    wrong.insert(direction);
    Remarks others;
    for (Direction way : wrong) {
        if (way != direction) others.push_back(word_for(way));
    }
    if (!others.empty())
        sighting.facts.emplace_back("fact.wrong-too", Remark("list.commas", others));
    for (Remark& fact : facts_on_directions(wrong, right))
        sighting.facts.push_back(std::move(fact));
}

}  // namespace

std::optional<Sighting> wrong_single_move(Session& session, const WatchedRun& run) {
    const std::optional<DetailedMove> move = move_in(run);
    if (!move || !run.answers_wrongly()) return std::nullopt;
    const BoardTrace& tape = run.tape;
    const Board right = spec::moved(move->before, move->direction);
    if (right != move->before && holds_at_end(tape, right) && !holds_at_end(tape, move->actual)) {
        Sighting misprint{
            .what = Departure::WrongResult, .summary = Remark("watch.misprinted"), .actual = right};
        const int made = tape.first_holding(fingerprint_of(right), move->first, move->last);
        list_lines(misprint, Remark("listing.after-move"), lines_run(tape, made, tape.length()),
                   session);
        return misprint;
    }
    if (!tape.ever_holds(fingerprint_of(move->actual))) return std::nullopt;
    Sighting sighting = sighting_of(*move, session);
    compare_with_others(sighting, session);
    return sighting;
}

}  // namespace fuzz2048::watch
