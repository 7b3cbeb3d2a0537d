#include <cstdio>
#include <cstdlib>
#include <map>

#include "board/helpers/error.h"
#include "board/text.h"
#include "fuzz/target.h"
#include "tool/os/files.h"

namespace fuzz2048 {

void report(const std::string& symptom, std::string_view bytes, const std::string& message) {
    constexpr int kMostOfASymptom = 2;
    static const char* const pending = std::getenv("FUZZ2048_PENDING");
    static std::map<std::string, int> reported;
    if (pending == nullptr) {
        std::fprintf(stderr, "\nfuzz2048: %s\n%s\n", symptom.c_str(), message.c_str());
        std::abort();
    }
    int& count = reported[symptom];
    if (count == kMostOfASymptom) return;
    ++count;
    try {
        write_file(Path(pending) / ("mismatch-" + digest_of(bytes)), bytes);
    } catch (const Error& error) {
        std::fprintf(stderr, "fuzz2048: %s\n", error.what());
        std::_Exit(2);
    }
}

}  // namespace fuzz2048
