#include "bench/narrow/faulty.h"

namespace fuzz2048::narrow {

std::vector<Faulty> second_set() {
    return {};
}

}  // namespace fuzz2048::narrow
