#include "board/helpers/shell.h"
#include "tests/support.h"
#include "tool/languages/compilation.h"
#include "tool/languages/java/classes.h"
#include "tool/languages/languages.h"
#include "tool/languages/tokens.h"
#include "tool/os/process.h"
#include "tool/os/scratch.h"
#include "tool/subjects/breakdown.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

TEST(Source, FindsJavasMainClassPastCommentsAndInnerClasses) {
    const JavaClasses classes = java_classes_in(R"(package a.b; // class Comment {
        class Helper { String s = "class Text {"; char c = '{'; }
        public final class 풀이 { static class Inner {} public static void main(String[] a) {} })");
    EXPECT_EQ(classes.package, "a.b");
    EXPECT_EQ(classes.main_class, "풀이");
    EXPECT_EQ(classes.public_class, "풀이");
}

TEST(Source, RedirectsFilesAndNothingElse) {
    const auto redirected = [](const char* code) {
        return with_files_redirected(std::string("; ") + code, false).substr(2);
    };
    EXPECT_EQ(redirected(R"(freopen("C:\\in (1).txt", "r", stdin);)"),
              R"(freopen("/dev/fd/0", "r", stdin);)");
    EXPECT_EQ(redirected(R"(freopen("out.txt", "w", stdout);)"),
              R"(freopen("/dev/fd/1", "w", stdout);)");
    EXPECT_EQ(redirected(R"(fs.readFileSync(path.join(__dirname, 'a'), 'ascii'))"),
              R"(fs.readFileSync("/dev/fd/0", 'ascii'))");
    EXPECT_EQ(redirected(R"(std::ifstream in("a.txt");)"), R"(std::ifstream in("/dev/fd/0");)");
    for (const char* harmless : {R"(fopen("log.txt", "w");)", R"(// freopen("in", "r", stdin);)",
                                 "readFileSync(0)", "open()"}) {
        EXPECT_EQ(redirected(harmless), harmless);
    }
    EXPECT_EQ(with_files_redirected("open('in').read() // 2", true),
              "open(\"/dev/fd/0\").read() // 2");
}

TEST(Source, BlanksOnlyACodingComment) {
    const auto prepared = [](const char* text) {
        const Source source;
        Compilation job(source, language_named("python"), Purpose::Run);
        job.text = text;
        job.language.prepare(job);
        return job.text;
    };
    EXPECT_EQ(prepared("#!/bin/x\n# coding: cp949\n"), "#!/bin/x\n#       : cp949\n");
    EXPECT_EQ(prepared("# mine\nf(encoding='utf-8')\n"), "# mine\nf(encoding='utf-8')\n");
}

TEST(Languages, GetTheJudgesAllowances) {
    const auto seconds = [](const char* name) {
        return language_named(name).limits_for({1, 512}).seconds;
    };
    EXPECT_THAT((std::array{seconds("c++"), seconds("java"), seconds("python"),
                            seconds("javascript"), seconds("go")}),
                ElementsAre(1, 3, 5, 5, 3));
    EXPECT_EQ(language_run_by("env -i /usr/bin/python3.11 a.py"), &language_named("python"));
    EXPECT_EQ(language_run_by("./a.out"), nullptr);
}

TEST(Breakdown, AGoPanicIsNoSanitizerReport) {
    EXPECT_EQ(breakdown_of(2 << 8, "panic: runtime error: index out of range [3]\n").kind,
              Kind::RuntimeError);
    const Breakdown breakdown =
        breakdown_of(1 << 8, "a.c:7:3: runtime error: index 20 out of bounds\n");
    EXPECT_EQ(breakdown.kind, Kind::UndefinedBehaviour);
    EXPECT_EQ(say(breakdown.cause), "index 20 out of bounds, at a.c:7");
}

