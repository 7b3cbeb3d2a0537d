// The analysis on traces alone: no program is built, and the traces belong to no language.
#include "tool/watch/watch.h"

#include "harness/report/phrases.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"
#include "tests/support.h"

namespace fuzz2048 {
namespace {

struct Script {
    int depth = 5;
    bool restores = true;
    bool turns_between = false;
    bool skips_slides = false;
    bool notes_merged_tiles = true;
    std::optional<Direction> triples =
        std::nullopt;  ///< a merge that way makes three times the tile
    std::size_t most_bytes = SIZE_MAX;
};

/// Writes the trace of this program, and does not mute:
///      1 move(way):   2 for each line:   3-6 write it, on a line for each way
///     10 search(depth):   11 for each row:   12 note its largest tile   13 if deep enough, return
///     14 saved = board   15 for each way:   16 move   17 if no merge, skip   18 search   19
///     restore
class Performance {
  public:
    Performance(const Script& script, const Board& input, const watch::TraceRequest& request)
        : script_(script), board_(input), request_(request) {
        event('l', 0, 30);
        search(1);
        event('l', 0, 31);
    }

    watch::Recording recording() && {
        const std::size_t cap = std::min(script_.most_bytes, request_.most_bytes);
        if (text_.size() > cap)
            return {text_.substr(0, cap), {.breakdown = Breakdown{Kind::BadOutput}}};
        return {text_ + "e\n", {{{best_}}}};
    }

  private:
    int table(const std::string& record) {
        const auto entry = tables_.try_emplace(record, tables_.size());
        if (entry.second) text_ += "g " + record + '\n';
        return entry.first->second;
    }

    int table(const Board& board) {
        return table(fmt::format("{0} {0} {1}", board.size(),
                                 trimmed(replaced(write_rows(board), "\n", " "))));
    }

    void event(char kind, int depth, int line, const Board* saved = nullptr) {
        if (text_.size() > request_.most_bytes) return;
        std::string sight = fmt::format(" board={}", table(board_));
        if (saved != nullptr) sight += fmt::format(" saved={}", table(*saved));
        const char* name = kind != 'c' ? "" : line == 1 ? " move" : " search";
        text_ += fmt::format("{} {} {} {}{} :{}\n", kind, tick_++, depth, line, name, sight);
    }

    void move(int depth, Direction way) {
        event('c', depth, 1);
        const Board before = board_;
        for (int line = 0; line < board_.size(); ++line) {
            event('l', depth, 2);
            event('l', depth, 3 + static_cast<int>(way));
            std::vector<Tile> tiles = line_of(spec::moved(before, way), way, line);
            const std::vector<Tile> old = line_of(before, way, line);
            if (script_.triples == way && std::count(old.begin(), old.end(), tiles[0]) == 0)
                tiles[0] += tiles[0] / 2;
            set_line(board_, way, line, tiles);
        }
        event('l', depth, 2);
        event('r', depth, 2);
    }

    void note_largest(int depth) {
        for (int row = 0; row < board_.size(); ++row) {
            event('l', depth, 11);
            event('l', depth, 12);
            for (Tile tile : line_of(board_, Direction::Left, row)) {
                if (script_.notes_merged_tiles || tile < 2 * first_largest_)
                    best_ = std::max(best_, tile);
            }
        }
    }

    void search(int depth) {
        event('c', depth, 10);
        note_largest(depth);
        event('l', depth, 13);
        if (depth > script_.depth) return event('r', depth, 13);
        event('l', depth, 14);
        Board saved = board_;
        for (Direction way : kDirections) {
            event('l', depth, 15, &saved);
            event('l', depth, 16, &saved);
            move(depth + 1, way);
            event('l', depth, 17, &saved);
            if (!script_.skips_slides || board_.tile_count() < saved.tile_count()) {
                if (script_.turns_between) board_ = kSymmetries[3](board_);
                event('l', depth, 18, &saved);
                search(depth + 1);
            }
            event('l', depth, 19, &saved);
            if (script_.restores) board_ = saved;
        }
        event('l', depth, 15, &saved);
        event('r', depth, 15, &saved);
    }

    Script script_;
    Board board_;
    const watch::TraceRequest& request_;
    Tile first_largest_ = board_.max_tile();
    Tile best_ = 0;
    std::string text_;
    std::map<std::string, int> tables_;
    int tick_ = 0;
};

class Actor final : public watch::Recorder {
  public:
    explicit Actor(const Script& script) : script_(script) {}
    watch::Recording record(const Question& question, const watch::TraceRequest& request) override {
        return Performance(script_, question.board, request).recording();
    }
    bool is_quick() const override { return false; }
    const Words& source() const override { return source_; }

