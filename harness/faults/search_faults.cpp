// The catalogue's faults in the search.
#include <algorithm>

#include "harness/faults/fault.h"

namespace fuzz2048 {
namespace {

using Reads = SearchStyle::Reads;
using Restores = SearchStyle::Restores;
using Skips = SearchStyle::Skips;

std::vector<Variant> searching(const std::vector<SearchStyle>& styles) {
    std::vector<Variant> variants;
    variants.reserve(styles.size());
    for (const SearchStyle& style : styles) variants.push_back({.search = style});
    return variants;
}

/// For faults whose answer depends on which direction is tried first.
std::vector<Variant> in_every_order(const std::vector<SearchStyle>& styles) {
    std::vector<Variant> variants;
    for (SearchStyle style : styles) {
        do {
            variants.push_back({.search = style});
        } while (std::next_permutation(style.order.begin(), style.order.end()));
    }
    return variants;
}

std::vector<Variant> with_edges_unscanned() {
    std::vector<Variant> variants;
    for (unsigned walls : {0b0010U, 0b1000U, 0b0001U, 0b0100U, 0b1010U, 0b0101U}) {
        for (Reads reads : {Reads::LastBoard, Reads::EveryBoard}) {
            variants.push_back({.search = {.reads = reads, .unscanned_walls = walls}});
        }
    }
    return variants;
}

}  // namespace

std::vector<Fault> search_faults() {
    return {
        {"one-move-short", Stage::Search, {{2, 4, 2}, {8, 0, 0}}, searching({{.extra_moves = -1}})},
        {"one-move-extra", Stage::Search, {{2, 4, 2}, {0, 8, 0}}, searching({{.extra_moves = 1}})},
        {"wrong-move-count",
         Stage::Search,
         {{0, 8, 0}, {0, 8, 4}, {2, 8, 2}},
         searching({{.fixed_moves = 10},
                    {.fixed_moves = 0},
                    {.fixed_moves = 1},
                    {.fixed_moves = 2},
                    {.fixed_moves = 3},
                    {.fixed_moves = 5},
                    {.fixed_moves = 7},
                    {.fixed_moves = 8}})},
        {"direction-missing",
         Stage::Search,
         {{2, 4, 0}, {4, 0, 0}, {2, 0, 0}},
         searching({{.skips = Skips::Affected}})},
        {"board-not-restored",
         Stage::Search,
         {{2, 4, 0}, {0, 0, 2}},
         in_every_order({{.restores = Restores::Never},
                         {.restores = Restores::BelowOnly},
                         {.restores = Restores::FromOneCopy}})},
        {"start-tiles-ignored", Stage::Search, {{2}}, searching({{.reads = Reads::Merges}})},
        {"dead-end-ignored",
         Stage::Search,
         {{2}},
         searching({{.reads = Reads::LastBoard, .skips = Skips::Idle}})},
        {"only-merging-moves",
         Stage::Search,
         {{2, 0}, {0, 2}},
         searching({{.skips = Skips::Unmerged}})},
        {"no-direction-twice",
         Stage::Search,
         {{4, 8, 4}, {0, 4, 4}, {2, 4, 4}},
         searching({{.skips = Skips::Repeat}})},
        {"no-direction-reversed",
         Stage::Search,
         {{2, 0, 2}, {0, 8, 0}, {2, 2, 2}},
         searching({{.skips = Skips::Reversal}})},
        {"visited-ignores-depth",
         Stage::Search,
         {{0, 0, 0}, {8, 4, 2}, {0, 2, 0}},
         in_every_order({{.skips_seen = true},
                         {.skips_seen = true, .remembers_start = false},
                         {.skips_seen = true, .remembers_last = false}})},
        {"edge-not-scanned", Stage::Search, {{2, 4}, {4, 8}}, with_edges_unscanned()},
    };
}

}  // namespace fuzz2048
