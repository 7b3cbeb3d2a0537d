#include "tool/store/retired_phrases.h"

#include <map>

namespace fuzz2048 {
namespace {

// clang-format off
const std::map<std::string_view, Wording> kRetired{
    {"word.first-row", {"first row", "첫 행"}},
    {"word.last-row", {"last row", "마지막 행"}},
    {"word.first-column", {"first column", "첫 열"}},
    {"word.last-column", {"last column", "마지막 열"}},
    {"clue.no-move", {"prints the largest tile of the input on all {0#} boards, as if no move ever merged anything", "보드 {0#}개 모두에서 입력의 가장 큰 블록을 그대로 출력합니다. 어떤 이동에서도 합쳐지지 않는 것과 같습니다"}},
    {"clue.one-move", {"prints the largest tile after one move on all {0#} boards, as if every move started from the input again", "보드 {0#}개 모두에서 한 번 이동한 뒤의 가장 큰 블록을 출력합니다. 이동할 때마다 입력 보드에서 다시 시작하는 것과 같습니다"}},
    {"clue.trait", {"fails on {0} of {1} boards {2}, and on {3} of {4} others", "{2} 보드 {1}개 중 {0}개에서 틀리고, 나머지 {4}개 중에서는 {3}개에서 틀립니다"}},
    {"trait.moves", {"whose every best route moves {0}", "모든 최적 경로에 {0} 이동이 있는"}},
    {"trait.length", {"whose every best route takes at least {0} moves", "모든 최적 경로가 {0}번 이상 이동하는"}},
    {"trait.move-at", {"whose every best route has {0} as move {1}", "모든 최적 경로의 {1}번째 이동이 {0}인"}},
    {"trait.moves-after", {"whose every best route moves {0} right after {1}", "모든 최적 경로에서 {1} 바로 다음에 {0} 이동이 오는"}},
    {"trait.repeats", {"whose every best route repeats a direction", "모든 최적 경로가 같은 방향으로 연달아 이동하는"}},
    {"trait.turns-back", {"whose every best route turns back", "모든 최적 경로가 반대 방향으로 되돌아가는"}},
    {"trait.only-slides", {"whose every best route has a move without a merge", "모든 최적 경로에 합쳐지지 않는 이동이 있는"}},
    {"trait.shape", {"whose every best route slides a line like `{0}`", "모든 최적 경로가 `{0}` 꼴의 줄을 미는"}},
    {"trait.shape-moving", {"whose every best route slides a line like `{0}` (from the wall) {1}", "모든 최적 경로가 (벽에서부터) `{0}` 꼴인 줄을 {1} 방향으로 미는"}},
    {"trait.edge", {"whose every best route makes its tile in the {0}", "모든 최적 경로가 {0}에서 가장 큰 블록을 만드는"}},
    {"trait.even-size", {"with an even N", "N이 짝수인"}},
    {"trait.odd-size", {"with an odd N", "N이 홀수인"}},
    {"trait.size", {"with N = {0}", "N = {0}인"}},
    {"trait.size-from", {"with N of {0} or more", "N이 {0} 이상인"}},
    {"trait.answer-from", {"whose answer is {0} or more", "정답이 {0} 이상인"}},
    {"seen.wrong-input", {"Seen: your program starts from another board than it was given", "관찰: 프로그램이 입력과 다른 보드에서 시작합니다"}},
    {"seen.crash", {"Seen: your program breaks down here", "관찰: 프로그램이 여기서 비정상 종료합니다"}},
    {"seen.crash-moving", {"Seen: your program breaks down here, on a move {0}", "관찰: 프로그램이 {0} 이동을 하다가 여기서 비정상 종료합니다"}},
    {"seen.wrong-move", {"Seen: your move {0} gives a board that no move gives", "관찰: {0} 이동이 어떤 이동으로도 나올 수 없는 보드를 만듭니다"}},
    {"seen.idle-move", {"Seen: your move {0} does not move the tiles as the rules do", "관찰: {0} 이동이 블록을 규칙대로 옮기지 않습니다"}},
    {"seen.wrong-move-turned", {"Seen: your move {0}, which also turns the board, gives a board that no move gives", "관찰: 보드 회전을 겸하는 {0} 이동이 어떤 이동으로도 나올 수 없는 보드를 만듭니다"}},
    {"seen.wrong-step", {"Seen: one step of your search gives a board that no move gives", "관찰: 탐색의 한 단계가 어떤 이동으로도 나올 수 없는 보드를 만듭니다"}},
    {"seen.wrong-single-move", {"Seen: your move {0} goes wrong here", "관찰: {0} 이동이 여기서 틀립니다"}},
    {"seen.not-restored", {"Seen: a move starts from a board that an earlier branch has changed", "관찰: 앞선 분기가 바꿔 놓은 보드에서 다음 이동을 시작합니다"}},
    {"seen.not-restored-elsewhere", {"Seen: on another input, a move starts from a board that an earlier branch has changed", "관찰: 다른 입력에서, 앞선 분기가 바꿔 놓은 보드로 다음 이동을 시작합니다"}},
    {"seen.lost-route", {"Seen: your program reaches this board with {0#move} left, and never makes the board that {1} gives, which leads to {2}", "관찰: 프로그램이 이동 {0}번을 남기고 이 보드에 도달하지만, {2} 블록으로 이어지는 {1} 이동의 결과를 만들지 않습니다"}},
    {"seen.too-shallow", {"{0}. It was never seen to make more than {1#move}", "{0}. {1}번보다 많이 이동하는 것은 관찰되지 않았습니다"}},
    {"seen.dropped", {"Seen: your program makes this board and goes no further, although it leads to {0} with {1#move} left", "관찰: 프로그램이 이 보드를 만들고도 더 탐색하지 않습니다. 남은 {1}번의 이동으로 {0} 블록을 만들 수 있습니다"}},
    {"seen.too-deep", {"Seen: your program makes its {0} after {1} moves, and only {2} are allowed", "관찰: 프로그램이 {1}번 이동해서 {0} 블록을 만듭니다. 이동은 {2}번까지만 할 수 있습니다"}},
    {"seen.too-many", {"Seen: your program makes {0} moves in a row, and only {1} are allowed", "관찰: 프로그램이 연달아 {0}번 이동합니다. 이동은 {1}번까지만 할 수 있습니다"}},
    {"seen.not-printed", {"Seen: your program reaches a board with {0} on it, and prints {1}", "관찰: 프로그램이 {0} 블록이 있는 보드에 도달하고도 출력은 {1}입니다"}},
    {"seen.never-made", {"Seen: the largest tile that your program reaches within the moves allowed is {0}, and it prints {1}", "관찰: 프로그램이 허용된 이동 안에서 도달한 가장 큰 블록은 {0}인데 출력은 {1}입니다"}},
    {"seen.misprinted", {"Seen: your program makes the right board, and prints another", "관찰: 프로그램이 맞는 보드를 만들고도 다른 보드를 출력합니다"}},
    {"line.reads", {"reads the board", "보드를 읽는 줄"}},
    {"line.own-board", {"holds that board, which is used in place of the input", "입력 대신 쓰이는 그 보드가 적힌 줄"}},
    {"line.crashed", {"ran last", "마지막으로 실행된 줄"}},
    {"line.made-tile", {"made the {0} that the rules do not make", "규칙에 없는 {0} 블록을 만든 줄"}},
    {"line.cleared", {"cleared the {0} that is missing", "사라진 {0} 블록을 지운 줄"}},
    {"line.overwrote", {"wrote over the {0} that is missing", "사라진 {0} 블록을 덮어쓴 줄"}},
    {"line.misplaced", {"wrote the {0} that is out of place", "자리가 틀린 {0} 블록을 쓴 줄"}},
    {"line.copied", {"wrote a tile and left its {0} behind", "블록을 옮기고 원래의 {0} 블록을 남긴 줄"}},
    {"line.should-place", {"places tiles in other moves, and did not place the {0}", "다른 이동에서는 블록을 놓지만 {0} 블록은 놓지 않은 줄"}},
    {"line.should-merge", {"merges in other moves, and did not make the {0}", "다른 이동에서는 합치지만 {0} 블록은 만들지 않은 줄"}},
    {"line.should-clear", {"clears cells in other moves, and left the {0}", "다른 이동에서는 칸을 비우지만 {0} 블록은 남긴 줄"}},
    {"line.should-move", {"moves tiles in other moves, and left the {0} where it was", "다른 이동에서는 블록을 옮기지만 {0} 블록은 그대로 둔 줄"}},
    {"line.last-write", {"wrote last", "마지막으로 보드에 쓴 줄"}},
    {"line.deepest", {"is as far as the move gets, without placing the tile", "이동이 블록을 놓지 못한 채 여기까지만 진행됨"}},
    {"line.skips", {"led past line {0}; that line {1}", "{0}번 줄({1})을 건너뛰게 하는 줄"}},
    {"line.skips-edge", {"starts the loops of a move that leaves one outer row or column as it was", "가장자리 한 줄을 그대로 두는 이동의 반복문이 시작되는 줄"}},
    {"line.skips-far", {"starts a loop of a move that was never seen to move the tiles farthest from the wall", "벽에서 가장 먼 블록을 움직이는 것이 한 번도 보이지 않은 이동의 반복문이 시작되는 줄"}},
    {"line.other-move", {"leaves a right move turned, or made in another direction", "올바른 이동이지만 회전된 채이거나 방향이 다른 결과를 남기는 줄"}},
    {"line.unmerged", {"placed the {0} instead of merging it", "{0} 블록을 합치지 않고 놓은 줄"}},
    {"line.last-held", {"was the last to write the {0} that is missing", "사라진 {0} 블록을 마지막으로 쓴 줄"}},
    {"line.own-code", {"takes this way in this direction, and in no move compared of the directions that are right", "이 방향에서는 이렇게 실행되고, 비교한 올바른 방향의 이동에서는 그렇지 않은 줄"}},
    {"line.only-wrong", {"takes this way in each wrong move compared, and in no right one", "비교한 틀린 이동에서는 모두 이렇게 실행되고, 맞는 이동에서는 그렇지 않은 줄"}},
    {"line.hands-on", {"takes that step", "그 단계를 실행하는 줄"}},
    {"line.copy-changed", {"puts the board into a variable that does not stay unchanged", "보드를 변수에 담지만, 그 변수도 함께 바뀌는 줄"}},
    {"line.shares-copy", {"restores the board, and from then on its copy changes with it", "보드를 복원하지만, 그 뒤로 복사본이 보드와 함께 바뀌는 줄"}},
    {"line.restores-wrongly", {"makes that board, in place of the one from before the branch", "분기 전의 보드 대신 그 보드를 만드는 줄"}},
    {"line.nothing-restores", {"after this, the board is not put back", "이 줄 뒤에 보드가 복원되지 않음"}},
    {"line.no-fresh-board", {"should give the next move a fresh board, and does not", "다음 이동에 새 보드를 주어야 하지만 그러지 못하는 줄"}},
    {"line.turned-back", {"turned back here", "여기서 되돌아감"}},
    {"line.loop-ends", {"tries the moves, and none of them gives that board", "이동을 시도하지만 그 보드는 나오지 않는 줄"}},
    {"line.chooses", {"chooses the code for a direction; four steps are taken, and none gives that board", "방향별 코드를 고르는 줄이며, 네 단계 중 어느 것도 그 보드를 만들지 않음"}},
    {"line.stops-late", {"stops the search too late", "탐색을 너무 늦게 멈추는 줄"}},
    {"line.sets-limit", {"sets the count that line {0} tests", "{0}번 줄이 검사하는 횟수를 정하는 줄"}},
    {"line.notes", {"takes note of the largest tile", "가장 큰 블록을 기록하는 줄"}},
    {"line.reads-unnoted", {"reads the tiles, but only merges are noted", "블록을 읽지만, 기록은 합칠 때만 하는 줄"}},
    {"line.leaves-unnoted", {"turned back before the tile was noted", "블록을 기록하기 전에 여기서 되돌아감"}},
    {"line.ends", {"ran last", "마지막으로 실행된 줄"}},
    {"line.last-loop", {"is in the last loop that ran", "마지막으로 실행된 반복문 안의 줄"}},
};
// clang-format on

}  // namespace

const Wording* retired_wording(std::string_view key) {
    const auto found = kRetired.find(key);
    return found == kRetired.end() ? nullptr : &found->second;
}

}  // namespace fuzz2048
