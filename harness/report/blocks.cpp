#include "harness/report/blocks.h"

#include <algorithm>

#include "board/text.h"
#include "harness/games/games.h"
#include "harness/report/story.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

using block::Drawing;
using block::Gap;

/// A whole route of larger boards would scroll the verdict out of sight.
constexpr int kLargestRouteDrawn = 8;
constexpr std::size_t kMostMovesDrawn = 4;

/// One move, and what the subject makes or seems to make of it, where that is known.
struct ShownMove {
    Board before;
    Direction direction;
    std::optional<Board> actual = std::nullopt;
    bool is_accepted = false;  ///< `actual` has at most a rightful spawn more
    Board right = spec::moved(before, direction);

    bool differs() const { return actual && *actual != right && !is_accepted; }
};
using ShownMoves = std::vector<ShownMove>;

ShownMoves moves_of(const Finding& finding) {
    ShownMoves moves;
    for (const Question& question : finding.questions)
        moves.push_back({question.board, question.direction()});
    ShownMove& failing = moves.at(finding.mismatch.question);
    if (finding.actual_board.shape() == failing.before.shape())
        failing.actual = finding.actual_board;
    failing.is_accepted = is_wrong_report(finding.kind()) && finding.kind() != Kind::WrongSpawn;
    return moves;
}

Remark list_of_moves(std::span<const Direction> route) {
    Remarks names;
    for (Direction direction : route) names.push_back(word_for(direction));
    return {"list.commas", std::move(names)};
}

Remark board_caption(const Finding& finding) {
    if (finding.moment) return Remark("caption.before-move", finding.moment->move);
    return Remark(finding.minimal ? "caption.smallest" : "caption.board");
}

Remark actual_caption(const Finding& finding) {
    const Origin origin = finding.subject.origin;
    if (origin == Origin::Record) return Remark("caption.recorded");
    Remark who("word.it");
    if (origin == Origin::Program) who = Remark("word.your-program");
    if (origin == Origin::Engine) who = Remark("word.your-engine");
    return Remark(finding.question().is_search() ? "caption.seems" : "caption.does", who);
}

Figure figure_of(const ShownMove& move, const Remark& before, const Remark& actual) {
    const Remark rules("list.colon", word_for(move.direction), Remark("caption.rules"));
    Figure figure{{{before, move.before}, {rules, move.right}}};
    if (move.actual) figure.pictures.push_back({actual, *move.actual});
    if (move.differs()) mark_differences(figure.pictures[1], figure.pictures[2]);
    return figure;
}

/// The board before the first move and after each, by the rules.
Figure route_from(const Board& start, const Route& route) {
    std::vector<Picture> pictures{{Remark("caption.start"), start}};
    for (Direction direction : route) {
        const Remark caption("caption.step", pictures.size(), word_for(direction));
        pictures.push_back({caption, spec::moved(pictures.back().board, direction)});
    }
    return {pictures};
}

/// Names the cells that differ, since on a narrow screen the outlined cells may be out of sight.
Remark differences_in(const ShownMove& move) {
    constexpr std::size_t kMostNamed = 3;
    const int size = move.right.columns();
    Remarks cells;
    for (int cell = 0; cell < move.right.shape().cells() && cells.size() <= kMostNamed; ++cell) {
        if (move.right.cells()[cell] == move.actual->cells()[cell]) continue;
        cells.emplace_back(cells.size() == kMostNamed ? "page.more-cells" : "page.cell",
                           cell / size + 1, cell % size + 1);
    }
    return {"list.semicolons", std::move(cells)};
}

std::vector<Figure> steps_through(const ShownMoves& moves, const Remark& actual) {
    std::vector<Figure> steps;
    for (const ShownMove& move : moves) {
        Figure& step = steps.emplace_back(figure_of(move, Remark("caption.before"), actual));
        step.label = Remark("page.step", steps.size(), moves.size(), word_for(move.direction));
        if (move.differs())
            step.label = Remark("page.step-differs", step.label, differences_in(move));
    }
    return steps;
}

