#include "harness/games/referee.h"

#include <set>
#include <utility>
#include "board/text.h"
#include "harness/diagnose/diagnose.h"
#include "harness/hunt/describe.h"
#include "oracle/spec.h"

namespace fuzz2048 {
namespace {

constexpr std::size_t kStepsShown = 4;
constexpr std::size_t kStepsInOnePiece = 512;
constexpr std::size_t kMostCellsInHistory = 200'000;
constexpr std::size_t kMostGroups = 64;
constexpr std::size_t kMostStartsRemembered = 100'000;

Observation last_steps_of(const Observation& game, std::size_t count) {
    const auto skipped =
        static_cast<std::ptrdiff_t>(game.questions.size() - std::min(count, game.questions.size()));
    return {{game.questions.begin() + skipped, game.questions.end()},
            {{game.reply.answers.begin() + skipped, game.reply.answers.end()}},
            {}};
}

std::optional<int> first_difference(const Board& one, const Board& other) {
    const auto cells = one.cells();
    const auto found = std::mismatch(cells.begin(), cells.end(), other.cells().begin()).first;
    return found == cells.end() ? std::nullopt : std::optional<int>(found - cells.begin());
}

/// An engine that resets itself shows the start of its next game in place of the last board.
Answer without_next_start(Answer answer, const Board& before, const Rules& rules) {
    const bool is_start = answer.game_over == true && before.sum() > Tile{4} * rules.start_tiles &&
                          spawns_on(Board(before.shape()), answer.board) == rules.start_tiles;
    return rules.games && is_start ? Answer{.game_over = true} : std::move(answer);
}

}  // namespace

Referee::Referee(Profile subject, const Domain& domain, Ledger& ledger)
    : subject_(std::move(subject)),
      domain_(domain),
      ledger_(ledger),
      conventions_(domain),
      suspects_(domain.rules) {
    subject_.rules = domain.rules;
}

void Referee::start(Shape shape, const Reply& reply, std::optional<std::uint32_t> seed) {
    resume(reply.breakdown ? Board() : reply.answers.front().board);
    moment_.shape = shape;
    if (seed) script_ = {*seed};
    const bool is_first = std::exchange(is_first_game_, reply.breakdown.has_value());
    std::vector<Mismatch> mismatches;
    if (reply.breakdown) {
        mismatches = {{reply.breakdown->kind}};
    } else {
        const Answer& answer = reply.answers.front();
        mismatches = judge_start(answer, domain_.rules);
        suspects_.check_start(board_, is_first);
        is_game_over_ |= answer.game_over == true;
    }
    for (const Mismatch& mismatch : mismatches)
        add_failure(describe_start(shape, reply, mismatch, subject_), {}, {});
}

void Referee::resume(const Board& board) {
    end_game();
    board_ = board;
    script_.reset();
    if (spawns_by_start_.size() == kMostStartsRemembered) spawns_by_start_.clear();
    start_hash_ = hash_of(board);
    spawns_in_game_ = 0;
    is_game_over_ = board.size() == 0 || !board.is_valid() || board.tile_count() == 0;
    moment_ = {++figures_.games, 0, 0, board.shape(), domain_.max_tile};
}

void Referee::step(Direction direction, const Reply& reply, int line) {
    ++figures_.moves;
    ++moment_.move;
    moment_.line = line;
    if (script_) script_->moves.push_back(direction);
    if (game_.questions.size() == kStepsInOnePiece) {
        Observation last = last_steps_of(game_, kStepsShown - 1);
        end_game();
        game_ = std::move(last);
    }
    const Question question{board_, direction};
    game_.questions.push_back(question);
    game_.reply.answers.push_back(
        reply.breakdown ? Answer{}
                        : without_next_start(reply.answers.front(), board_, domain_.rules));
    const Answer& answer = game_.reply.answers.back();
    const std::vector<Mismatch> mismatches = reply.breakdown
                                                 ? std::vector<Mismatch>{{reply.breakdown->kind}}
                                                 : judge_move(question, answer, domain_.rules);
    const bool fails = !mismatches.empty();
    if (fails) ++figures_.wrong_steps;
    const Conventions::Set excuses =
        reply.breakdown ? 0 : conventions_.count_move(question, answer, mismatches);
    for (const Mismatch& mismatch : mismatches) add_wrong_step(reply, mismatch, excuses);
    const bool has_slid_rightly = !fails || mismatches.front().kind != Kind::WrongBoard;
    if (excuses.none() && answer.board.size() > 0 && has_slid_rightly)
        check_spawn_and_status(question, answer);

    const Tile win = domain_.rules.winning_tile();
    const Tile largest = answer.board.is_valid() ? answer.board.max_tile() : 0;
    if (board_.max_tile() < win && largest >= win) ++figures_.wins;
    figures_.largest = std::max(figures_.largest, largest);
    board_ = answer.board;
    is_first_game_ |= reply.breakdown.has_value();
    is_game_over_ =
        largest == 0 || answer.game_over == true || answer.gives_up || spec::is_game_over(board_);
    if (board_.size() > 0) return;
    // A step that shows no board is dropped, since no model of a move can be checked against it.
    game_.questions.pop_back();
    game_.reply.answers.pop_back();
}

/// Games that went wrong get room of their own, since a diagnosis must account for them.
void Referee::end_game() {
    Observation game = std::exchange(game_, {});
    if (game.questions.empty() || cells_in_history_ > kMostCellsInHistory * (game.failed() ? 2 : 1))
        return;
    cells_in_history_ += game.questions.size() * game.questions.front().board.cells().size();
    history_.push_back(std::move(game));
}

void Referee::check_spawn_and_status(const Question& question, const Answer& answer) {
    const Rules& rules = domain_.rules;
    const Board slid = spec::moved(question.board, question.direction());
    const Turn turn{question.board, slid, rules.winning_tile()};
    const bool has_moved = slid != question.board;
    if (rules.may_end_on(question.board)) return;
    // Where a convention may end the game, only the win is checked.
    if (rules.may_end_on(slid))
        return suspects_.check_status(turn, {.board = answer.board, .won = answer.won});
    if (has_moved || !rules.illegal_ends) suspects_.check_status(turn, answer);
    if (!rules.spawns || !has_moved || spawns_on(slid, answer.board).value_or(2) > 1) return;
    const std::optional<int> cell = first_difference(slid, answer.board);
    std::uint64_t& earlier = spawns_by_start_[start_hash_];
    const bool is_new = ++spawns_in_game_ > earlier;
    earlier = std::max(spawns_in_game_, earlier);
    if (is_new || !cell) suspects_.check_spawn(turn, cell);
    if (!is_new || !cell) return;
    ++figures_.spawns;
    if (rules.any_spawn) return;
    const double risk = kFalseAlarms / (domain_.max_size - domain_.min_size + 1);
    dice_.try_emplace({slid.rows(), slid.columns()}, slid.shape(), rules.share_of_fours(), risk)
        .first->second.count(turn, *cell, answer.board.cells()[*cell]);
}

void Referee::add_wrong_step(const Reply& reply, Mismatch mismatch, Conventions::Set excuses) {
    game_.mismatches = {mismatch};
    Observation last_steps = last_steps_of(game_, kStepsShown);
    last_steps.reply.breakdown = reply.breakdown;
    mismatch.question = last_steps.questions.size() - 1;
    last_steps.mismatches = {std::move(mismatch)};
    Finding finding = describe_step(last_steps, subject_);
    add_failure(std::move(finding), std::move(last_steps), excuses);
}

void Referee::add_failure(Finding finding, Observation last_steps, Conventions::Set excuses) {
    finding.moment = moment_;
    const Symptom symptom = finding.symptom();
    auto known = std::find_if(groups_.begin(), groups_.end(), [&](const FailureGroup& group) {
        return group.symptom == symptom && group.excuses == excuses;
    });
    if (known == groups_.end() && groups_.size() == kMostGroups) return;
    if (known == groups_.end())
        known = groups_.insert(known, {symptom, excuses, last_steps, finding});
    ++known->times;
    if (script_ && (!known->shortest || moment_.move < known->shortest->moment->move))
        known->shortest.emplace(finding).moment->script = script_;
    const auto weight = [](const Finding& one) {
        return weight_of(one.questions.empty() ? Case() : Case{one.question()});
    };
    if (subject_.origin == Origin::Record || weight(finding) >= weight(known->finding)) return;
    known->last_steps = std::move(last_steps);
    known->finding = std::move(finding);
}

bool Referee::has_seen(const Finding& finding) const {
    if (finding.moment->game == 0)
        return biased_dice(&Dice::bias_in_values) != nullptr ||
               biased_dice(&Dice::bias_in_places) != nullptr;
    return std::any_of(groups_.begin(), groups_.end(), [&](const FailureGroup& group) {
        return group.symptom == finding.symptom() && group.times > 1;
    });
}

const Finding* Referee::shortest_like(const Finding& finding) const {
    const auto order = [](const FailureGroup& group) {
        return std::pair(group.excuses.any(), group.shortest->moment->move);
    };
    const FailureGroup* best = nullptr;
    for (const FailureGroup& group : groups_) {
        if (group.shortest && group.symptom == finding.symptom() &&
            (best == nullptr || order(group) < order(*best)))
            best = &group;
    }
    return best != nullptr ? &*best->shortest : nullptr;
}

std::vector<Finding> Referee::certain_failures(const Finding& finding) const {
    std::vector<Finding> failures;
    for (const FailureGroup& group : groups_) {
        if (group.excuses.none() || group.symptom == finding.symptom())
            failures.push_back(group.shortest.value_or(group.finding));
    }
    return failures;
}

void Referee::record_provisional_findings() {
    for (FailureGroup& group : groups_) {
        if (group.is_recorded || group.excuses.any() || is_limit(group.symptom.kind)) continue;
        group.is_recorded = true;
        ledger_.record_provisional(group.finding);
    }
}

Diagnosis Referee::diagnosis_of(const FailureGroup& group) const {
    const Kind kind = group.symptom.kind;
    if (is_breakdown(kind)) return {};
    if (kind == Kind::WrongStart) return suspects_.of_start();
    const Observation& last_steps = group.last_steps;
    if (last_steps.failed() && last_steps.reply.answers.back().board.size() > 0) {
        const Suspects suspects = suspects_among(history_, last_steps, domain_);
        if (!suspects.models.empty()) return named_after(suspects, last_steps.question());
    }
    if (kind != Kind::WrongSpawn) return suspects_.of_status(kind);
    const Board slid = spec::moved(last_steps.question().board, last_steps.question().direction());
    return group.finding.actual_board == slid ? suspects_.of_missing_spawn() : Diagnosis{};
}

/// Only a number of tiles with which every game starts can be a convention.
Remark Referee::note_on_starts(const FailureGroup& group) const {
    if (std::cmp_less(group.times, figures_.games))
        return Remark("note.some-starts", group.times, figures_.games);
    return group.finding.cause.summary.key() == "cause.start-tiles" ? Remark("note.start-tiles")
                                                                    : Remark();
}

bool Referee::moves_wrongly() const {
    return std::any_of(groups_.begin(), groups_.end(), [&](const FailureGroup& group) {
        return group.symptom.kind == Kind::WrongBoard && !is_excused(group);
    });
}

const Dice* Referee::biased_dice(Remark (Dice::*bias)() const) const {
    for (const auto& entry : dice_) {
        if (!(entry.second.*bias)().empty()) return &entry.second;
    }
    return nullptr;
}

void Referee::report_steps(const std::function<Finding(Finding, const Finding&)>& shorten) {
    end_game();
    Outcome& outcome = ledger_.outcome();
    const bool is_record = subject_.origin == Origin::Record;
    std::set<Kind> kinds;
    Outcome distinct;
    for (const FailureGroup& group : groups_) {
        if (is_excused(group) || (is_record && kinds.contains(group.symptom.kind))) continue;
        // A limit that was hit once is only a warning unless its game hits it again, since the
        // machine may have caused it.
        const auto repeats = [&] {
            const Finding* shortest = shorten ? shortest_like(group.finding) : nullptr;
            return shortest != nullptr && shorten(group.finding, *shortest).moment->script;
        };
        if (is_limit(group.symptom.kind) && group.times == 1 && !repeats()) {
            outcome.warnings.emplace_back("warning.not-repeated", word_for(group.symptom.kind),
                                          write_shape(group.finding.moment->shape));
            continue;
        }
        Finding finding = group.finding;
        finding.diagnosis = diagnosis_of(group);
        if (finding.kind() == Kind::WrongStart) finding.cause.note = note_on_starts(group);
        // A wrong move that leaves or loses a small tile passes for a wrong spawn.
        const bool opens_record = is_record && kinds.empty();
        if (finding.kind() == Kind::WrongSpawn && finding.diagnosis.fault.empty() &&
            !opens_record && moves_wrongly())
            continue;
        kinds.insert(finding.kind());
        distinct.add(std::move(finding));
    }
    for (const Finding& finding : distinct.findings) {
        const Finding* shortest = shorten ? shortest_like(finding) : nullptr;
        ledger_.record_final(shortest != nullptr ? shorten(finding, *shortest) : finding);
    }
}

/// Where tiles move wrongly, the spawns that can be told apart are no fair sample.
Remark Referee::report_dice() {
    if (!domain_.rules.spawns) return {};
    if (domain_.rules.any_spawn) return Remark("tried.any-spawn");
    if (moves_wrongly()) return Remark("tried.no-dice");
    if (dice_.empty()) return Remark("tried.few-spawns", 0);
    const auto report = [&](const Dice& dice, const Remark& bias, Diagnosis diagnosis) {
        const auto [landed, fair] = dice.landings();
        ledger_.record_final(
            {.subject = subject_,
             .mismatch = {Kind::WrongSpawn},
             .text = {write_board(Board(landed.shape()))},
             .cause = {bias, "", Remark("note.any-spawn")},
             .diagnosis = std::move(diagnosis),
             .moment = Moment{.shape = landed.shape(), .max_tile = domain_.max_tile},
             .pictures = {{Remark("caption.landed"), landed, /*holds_counts=*/true},
                          {Remark("caption.fair"), fair, /*holds_counts=*/true}}});
    };
    const Dice* biased = biased_dice(&Dice::bias_in_values);
    if (biased != nullptr && domain_.rules.fours)
        report(*biased, biased->bias_in_values(),
               biased->has_wrong_share_of_fours() ? GameSuspects::of_values(biased->fours())
                                                  : Diagnosis{});
    if (const Dice* dice = biased_dice(&Dice::bias_in_places))
        report(*dice, dice->bias_in_places(), suspects_.of_places());
    const auto& [shape, most] =
        *std::max_element(dice_.begin(), dice_.end(), [](const auto& one, const auto& other) {
            return one.second.fours().count < other.second.fours().count;
        });
    if (dice_.size() == 1) return most.sensitivity();
    return Remark("tried.dice-of-sizes", dice_.size(), shape.first, shape.second,
                  most.sensitivity());
}

void Referee::report_conventions() {
    const Remark advice = conventions_.advice();
    if (!advice.empty()) ledger_.outcome().add_convention(advice);
    report_share_of_fours();
}

void Referee::report_share_of_fours() {
    const Dice* dice = biased_dice(&Dice::bias_in_values);
    if (dice != nullptr && !domain_.rules.fours && !moves_wrongly())
        ledger_.outcome().add_convention(Remark("convention.fours", dice->bias_in_values()));
}

}  // namespace fuzz2048
