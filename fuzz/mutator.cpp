// Byte flips rarely make equal neighbours, keep a board's rows in line as it grows, or play a move.
#include <algorithm>

#include "fuzz/target.h"
#include "harness/generate/codec.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace fuzz2048 {
namespace {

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

void change(Case& questions, Random& random, const Domain& domain) {
    Question& question = random.pick(questions);
    Board& board = question.board;
    const Direction direction = random.pick(kDirections);
    switch (random.below(8)) {
        case 0:
            board = spec::moved(board, direction);
            break;
        case 1:
            question.task = direction;
            break;
        case 2:
            board = reshaped(board, std::clamp(board.size() + random.between(-2, 1),
                                               domain.min_size, domain.max_size));
            break;
        case 3:
            lay_run(board, random);
            break;
        case 4:
            questions = varied(questions, domain, random);
            break;
        case 5:
            questions.push_back(
                {spec::moved(questions.back().board,
                             domain.searches() ? direction : questions.back().direction()),
                 direction});
            break;
        case 6:
            questions = {Question(question)};
            break;
        default:
            nudge(board, random, domain);
    }
}

Case fresh_case(Random& random, Domain domain) {
    constexpr std::array<std::string_view, 6> kNames{"small", "runs",  "uniform",
                                                     "edge",  "tight", "near-miss"};
    domain.max_questions = 1;
    return generate(family_named(kNames.at(random.below(domain.searches() ? 6 : 4))), domain,
                    random);
}

}  // namespace

std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed,
                   const Domain& domain) {
    Random random(seed);
    const int way = random.below(10);
    if (way == 0) size = LLVMFuzzerMutate(data, size, max_size);
    Case questions = way == 1 || (way == 2 && domain.searches())
                         ? fresh_case(random, domain)
                         : decode(bytes_of(data, size), domain);
    if (way > 2) change(questions, random, domain);
    // Work grows with the square of the size, and nearly every fault shows on a small board.
    const Domain usual = random.percent(domain.searches() ? 98 : 90)
                             ? narrowed(domain, 1, domain.searches() ? 4 : 6)
                             : domain;
    for (Question& question : questions) {
        if (question.board.size() > usual.max_size) {
            question.board = reshaped(question.board, usual.max_size);
        }
        question = fitted(std::move(question), domain);
    }
    const std::string bytes = encode(questions, domain).substr(0, max_size);
    std::copy(bytes.begin(), bytes.end(), data);
    return bytes.size();
}

}  // namespace fuzz2048
