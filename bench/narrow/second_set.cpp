/// Slips that a student might make, written by a model that saw neither the suite nor the first
/// set. Names count lines, cells and moves from 1.
#include "bench/narrow/faulty.h"

namespace fuzz2048::narrow {
namespace {

struct SecondSet {
    /// Each `#` in the name stands for the next of the parts. The caller sets the hook.
    Faulty& add(std::string name, auto... parts) {
        (name.replace(name.find('#'), 1, text(parts)), ...);
        return faults.emplace_back(Faulty{std::move(name)});
    }
    static std::string text(Direction way) { return std::string(name_of(way)); }
    static std::string text(Tile number) { return std::to_string(number); }

    std::vector<Faulty> faults;
};

/// Arrays end at round sizes and small boards get code of their own, so bounds slip there.
void add_second_sizes(SecondSet& set) {
    for (int n : {2, 3, 4, 5, 8, 10, 16, 19, 20}) {
        set.add("N=#: one move too few", n).moves = [=](int size, int allowed) {
            return size == n ? allowed - 1 : allowed;
        };
        set.add("N=#: a full line keeps its last pair", n).skips_merge = [=](auto& s) {
            return s.size == n && s.read == n - 2;
        };
        set.add("N=#: the last cell is not written back", n).drops_tile = [=](auto& s) {
            return s.size == n && s.written == n - 1;
        };
        // A board of two by two runs out of merges before a spare move can count.
        if (n == 2) continue;
        set.add("N=#: one move too many", n).moves = [=](int size, int allowed) {
            return size == n ? allowed + 1 : allowed;
        };
    }
    for (int n : {1, 2, 3, 4, 5, 8, 10, 16, 19, 20})
        set.add("N=#: the last number is not read", n).misreads = [=](Board& board) {
            if (board.size() == n) board.cells().back() = 0;
        };
}

/// A mask, a queue or a buffer that fits the sample may be too short for a large board.
void add_second_limits(SecondSet& set) {
    for (int n : {8, 16}) {
        set.add("the mask has # bits", n).joins_previous = [=](auto& s) { return s.written > n; };
        set.add("only # flags are set", n).takes_next = [=](auto& s) { return s.written >= n; };
        set.add("looks # cells ahead", n).skips_merge = [=](auto& s) { return s.gap >= n; };
        set.add("the queue holds # tiles", n).drops_tile = [=](auto& s) { return s.read >= n; };
    }
    for (int most : {127, 255, 361})
        set.add("only # numbers are read", most).misreads = [=](Board& board) {
            for (int at = most; at < board.shape().cells(); ++at) board.cells()[at] = 0;
        };
    for (std::size_t bytes : {40, 50, 64, 80, 99})
        set.add("a row is read into # bytes", bytes).misreads = [=](Board& board) {
            for (int row = 0; row < board.rows(); ++row) {
                std::size_t used = 0;
                for (int column = 0; column < board.columns(); ++column) {
                    used += std::to_string(board.at(row, column)).size() + 1;
                    if (used > bytes) board.at(row, column) = 0;
                }
            }
        };
}

/// The four directions are often four pasted copies, and only one copy has the slip.
void add_second_direction(SecondSet& set, Direction way) {
    const auto add = [&](const std::string& name, AtSite Faulty::*hook, auto slip) {
        set.add("#: " + name, way).*hook = [=](auto& s) { return s.direction == way && slip(s); };
    };
    const auto skips = &Faulty::skips_merge;
    const auto drops = &Faulty::drops_tile;
    add("no merge in the first line", skips, [](auto& s) { return s.line == 0; });
    add("no merge in the middle line", skips, [](auto& s) { return 2 * s.line == s.size - 1; });
    add("no merge in the last line", skips, [](auto& s) { return s.line == s.size - 1; });
    add("no merge across a gap", skips, [](auto& s) { return s.gap > 0; });
    add("one merge in a line", skips, [](auto& s) { return s.read > s.written; });
    add("the two far cells do not merge", skips, [](auto& s) { return s.cell == s.size - 2; });
    add("the wall cell merges twice", &Faulty::takes_next, [](auto& s) { return s.written == 0; });
    add("the last pair merges twice", &Faulty::joins_previous,
        [](auto& s) { return s.read + 2 == s.count; });
    add("a lone far tile is lost", drops,
        [](auto& s) { return s.read == 0 && s.cell == s.size - 1; });
    add("line 20 is lost", drops, [](auto& s) { return s.line == 19; });
    add("cell 20 is lost", drops, [](auto& s) { return s.cell == 19; });
    for (int n = 1; n <= 5; ++n)
        add("no merge in move " + std::to_string(n), skips,
            [=](auto& s) { return s.move == n - 1; });
}

/// Tables of powers end early, and flags or copies go stale at one depth of the search.
void add_second_tiles_and_moves(SecondSet& set) {
    for (Tile tile = 2; tile <= 16384; tile *= 2)
        set.add("# does not merge", tile).skips_merge = [=](auto& s) { return s.tile == tile; };
    for (Tile tile : {2, 64, 128, 256, 1024, 2048}) {
        set.add("# merges twice", tile).takes_next = [=](auto& s) { return s.tile == tile; };
        set.add("# is lost at the end of a line", tile).drops_tile = [=](auto& s) {
            return s.tile == tile && s.read + 1 == s.count;
        };
    }
    for (int n = 1; n <= 5; ++n) {
        const auto now = [=](const Site& s) { return s.move == n - 1; };
        set.add("move #: a new tile takes the next", n).takes_next = now;
        set.add("move #: a new tile joins the one before", n).joins_previous = now;
        set.add("move #: the wall cell keeps a stale flag", n).skips_merge = [=](auto& s) {
            return now(s) && s.written == 0;
        };
        set.add("move #: the last line is not copied", n).drops_tile = [=](auto& s) {
            return now(s) && s.line == s.size - 1;
        };
    }
}

/// Each pruning looks safe to someone who wants a faster search.
void add_second_routes(SecondSet& set) {
    for (Direction way : kDirections) {
        for (Direction next : kDirections)
            set.add("never # and then #", way, next).prunes = [=](auto& b) {
                return b.route.size() >= 2 && b.route.end()[-2] == way && b.route.back() == next;
            };
        for (int times : {3, 4, 5})
            set.add("never goes # # times", way, times).prunes = [=](auto& b) {
                return std::count(b.route.begin(), b.route.end(), way) >= times;
            };
        set.add("never starts with #", way).prunes = [=](auto& b) { return b.route[0] == way; };
        set.add("a move # must merge", way).prunes = [=](auto& b) {
            return b.slides > 0 && b.route.back() == way;
        };
    }
    for (int n = 1; n <= 4; ++n) {
        set.add("move # must merge", n).prunes = [=](auto& b) {
            return b.slides > 0 && std::ssize(b.route) == n;
        };
        set.add("stops at slide # in a row", n).prunes = [=](auto& b) { return b.slides == n; };
    }
    for (int n : {3, 4, 10, 20})
        set.add("N=#: stops at two slides in a row", n).prunes = [=](auto& b) {
            return b.size == n && b.slides == 2;
        };
}

}  // namespace

std::vector<Faulty> second_set() {
    SecondSet set;
    add_second_sizes(set);
    add_second_limits(set);
    for (Direction way : kDirections) add_second_direction(set, way);
    add_second_tiles_and_moves(set);
    add_second_routes(set);
    return std::move(set.faults);
}

}  // namespace fuzz2048::narrow
