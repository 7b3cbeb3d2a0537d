// fuzz-replay WAY INPUT...: runs these files, or those in these folders, as the target `move` or
// `solve` does. The way `unchecked` only makes their moves. It is built for a debugger, and counts
// the lines that run.
#include "fuzz/target.h"
#include "harness/generate/codec.h"
#include "tool/os/files.h"

using namespace fuzz2048;

namespace {

void run_input(std::string_view way, const std::string& bytes) {
    if (way != "unchecked")
        return check_built_ins(bytes, way == "move" ? kFuzzedMoves : kFuzzedSearches);
    for (const auto& subject : chosen_subjects()) subject->ask(decode(bytes, kFuzzedMoves));
}

}  // namespace

int main(int count, char** words) {
    if (count < 3) return 2;
    for (const Path path : std::span(words + 2, words + count)) {
        for (const Path& input : is_directory(path) ? files_in(path) : std::vector{path})
            run_input(words[1], read_file(input));
    }
}
