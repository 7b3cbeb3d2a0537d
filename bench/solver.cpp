// Searches and moves a second, for each implementation and each instruction set.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "board/helpers/deadline.h"
#include "harness/generate/generate.h"
#include "harness/run/implementations.h"
#include "oracle/fast.h"

namespace fuzz2048 {
namespace {

std::vector<Board> boards_of(std::string_view family, int size, int moves, int count) {
    const Domain domain{.min_size = size, .max_size = size, .moves = moves};
    std::vector<Board> boards;
    for (int index = 0; index < count; ++index) {
        boards.push_back(generate({&family, 1}, domain, 1, index).front().board);
    }
    return boards;
}

/// One iteration is the whole set of boards, so every contender does the same work.
void add_search(const std::string& set, const std::vector<Board>& boards, int moves,
                const std::string& contender) {
    benchmark::RegisterBenchmark(
        fmt::format("search/{}/{}", set, contender).c_str(), [=](benchmark::State& state) {
            const fast::UsingInstructionSet chosen(contender);
            const SearchFunction search =
                implementation_named(contender == "two-pointer" ? "two-pointer" : "fast").search;
            while (state.KeepRunning()) {
                for (const Board& board : boards) benchmark::DoNotOptimize(search(board, moves));
            }
            state.SetItemsProcessed(state.iterations() * std::ssize(boards));
        });
}

void add_moves(const Implementation& implementation, int size) {
    benchmark::RegisterBenchmark(
        fmt::format("move/{}/{}", size, implementation.name).c_str(), [=](benchmark::State& state) {
            const std::vector<Board> boards = boards_of("small", size, 5, 1021);
            Board board;
            for (std::size_t index = 0; state.KeepRunning(); ++index) {
                board = boards[index % boards.size()];
                implementation.move(board, kDirections.at(index % 4));
            }
            state.SetItemsProcessed(state.iterations());
        });
}

/// Climbs on the time itself, from the slowest of many boards of every family.
void find_worst_board(benchmark::State& state) {
    constexpr Domain kDomain{.min_size = 20, .max_size = 20, .moves = 10};
    Random random(1);
    Board worst;
    double slowest = 0;
    for (int tries = 0; state.KeepRunning(); ++tries) {
        Board board = worst;
        if (tries < 300) board = random.pick(families()).board(random, kDomain, 20);
        nudge(board, random, kDomain);
        const Stopwatch watch;
        benchmark::DoNotOptimize(fast::search(board, kDomain.moves));
        if (const double seconds = watch.seconds(); seconds > slowest) {
            slowest = seconds;
            worst = board;
        }
    }
    state.counters["seconds"] = slowest;
}

void add_all() {
    for (int moves : {5, 10}) {
        for (int size : {4, 10, 20}) {
            for (const char* family : {"uniform", "tight"}) {
                const auto boards = boards_of(family, size, moves, moves == 5 ? 300 : 12);
                const std::string set = fmt::format("{}/{}/{}", moves, size, family);
                add_search(set, boards, moves, "two-pointer");
                for (const std::string& name : fast::instruction_sets()) {
                    add_search(set, boards, moves, name);
                }
            }
        }
    }
    for (const Implementation& implementation : implementations()) {
        for (int size : {4, 20}) add_moves(implementation, size);
    }
    benchmark::RegisterBenchmark("worst", find_worst_board)->Iterations(700);
}

}  // namespace
}  // namespace fuzz2048

int main(int count, char** words) {
    benchmark::Initialize(&count, words);
    fuzz2048::add_all();
    benchmark::RunSpecifiedBenchmarks();
}
