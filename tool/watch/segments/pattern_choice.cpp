#include "tool/watch/segments/pattern_choice.h"

#include <algorithm>

#include "tool/watch/segments/code_index.h"
#include "tool/watch/segments/pattern_score.h"

namespace fuzz2048::watch {
namespace {

using Tapes = std::vector<const BoardTrace*>;
using Names = CodeIndex::Names;

/// One or two steps of almost any code may look like moves by chance.
constexpr int kFewestRightSteps = 3;

class PatternChooser {
  public:
    PatternChooser(const Tapes& tapes, const Outline& outline, int moves, const Deadline& deadline)
        : tapes_(tapes), outline_(outline), moves_(moves), deadline_(deadline) {
        for (const BoardTrace* tape : tapes) census_.add(*tape);
    }

    /// A search branches, goes deep, and moves on its way down. One that only lists sequences of
    /// directions does not, and a tile that slides by recursion does not branch.
    std::optional<PatternScore> best_recursion() const {
        std::vector<PatternScore> merits = merits_of_recursions();
        std::erase_if(merits, [](const PatternScore& one) {
            return one.legal + one.illegal == 0 || one.deepest < 3 || one.widest < 2 ||
                   (!one.moves_on_entry && one.legal <= one.illegal) ||
                   (one.legal < one.illegal && one.widest > 5);
        });
        // Callbacks inside callbacks look like a shallow recursion.
        const auto is_shallow = [](const PatternScore& one) { return one.deepest < 5; };
        if (!std::all_of(merits.begin(), merits.end(), is_shallow))
            std::erase_if(merits, is_shallow);
        return best_of(merits);
    }

    /// A loop of fewer than four rounds on a 3 x 3 board works on its cells.
    std::optional<PatternScore> best_span() const {
        std::vector<PatternScore> merits = merits_of_calls();
        for (const Range& loop : outline_.loops()) {
            const int head = static_cast<int>(loop.first);
            const auto merit = best_probe(MovePattern::Is::Loop, head, census_.names_in(loop),
                                          census_.names_in(loop));
            if (merit) merits.push_back(*merit);
        }
        for (const Range& loop :
             merits_convince(merits) ? std::vector<Range>{} : outline_.loops()) {
            MovePattern viewpoint{MovePattern::Is::Passes};
            for (const Range& pass : outline_.loops_within(loop)) {
                const int head = static_cast<int>(pass.first);
                const auto merit = best_probe(viewpoint.is, head, census_.names_in({head, head}),
                                              census_.names_in(pass));
                if (merit) viewpoint.probes.push_back(merit->viewpoint.probes.front());
            }
            if (viewpoint.probes.size() == 4) merits.push_back(merit_of(viewpoint));
        }
        std::erase_if(merits, [&](const PatternScore& one) {
            const bool has_search_form = (one.widest == 4 || one.widest == moves_) &&
                                         one.strays == 0 &&
                                         one.legal + one.illegal >= kFewestRightSteps;
            const bool needs_rounds = one.viewpoint.is == MovePattern::Is::Loop || one.illegal > 0;
            const bool is_mostly_wrong =
                one.legal < kFewestRightSteps || one.legal * 2 < one.illegal;
            // One phase of a move starts from boards that are halfway through another.
            const bool is_phase = one.illegal > 0 && (one.strays > 1 || one.has_phases);
            return (is_mostly_wrong && !has_search_form) || is_phase || one.starts_over() ||
                   (one.deepest < 2 &&
                    (one.viewpoint.is != MovePattern::Is::Calls || one.widest != moves_)) ||
                   (needs_rounds && one.widest < 4 && one.viewpoint.is != MovePattern::Is::Passes);
        });
        return best_of(merits);
    }

    /// A program with no search, or with one that plays a single sequence, has no form to go by. So
    /// most of its steps must be right moves, each from a board that it has reached.
    std::optional<PatternScore> best_without_search() const {
        std::vector<PatternScore> merits = merits_of_calls();
        for (PatternScore& merit : merits_of_recursions()) merits.push_back(std::move(merit));
        std::erase_if(merits, [](const PatternScore& one) {
            return one.legal < kFewestRightSteps || one.legal <= one.illegal || one.strays > 0 ||
                   (one.illegal > 0 && one.has_phases);
        });
        return best_of(merits);
    }

  private:
    std::vector<PatternScore> merits_of_recursions() const {
        std::vector<PatternScore> merits;
        for (int function : census_.recursive) {
            Names names = census_.at_call.at(function);
            for (const std::string& name : census_.at_call.at(function))
                names.insert(without_index(name));
            for (const std::string& name : names) {
                for (int index = 0; index <= (contains(name, "#") ? 1 : 0); ++index)
                    merits.push_back(merit_of(
                        {MovePattern::Is::Recursion, probes_of_search(function, name), index}));
            }
        }
        return merits;
    }

