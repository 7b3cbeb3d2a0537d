// Writes the mutants of a source file into a folder, each named for its number and its line.
#include <fmt/format.h>

#include "bench/mutants.h"
#include "tool/os/files.h"

int main(int count, char** words) {
    using namespace fuzz2048;
    if (count != 3) return 2;
    const Path original = words[1];
    int number = 0;
    for (const Mutant& mutant : mutants_of(read_file(original))) {
        const std::string name =
            fmt::format("{}-line-{}{}", ++number, mutant.line, original.extension().string());
        write_file(Path(words[2]) / name, mutant.source);
    }
}
