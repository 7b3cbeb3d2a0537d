#include "tool/languages/c/recorder/memory.h"

#include <csetjmp>
#include <csignal>

namespace fuzz2048::recorder {
namespace {

sigjmp_buf before_probe;
volatile std::sig_atomic_t is_probing = 0;

}  // namespace

bool Memory::probe(Address address) {
    // The handler blocks no signal, so there is no mask to save, and no system call.
    if (sigsetjmp(before_probe, 0) != 0) return false;
    is_probing = 1;
    [[maybe_unused]] const char byte = *static_cast<const volatile char*>(pointer_to(address));
    is_probing = 0;
    return true;
}

void Memory::escape_if_probing() {
    if (is_probing == 0) return;
    is_probing = 0;
    siglongjmp(before_probe, 1);
}

}  // namespace fuzz2048::recorder
