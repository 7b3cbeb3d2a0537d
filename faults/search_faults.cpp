// The catalogue's faults in the search.
#include <algorithm>

#include "faults/fault.h"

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
        {"one-move-short",
         Stage::Search,
         {"The search stops one move early.", "탐색이 이동을 한 번 덜 하고 끝납니다."},
         {"Check where the depth starts and ends, and that the board after the last move is read.",
          "깊이의 시작값과 종료 조건, 그리고 마지막 이동 뒤의 보드도 읽는지 확인하세요."},
         {{2, 4, 2}, {8, 0, 0}},
         searching({{.extra_moves = -1}})},
        {"one-move-extra",
         Stage::Search,
         {"The search makes one move too many.", "탐색이 이동을 한 번 더 합니다."},
         {"Check the test that ends the search: > where >= or == belongs.",
          "탐색의 종료 조건을 확인하세요(>= 또는 == 대신 >)."},
         {{2, 4, 2}, {0, 8, 0}},
         searching({{.extra_moves = 1}})},
        {"wrong-move-count",
         Stage::Search,
         {"The search makes a different number of moves than the problem allows.",
          "문제에서 정한 것과 다른 횟수만큼 이동합니다."},
         {"Check the depth limit: 2048 (Easy) allows 5 moves, and 2048 (Hard), boj-12094, 10.",
          "깊이 제한을 확인하세요. 2048 (Easy)는 5번, 2048 (Hard, boj-12094)는 10번입니다."},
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
         {"A direction is never tried, does nothing, or repeats another.",
          "어떤 방향을 시도하지 않거나, 그 방향이 아무 일도 하지 않거나, 다른 방향과 같습니다."},
         {"Check that the loop covers four directions and that each has its own branch.",
          "반복문이 네 방향을 모두 도는지, 방향마다 분기가 따로 있는지 확인하세요."},
         {{2, 4, 0}, {4, 0, 0}, {2, 0, 0}},
         searching({{.skips = Skips::Affected}})},
        {"board-not-restored",
         Stage::Search,
         {"The next direction starts from the board that the last one left.",
          "다음 방향이 앞 방향에서 바뀐 보드에서 시작합니다."},
         {"Copy the board, with its rows, before each move, and keep the copy local to the call.",
          "이동하기 전마다 보드를 깊은 복사하고, 그 복사본은 지역 변수에 두세요."},
         {{2, 4, 0}, {0, 0, 2}},
         in_every_order({{.restores = Restores::Never},
                         {.restores = Restores::BelowOnly},
                         {.restores = Restores::FromOneCopy}})},
        {"start-tiles-ignored",
         Stage::Search,
         {"The best tile is noted only at merges, so a tile that never merges is missed.",
          "합쳐질 때만 최댓값을 갱신해서 합쳐지지 않는 블록을 놓칩니다."},
         {"Start the answer at the largest tile of the input.",
          "답의 초깃값을 입력에서 가장 큰 블록으로 하세요."},
         {{2}},
         searching({{.reads = Reads::Merges}})},
        {"dead-end-ignored",
         Stage::Search,
         {"Moves that change nothing are skipped, and the best tile is read only at full depth.",
          "변화 없는 이동은 건너뛰면서 최댓값은 마지막 깊이에서만 읽습니다."},
         {"Read the best tile on every board, since a stuck board never reaches full depth.",
          "움직일 수 없는 보드는 마지막 깊이에 닿지 못하니 모든 보드에서 최댓값을 읽으세요."},
         {{2}},
         searching({{.reads = Reads::LastBoard, .skips = Skips::Idle}})},
        {"only-merging-moves",
         Stage::Search,
         {"Moves that merge nothing are skipped.", "아무것도 합쳐지지 않는 이동을 건너뜁니다."},
         {"A move that only slides can line tiles up; skip it only if the board is unchanged.",
          "밀기만 하는 이동도 블록을 나란히 놓을 수 있습니다. 보드가 그대로일 때만 건너뛰세요."},
         {{2, 0}, {0, 2}},
         searching({{.skips = Skips::Unmerged}})},
        {"no-direction-twice",
         Stage::Search,
         {"The same direction is never tried twice in a row.",
          "같은 방향으로 연달아 이동하는 경우를 시도하지 않습니다."},
         {"Allow it: a second move the same way merges the tiles that the first one made.",
          "허용하세요. 같은 방향으로 또 밀면 앞에서 생긴 블록이 합쳐질 수 있습니다."},
         {{4, 8, 4}, {0, 4, 4}, {2, 4, 4}},
         searching({{.skips = Skips::Repeat}})},
        {"no-direction-reversed",
         Stage::Search,
         {"A move is never followed by the opposite one.",
          "이동한 직후에 반대 방향으로 가는 경우를 시도하지 않습니다."},
         {"Allow it: the opposite move does not undo the first.",
          "허용하세요. 반대로 밀어도 앞의 이동이 되돌려지지 않습니다."},
         {{2, 0, 2}, {0, 8, 0}, {2, 2, 2}},
         searching({{.skips = Skips::Reversal}})},
        {"visited-ignores-depth",
         Stage::Search,
         {"A board seen before is skipped, although more moves are left this time.",
          "남은 이동이 더 많은데도 전에 본 보드라서 건너뜁니다."},
         {"Keep the moves left with each visited board, or search breadth first.",
          "방문한 보드마다 남은 이동 횟수를 함께 저장하거나 BFS로 탐색하세요."},
         {{0, 0, 0}, {8, 4, 2}, {0, 2, 0}},
         in_every_order({{.skips_seen = true},
                         {.skips_seen = true, .remembers_start = false},
                         {.skips_seen = true, .remembers_last = false}})},
        {"edge-not-scanned",
         Stage::Search,
         {"The scan for the largest tile misses an outer row or column.",
          "가장 큰 블록을 찾을 때 가장자리의 행이나 열을 빠뜨립니다."},
         {"Both loops of that scan must run from 0 to N - 1.",
          "최댓값을 찾는 두 반복문 모두 0부터 N - 1까지 돌아야 합니다."},
         {{2, 4}, {4, 8}},
         with_edges_unscanned()},
    };
}

}  // namespace fuzz2048
