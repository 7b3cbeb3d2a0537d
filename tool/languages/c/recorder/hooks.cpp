// The functions that the instrumented program calls; CMakeLists.txt has the flags that make it so.
#include <cstdlib>
#include <utility>

#include "tool/languages/c/recorder/recorder.h"

using namespace fuzz2048::recorder;

// A macro, because it must look at the hook's own frame, where the caller's pointer is saved.
#define CALLER                                                 \
    Caller {                                                   \
        call_before(__builtin_return_address(0)),              \
            *static_cast<Address*>(__builtin_frame_address(0)) \
    }

namespace {

/// A return address may already belong to the next line; the byte before it is part of the call.
Address call_before(const void* return_address) {
    return reinterpret_cast<Address>(return_address) - 1;
}

/// The hooks are off while the map changes, since that allocates too.
void* remembered(void* block, std::size_t size) {
    if (block == nullptr || active == nullptr) return block;
    Recorder* recorder = std::exchange(active, nullptr);
    recorder->heap()[reinterpret_cast<Address>(block)] = size;
    active = recorder;
    return block;
}

void* forgotten(void* block) {
    if (auto* recorder = std::exchange(active, nullptr)) {
        recorder->heap().erase(reinterpret_cast<Address>(block));
        active = recorder;
    }
    return block;
}

/// Keeps a deleted block for a while, and gives an older one to free instead. A function's vectors
/// are destroyed before its last hook, which must still see their cells.
void* postponed(void* block) {
    static std::array<void*, 256> waiting;
    static std::size_t turn = 0;
    return active != nullptr ? std::exchange(waiting[turn++ % waiting.size()], block) : block;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

[[gnu::used]] void fuzz2048_reach(const void* return_address, Address frame_pointer) {
    if (active != nullptr) active->reach({call_before(return_address), frame_pointer});
}

#pragma GCC visibility push(default)

void __cyg_profile_func_enter(void*, void*) {
    start_watching();
    if (active != nullptr) active->enter(CALLER);
}

void __cyg_profile_func_exit(void*, void*) {
    if (active != nullptr) active->leave(CALLER);
}

void* __wrap_malloc(std::size_t size) {
    return remembered(std::malloc(size), size);
}

void* __wrap_calloc(std::size_t count, std::size_t size) {
    return remembered(std::calloc(count, size), count * size);
}

void* __wrap_realloc(void* block, std::size_t size) {
    return remembered(std::realloc(forgotten(block), size), size);
}

void __wrap_free(void* block) {
    std::free(forgotten(block));
}

void* __wrap__Znam(std::size_t size) {
    return remembered(operator new[](size), size);
}

void __wrap__ZdaPv(void* block) {
    operator delete[](forgotten(block));
}

void __wrap__ZdlPv(void* block) {
    operator delete(postponed(block));
}

[[gnu::alias("__wrap__ZdaPv")]] void __wrap__ZdaPvm(void* block);
[[gnu::alias("__wrap__ZdlPv")]] void __wrap__ZdlPvm(void* block);

#pragma GCC visibility pop
}
// NOLINTEND(readability-identifier-naming)
