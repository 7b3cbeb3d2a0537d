// A busy machine changes how long a check takes, and nothing that it says.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

class BusyMachine : public CommandLine {
  protected:
    Ran busy(int status, const std::string& arguments) const {
        return expect_status(status, "python3 $SOURCE/tests/programs/pause_often.py fuzz2048 " +
                                         arguments + " --json");
    }
};

class BusyExample : public BusyMachine, public testing::WithParamInterface<std::string> {};

TEST_P(BusyExample, GetsTheSightingOfAQuietMachine) {
    const std::string arguments = "check $EXAMPLES/wrong/" + GetParam();
    const Json quiet = expect_status(1, "fuzz2048 " + arguments + " --json --out quiet").finding();
    const Json loaded = busy(1, arguments).finding();
    EXPECT_EQ(loaded["kind"], quiet["kind"]);
    EXPECT_EQ(loaded["seen"].at(0)["what"], quiet["seen"].at(0)["what"]);
}

INSTANTIATE_TEST_SUITE_P(Wrong_slow, BusyExample,
                         testing::Values("swapped_index.cpp", "far_pair_right.py"),
                         [](const auto& info) { return replaced(info.param, ".", "_"); });

TEST_F(BusyMachine, AProgramThatComputesInASecondThreadIsNotAsleep) {
    write_file(path("a.c"), R"(#include <pthread.h>
        void* spin(void* unused) { for (;;); }
        int main() { pthread_t thread; pthread_create(&thread, 0, spin, 0); pthread_join(thread, 0); })");
    write_file(path("board"), "1\n2\n");
    // The first run only fills the cache.
    const std::string arguments = "repro board a.c --time-limit 0.2 --no-watch";
    expect_status(1, "fuzz2048 " + arguments);
    EXPECT_THAT(text_of(busy(1, arguments).finding()["detail"]), HasSubstr("CPU time"));
}

TEST_F(BusyMachine, AnEngineThatIsMadeToWaitDoesNotHang_slow) {
    write_file(path("game.py"), example("engines/python/game.py"));
    write_file(path("a.py"), example("engines/python/adapter.py") + R"(
import time
quick, calls = move, []
def move(board, direction):
    calls.append(time.process_time())
    while len(calls) % 60 == 0 and time.process_time() < calls[-1] + 0.06: pass
    return quick(board, direction)
)");
    const Json json = busy(0, "fuzz --engine a.py --runs 3 --time-limit 0.4").json();
    EXPECT_THAT(dump(json["warnings"]), Not(HasSubstr("hang")));
}

}  // namespace
}  // namespace fuzz2048
