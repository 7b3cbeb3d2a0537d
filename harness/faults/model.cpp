#include "harness/faults/model.h"

#include <algorithm>

#include "board/helpers/error.h"
#include "board/text.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr DirectionSet kEveryDirection{0b1111};

Board without_flags(Board board) {
    for (Tile& cell : board.cells()) cell &= ~line_moves::kMergedFlag;
    return board;
}

Board with_flags_of(const Board& flagged, Board board) {
    if (flagged.shape() != board.shape()) return board;
    for (std::size_t at = 0; at < board.cells().size(); ++at) {
        board.cells()[at] |= flagged.cells()[at] & line_moves::kMergedFlag;
    }
    return board;
}

/// Two sorts of variant are left out. A search that does not restore its board takes too long
/// beyond six moves, and a fixed count within one of `moves` is not `wrong-move-count`.
bool is_modelled_at(const Variant& variant, int moves) {
    if (variant.search.restores != SearchStyle::Restores::Always) return moves <= 6;
    return !variant.search.fixed_moves || std::abs(*variant.search.fixed_moves - moves) > 1;
}

}  // namespace

bool Model::keeps_flags() const {
    return variant->line_move == line_moves::keep_flags_on_cells ||
           variant->line_move == line_moves::keep_flags_on_tiles;
}

Tile Model::move(Board& board, Direction direction) const {
    const Shape shape = board.shape();
    const int size = shape.length(direction);
    if (keeps_flags() && !affects(direction)) board = without_flags(std::move(board));
    const auto move_line = affects(direction) ? variant->line_move : line_moves::by_the_rules;
    const std::ptrdiff_t step =
        cell_index(shape, direction, 0, 1) - cell_index(shape, direction, 0, 0);
    std::array<Tile, kMaxSize> line;
    line_moves::Context context{.lines = shape.lines(direction)};
    for (; context.line < shape.lines(direction); ++context.line) {
        Tile* wall = &board.cells()[cell_index(shape, direction, context.line, 0)];
        for (int at = 0; at < size; ++at) line[at] = wall[at * step];
        move_line(std::span(line).first(size), context);
        for (int at = 0; at < size; ++at) wall[at * step] = line[at];
    }
    return context.largest_merge;
}

std::vector<Answer> Model::answer(const Case& questions) const {
    std::vector<Answer> answers;
    Board flagged;
    for (const Question& question : questions) {
        if (question.is_search()) {
            answers.push_back({search(question.board, question.moves())});
        } else if (variant->misreport != nullptr) {
            answers.push_back(spec::play(question.board, question.direction()));
            if (affects(question.direction())) variant->misreport(question, answers.back());
        } else {
            flagged = with_flags_of(flagged, question.board);
            move(flagged, question.direction());
            answers.push_back({.board = without_flags(flagged)});
        }
    }
    return answers;
}

std::vector<Board> Model::boards_along(const Board& board, const Route& route) const {
    std::vector<Board> boards{board};
    Board flagged = board;
    for (Direction direction : route) {
        move(flagged, direction);
        boards.push_back(without_flags(flagged));
    }
    return boards;
}

std::vector<Model> search_models(int moves) {
    std::vector<Model> models;
    for (const Fault& fault : catalogue()) {
        if (fault.stage > Stage::Search) continue;
        // Sets of directions count as four-bit numbers. A search cannot lack all four.
        const unsigned most = fault.stage == Stage::Move ? 0b1111 : 0b1110;
        const unsigned first = fault.has_directions() ? 1 : 0;
        const unsigned last = fault.has_directions() ? most : 0;
        for (const Variant& variant : fault.variants) {
            if (!is_modelled_at(variant, moves)) continue;
            for (unsigned set = first; set <= last; ++set)
                models.push_back({&fault, &variant, DirectionSet(set)});
        }
    }
    return models;
}

std::vector<Model> models_of(Stage stage) {
    std::vector<Model> models;
    for (const Fault& fault : catalogue()) {
        if (fault.stage != stage) continue;
        for (const Variant& variant : fault.variants)
            models.push_back({&fault, &variant, kEveryDirection});
    }
    return models;
}

std::vector<Model> move_models() {
    std::vector<Model> models = models_of(Stage::Move);
    append(models, models_of(Stage::Report));
    std::erase_if(models, [](const Model& one) { return one.variant->search != SearchStyle{}; });
    return models;
}

Model model_named(std::string_view name) {
    const std::size_t colon = name.find(':');
    const Fault& fault = fault_named(name.substr(0, colon));
    Model model{&fault, &fault.variants.front(), {}};
    if (colon == std::string_view::npos) {
        if (fault.stage != Stage::Search) model.directions = kEveryDirection;
        if (fault.has_directions()) {
            model.directions.set(static_cast<std::size_t>(Direction::Right));
        }
        return model;
    }
    if (fault.stage != Stage::Report && !fault.has_directions()) {
        throw Error("{} takes no directions", fault.id);
    }
    const std::string list = replaced(std::string(name.substr(colon + 1)), ",", " ");
    for (std::string_view word : words_of(list)) {
        const auto direction = direction_named(word);
        if (!direction) throw Error("\"{}\" is not up, down, left or right", word);
        model.directions.set(static_cast<std::size_t>(*direction));
    }
    if (model.directions.none()) throw Error("no direction follows the colon in \"{}\"", name);
    return model;
}

}  // namespace fuzz2048