TEST(EngineProtocol, HasTheDocumentedLines) {
    const Question question{{{2, 2}, {0, 4}}, Direction::Left};
    EXPECT_EQ(write_request(question), "left 2 2 2 0 4\n");
    EXPECT_EQ(read_request("left 2 2 2 0 4"), EngineRequest(question));
    const Answer answer{0, {{4, 0}, {4, 0}}, 4, true, false};
    EXPECT_EQ(write_response(answer), "@board 4 0 4 0 score=4 moved=1 game_over=0\n");
    EXPECT_EQ(read_response(" 4 0 4 0 game_over=false moved=true score=4\r", 2), answer);
    for (const char* bad : {"4 0 4", "4 0 4 0 0", "4 0 4 x", "4 0 4 0 points=4"}) {
        EXPECT_FALSE(read_response(bad, 2)) << bad;
    }
}

TEST(EngineProtocol, HasLinesForRectanglesAndWholeGames) {
    EXPECT_EQ(write_request({Board(Shape(1, 3), std::vector<Tile>{2, 0, 4}), Direction::Up}),
              "up 1x3 2 0 4\n");
    EXPECT_EQ(write_start({{4, 5}}), "new 4 5\n");
    EXPECT_EQ(read_request("new 4 5"), EngineRequest(NewGame{{4, 5}}));
    EXPECT_EQ(write_play(Direction::Down), "play down\n");
    EXPECT_EQ(read_request("play down"), EngineRequest(Direction::Down));
    const Answer answer = read_response("4 0 4 0 won=0 legal=up,right", 2).value();
    EXPECT_EQ(write_response(answer), "@board 4 0 4 0 won=0 legal=up,right\n");
    EXPECT_TRUE(read_response("game_over=1", 2, true));
    EXPECT_FALSE(read_response("game_over=0", 2, true));
}

TEST(Process, AnyWordSurvivesTheShell) {
    for (const std::string word : {"plain", "", "a b", "it's", "$(id) `id` \\ \"", "풀이 (1)*", "~",
                                   "a\nb", "a\n", "-\xC7\xAE%s\\n\x1b"}) {
        EXPECT_EQ(run_tool({{"sh", "-c", "printf %s " + shell_word(word)}}).output, word);
    }
}

TEST(Shell, ReadsBackTheCommandsOfOldFindings) {
    EXPECT_THAT(shell_words_in(R"(./run repro a.in 'it'\''s mine.c' --cmd '')"),
                ElementsAre("./run", "repro", "a.in", "it's mine.c", "--cmd", ""));
}

TEST(Phrases, NameEveryKindAndDirectionInKorean) {
    for (std::size_t kind = 0; kind < kKindNames.size(); ++kind) {
        const Remark word = word_for(static_cast<Kind>(kind));
        EXPECT_EQ(say(word), kKindNames.at(kind));
        EXPECT_THAT(say(word, Locale::Korean), Not(HasSubstr("-")));
    }
    for (Direction direction : kDirections)
        EXPECT_THAT(say(word_for(direction), Locale::Korean), Not(HasSubstr(name_of(direction))));
}

TEST(Phrases, FillTheirBlanksOnceAndPassAnUnknownKeyOn) {
    EXPECT_EQ(say(Remark("tried.replay", 1, 2000)), "1 case from 2,000 files");
    EXPECT_EQ(say(Remark("list.colon", "{1}", Remark("list.or", "a", "b"))), "{1}: a or b");
    EXPECT_EQ(say(Remark("line.from-another-release", 7)), "from another release: 7");
    EXPECT_EQ(say(Remark("line.own = has {0} }{} {", 7)), "has 7  {");
}

TEST(Scratch, SweepsAbandonedFoldersAndSparesLiveOnes) {
    const Scratch parent;
    const Scratch live(parent.path());
    const Path abandoned = live.path().string() + "-old";
    write_file(abandoned / "file", "x");
    write_file(parent.path() / "someone-elses/file", "x");
    const Scratch next(parent.path());
    EXPECT_FALSE(exists(abandoned));
    EXPECT_TRUE(exists(live.path()));
    EXPECT_TRUE(exists(parent.path() / "someone-elses/file"));
}

}  // namespace
}  // namespace fuzz2048
