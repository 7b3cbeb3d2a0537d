#include "harness/compare/conventions.h"

#include <algorithm>

#include "oracle/spec.h"

namespace fuzz2048 {

/// A game that ends below the usual win is more likely a fault than a convention.
Conventions::Conventions(const Domain& domain, bool tells_wins)
    : declared_(domain.rules), tells_wins_(tells_wins) {
    if (!declared_.illegal_ends) all_.push_back({});
    for (Tile win = domain.max_tile; win >= kUsualWin && !declared_.win; win /= 2)
        all_.push_back({win});
}

Rules Conventions::Convention::added_to(Rules rules) const {
    rules.illegal_ends |= !win;
    if (win) rules.win = win;
    return rules;
}

/// A move whose tiles go wrong says nothing of how the engine ends its games.
Conventions::Set Conventions::count_move(const Question& question, const Answer& answer,
                                         const std::vector<Mismatch>& mismatches) {
    const Board& before = question.board;
    const Board slid = spec::moved(before, question.direction());
    const Tile largest = slid.max_tile();
    const bool fails = !mismatches.empty();
    const bool slides_rightly = !fails || mismatches.front().kind != Kind::WrongBoard;
    const bool ends_wrongly =
        std::any_of(mismatches.begin(), mismatches.end(),
                    [](const auto& one) { return one.kind == Kind::WrongGameOver; });
    // A game that ends on a full board may only have missed a pair, whatever tile it has made.
    const bool may_fill_up = slid.tile_count() + 1 >= slid.shape().cells();
    Set excuses;
    for (std::size_t at = 0; at < all_.size(); ++at) {
        Convention& convention = all_[at];
        const bool is_occasion =
            convention.win
                ? largest == convention.win && before.max_tile() < largest && !may_fill_up
                : slid == before && largest > 0 && !spec::is_game_over(before);
        if (is_occasion && slides_rightly) {
            ++convention.occasions;
            const bool wins_later = convention.win > kUsualWin && answer.won == true;
            if (answer.game_over == true || wins_later) ++convention.endings;
            if (before.is_full()) ++convention.occasions_when_full;
            if (before.is_full() && answer.game_over == true) ++convention.endings_when_full;
        }
        const bool moves_after_win =
            convention.win && before.max_tile() >= convention.win && slid != before;
        if (moves_after_win && answer.board == before) ++convention.ignored;
        if (moves_after_win && answer.board != before) ++convention.made;
        if (!fails && answer.won != true) continue;
        const bool still_fails =
            !judge_move(question, answer, convention.added_to(declared_)).empty();
        convention.is_refuted |= still_fails && !fails;
        excuses[at] = fails && !still_fails;
        if (excuses[at]) ++convention.excused;
        if (excuses[at] && ends_wrongly && answer.game_over == false) ++convention.hidden_losses;
    }
    if (ends_wrongly || excuses.any()) ++wrong_endings_;
    const bool has_room = slid.tile_count() + 2 < slid.shape().cells();
    if (ends_wrongly && excuses.none() && answer.game_over == true && has_room) ++stray_endings_;
    return excuses;
}

void Conventions::rule_out_idle_endings() {
    declared_.illegal_ends = false;
    std::erase_if(all_, [](const Convention& one) { return !one.win; });
}

/// Some environments end a game only after several moves that change nothing. So a convention need
/// not hold every time, if it accounts for every failure. An engine that ends games more often for
/// no reason at all follows none.
bool Conventions::ends(const Convention& convention) const {
    constexpr int kFewestIgnored = 8;
    // Ending on each full board, and on no other, is the fault of missing a pair.
    const int when_full = convention.endings_when_full;
    if (when_full >= 2 && when_full == convention.endings &&
        when_full == convention.occasions_when_full &&
        convention.occasions >= when_full + kFewestIgnored)
        return false;
    const bool says_so =
        convention.endings > stray_endings_ &&
        (convention.endings == convention.occasions || convention.excused == wrong_endings_);
    return says_so || (convention.ignored >= kFewestIgnored && convention.made == 0);
}

/// Many games have one status, in which "won" stands in place of "lost". That is right if the game
/// stops at its win, which only whole games can show.
bool Conventions::hides_losses(const Convention& convention) const {
    return tells_wins_ && convention.win == kUsualWin &&
           convention.hidden_losses == wrong_endings_ && (!declared_.games || convention.made == 0);
}

Conventions::Set Conventions::followed() const {
    Set followed;
    for (std::size_t at = 0; at < all_.size(); ++at) {
        const Convention& one = all_[at];
        followed[at] = !one.is_refuted && one.excused > 0 && (ends(one) || hides_losses(one));
    }
    return followed;
}

/// Of several winning tiles the smallest is adopted, since it comes last in the list.
Rules Conventions::adopted() const {
    Rules rules = declared_;
    const Set set = followed();
    for (std::size_t at = 0; at < all_.size(); ++at) {
        if (set[at]) rules = all_[at].added_to(rules);
    }
    return rules;
}

Remark Conventions::advice() const {
    const Rules rules = adopted();
    Remarks habits;
    Words flags;
    if (rules.win != declared_.win) {
        const auto own = std::find_if(all_.begin(), all_.end(),
                                      [&](const Convention& one) { return one.win == rules.win; });
        habits.emplace_back(ends(*own) ? "convention.win" : "convention.won-not-lost", *rules.win);
        flags.push_back(fmt::format("--win {}", *rules.win));
    }
    if (rules.illegal_ends != declared_.illegal_ends) {
        habits.emplace_back("convention.illegal");
        flags.emplace_back("--illegal-ends");
    }
    if (flags.empty()) return {};
    return Remark("convention.advice", Remark("adapter.mistakes", habits), joined(flags, " "));
}

}  // namespace fuzz2048
