#include "harness/run/implementations.h"

#include "impls/bubble/bubble.h"
#include "impls/two_pointer/two_pointer.h"
#include "impls/two_queue/two_queue.h"
#include "oracle/fast.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr auto kImplementations = std::to_array<Implementation>({
    {"bubble", bubble::move, bubble::search},
    {"two-queue", two_queue::move, two_queue::search},
    {"two-pointer", two_pointer::move, two_pointer::search},
    {"spec", [](Board& board, Direction way) { board = spec::moved(board, way); }, spec::search},
    {"fast", fast::move, fast::search, kMaxMoves},
});

}  // namespace

std::span<const Implementation> implementations() {
    return kImplementations;
}

}  // namespace fuzz2048
