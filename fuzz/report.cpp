#include <cstdio>
#include <cstdlib>
#include <map>

#include "board/helpers/deadline.h"
#include "board/helpers/error.h"
#include "board/text.h"
#include "fuzz/target.h"
#include "tool/os/files.h"

namespace fuzz2048 {
namespace {

std::map<std::string, int> reported;

}  // namespace

bool has_enough_of(const std::string& symptom) {
    constexpr int kMostOfASymptom = 2;
    return reported[symptom] == kMostOfASymptom;
}

void report(const std::string& symptom, std::string_view bytes, const std::string& message) {
    static const char* const pending = std::getenv("FUZZ2048_PENDING");
    if (pending == nullptr) {
        std::fprintf(stderr, "\nfuzz2048: %s\n%s\n", symptom.c_str(), message.c_str());
        std::abort();
    }
    if (has_enough_of(symptom)) return;
    ++reported[symptom];
    try {
        write_file(Path(pending) / ("mismatch-" + digest_of(bytes)), bytes);
    } catch (const Error& error) {
        std::fprintf(stderr, "fuzz2048: %s\n", error.what());
        std::_Exit(2);
    }
}

void count_input() {
    static const bool is_in_campaign = std::getenv("FUZZ2048_PENDING") != nullptr;
    static std::size_t inputs = 0;
    static Stopwatch since_told;
    if (++inputs % 16 != 0 || !is_in_campaign || since_told.seconds() < 1) return;
    std::fprintf(stderr, "#%zu\n", inputs);
    since_told = {};
}

}  // namespace fuzz2048
