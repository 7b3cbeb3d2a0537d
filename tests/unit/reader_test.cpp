#include "tool/read/boards/reader.h"

#include "board/helpers/printable.h"
#include "harness/report/drawing.h"
#include "tests/support.h"

namespace fuzz2048 {
namespace {

using namespace std::string_literals;

Board pasted_board() {
    return {{2, 0, 16}, {4, 4, 4}, {8, 8, 1024}};
}

std::string utf16(std::string_view ascii, bool big_endian, bool bom) {
    std::string bytes = !bom ? "" : big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

std::vector<Board> boards_in(const std::string& text) {
    std::vector<Board> boards;
    for (const BoardEntry& entry : read_boards(text, "f")) boards.push_back(entry.board);
    return boards;
}

TEST(Reader, TakesABoardAsPeoplePasteIt) {
    const std::string clean = "3\n2 0 16\n4 4 4\n8 8 1024\n";
    const std::vector<std::string> forms{
        clean,
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        replaced(clean, "\n", " \n\n"),
        replaced(clean, " ", "\t"),
        replaced(clean, " ", ", "),
        replaced(clean, " ", ";"),
        replaced(clean, " ", "\u00a0"),
        replaced(clean, " ", "\u3000"),
        replaced(clean, " ", "\u200b"),
        replaced(clean, "16", "1\u200b6"),
        replaced(clean, "4 4 4", "４ ４ ４"),
        replaced(clean, "\n", " "),
        "\xEF\xBB\xBF" + clean,
        utf16(clean, false, true),
        utf16(clean, true, true),
        utf16(clean, false, false),
        "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n" + clean,
        "12100번 2048 (Easy)\n예제 입력 1 복사\n" + clean,
        "Test 2: saved 2024-01-02\n2024-01-02\n-----\n" + clean,
        "```text\n" + clean + "```\n",
        "N = 3\n2 0 16 # top\n4 4 4 // middle\n8 8 1024",
        "3\n2 0 16 4 4 4 8 8 1024",
        "2 0 16\n4 4 4\n8 8 1024",
        "3 / 2 0 16 / 4 4 4 / 8 8 1024",
        "[[2,0,16],[4,4,4],[8,8,1024]]",
        "[[ 2.  0. 16.]\n [ 4.  4.  4.]\n [ 8.  8. 1024.]]",
        "2.0,0.0,16.0\n4.0,4.0,4.0\n8.0,8.0,1024.0",
        "[2 0 16; 4 4 4; 8 8 1024]",
        "board = [\n  [2, 0, 16],\n  [4, 4, 4],\n  [8, 8, 1024],\n]",
        "int a[3][3] = {{2,0,16},{4,4,4},{8,8,1024}};",
        "| 2 | 0 | 16 |\n|---|---|---|\n| 4 | 4 | 4 |\n| 8 | 8 | 1024 |",
        "\"3\",,\n\"2\",\"0\",\"16\"\n4,4,4\n8,8,1024\n,,\n",
    };
    for (const std::string& text : forms) {
        SCOPED_TRACE(printable(text));
        const std::vector<BoardEntry> entries = read_boards(text, "f");
        ASSERT_EQ(entries.size(), 1U);
        EXPECT_EQ(entries[0].board, pasted_board());
        EXPECT_EQ(entries[0].stated_answer, std::nullopt);
    }
}

TEST(Reader, ABlankCellOfASheetIsEmpty) {
    const Board sparse{{2, 0, 0, 4}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 4, 0, 2}};
    for (const std::string separator : {",", ";"}) {
        for (const std::string size : {"", "4,,,\n"})
            EXPECT_THAT(boards_in(replaced(size + "2,,,4\n,,,\n,,,\n,4,,2\n", ",", separator)),
                        testing::ElementsAre(sparse));
    }
    EXPECT_THAT(boards_in("2,2,\r\n4,,8\r\n16,,\r\n"),
                testing::ElementsAre(Board{{2, 2, 0}, {4, 0, 8}, {16, 0, 0}}));
}

TEST(Reader, TakesWhatArrayLibrariesPrint) {
    for (const char* text : {
             "array([[ 2.,  0.],\n       [ 4., 1024.]])",
             ">>> a\narray([[2, 0],\n       [4, 1024]], dtype=int32)",
             "board = np.array([[2, 0], [4, 1024]], dtype=np.int64)",
             "array([[2.000e+00, 0.000e+00],\n       [4.000e+00, 1.024e+03]])",
             "2.000000000000e+00 0.000000000000e+00\n4.000000000000e+00 1.024000000000e+03",
             "tensor([[2., 0.],\n        [4., 1024.]], device='cuda:0',\n  grad_fn=<AddBackward0>)",
             "[\n  [\n    2,\n    0\n  ],\n  [\n    4,\n    1024\n  ]\n]",
             "{\n \"board\": [\n  [\n   2.0,\n   0\n  ],\n  [\n   4,\n   1024\n  ]\n ],\n \"t\": "
             "1\n}",
             R"({"board": [[2, 0], [4, 1024]], "score": 12})",
             "[2 0\n 4 1024]",
             "2e+00,0\n4,1.024E+03",
         }) {
        EXPECT_THAT(boards_in(text), ElementsAre(Board{{2, 0}, {4, 1024}})) << text;
    }
    const std::string wrapped = "[2., 0., 0.,\n 4.],\n";
    EXPECT_EQ(boards_in("array([" + replaced("xxxx", "x", wrapped) + "])").at(0).at(3, 3), 4U);
}

TEST(Reader, TakesOtherGamesDrawings) {
    for (const char* text : {
             " ____ ____ ____\n|____|___4|____|\n|____|____|____|\n|___2|____|__16|",
             "|   |   |   |\n|___|_4_|___|\n|   |   |   |\n|___|___|___|\n| 2 |   |16 "
             "|\n|___|___|___|",
             "┌──┬──┬──┐\n│  │ 4│  │\n├──┼──┼──┤\n│  │  │  │\n├──┼──┼──┤\n│ 2│  │16│\n└──┴──┴──┘",
             "╔═══════╗\n║ · 4 · ║\n║ · · · ║\n║ 2 · 16║\n╚═══════╝",
             "+-+-+-+\n| | | |\n| |4| |\n+-+-+-+\n| | | |\n| | | |\n+-+-+-+\n| | | |\n|2| "
             "|16|\n+-+-+-+",
             "Score: 20\n| - | 4 | - |\n| - | - | - |\n| 2 | - | 16 |",
             "| | | |\n|---|---|---|\n| | 4 | |\n| | | |\n| 2 | | 16 |",
             "3\n||4||\n\n||||\n\n|2||16|",
             ". 4 .\n. . .\n2 . 16",
             "3\n0 4 0\n_ _ _\n2 _ 16",
             "> 3\n> 0 4 0\n>\n> > 0 0 0\n>2 0 16",
         }) {
        EXPECT_THAT(boards_in(text), ElementsAre(Board{{0, 4, 0}, {0, 0, 0}, {2, 0, 16}})) << text;
    }
    EXPECT_THAT(boards_in("+-+-+ +-+-+\n|2| | | | |\n+-+-+ +-+-+\n| |4| |8| |\n+-+-+ +-+-+"),
                ElementsAre(Board{{2, 0}, {0, 4}}, Board{{0, 0}, {8, 0}}));
}

TEST(Reader, TakesDrawingsThatShareABorder) {
    EXPECT_THAT(boards_in("+---+\n|2 .|\n|. .|\n+---+\n|. .|\n|. 4|\n+---+"),
                ElementsAre(Board{{2, 0}, {0, 0}}, Board{{0, 0}, {0, 4}}));
}

TEST(Reader, TakesNoBoardFromATablesPadding) {
    for (const char* text :
         {"| 2 | 2 |\n| - | - |\n| 0 | 4 |", "| 2 | |\n|---|\n| 2 | 2 | |\n| 0 | 4 | |",
          "2 2\n0 4\n| | |\n| | |", "2 2\n0 4\n\n. . .", "+---+\n|2 2|\n|0 4|\n+---+\n| | | |"}) {
        EXPECT_THAT(boards_in(text), ElementsAre(Board{{2, 2}, {0, 4}})) << text;
    }
}

TEST(Reader, TakesItsOwnDrawingsInOrder) {
    for (int size : {1, 2, 3, 5, 20, 64}) {
        std::vector<Board> boards(5, Board(size));
        for (Tile& cell : boards[1].cells()) cell = 2;
        for (Tile& cell : boards[2].cells()) cell = 4;
        boards[3].at(size - 1, 0) = 2048;
        const std::vector<Picture> panels{
            {Remark::quote("smallest board"), boards[0]},
            {Remark::quote("1. up"), boards[1]},
            {Remark::quote("2. 왼쪽"), boards[2], false, {{0, Picture::Differs}}},
            {Remark::quote("left: the rules"), boards[3], false, {{0, Picture::New}}},
            {Remark::quote("규칙대로 움직인 결과"), boards[4], false, {{0, Picture::CanMerge}}}};
        for (bool colour : {false, true}) EXPECT_EQ(boards_in(draw(panels, {colour})), boards);
    }
}

TEST(Reader, TakesOnlyTheDrawingsOfAReport) {
    const std::string report =
        "FAIL  a.cpp prints 16; the right answer is 8.  (1.3 s, 340 runs, seed 7)\n\n"
        "  smallest board\n  +------+\n  | 2  4 |\n  | .  8 |\n  +------+\n"
        "  No 5 moves make a tile larger than 8.\n\n"
        "  1. up      2. left\n  +------+   +------+\n  | 2  4 |   | 4 [8]|\n"
        "  | 8  2 |   |[.] 2 |\n  +------+   +------+\n\n"
        "  Evidence: this model predicts your output on 337 of 337 boards.\n"
        "  Again:  ./run repro out/b8ad2b53.in answer2.cpp\n";
    const std::string chatty = replaced(report, "  Evidence", "  Its output ends:\n  7 7\n  Ev");
    for (const std::string& text : {report, chatty, replaced(report, "\n  ", "\n"),
                                    "> " + replaced(chatty, "\n", "\r\n> ") + '\n'}) {
        const auto entries = read_boards(text + text + "1\n2\n", "f");
        ASSERT_EQ(entries.size(), 7U) << text;
        EXPECT_EQ(entries[3].board, (Board{{2, 4}, {0, 8}}));
        EXPECT_EQ(entries[5].board, (Board{{4, 8}, {0, 2}}));
        for (const BoardEntry& entry : entries) EXPECT_EQ(entry.stated_answer, std::nullopt);
    }
    EXPECT_THAT(boards_in("FAIL test 3\n  1\n  2\n"), ElementsAre(Board{{2}}));
}

TEST(Reader, TakesManyInputsOfOneLineEach) {
    EXPECT_EQ(boards_in(replaced(std::string(301, 'x'), "x", "2 4 4 4 4\n")).size(), 301U);
}

TEST(Reader, TakesAnAnswerAfterABoard) {
    for (const char* tail : {"\n=> 16",
                             " -> 16",
                             "\n→ 16",
                             "\nans : 16",
                             "\nAnswer = 16",
                             "\n답: 16",
                             "\n정답 16",
                             "\n16",
                             "\n\n16\n",
                             "\n예제 출력 1\n16",
                             "\nSample Output 2\n16",
                             "\noutput: 16",
                             "\n// ans: 16",
                             "\n\xB4\xE4: 16",
                             "\n=> 16 (left, up)",
                             "\noutput: 4\ncorrect answer: 16",
                             "\nexpected: 16\noutput: 4",
                             "\noutput: 4, correct answer: 16",
                             "\nmy answer: 4\noutput: 16",
                             "\noutput\n4\ncorrect output\n16",
                             "\n출력: 4\n정답: 16",
                             "\n오답: 4\n답: 16",
                             "\noutput: 4\ncorrect: 16"}) {
        const auto entries = read_boards("2\n8 8\n0 0"s + tail + "\n3\n0 0 0\n0 2 0\n0 0 0\n", "f");
        ASSERT_EQ(entries.size(), 2U) << tail;
        EXPECT_EQ(entries[0].stated_answer, 16U) << tail;
        EXPECT_EQ(entries[1].stated_answer, std::nullopt) << tail;
    }
}

TEST(Reader, ALoneNumberIsNOnlyBeforeThatManyRowsOfThatWidth) {
    const auto entries = read_boards("1\n2\n2\n2 2\n0 0\n4\n1\n4\n4\n2\n4 0\n0 0\n4", "f");
    ASSERT_EQ(entries.size(), 4U);
    EXPECT_EQ(entries[0].stated_answer, std::nullopt);
    EXPECT_EQ(entries[1].board, (Board{{2, 2}, {0, 0}}));
    for (int index : {1, 2, 3}) EXPECT_EQ(entries[index].stated_answer, 4U);
    EXPECT_EQ(entries[3].line, 10);
}

TEST(Reader, TakesADirectionAfterABoard) {
    const Case questions{{pasted_board(), Direction::Down}, {Board{{2}}, Direction::Left}};
    const auto entries = read_boards(write_case(questions), "f");
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0].direction, Direction::Down);
    EXPECT_EQ(entries[1].direction, Direction::Left);
}

