#include "harness/generate/cover.h"

#include <algorithm>

#include "board/helpers/parallel.h"
#include "board/helpers/strings.h"
#include "harness/generate/generate.h"
#include "oracle/answers.h"
#include "oracle/fast.h"
#include "oracle/geometry.h"

namespace fuzz2048 {
namespace {

std::vector<std::size_t> exposed_by(const Case& questions, const std::vector<Model>& models) {
    const Answer right = right_answers(questions, fast::search).front();
    std::vector<std::size_t> exposed;
    for (std::size_t index = 0; index < models.size(); ++index) {
        const Answer given = models[index].answer(questions).front();
        if (given.largest != right.largest || given.board != right.board) exposed.push_back(index);
    }
    return exposed;
}

}  // namespace

std::vector<Case> cover_of(Cover cover, int jobs) {
    std::vector<Case> suite;
    std::vector<int> wanted(cover.models.size(), cover.times);
    for (std::uint64_t round = 0; !cover.models.empty(); ++round) {
        const std::size_t count = cover.effort / std::max<std::size_t>(cover.models.size(), 4) + 1;
        std::vector<std::vector<std::size_t>> exposed(count);
        const auto candidate = [&](std::size_t index) {
            return generate(cover.families, cover.domain, round, index);
        };
        parallel_for(count, jobs, [&](std::size_t index) {
            exposed[index] = exposed_by(candidate(index), cover.models);
        });
        const auto best =
            std::max_element(exposed.begin(), exposed.end(),
                             [](const auto& a, const auto& b) { return a.size() < b.size(); });
        if (best->empty()) break;
        const Case chosen = candidate(best - exposed.begin());
        if (!contains(suite, chosen)) suite.push_back(chosen);
        for (auto index = best->rbegin(); index != best->rend(); ++index) {
            if (--wanted[*index] > 0) continue;
            wanted.erase(wanted.begin() + static_cast<std::ptrdiff_t>(*index));
            cover.models.erase(cover.models.begin() + static_cast<std::ptrdiff_t>(*index));
        }
    }
    return suite;
}

std::vector<Case> extremes(const Domain& domain) {
    Board full(domain.max_size);
    std::fill(full.cells().begin(), full.cells().end(), domain.max_tile);
    Board stuck(domain.max_size);
    for (int cell = 0; cell < std::ssize(stuck.cells()); ++cell) {
        stuck.cells()[cell] = std::max<Tile>(domain.max_tile / 4, 2)
                              << (cell / stuck.size() + cell % stuck.size()) % 2;
    }
    stuck.cells().back() = domain.max_tile;
    // A program that misreads a long line loses the last one, and then half of the answer.
    Board wide(domain.max_size);
    for (int row : {0, wide.size() - 1})
        set_line(wide, Direction::Left, row, std::vector(wide.size(), domain.max_tile));
    std::vector<Case> cases;
    for (const Board& board :
         {Board{{2}}, Board{{2, 2}, {2, 2}}, Board{{2, 16}, {4, 2}}, Board{{2, 4}, {4, 16}},
          Board{{2, 4}, {16, 2}}, full, Board{{16, 4}, {4, 2}}, stuck, Board{{0, 0}, {0, 2}},
          Board{{1024}}, wide}) {
        for (Case& questions : cases_on(board, domain)) cases.push_back(std::move(questions));
    }
    return cases;
}

}  // namespace fuzz2048
