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

void GameSuspects::weigh_start(const Board& board, bool is_first) {
    const std::optional<int> tiles = spawns_on(Board(board.shape()), board);
    for (Suspect& record : suspects_) {
        if (!record.style().restart_tiles) continue;
        ++record.steps;
        record.is_refuted |=
            tiles != (is_first ? rules_.start_tiles : record.style().restart_tiles);
        record.wrong_steps += tiles != rules_.start_tiles ? 1 : 0;
    }
}

void GameSuspects::weigh_spawn(const Turn& turn, std::optional<int> cell) {
    const double free = turn.slid.shape().cells() - turn.slid.tile_count();
    for (Suspect& record : suspects_) {
        if (record.is_refuted || !record.places_otherwise()) continue;
        const Cells cells = record.style().spawn_cells(turn);
        ++record.steps;
        record.wrong_steps += cell ? 0 : 1;
        record.is_refuted =
            cell ? std::count(cells.begin(), cells.end(), *cell) == 0 : !cells.empty();
        if (record.is_refuted || !cell) continue;
        const auto allowed = static_cast<double>(cells.size());
        record.likelihood += std::log(free / allowed);
        if (cells.size() > 1) record.on_last.add(cell == cells.back(), 1 / allowed);
    }
}

void GameSuspects::weigh_status(const Turn& turn, const Answer& answer) {
    if (!answer.game_over && !answer.won && !answer.legal) return;
    const Answer right = with_right_status(answer, turn.win);
    has_won_ |= answer.won == true;
    for (Suspect& record : suspects_) {
        if (record.is_refuted || record.style().misreport == nullptr) continue;
        Answer predicted = right;
        record.style().misreport(turn, predicted);
        ++record.steps;
        const auto weigh = [&](auto Answer::*field, Kind kind) {
            if (!(answer.*field)) return;
            const bool agrees = answer.*field == predicted.*field;
            if (!agrees) record.unexplained.set(static_cast<std::size_t>(kind));
            if (predicted.*field == right.*field) return;
            record.kind = kind;
            record.is_refuted |= !agrees;
            ++record.wrong_steps;
        };
        weigh(&Answer::game_over, Kind::WrongGameOver);
        weigh(&Answer::won, Kind::WrongWon);
        weigh(&Answer::legal, Kind::WrongLegal);
    }
}

bool GameSuspects::Suspect::is_borne_out() const {
    return !is_refuted && wrong_steps >= kFewestWrongSteps;
}

Diagnosis GameSuspects::Suspect::named() const {
    return {.fault = std::string(model.fault->id),
            .evidence = places_otherwise() ? Remark("evidence.spawns", steps)
                                           : Remark("evidence.steps", steps, wrong_steps)};
}

Diagnosis GameSuspects::of_start() const {
    for (const Suspect& record : suspects_) {
        if (record.style().restart_tiles && record.is_borne_out()) return record.named();
    }
    return {};
}

const GameSuspects::Suspect* GameSuspects::likeliest_placing() const {
    const Suspect* likeliest = nullptr;
    for (const Suspect& record : suspects_) {
        if (record.is_refuted || !record.places_otherwise() ||
            record.on_last.evidence() > kLeastLikelihood / 2)
            continue;
        if (likeliest == nullptr || record.likelihood > likeliest->likelihood) likeliest = &record;
    }
    return likeliest;
}

Diagnosis GameSuspects::of_places() const {
    const Suspect* record = likeliest_placing();
    return record != nullptr && record->likelihood >= kLeastLikelihood ? record->named()
                                                                       : Diagnosis{};
}

Diagnosis GameSuspects::of_missing_spawn() const {
    const Suspect* record = likeliest_placing();
    return record != nullptr && record->is_borne_out() ? record->named() : Diagnosis{};
}

Diagnosis GameSuspects::of_status(Kind kind) const {
    // An engine that never tells a win fits every model that misses some.
    if (kind == Kind::WrongWon && !has_won_) return {};
    for (const Suspect& record : suspects_) {
        if (record.kind == kind && record.is_borne_out() &&
            !record.unexplained[static_cast<std::size_t>(kind)])
            return record.named();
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
