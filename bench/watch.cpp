// Watches any programs, right ones too, and prints one line of JSON for each. A program is watched
// on the board in PROGRAM.in, or else on its problem's sample.
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "harness/report/phrases.h"
#include "tool/jobs/program/tested_program.h"
#include "tool/os/machine.h"
#include "tool/read/board_files.h"
#include "tool/store/json.h"
#include "tool/watch/watch.h"

namespace fuzz2048 {
namespace {

Json watched(const Path& file, const Problem& problem) {
    const Path board = file.string() + ".in";
    const Case questions =
        exists(board) ? read_cases(board, problem, problem.domain).cases.front() : problem.sample;
    const TestedProgram tested({.path = file, .problem = &problem}, core_count());
    const Stopwatch clock;
    const auto program = tested.watched_copy(2 * tested.limits().seconds);
    watch::Session session(*program, problem.domain, core_count(), {});
    const watch::Watched result = watch::watch(session, questions.back());
    Json seen = Json::array();
    for (const Sighting& sighting : result.seen) seen.push_back(sighting_json(sighting));
    return {{"seen", seen}, {"unseen", result.obstacle.key()}, {"seconds", clock.seconds()}};
}

}  // namespace
}  // namespace fuzz2048

int main(int count, char** words) {
    using namespace fuzz2048;
    if (count < 2) return 2;
    for (const char* file : std::span(words + 2, count - 2)) {
        Json line;
        try {
            line = watched(file, problem_named(words[1]));
        } catch (const Error& error) {
            line = {{"seen", Json::array()}, {"unseen", say(error.remark())}};
        }
        line["subject"] = file;
        fmt::print("{}\n", dump(line));
        std::fflush(stdout);
    }
}