/// A program's finding shows the best route only with a named fault or a lost route, since a reader
/// would suspect the directions that are drawn.
bool shows_best_route(const Finding& finding) {
    const Diagnosis& diagnosis = finding.diagnosis;
    if (finding.subject.origin != Origin::Program) return true;
    return diagnosis.seen.empty() ? !diagnosis.fault.empty()
                                  : diagnosis.seen.front().what == Departure::LostRoute;
}

Blocks way_to_answer(const Finding& finding) {
    const Question& question = finding.question();
    const Route best = best_route(question.board, question.moves());
    if (best.empty() && !is_breakdown(finding.kind()))
        return {Remark("story.no-gain", question.moves(), finding.text.expected)};
    if (best.empty() || !shows_best_route(finding)) return {};
    ShownMoves moves;
    for (Direction direction : best)
        moves.push_back({moves.empty() ? question.board : moves.back().right, direction});
    Drawing route{{}, Remark("page.best"), steps_through(moves, {})};
    if (question.board.size() <= kLargestRouteDrawn)
        route.still = {route_from(question.board, best)};
    return {Gap{}, route, Remark("story.best", list_of_moves(best), finding.text.expected)};
}

/// The first move in which the fault's model leaves the rules, or else its whole route.
Blocks play_of_model(const Finding& finding) {
    const Play& play = finding.diagnosis.play;
    ShownMoves moves;
    for (std::size_t at = 0; at < play.route.size(); ++at)
        moves.push_back({play.boards[at], play.route[at], play.boards[at + 1]});
    if (moves.empty()) return {};
    Drawing drawing{{route_from(finding.question().board, play.route)},
                    Remark("page.goes-wrong"),
                    steps_through(moves, actual_caption(finding))};
    const auto wrong = std::find_if(moves.begin(), moves.end(), std::mem_fn(&ShownMove::differs));
    if (wrong == moves.end())
        return {Gap{}, Remark("story.seems-to-get", finding.text.actual, moves.size()), drawing};
    const auto earlier = std::span(play.route).first(wrong - moves.begin());
    const Remark before =
        earlier.empty() ? Remark("caption.start") : Remark("caption.after", list_of_moves(earlier));
    drawing.still = {figure_of(*wrong, before, actual_caption(finding))};
    return {Gap{}, drawing};
}

Drawing moves_up_to_failure(const Finding& finding) {
    const ShownMoves moves = moves_of(finding);
    Drawing drawing{{}, Remark("page.moves"), steps_through(moves, actual_caption(finding))};
    const std::size_t failing = finding.mismatch.question;
    for (std::size_t at = failing - std::min(failing, kMostMovesDrawn - 1); at <= failing; ++at) {
        const Remark before = moves.size() > 1 ? Remark("caption.case", at + 1, moves.size())
                                               : board_caption(finding);
        drawing.still.push_back(figure_of(moves[at], before, actual_caption(finding)));
    }
    return drawing;
}

/// "In game 3, at move 57:", or the line of a record.
Remark place_of(const Moment& moment) {
    if (moment.line > 0) return Remark("story.at-line", moment.line);
    if (!moment.script)
        return moment.move == 0 ? Remark("story.at-start", moment.game)
                                : Remark("story.at-move", moment.game, moment.move);
    constexpr std::size_t kMostMovesNamed = 24;
    const Route& moves = moment.script->moves;
    if (moves.empty()) return Remark("story.seeded-start", moment.script->seed);
    return Remark(moves.size() > kMostMovesNamed ? "story.seeded-long" : "story.seeded",
                  moment.script->seed, moment.move, list_of_moves(moves));
}

Blocks moment_in_game(const Finding& finding) {
    Figure lead_up;
    for (std::size_t at = 0; at < finding.mismatch.question; ++at) {
        const Question& step = finding.questions.at(at);
        const std::uint64_t number = finding.moment->move - (finding.mismatch.question - at);
        lead_up.pictures.push_back(
            {Remark("caption.move", number, word_for(step.direction())), step.board});
    }
    Drawing drawing{{lead_up, {finding.pictures}}};
    if (!finding.questions.empty())
        drawing.still.push_back(
            figure_of(moves_of(finding).back(), board_caption(finding), actual_caption(finding)));
    if (finding.moment->game == 0) return {drawing};
    return {place_of(*finding.moment), drawing};
}

