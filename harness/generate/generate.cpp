#include "harness/generate/generate.h"

#include <algorithm>

#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

Board next_turn(const Question& last, Random& random) {
    Board board = spec::moved(last.board, last.direction());
    for (int tries = 0; tries < 8; ++tries) {
        if (Tile& cell = random.pick(board.cells()); cell == 0) {
            cell = random.percent(80) ? 2 : 4;
            break;
        }
    }
    return board;
}

/// Calls `visit` with every way to put up to `tiles` more tiles on the cells from `first` on.
template <typename Visit>
void place_tiles(std::span<Tile> cells, std::size_t first, int tiles, const Visit& visit) {
    visit();
    for (std::size_t at = first; at < cells.size() && tiles > 0; ++at) {
        for (Tile tile : {2, 4, 8}) {
            cells[at] = tile;
            place_tiles(cells, at + 1, tiles - 1, visit);
        }
        cells[at] = 0;
    }
}

}  // namespace

Question fitted(Question question, const Domain& domain) {
    if (domain.rectangle) question.board = reshaped(question.board, *domain.rectangle);
    const std::span<Tile> cells = question.board.cells();
    for (Tile& cell : cells) cell = std::min(cell, domain.max_tile);
    if (domain.searches()) {
        question.task = Search{domain.moves};
        if (question.board.max_tile() == 0) cells.front() = 2;
    }
    while (domain.caps_results && question.board.max_tile() == domain.max_tile &&
           !domain.admits({question})) {
        *std::max_element(cells.begin(), cells.end()) = domain.max_tile / 2 & ~Tile{1};
    }
    return question;
}

Case generate(const Family& family, const Domain& domain, Random& random) {
    const int count = random.between(1, domain.max_questions);
    Case questions;
    while (std::ssize(questions) < count) {
        Board board = !questions.empty() && random.percent(50)
                          ? next_turn(questions.back(), random)
                          : family.board(random, domain, family.size(random, domain));
        questions.push_back(fitted({std::move(board), random.pick(kDirections)}, domain));
    }
    return questions;
}

Case generate(std::span<const std::string_view> names, const Domain& domain, std::uint64_t seed,
              std::uint64_t index) {
    Random random(seed, index);
    return generate(family_named(names[index % names.size()]), domain, random);
}

Case turned(Case questions, int symmetry) {
    for (Question& question : questions) {
        question.board = kSymmetries.at(symmetry)(question.board);
        if (!question.is_search()) question.task = kSymmetries.at(symmetry)(question.direction());
    }
    return questions;
}

Case varied(Case known, const Domain& domain, Random& random) {
    const bool turns = !domain.searches() || random.percent(30);
    known = turned(std::move(known), turns ? random.below(8) : 0);
    const int doublings = random.below(3);
    for (Question& question : known) {
        if (question.board.max_tile() << doublings <= domain.max_tile) {
            for (Tile& cell : question.board.cells()) cell <<= doublings;
        }
        for (int nudges = random.below(4); nudges > 0; --nudges) {
            nudge(question.board, random, domain);
        }
        question = fitted(std::move(question), domain);
    }
    return known;
}

std::vector<Case> cases_on(const Board& board, const Domain& domain) {
    std::vector<Case> cases;
    if (domain.searches()) {
        cases.push_back({{board, Search{domain.moves}}});
    } else {
        for (Direction direction : kDirections)
            cases.push_back({{reshaped(board, domain.shape_at(board.size())), direction}});
    }
    std::erase_if(cases, [&](const Case& questions) { return !domain.admits(questions); });
    return cases;
}

std::vector<Case> tiny_cases(const Domain& domain) {
    const Domain tiny = narrowed(domain, 1, domain.searches() ? 3 : 4);
    std::vector<Case> cases;
    for (int size = tiny.min_size; size <= tiny.max_size; ++size) {
        Board board(size);
        const auto cells =
            board.cells().first(domain.searches() ? std::min(size * size, 9) : std::min(size, 4));
        place_tiles(cells, 0, 4, [&] {
            if (domain.searches()) return cases.push_back({{board, Search{domain.moves}}});
            for (int symmetry : {0, 1, 2, 3}) {
                Case& image = cases.emplace_back(turned({{board, Direction::Left}}, symmetry));
                if (domain.rectangle) image[0].board = reshaped(image[0].board, *domain.rectangle);
            }
        });
    }
    std::erase_if(cases, [&](const Case& questions) { return !domain.admits(questions); });
    sort_by_weight(cases);
    return cases;
}

void sort_by_weight(std::vector<Case>& cases) {
    std::vector<std::pair<decltype(weight_of({})), std::size_t>> order;
    for (const Case& questions : cases) order.emplace_back(weight_of(questions), order.size());
    std::sort(order.begin(), order.end());
    std::vector<Case> sorted;
    sorted.reserve(cases.size());
    for (const auto& entry : order) sorted.push_back(std::move(cases[entry.second]));
    cases = std::move(sorted);
}

Domain narrowed(Domain domain, int least, int most) {
    most = std::clamp(most, domain.min_size, domain.max_size);
    domain.min_size = std::clamp(least, domain.min_size, most);
    domain.max_size = most;
    return domain;
}

}  // namespace fuzz2048
