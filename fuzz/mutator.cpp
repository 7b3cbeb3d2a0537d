// Byte flips rarely make equal neighbours, keep a board's rows in line as it grows, or play a move.
// An input holds every board that is played, so that one which gains coverage can be built on.
#include <algorithm>
#include <bit>
#include <cstring>

#include "fuzz/target.h"
#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

using Bytes = std::span<std::uint8_t>;

void lay_run(Board& board, Random& random) {
    const Direction direction = random.pick(kDirections);
    const int line = random.below(board.shape().lines(direction));
    const int length = board.shape().length(direction);
    const bool staircase = random.percent(40);
    Tile tile = std::max<Tile>(2, random.pick(board.cells()));
    for (int at = random.below(length), laid = 0; at < length && laid < 5;
         at += random.between(1, 2)) {
        if (laid++ >= 2 && staircase) tile *= 2;
        board.cells()[cell_index(board.shape(), direction, line, at)] = tile;
    }
}

void change(Question& question, Random& random, const Domain& domain) {
    Board& board = question.board;
    switch (random.below(6)) {
        case 0:
            board = spec::moved(board, random.pick(kDirections));
            break;
        case 1:
            board = reshaped(board, std::clamp(board.size() + random.between(-2, 1),
                                               domain.min_size, domain.max_size));
            break;
        case 2:
            lay_run(board, random);
            break;
        case 3:
            question = varied({question}, domain, random).front();
            break;
        default:
            nudge(board, random, domain);
    }
}

/// Work grows with the square of the size, and nearly every fault shows on a small board. So the
/// larger sizes, up to the limit, come only now and then.
Domain sizes_to_try(const Domain& domain, Random& random) {
    const int chance = random.below(domain.searches() ? 2000 : 400);
    if (chance == 0) return narrowed(domain, domain.max_size, domain.max_size);
    if (chance < 4) return narrowed(domain, 1, domain.max_size);
    if (chance < 40) return narrowed(domain, 1, 20);
    return narrowed(domain, 1, domain.searches() ? 4 : 6);
}

/// A board of the input or a fresh one, which may have taken a large step.
std::string parent_from(std::string_view bytes, Random& random, const Domain& domain) {
    constexpr std::array<std::string_view, 6> kFamilies{"small", "runs",  "uniform",
                                                        "edge",  "tight", "near-miss"};
    Domain sizes = sizes_to_try(domain, random);
    sizes.max_questions = 1;
    Question question;
    take_question(bytes, domain, question);
    const bool searches_lightly = domain.searches() && sizes.max_size <= 20;
    if (question.board.size() < sizes.min_size || random.percent(searches_lightly ? 20 : 8)) {
        const std::string_view family = kFamilies.at(random.below(searches_lightly ? 6 : 4));
        question = generate(family_named(family), sizes, random).front();
    } else if (domain.searches() || random.percent(20)) {
        change(question, random, sizes);
    }
    const int moves = random.percent(3) ? random.between(1, kMaxMoves) : domain.moves;
    if (domain.searches() && moves > kMostPlainMoves) sizes.max_size = 2;
    if (question.board.size() > sizes.max_size)
        question.board = reshaped(question.board, sizes.max_size);
    question = fitted(std::move(question), domain);
    if (domain.searches()) question.task = Search{moves};
    return encode({question}, domain);
}

/// One small step, on the exponents as they are stored. All its choices come from one random word,
/// since this runs for every move that is checked.
void step(Bytes move, std::uint64_t bits, unsigned ranks) {
    const auto below = [&](std::size_t limit) { return ((bits >>= 12) & 0xFFF) * limit >> 12; };
    const Bytes cells = move.subspan(1);
    const unsigned way = bits % 8;
    std::uint8_t& cell = cells[below(cells.size())];
    std::uint8_t& other = cells[below(cells.size())];
    const std::array<std::size_t, 8> results{0,
                                             other,
                                             other,
                                             std::min(other + 1U, ranks - 1),
                                             std::max(other, std::uint8_t{1}) - 1U,
                                             below(ranks),
                                             below(ranks),
                                             other};
    if (way == 7) other = cell;
    cell = static_cast<std::uint8_t>(results[way]);
}

/// libFuzzer spends longer on an input than a few moves take, so an input is many neighbours.
std::size_t write_neighbours(const std::string& parent, Bytes room, Random& random,
                             const Domain& domain) {
    const unsigned ranks = std::countr_zero(domain.max_tile) + 1;
    const std::size_t count =
        std::clamp<std::size_t>(kBytesOfNeighbours / parent.size(), 1, domain.max_questions);
    const Bytes all = room.first(std::min(count, room.size() / parent.size()) * parent.size());
    std::memcpy(all.data(), parent.data(), parent.size());
    for (std::size_t done = parent.size(); done < all.size(); done *= 2)
        std::memcpy(&all[done], all.data(), std::min(done, all.size() - done));
    for (std::size_t at = parent.size(); at < all.size(); at += parent.size()) {
        const Bytes move = all.subspan(at, parent.size());
        const std::uint64_t bits = random.next();
        step(move, bits, ranks);
        if ((bits & 0x18) == 0) step(move, random.next(), ranks);
        if ((bits & 0x60) == 0) move[0] ^= bits >> 7 & 3;
    }
    return all.size();
}

std::vector<std::string_view>& moves_in(std::string_view bytes, const Domain& domain) {
    static std::vector<std::string_view> moves;
    moves.clear();
    do {
        moves.push_back(bytes.substr(0, length_of_first(bytes, domain)));
        bytes.remove_prefix(moves.back().size());
    } while (!bytes.empty());
    return moves;
}

}  // namespace

std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed,
                   const Domain& domain) {
    Random random(seed);
    const std::string_view bytes = bytes_of(data, size);
    const std::vector<std::string_view>& moves = moves_in(bytes, domain);
    const int count = domain.searches() ? 1 : static_cast<int>(moves.size());
    // With -shrink, a part that has the coverage of the whole takes its place in the corpus.
    if (count > 1 && random.percent(25)) {
        const int kept = random.percent(50) ? 1 : (count + 3) / 4;
        const int first = random.below(count - kept + 1);
        const std::string_view part(moves[first].begin(), moves[first + kept - 1].end());
        std::memmove(data, part.data(), part.size());
        return part.size();
    }
    const std::string parent = parent_from(moves[random.below(count)], random, domain);
    if (parent.size() > max_size) return size;
    if (!domain.searches()) return write_neighbours(parent, {data, max_size}, random, domain);
    return parent.copy(reinterpret_cast<char*>(data), max_size);
}

}  // namespace fuzz2048