    /// Functions that call themselves and each other, as one for each direction may, are one
    /// search.
    std::vector<MovePattern::Site> probes_of_search(int function, const std::string& name) const {
        const auto calls = [&](int caller, int callee) {
            return census_.callees.contains(caller) && census_.callees.at(caller).contains(callee);
        };
        std::vector<MovePattern::Site> probes{{function, name, name}};
        for (const auto& [other, names] : census_.at_call) {
            const bool is_partner = other != function && calls(function, function) &&
                                    calls(function, other) && calls(other, function);
            if (!is_partner) continue;
            const std::string& own = names.size() == 1 ? *names.begin() : name;
            probes.push_back({other, own, own});
        }
        return probes;
    }

    static bool merits_convince(const std::vector<PatternScore>& merits) {
        return std::any_of(merits.begin(), merits.end(), [](const PatternScore& one) {
            return one.illegal == 0 && one.legal >= 12;
        });
    }

    PatternScore merit_of(MovePattern viewpoint, bool is_whole = true) const {
        PatternScore merit{std::move(viewpoint)};
        for (const BoardTrace* tape : tapes_) {
            if (deadline_.passed()) break;
            merit.add(*tape, outline_, is_whole);
        }
        return merit;
    }

    std::optional<PatternScore> best_probe(MovePattern::Is is, int line, const Names& befores,
                                           const Names& afters) const {
        std::vector<PatternScore> merits;
        for (const std::string& before : befores) {
            for (const std::string& after : afters) {
                PatternScore merit =
                    merit_of({is, {{line, before, after}}}, is == MovePattern::Is::Loop);
                if (merit.legal + merit.illegal > 0) merits.push_back(std::move(merit));
                if (is == MovePattern::Is::Loop && !merits.empty() && merits.back().widest < 4)
                    return std::nullopt;
            }
        }
        if (is == MovePattern::Is::Loop || merits.empty()) return best_of(merits);
        // A variable that is there for only some of the steps fits them by chance.
        int most = 0;
        for (const PatternScore& one : merits) most = std::max(most, one.steps);
        std::erase_if(merits, [&](const PatternScore& one) { return 2 * one.steps < most; });

        return *std::max_element(merits.begin(), merits.end(),
                                 [](const PatternScore& one, const PatternScore& other) {
                                     return one.fit() < other.fit();
                                 });
    }

    /// For each function, those that it calls to make its moves.
    std::vector<PatternScore> merits_of_calls() const {
        std::vector<PatternScore> merits;
        for (const auto& [caller, callees] : census_.callees) {
            MovePattern viewpoint{MovePattern::Is::Calls};
            MovePattern movers = viewpoint;
            for (int callee : callees) {
                if (census_.recursive.contains(callee) || !census_.at_return.contains(callee))
                    continue;
                const auto merit = best_probe(viewpoint.is, callee, census_.at_call.at(callee),
                                              census_.at_return.at(callee));
                if (!merit) continue;
                viewpoint.probes.push_back(merit->viewpoint.probes.front());
                if (merit->legal > merit->illegal) movers.probes.push_back(viewpoint.probes.back());
            }
            // Beside four functions that move, any other only clears or loads the board.
            if (movers.probes.size() == 4) viewpoint = movers;
            if (!viewpoint.probes.empty()) merits.push_back(merit_of(viewpoint));
        }
        return merits;
    }

    const Tapes& tapes_;
    const Outline& outline_;
    int moves_;
    const Deadline& deadline_;
    CodeIndex census_;
};

}  // namespace

std::optional<MovePattern> viewpoint_for(const Tapes& tapes, const Outline& outline, int moves,
                                         const Deadline& deadline) {
    const PatternChooser chooser(tapes, outline, moves, deadline);
    const std::optional<PatternScore> recursion = chooser.best_recursion();
    if (deadline.passed()) return std::nullopt;
    if (recursion && recursion->illegal == 0) return recursion->viewpoint;
    const std::optional<PatternScore> span = chooser.best_span();
    if (deadline.passed()) return std::nullopt;
    const bool prefers_span =
        span && (!recursion || (span->illegal == 0 && span->legal > 1.5 * recursion->legal));
    const std::optional<PatternScore> best = prefers_span ? span
                                             : recursion  ? recursion
                                                          : chooser.best_without_search();
    return best ? std::optional(best->viewpoint) : std::nullopt;
}

}  // namespace fuzz2048::watch