  private:
    Script script_;
    Words source_ = Words(31, "code");
};

watch::Watched watched(const Script& script, const Board& board) {
    Actor actor(script);
    watch::Session session(actor, problems().front().domain, 2, {});
    return watch::watch(session, {board, Search{5}});
}

Sighting only_sighting(const Script& script, const Board& board) {
    const std::vector<Sighting> seen = watched(script, board).seen;
    EXPECT_EQ(seen.size(), 1);
    return seen.at(0);
}

std::vector<int> lines_in(const Sighting& sighting) {
    std::vector<int> numbers;
    for (const SourceLine& line : sighting.listing.lines) numbers.push_back(line.number);
    return numbers;
}

std::string facts_of(const Sighting& sighting) {
    return joined(say(sighting.facts), " ");
}

const Board kNeedsSlides{{2, 4, 2}, {8, 0, 0}, {0, 0, 0}};

TEST(Watch, AccusesNoRightSearchEvenIfItTurnsItsBoardsOrIsCutShort) {
    for (const Script& script :
         {Script{}, Script{.turns_between = true}, Script{.most_bytes = 50'001}})
        EXPECT_THAT(watched(script, kNeedsSlides).seen, IsEmpty());
}

TEST(Watch, TakesAWrongMoveFromTheFailingBoardAndListsTheLinesOfItsOwnDirection) {
    const Sighting seen = only_sighting({.triples = Direction::Left}, kNeedsSlides);
    EXPECT_EQ(seen.what, Departure::WrongMove);
    EXPECT_EQ(seen.function(), "move");
    EXPECT_EQ(seen.line, 5);
    EXPECT_THAT(lines_in(seen), ElementsAre(2, 5, 15, 16, 17, 18));
    EXPECT_THAT(facts_of(seen),
                testing::ContainsRegex("right in all [0-9]+ moves compared: up, down, right"));
    EXPECT_THAT(seen.broken, testing::Contains("sum-conserved"));
    EXPECT_EQ(seen.directions, only(Direction::Left));
    EXPECT_EQ(seen.way.front(), kNeedsSlides);
    EXPECT_EQ(seen.way.back(), seen.before);
    EXPECT_EQ(seen.expected, spec::moved(seen.before, Direction::Left));
    EXPECT_GT(seen.actual.sum(), seen.before.sum());
}

TEST(Watch, DoesNotTakeABoardThatWasNotRestoredForAWrongMove) {
    const Sighting seen = only_sighting({.restores = false}, kNeedsSlides);
    EXPECT_EQ(seen.what, Departure::NotRestored);
    EXPECT_EQ(seen.variable, "board");
    EXPECT_EQ(seen.line, 16);
}

TEST(Watch, CountsTheMovesOfASearchThatLosesARoute) {
    const Sighting short_of_moves = only_sighting({.depth = 4}, kNeedsSlides);
    EXPECT_EQ(short_of_moves.what, Departure::LostRoute);
    EXPECT_THAT(lines_in(short_of_moves),
                ElementsAre(10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 30, 31));
    EXPECT_THAT(facts_of(short_of_moves), HasSubstr("340 moves, in 256 sequences of at most 4"));
    EXPECT_EQ(short_of_moves.expected.max_tile(), 16);
    EXPECT_EQ(only_sighting({.skips_slides = true}, {{2, 0}, {0, 2}}).what, Departure::LostRoute);
}

TEST(Watch, ConcludesNothingFromWhatACutTraceLacks) {
    const watch::Watched result = watched({.depth = 4, .most_bytes = 50'001}, kNeedsSlides);
    EXPECT_THAT(result.seen, IsEmpty());
    EXPECT_EQ(result.obstacle.key(), "unseen.too-long");
}

TEST(Watch, SeesATileThatIsReachedAndNotPrinted) {
    const Sighting seen = only_sighting({.notes_merged_tiles = false}, kNeedsSlides);
    EXPECT_EQ(seen.what, Departure::WrongResult);
    EXPECT_THAT(lines_in(seen), testing::Contains(12));
    EXPECT_EQ(seen.actual.max_tile(), 16);
}

TEST(Trace, EndsAtItsFirstBadRecord) {
    for (const char* bad :
         {"l 2 1 5 : a=7\n", "g 2 2 1\n", "l 2 -1 5\n", "l 2 99999999 5\n", "hello\n"}) {
        const watch::Trace trace =
            watch::read_trace(fmt::format("g 1 1 _\nc 0 1 3 f : a=0\nl 1 1 4\n{}e\n", bad));
        EXPECT_EQ(trace.events.size(), 2) << bad;
        EXPECT_EQ(trace.ending, watch::Trace::Ending::Cut);
    }
    EXPECT_EQ(watch::read_trace("l 0 0 1\nl 1 0 2").events.size(), 1);
}

TEST(Trace, LeavesOutTheUnwindingAfterACrash) {
    const watch::Trace trace = watch::read_trace("c 0 1 3 f\nl 1 1 4\nr 9 1 6\nx 8 1 6\n");
    EXPECT_EQ(trace.events.size(), 2);
    EXPECT_EQ(trace.crash_line, 6);
}

}  // namespace
}  // namespace fuzz2048
