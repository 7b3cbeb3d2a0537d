#include "board/helpers/shell.h"
#include "tool/languages/c/c.h"
#include "tool/os/installation.h"

namespace fuzz2048 {

void run_gdb(Command command, const Path& input, const Breakpoint& stop) {
    // These make gdb stop where a sanitizer reports.
    append(command.environment,
           {"ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:verify_asan_link_order=0",
            "UBSAN_OPTIONS=abort_on_error=1"});
    Words script = gdb_script_for(command);
    script.insert(script.begin(), {"set confirm off"});
    if (!stop.sources.empty()) script.push_back("directory " + stop.sources.string());
    script.push_back("tbreak " + stop.function);
    if (stop.calls_before > 0) script.push_back(fmt::format("ignore $bpnum {}", stop.calls_before));
    script.push_back(fmt::format("run {} < {}",
                                 shell_command({command.words.begin() + 1, command.words.end()}),
                                 shell_word(input.string())));
    const Scratch scratch;
    const Path file = scratch.path() / "script";
    write_file(file, joined(script, "\n") + '\n');
    // gdb does not run under the warden, since it needs the terminal's Ctrl-C.
    const Words gdb{find_tool({"gdb"}, "gdb"), "-q", "-x", file, command.words.front()};
    if (std::system(shell_command(gdb).c_str()) < 0) throw Error("cannot start gdb");
}

}  // namespace fuzz2048
