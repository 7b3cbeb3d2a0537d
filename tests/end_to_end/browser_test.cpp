// `fuzz --browser`, on the example game and on variations of it.
#include "tests/end_to_end/command_line.h"

namespace fuzz2048 {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using Edits = std::vector<std::pair<std::string, std::string>>;

/// It writes each request into the file `heard`, and serves the folder `other`.
constexpr std::string_view kLoggingServer = R"(import http.server, sys
class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, *parts): super().__init__(*parts, directory=sys.argv[2])
    def log_request(self, *_): print(self.command, self.path, file=open("heard", "a"))
    def log_error(self, *_): pass
server = http.server.ThreadingHTTPServer((sys.argv[1], int(sys.argv[3])), Handler)
print(server.server_port, file=open("port", "w"))
server.serve_forever()
)";

class Browser : public CommandLine {
  protected:
    void write_game(const std::string& fault, const Edits& script = {},
                    const Edits& page = {}) const {
        write_file(path("game/game.js"), example("browser/game.js", script));
        write_file(path("game/index.html"),
                   replaced(example("browser/faulty.html", page), "merge-twice", fault));
    }

    Ran fuzz(int status, const std::string& flags = "--runs 2") const {
        return expect_status(status, "fuzz2048 fuzz --browser game " + flags);
    }

    /// The script can use $port, and the server ends with it.
    std::string with_server(const std::string& arguments, const std::string& script) const {
        write_file(path("server.py"), std::string(kLoggingServer));
        return fmt::format(
            "touch heard; python3 server.py {} & trap \"kill $!\" EXIT; await '[ -s port ]'; "
            "port=$(cat port); {}",
            arguments, script);
    }

    static Edits in_each_move(const std::string& code) {
        return {{"event.preventDefault();", "event.preventDefault(); " + code}};
    }
};

TEST_F(Browser, ARightGameIsPlayedToItsWinAndLeavesNothingBehind_slow) {
    write_game("");
    EXPECT_THAT(
        fuzz(0, "--coverage").out,
        AllOf(HasSubstr("tiles up to 2048; checked: board, score, game over, spawn"),
              HasSubstr("a 4 x 4 board"), ContainsRegex("game.js +[0-9]+ of [0-9]+ lines")));
    EXPECT_TRUE(is_empty(path("tmp")));
    expect_status(1, "grep -qs -- \"--user-data-di[r]=$TMPDIR\" /proc/[0-9]*/cmdline; [ $? = 0 ]");
}

TEST_F(Browser, AWrongMoveHasItsScreenshotsAndLinesAndIsReplayed_slow) {
    write_game("merge-twice");
    const Json finding = fuzz(1, "--runs 2 --json").finding();
    EXPECT_EQ(finding.at("origin"), "engine");
    EXPECT_EQ(finding.at("fault"), "merge-twice");
    EXPECT_THAT(dump(finding.at("seen")), HasSubstr("merge(open, tile);"));
    ASSERT_EQ(finding.at("screenshots").size(), 2);
    for (const Json& picture : finding.at("screenshots"))
        EXPECT_TRUE(read_file(path(picture)).starts_with("\x89PNG"));
    expect_status(1, finding.at("again"));
    write_game("");
    expect_status(0, finding.at("again"));
}

TEST_F(Browser, AnExceptionAndAHangAreFindings_slow) {
    write_game("crash");
    EXPECT_THAT(fuzz(1).out, ContainsRegex("runtime error: TypeError.*game.js:34"));
    write_game("", in_each_move("while (score > 30 && event.key === 'ArrowUp');"));
    EXPECT_EQ(fuzz(1, "--runs 1 --time-limit 1 --no-watch --json").finding().at("kind"),
              "time-limit");
}

TEST_F(Browser, AnEndOnEveryFullBoardIsNoConvention_slow) {
    write_game("", {{"hidden = !isOver();",
                     "hidden = !isOver() && !(before.every(Boolean) && tiles.every((tile, at) => "
                     "tile === before[at]));"}});
    expect_status(0, "mv game/index.html game/2048.html");
    EXPECT_THAT(fuzz(1, "--runs 20 --no-watch").out, HasSubstr("a move remains"));
}

TEST_F(Browser, LinesComeThroughASourceMap_slow) {
    write_game("idle-spawn", {}, {{"game.js", "built.js"}});
    expect_status(
        0, "cd game; mv game.js own.ts; esbuild own.ts --minify --sourcemap --outfile=built.js");
    EXPECT_THAT(fuzz(1).out, AllOf(HasSubstr("lines of own.ts ran"),
                                   HasSubstr("22 |     if (free.length === 0)")));
}

TEST_F(Browser, WhatFailsOnlyUnderOurKeysIsNeitherAccusedNorPassed_slow) {
    write_game("", {{"if (FAULT !== 'merge-twice')", "if (window.event.isTrusted)"}});
    EXPECT_THAT(fuzz(2).err, HasSubstr("did not happen again with the real clock and real keys"));
    EXPECT_FALSE(exists(path("fuzz2048-out/findings")));
}