/// The trace and the output of a run that broke down.
Blocks details_of(const Finding& finding, Locale locale) {
    Blocks blocks;
    if (!finding.cause.trace.empty()) blocks.emplace_back(block::Verbatim{finding.cause.trace});
    if (!finding.cause.note.empty()) blocks.emplace_back(finding.cause.note);
    if (!is_breakdown(finding.kind())) return blocks;
    if (finding.kind() != Kind::Flaky && !finding.text.actual.empty())
        blocks.emplace_back(
            block::Verbatim{say(Remark("story.output", finding.text.actual), locale)});
    if (!finding.questions.empty() && finding.question().is_search())
        blocks.emplace_back(Remark("story.right-answer", finding.text.expected));
    return blocks;
}

Remark reports_of(const Answer& answer) {
    const auto word = [](bool truth) { return Remark(truth ? "word.yes" : "word.no"); };
    return Remark("story.reports", *answer.score, word(*answer.moved), word(*answer.game_over));
}

}  // namespace

Blocks opening_of(const Finding& finding) {
    if (finding.moment) return moment_in_game(finding);
    if (finding.questions.empty())
        return {Remark("story.input", replaced(finding.text.input.substr(0, 300), "\n", "\\n"))};
    if (!finding.question().is_search()) return {moves_up_to_failure(finding)};
    const Board& board = finding.question().board;
    if (finding.kind() == Kind::TimeLimit && board.size() > kLargestRouteDrawn &&
        !finding.path.empty())
        return {Remark("story.large-board", board.size(), finding.path)};
    return {Drawing{{Figure{{{board_caption(finding), board}}}}}};
}

Blocks rest_of(const Finding& finding, Locale locale) {
    const bool is_search = !finding.questions.empty() && finding.question().is_search();
    Blocks blocks;
    if (is_search) {
        blocks = way_to_answer(finding);
        append(blocks, play_of_model(finding));
    }
    // The opening has drawn a single move already.
    for (const Sighting& sighting : finding.diagnosis.seen)
        append(blocks, blocks_of(sighting, is_search, finding.diagnosis.fault));
    blocks.emplace_back(Gap{});
    append(blocks, details_of(finding, locale));
    for (const Remark& line : diagnosis_lines(finding)) blocks.emplace_back(line);
    // What went wrong in a game or in its dice has no input that could be given.
    if (!finding.moment) blocks.emplace_back(block::Input{finding.text.input});
    if (!finding.path.empty()) blocks.emplace_back(block::Again{again_of(finding, locale)});
    return blocks;
}

Blocks explanation_of(const Question& question) {
    const Board& board = question.board;
    if (question.is_search())
        return {Drawing{{route_from(board, best_route(board, question.moves()))}}};
    return {Drawing{{figure_of({board, question.direction()}, Remark("caption.start"), {})}}};
}

Blocks example_blocks(const Fault& fault, const Style& style) {
    const std::string id(fault.id);
    Blocks blocks{Remark("fault." + id), Remark("hint." + id), Gap{}};
    if (fault.stage == Stage::Game) {
        Finding example = example_in_games(model_named(id));
        example.subject.name = style.say("word.model");
        blocks.emplace_back(headline(example));
        append(blocks, opening_of(example));
        return blocks;
    }
    const Case example = example_of(fault);
    const Question& question = example.back();
    const Answer right = right_answers(example).back();
    const Answer wrong = model_named(id).answer(example).back();
    if (question.is_search() || example.size() > 1) append(blocks, explanation_of(example.front()));
    if (question.is_search()) {
        blocks.emplace_back(Remark("story.with-fault", right.largest, wrong.largest));
        return blocks;
    }
    blocks.emplace_back(
        Drawing{{figure_of({question.board, question.direction(), wrong.board},
                           Remark("caption.start"), Remark("caption.with-fault"))}});
    if (wrong.score)
        blocks.emplace_back(Remark("story.reports-compared", reports_of(right), reports_of(wrong)));
    return blocks;
}

}  // namespace fuzz2048