TEST(Reader, NamesFileLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"", "f: no board"},
        {"just words", "f: no board"},
        {"2\n2 3\n0 0", "f:2: 3 is not a tile"},
        {"2\n2 1\n0 0", "f:2: 1 is not a tile"},
        {"3\n2 2 2\n4 4\n8 8 8", "f:3: this row has 2 numbers, but N is 3"},
        {"3\n2 2 2\n4 4 4", "f:3: expected row 3"},
        {"2\n2 2\n2 x\n", "f:3: expected row 2"},
        {"2\n2 2\n2 2\n2 2\n2 2", "f:4: more rows than N = 2"},
        {"0", "f:1: N is 0"},
        {"65\n2", "f:1: N is 65"},
        {"99999999999999999999999\n2", "f:1: N is a number of over 18 digits"},
        {"2\n2 -2\n0 0", "f:2: a cell must be"},
        {"2\n2 2.5\n0 0", "f:2: a cell must be"},
        {"1\n2\n1\n-2", "f:4: expected row 1"},
        {"1\n2199023255552", "f:2: 2199023255552 is over the largest tile"},
        {"1\n18446744073709551618", "over the largest tile"},
        {"2,NaN,2\n4,4,4\n8,8,8", "f:1: the board beside this line"},
        {"2,2\n2,1.024", "f:2: a cell must be"},
        {"2 2 4 4", "f:1: 1 row of 4 numbers"},
        {"1\n2\n4\n2 2 2\n2 2 2\n2 2 2", "f:4: this row has 3 numbers, but N is 4"},
        {"1\n2\noutput: 2\noutput: 4", "f:4: a second answer"},
        {"1\n2\n| 2 . . |\n| . . 4 |", "f:3: the drawing that starts here is not square"},
        {"+-+-+-+\n|2|2| |\n|4|4| |\n+-+-+-+", "f:2: the drawing that starts here"},
        {"|2 2 2 2| |4 4 4 4|\n|2 2 2 2| |4 4 4 4|", "f:1: the drawing that starts here"},
        {"| 2 . |\n| . 3 |", "f:2: 3 is not a tile"},
        {"1\n2\n+----+\n| -1 |\n+----+", "f:4: a cell must be"},
        {"array([[2, 0, ..., 0, 4],", "f:1: \"...\" stands for cells"},
        {R"({"board": [[2, null], [0, 0]]})", "f:1: this object must hold"},
        {"[[1.3107e+05, 0], [0, 0]]", "f:1: 131070 is not a tile"},
        {"1\n2\n=> 2\n=> 4", "f:4: a second answer"},
        {replaced("xxxxx", "x", "2 4 4 4 4\n"), "f:1: this is one 5 x 5 board or several"},
    };
    for (const auto& refusal : refusals) {
        EXPECT_THAT(error_of([&] { read_boards(refusal.first, "f"); }), HasSubstr(refusal.second))
            << refusal.first;
    }
}

TEST(Encoding, SpellsOutWhatATerminalWouldObey) {
    EXPECT_EQ(printable("a\x1b[2J\r\0\x7f\xff한\n\t"s), "a\\x1b[2J\\x0d\\x00\\x7f\\xff한\n\t");
    EXPECT_EQ(printable("\xc2\x9b"), "\\xc2\\x9b");
}

}  // namespace
}  // namespace fuzz2048
