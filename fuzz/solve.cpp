// Whole searches, mostly of five moves and on small boards.
#include "fuzz/target.h"

using namespace fuzz2048;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    check_built_ins(bytes_of(data, size), kFuzzedSearches);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    return mutate(data, size, max_size, seed, kFuzzedSearches);
}
