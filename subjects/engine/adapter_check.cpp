#include "subjects/engine/adapter_check.h"

#include <algorithm>
#include <bit>

#include "base/error.h"
#include "board/text.h"
#include "harness/compare/compare.h"
#include "harness/generate/generate.h"
#include "oracle/geometry.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

/// What a mistaken adapter would give for a resulting tile.
struct Coding {
    std::string_view mistake;
    Tile (*value)(Tile tile, bool merged);
    Tile empty = 0;
};

Tile exponent(Tile tile) {
    return std::countr_zero(tile);
}

constexpr auto kCodings = std::to_array<Coding>({
    {"", [](Tile tile, bool) { return tile; }},
    {"adapter.returns-exponents", [](Tile tile, bool) { return exponent(tile); }},
    {"adapter.adds-exponents", [](Tile tile, bool merged) { return merged ? tile / 2 + 1 : tile; }},
    {"adapter.raises-values",
     [](Tile tile, bool merged) { return Tile{1} << (merged ? tile / 2 + 1 : tile); }},
    {"adapter.passes-exponents",
     [](Tile tile, bool merged) { return merged ? 2 * exponent(tile / 2) : exponent(tile); }},
    {"adapter.passes-exponents",
     [](Tile tile, bool merged) { return merged ? tile * tile / 4 : tile; }},
    {"adapter.empty-is-one", [](Tile tile, bool) { return tile; }, 1},
});

/// Random boards of low tiles, which even a four-bit cell holds as values.
Case probes_for(const Domain& domain) {
    Domain low = narrowed(domain, 4, 4);
    low.max_tile = std::min<Tile>(domain.max_tile, 8);
    low.caps_results = domain.max_tile <= 8;
    Random random(0);
    Case probes;
    for (std::size_t index = 0; index < 64; ++index) {
        const Family& family = family_named(index / 4 % 2 == 0 ? "uniform" : "runs");
        probes.push_back(
            fitted({family.board(random, low, low.max_size), kDirections.at(index % 4)}, low));
    }
    return probes;
}

struct Probing {
    Case probes;
    std::vector<Answer> answers;
    bool spawns;

    /// Whether every move asked as `asked` looks like the move `made`, so coded and turned.
    bool fits(Direction asked, Direction made, const Coding& coding, const Symmetry& turn) const {
        for (std::size_t at = 0; at < probes.size(); ++at) {
            if (probes[at].direction() != asked) continue;
            Board board(probes[at].board.size());
            std::fill(board.cells().begin(), board.cells().end(), coding.empty);
            for (const spec::Landing& landing : spec::trace(probes[at].board, made)) {
                board.cells()[landing.cell] =
                    coding.value(landing.tile, landing.second_source.has_value());
            }
            if (!matches(turn(board), answers[at].board)) return false;
        }
        return true;
    }

    /// A spawned tile is coded too, so any one more tile will do.
    bool matches(const Board& board, const Board& actual) const {
        int differences = 0;
        for (std::size_t at = 0; at < board.cells().size(); ++at) {
            if (board.cells()[at] != actual.cells()[at]) {
                differences += board.cells()[at] <= 1 ? 1 : 2;
            }
        }
        return differences <= (spawns ? 1 : 0);
    }

    /// The mistakes that account for everything, if some do; none if the adapter is right.
    std::optional<Remarks> mistakes_with(const Coding& coding, const Symmetry& turn) const {
        Remarks swaps;
        for (Direction asked : kDirections) {
            if (fits(asked, asked, coding, turn)) continue;
            const auto* made =
                std::find_if(kDirections.begin(), kDirections.end(),
                             [&](Direction other) { return fits(asked, other, coding, turn); });
            if (made == kDirections.end()) return std::nullopt;
            swaps.emplace_back("adapter.swap", word_for(asked), word_for(*made));
        }
        Remarks mistakes;
        if (!coding.mistake.empty()) mistakes.emplace_back(coding.mistake);
        if (&turn != kSymmetries.data()) {
            mistakes.emplace_back(turn.transposes ? "adapter.transposed" : "adapter.mirrored");
        } else if (!swaps.empty()) {
            const bool transposed = fits(Direction::Left, Direction::Up, coding, turn) &&
                                    fits(Direction::Up, Direction::Left, coding, turn);
            mistakes.emplace_back(transposed ? "adapter.transposes" : "adapter.mixes",
                                  Remark("list.commas", swaps));
        }
        return mistakes;
    }

