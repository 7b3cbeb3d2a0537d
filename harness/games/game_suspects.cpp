#include "harness/games/game_suspects.h"

#include <cmath>

namespace fuzz2048 {
namespace {

constexpr int kFewestWrongSteps = 4;
/// A model of where tiles land must be e^20, or 500 million, times as likely as fair dice.
constexpr double kLeastLikelihood = 20;
constexpr std::uint64_t kFewestSpawns = 400;

}  // namespace

GameSuspects::GameSuspects(const Rules& rules) : rules_(rules) {
    for (const Model& model : models_of(Stage::Game)) suspects_.push_back({model});
}

void GameSuspects::check_start(const Board& board, bool is_first) {
    const std::optional<int> tiles = spawns_on(Board(board.shape()), board);
    for (Suspect& suspect : suspects_) {
        if (!suspect.style().restart_tiles) continue;
        ++suspect.steps;
        suspect.is_refuted |=
            tiles != (is_first ? rules_.start_tiles : suspect.style().restart_tiles);
        if (tiles != rules_.start_tiles) ++suspect.wrong_steps;
    }
}

void GameSuspects::check_spawn(const Turn& turn, std::optional<int> cell) {
    const double free = turn.slid.shape().cells() - turn.slid.tile_count();
    for (Suspect& suspect : suspects_) {
        if (suspect.is_refuted || !suspect.limits_spawn_cells()) continue;
        const Cells cells = suspect.style().spawn_cells(turn);
        ++suspect.steps;
        if (!cell) ++suspect.wrong_steps;
        suspect.is_refuted = cell ? !contains(cells, *cell) : !cells.empty();
        if (suspect.is_refuted || !cell) continue;
        const auto allowed = static_cast<double>(cells.size());
        suspect.likelihood += std::log(free / allowed);
        if (cells.size() > 1) suspect.on_last.add(cell == cells.back(), 1 / allowed);
    }
}

void GameSuspects::check_status(const Turn& turn, const Answer& answer) {
    if (!answer.game_over && !answer.won && !answer.legal) return;
    const Answer right = with_right_status(answer, turn.win);
    has_won_ |= answer.won == true;
    for (Suspect& suspect : suspects_) {
        if (suspect.is_refuted || suspect.style().misreport == nullptr) continue;
        Answer predicted = right;
        suspect.style().misreport(turn, predicted);
        ++suspect.steps;
        const auto check = [&](auto Answer::*field, Kind kind) {
            if (!(answer.*field)) return;
            const bool agrees = answer.*field == predicted.*field;
            if (!agrees) suspect.unexplained.set(static_cast<std::size_t>(kind));
            if (predicted.*field == right.*field) return;
            suspect.kind = kind;
            suspect.is_refuted |= !agrees;
            ++suspect.wrong_steps;
        };
        check(&Answer::game_over, Kind::WrongGameOver);
        check(&Answer::won, Kind::WrongWon);
        check(&Answer::legal, Kind::WrongLegal);
    }
}

bool GameSuspects::Suspect::has_enough_evidence() const {
    return !is_refuted && wrong_steps >= kFewestWrongSteps;
}

Diagnosis GameSuspects::Suspect::named() const {
    return {.fault = std::string(model.fault->id),
            .evidence = limits_spawn_cells() ? Remark("evidence.spawns", steps)
                                             : Remark("evidence.steps", steps, wrong_steps)};
}

Diagnosis GameSuspects::of_start() const {
    for (const Suspect& suspect : suspects_) {
        if (suspect.style().restart_tiles && suspect.has_enough_evidence()) return suspect.named();
    }
    return {};
}

const GameSuspects::Suspect* GameSuspects::likeliest_spawn_model() const {
    const Suspect* likeliest = nullptr;
    for (const Suspect& suspect : suspects_) {
        if (suspect.is_refuted || !suspect.limits_spawn_cells() ||
            suspect.on_last.evidence() > kLeastLikelihood / 2)
            continue;
        if (likeliest == nullptr || suspect.likelihood > likeliest->likelihood)
            likeliest = &suspect;
    }
    return likeliest;
}

Diagnosis GameSuspects::of_places() const {
    const Suspect* suspect = likeliest_spawn_model();
    return suspect != nullptr && suspect->likelihood >= kLeastLikelihood ? suspect->named()
                                                                         : Diagnosis{};
}

Diagnosis GameSuspects::of_missing_spawn() const {
    const Suspect* suspect = likeliest_spawn_model();
    return suspect != nullptr && suspect->has_enough_evidence() ? suspect->named() : Diagnosis{};
}

Diagnosis GameSuspects::of_status(Kind kind) const {
    // An engine that never tells a win fits every model that misses some.
    if (kind == Kind::WrongWon && !has_won_) return {};
    for (const Suspect& suspect : suspects_) {
        if (suspect.kind == kind && suspect.has_enough_evidence() &&
            !suspect.unexplained[static_cast<std::size_t>(kind)])
            return suspect.named();
    }
    return {};
}

Diagnosis GameSuspects::of_values(const Trials& fours) {
    const auto spawns = static_cast<double>(fours.count);
    for (const Model& model : models_of(Stage::Game)) {
        const std::optional<double> share = model.variant->game.fours;
        if (!share || fours.count < kFewestSpawns) continue;
        const double deviation = std::sqrt(spawns * *share * (1 - *share));
        if (std::abs(static_cast<double>(fours.hits) - spawns * *share) <= 3.5 * deviation)
            return {.fault = std::string(model.fault->id),
                    .evidence = Remark("evidence.fours", fours.hits, fours.count)};
    }
    return {};
}

}  // namespace fuzz2048
