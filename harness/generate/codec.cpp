#include "harness/generate/codec.h"

#include <bit>
#include <utility>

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

/// Halves the others, so that no move can merge two of them.
void keep_one(Tile tile, Board& board) {
    bool is_kept = false;
    for (Tile& cell : board.cells()) {
        if (cell == tile && std::exchange(is_kept, true)) cell /= 2;
    }
}

}  // namespace

Case decode(std::string_view bytes, const Domain& domain) {
    const int ranks = std::countr_zero(domain.max_tile) + 1;
    Case questions;
    do {
        const int header = take_byte(bytes);
        Board board(domain.shape_at(domain.min_size +
                                    header / 4 % (domain.max_size - domain.min_size + 1)));
        for (Tile& cell : board.cells()) cell = (Tile{1} << take_byte(bytes) % ranks) & ~Tile{1};
        questions.push_back(fitted({std::move(board), kDirections.at(header % 4)}, domain));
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

void unfold(std::string_view bytes, const Domain& domain,
            const std::function<void(const Question&)>& visit) {
    Case first = decode(bytes, domain);
    const int count = domain.max_questions / static_cast<int>(first.size());
    vary(std::move(first), domain, count, [&](const Case& questions) {
        for (const Question& question : questions) visit(question);
    });
}

Case unfolded(std::string_view bytes, const Domain& domain) {
    Case questions;
    unfold(bytes, domain, [&](const Question& question) { questions.push_back(question); });
    return questions;
}

std::string encode(const Case& questions, const Domain& domain) {
    std::string bytes;
    for (const Question& question : questions) {
        const int direction = domain.searches() ? 0 : static_cast<int>(question.direction());
        bytes += static_cast<char>((question.board.size() - domain.min_size) * 4 + direction);
        for (Tile tile : question.board.cells()) {
            bytes += static_cast<char>(tile == 0 ? 0 : std::countr_zero(tile));
        }
    }
    return bytes;
}

}  // namespace fuzz2048
