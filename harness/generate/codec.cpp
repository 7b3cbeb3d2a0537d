#include "harness/generate/codec.h"

#include <bit>
#include <utility>

#include "board/helpers/strings.h"
#include "harness/generate/generate.h"

namespace fuzz2048 {
namespace {

/// Past the end, every byte is 0.
int take_byte(std::string_view& bytes) {
    if (bytes.empty()) return 0;
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

/// Halves every such tile but the first, so that no move can merge two of them.
void keep_one(Tile tile, Board& board) {
    bool is_kept = false;
    for (Tile& cell : board.cells()) {
        if (cell == tile && std::exchange(is_kept, true)) cell /= 2;
    }
}

/// The plain implementations try every sequence, so a larger board gets fewer moves. Only `fast`
/// and the specification go past 10 moves, and the specification can do that only on 2 x 2.
int moves_within_reach(int moves, int size) {
    constexpr std::uint64_t kMostCellMoves = 1 << 19;
    if (moves > kMostPlainMoves && size <= 2) return moves;
    while (static_cast<std::uint64_t>(size * size) << 2 * moves > kMostCellMoves) --moves;
    return moves;
}

Shape shape_by(int header, const Domain& domain) {
    const int sizes = domain.max_size - domain.min_size + 1;
    return domain.shape_at(domain.min_size + (sizes == 1 ? 0 : header / 4 % sizes));
}

}  // namespace

std::size_t length_of_first(std::string_view bytes, const Domain& domain) {
    return 1 + shape_by(take_byte(bytes), domain).cells();
}

void take_question(std::string_view& bytes, const Domain& domain, Question& question) {
    const int ranks = std::countr_zero(domain.max_tile) + 1;
    const int header = take_byte(bytes);
    if (const Shape shape = shape_by(header, domain); shape != question.board.shape())
        question.board = Board(shape);
    question.task = kDirections[header % 4];
    int largest_tiles = 0;
    std::string_view rest = bytes;
    for (Tile& cell : question.board.cells()) {
        const int rank = take_byte(rest);
        const Tile tile = (Tile{1} << (rank < ranks ? rank : rank % ranks)) & ~Tile{1};
        largest_tiles += tile == Tile{1} << (ranks - 1) ? 1 : 0;
        cell = tile;
    }
    bytes = rest;
    if (largest_tiles > 1 || domain.searches()) question = fitted(std::move(question), domain);
    if (!domain.searches()) return;
    const int moves = take_byte(bytes) % (kMaxMoves + 1);
    question.task =
        Search{moves_within_reach(moves == 0 ? domain.moves : moves, question.board.size())};
}

Case decode(std::string_view bytes, const Domain& domain) {
    Case questions;
    do {
        take_question(bytes, domain, questions.emplace_back());
    } while (!bytes.empty() && std::ssize(questions) < domain.max_questions);
    return questions;
}

void vary(Case questions, const Domain& domain, int count,
          const std::function<void(const Case&)>& visit) {
    std::uint64_t seed = 0;
    for (const Question& question : questions) {
        for (Tile cell : question.board.cells()) seed = 67 * seed + std::bit_width(cell);
    }
    Random random(seed);
    visit(questions);
    while (--count > 0) {
        for (Question& question : questions) {
            nudge(question.board, random, domain);
            question.task = random.pick(kDirections);
            if (domain.caps_results) keep_one(domain.max_tile, question.board);
        }
        visit(questions);
    }
}

Case decode_with_variations(std::string_view bytes, const Domain& domain) {
    Case first = decode(bytes, domain);
    const int count = domain.max_questions / static_cast<int>(first.size());
    Case all;
    vary(std::move(first), domain, count, [&](const Case& questions) { append(all, questions); });
    return all;
}

std::string encode(const Case& questions, const Domain& domain) {
    std::string bytes;
    for (const Question& question : questions) {
        const int direction = domain.searches() ? 0 : static_cast<int>(question.direction());
        bytes += static_cast<char>((question.board.size() - domain.min_size) * 4 + direction);
        for (Tile tile : question.board.cells()) {
            bytes += static_cast<char>(tile == 0 ? 0 : std::countr_zero(tile));
        }
        if (question.is_search() && question.moves() != domain.moves)
            bytes += static_cast<char>(question.moves());
    }
    return bytes;
}

}  // namespace fuzz2048