    std::optional<Remarks> mistakes() const {
        for (const Symmetry& turn : kSymmetries) {
            for (const Coding& coding : kCodings) {
                if (auto found = mistakes_with(coding, turn)) return found;
            }
        }
        return std::nullopt;
    }
};

void require_some_answer(Subject& engine, const Case& probes, const Breakdown& first) {
    if (interrupted()) throw Error(Remark("error.interrupted"));
    const Question quiet{Board(probes.front().board.size()), Direction::Left};
    for (const Question& question : {probes[1], probes[2], probes[3], quiet}) {
        if (first.kind != Kind::TimeLimit && !engine.ask_afresh({question}).breakdown) return;
    }
    throw Error(Remark("error.no-answer", engine.name(), first.cause, first.trace + first.output));
}

/// A slow engine gets fewer probes, but at least one. Returns whether it answered enough to be
/// judged by.
bool ask_probes(Subject& engine, Probing& probing, const Deadline& deadline) {
    constexpr std::size_t kFewest = 16;
    for (const Question& probe : probing.probes) {
        const Reply reply = engine.ask({probe});
        if (reply.breakdown) return false;
        probing.answers.push_back(reply.answers.front());
        if (deadline.passed()) break;
    }
    probing.probes.resize(probing.answers.size());
    return probing.answers.size() >= kFewest;
}

/// Nearly every move that changes the board adds a 2 or a 4 to its sum, however it moves the tiles.
bool seems_to_spawn(const Probing& probing) {
    std::size_t changed = 0;
    std::size_t grown = 0;
    for (std::size_t at = 0; at < probing.probes.size(); ++at) {
        const Board& before = probing.probes[at].board;
        const Board& after = probing.answers[at].board;
        changed += after != before ? 1 : 0;
        grown += after.sum() == before.sum() + 2 || after.sum() == before.sum() + 4 ? 1 : 0;
    }
    return changed >= std::min<std::size_t>(12, probing.probes.size() / 4) &&
           grown * 10 >= changed * 9;
}

/// Empty where the engine is right, or is itself at fault.
Remark mistake_in(const Probing& probing) {
    if (const auto mistakes = probing.mistakes())
        return mistakes->empty() ? Remark() : Remark("adapter.mistakes", *mistakes);
    const auto unchanged = [](const Question& probe, const Answer& answer) {
        return probe.board == answer.board;
    };
    if (std::equal(probing.probes.begin(), probing.probes.end(), probing.answers.begin(),
                   unchanged))
        return Remark("adapter.unchanged");
    return !probing.spawns && seems_to_spawn(probing) ? Remark("adapter.spawns") : Remark();
}

}  // namespace

double check_adapter(Subject& engine, const Domain& domain, const Deadline& deadline) {
    Probing probing{probes_for(domain), {}, domain.rules.spawns};
    // An empty board first, so that a slow start is not taken for a hang on some move.
    const Reply start = engine.ask({{Board(probing.probes.front().board.size()), Direction::Left}});
    if (start.breakdown) require_some_answer(engine, probing.probes, *start.breakdown);
    const Stopwatch watch;
    const bool is_enough =
        ask_probes(engine, probing, deadline.within(deadline.seconds_left() / 3));
    const double pace =
        watch.seconds() / static_cast<double>(std::max<std::size_t>(probing.answers.size(), 1));
    const Remark mistake = is_enough ? mistake_in(probing) : Remark();
    if (!mistake.empty()) throw Error(Remark("adapter.error", engine.name(), mistake));
    return pace;
}

}  // namespace fuzz2048