TEST_F(Browser, ABoardThatShiftsByAWholeRowIsNotAccused_slow) {
    write_game("", in_each_move("document.getElementById('help')?.remove();"),
               {{"<div id=", "<div id='help' style='height: 100px'></div><div id="}});
    EXPECT_THAT(fuzz(2).err, HasSubstr("the board shifts on the page"));
    fuzz(0, "--runs 2 --board '#board'");
}

TEST_F(Browser, TilesOnACanvasAreReadAndAStartButtonIsFound_slow) {
    const std::string draws = R"(<canvas width=400 height=400></canvas>
<style>#board { display: none }</style><button onclick='spawn()'>Start</button><script>
setInterval(() => {
    const context = document.querySelector('canvas').getContext('2d');
    context.clearRect(0, 0, 400, 400);
    Object.assign(context, {font: '30px sans-serif', textAlign: 'center'});
    tiles.forEach((tile, cell) => tile && context.fillText(tile.textContent, cell % 4 * 100 + 50, (cell >> 2) * 100 + 60));
}, 50);</script></html>)";
    write_game("", {{"\nspawn();\nspawn();", ""}}, {{"</html>", draws}});
    EXPECT_THAT(fuzz(0, "--runs 1").out,
                AllOf(HasSubstr("to start with 1 tile"), HasSubstr("started with a click")));
}

TEST_F(Browser, APageThatCannotBeReadGivesAScreenshotAndAFlag_slow) {
    write_file(path("game/index.html"), "<h1>2048</h1>");
    EXPECT_THAT(fuzz(2).err, AllOf(HasSubstr("--click"), HasSubstr("unread.png")));
    EXPECT_TRUE(exists(path("fuzz2048-out/unread.png")));
    expect_refusal("fuzz2048 fuzz --browser game --submissions game", "not both");
    expect_refusal("fuzz2048 fuzz --browser missing.html", "no such file");
}

TEST_F(Browser, NothingReachesAnotherServerAndOnlyGetReachesItsOwn_slow) {
    const std::string reaches = R"(<script src="OTHER/script.js"></script><img src="OTHER/a.png">
<iframe src="OTHER/frame"></iframe><link rel="prefetch" href="OTHER/prefetch"><script>
addEventListener('keydown', () => {
    for (const url of ['OTHER/score', '/score']) {
        fetch(url, {method: 'POST', mode: 'no-cors'}).catch(() => {});
        navigator.sendBeacon(url);
    }
    new WebSocket('OTHER/socket'.replace('http', 'ws'));
    new Worker(URL.createObjectURL(new Blob(['fetch("OTHER/worker").catch(() => {})'])));
}, {once: true});</script></html>)";
    write_game("", {}, {{"</html>", reaches}});
    make_folder(path("other"));
    expect_status(0, with_server("127.0.0.1 other 0",
                                 "sed -i s,OTHER,http://127.0.0.1:$port,g game/index.html; "
                                 "fuzz2048 fuzz --browser game --runs 1"));
    EXPECT_EQ(read_file(path("heard")), "");
    remove(path("port"));
    expect_status(0, with_server("127.0.0.1 game 0",
                                 "fuzz2048 fuzz --browser http://127.0.0.1:$port/ --runs 1"));
    EXPECT_THAT(read_file(path("heard")), AllOf(HasSubstr("GET /game.js"), Not(HasSubstr("POST"))));
}

/// The address is one of those kept for documentation, in a network of the test's own.
TEST_F(Browser, APublicScriptIsFetchedOnceAndNotAtAllOffline_slow) {
    if (run("unshare -rn ip link set lo up").status != 0) GTEST_SKIP() << "no network namespaces";
    write_game("", in_each_move("new Image().src = 'http://203.0.113.7:8000/move.png';"),
               {{"game.js", "http://203.0.113.7:8000/game.js"}});
    write_file(
        path("inside"),
        "ip link set lo up; ip addr add 203.0.113.7/32 dev lo; unset http_proxy HTTP_PROXY; " +
            with_server("203.0.113.7 game 8000", "fuzz2048 fuzz --browser game --runs 1 $1"));
    const std::string inside = "rm -f port; export -f await; unshare -rn bash inside ";
    EXPECT_THAT(expect_status(2, inside + "--offline").err, HasSubstr("203.0.113.7:8000/game.js"));
    EXPECT_EQ(read_file(path("heard")), "");
    expect_status(0, inside);
    EXPECT_EQ(read_file(path("heard")), "GET /game.js\n");
}

TEST_F(Browser, NoHiddenFileIsServedAndAnErrorFromARequestNamesIt_slow) {
    write_file(path("game/.env"), "function needed() {}");
    write_file(path("outside.js"), "function needed() {}");
    create_symlink(path("outside.js"), path("game/link.js"));
    write_game("", in_each_move("if (score > 30) needed();"),
               {{"</html>", "<script src=.env></script><script src=link.js></script>"}});
    EXPECT_THAT(fuzz(2, "--runs 1").err,
                ContainsRegex("needed is not defined.*failed: http.*/.env"));
}

}  // namespace
}  // namespace fuzz2048
