// fuzz2048-replay TARGET INPUT...: what the target `move` or `solve` does with these files, or with
// those in these folders. It is built for a debugger, and counts the lines that run.
#include "fuzz/target.h"
#include "harness/run/implementations.h"
#include "tool/os/files.h"

using namespace fuzz2048;

int main(int count, char** words) {
    if (count < 3) return 2;
    const Domain& domain = words[1] == std::string_view("move") ? kFuzzedMoves : kFuzzedSearches;
    for (const Path path : std::span(words + 2, words + count)) {
        for (const Path& input : is_directory(path) ? files_in(path) : std::vector{path})
            check_built_ins(read_file(input), domain);
    }
}
