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
constexpr std::size_t kMostLeads = 64;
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
        suspects_.weigh_start(board_, is_first);
        is_game_over_ |= answer.game_over == true;
    }
    for (const Mismatch& mismatch : mismatches)
        note(describe_start(shape, reply, mismatch, subject_), {}, {});
}

void Referee::resume(const Board& board) {
    end_game();
    board_ = board;
    script_.reset();
    if (throws_by_start_.size() == kMostStartsRemembered) throws_by_start_.clear();
    start_ = hash_of(board);
    throws_ = 0;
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
    figures_.wrong_steps += fails ? 1 : 0;
    const Conventions::Set excuses =
        reply.breakdown ? 0 : conventions_.weigh(question, answer, mismatches);
    for (const Mismatch& mismatch : mismatches) note_step(reply, mismatch, excuses);
    const bool has_slid_rightly = !fails || mismatches.front().kind != Kind::WrongBoard;
    if (excuses.none() && answer.board.size() > 0 && has_slid_rightly) weigh(question, answer);

    const Tile win = domain_.rules.winning_tile();
    const Tile largest = answer.board.is_valid() ? answer.board.max_tile() : 0;
    figures_.wins += board_.max_tile() < win && largest >= win ? 1 : 0;
    figures_.largest = std::max(figures_.largest, largest);
    board_ = answer.board;
    is_first_game_ |= reply.breakdown.has_value();
    is_game_over_ =
        largest == 0 || answer.game_over == true || answer.gives_up || spec::is_game_over(board_);
    if (board_.size() > 0) return;
    // The models of a move have nothing to be held against here.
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

void Referee::weigh(const Question& question, const Answer& answer) {
    const Rules& rules = domain_.rules;
    const Board slid = spec::moved(question.board, question.direction());
    const Turn turn{question.board, slid, rules.winning_tile()};
    const bool has_moved = slid != question.board;
    if (rules.may_end_on(question.board)) return;
    // Where the game may end, only the win is still for the board to say.
    if (rules.may_end_on(slid))
        return suspects_.weigh_status(turn, {.board = answer.board, .won = answer.won});
    if (has_moved || !rules.illegal_ends) suspects_.weigh_status(turn, answer);
    if (!rules.spawns || !has_moved || spawns_on(slid, answer.board).value_or(2) > 1) return;
    const std::optional<int> cell = first_difference(slid, answer.board);
    std::uint64_t& earlier = throws_by_start_[start_];
    const bool is_new = ++throws_ > earlier;
    earlier = std::max(throws_, earlier);
    if (is_new || !cell) suspects_.weigh_spawn(turn, cell);
    if (!is_new || !cell) return;
    ++figures_.spawns;
    if (rules.any_spawn) return;
    const double risk = kFalseAlarms / (domain_.max_size - domain_.min_size + 1);
    dice_.try_emplace({slid.rows(), slid.columns()}, slid.shape(), rules.share_of_fours(), risk)
        .first->second.count(turn, *cell, answer.board.cells()[*cell]);
}

void Referee::note_step(const Reply& reply, Mismatch mismatch, Conventions::Set excuses) {
    game_.mismatches = {mismatch};
    Observation witness = last_steps_of(game_, kStepsShown);
    witness.reply.breakdown = reply.breakdown;
    mismatch.question = witness.questions.size() - 1;
    witness.mismatches = {std::move(mismatch)};
    Finding finding = describe_step(witness, subject_);
    note(std::move(finding), std::move(witness), excuses);
}

void Referee::note(Finding finding, Observation witness, Conventions::Set excuses) {
    finding.moment = moment_;
    const Symptom symptom = finding.symptom();
    auto known = std::find_if(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return lead.symptom == symptom && lead.excuses == excuses;
    });
    if (known == leads_.end() && leads_.size() == kMostLeads) return;
    if (known == leads_.end()) known = leads_.insert(known, {symptom, excuses, witness, finding});
    ++known->times;
    if (script_ && (!known->shortest || moment_.move < known->shortest->moment->move))
        known->shortest.emplace(finding).moment->script = script_;
    const auto weight = [](const Finding& one) {
        return weight_of(one.questions.empty() ? Case() : Case{one.question()});
    };
    if (subject_.origin == Origin::Record || weight(finding) >= weight(known->finding)) return;
    known->witness = std::move(witness);
    known->finding = std::move(finding);
}

bool Referee::has_seen(const Finding& finding) const {
    if (finding.moment->game == 0)
        return departing(&Dice::departure_in_values) != nullptr ||
               departing(&Dice::departure_in_places) != nullptr;
    return std::any_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return lead.symptom == finding.symptom() && lead.times > 1;
    });
}

const Finding* Referee::shortest_like(const Finding& finding) const {
    const auto order = [](const Lead& lead) {
        return std::pair(lead.excuses.any(), lead.shortest->moment->move);
    };
    const Lead* best = nullptr;
    for (const Lead& lead : leads_) {
        if (lead.shortest && lead.symptom == finding.symptom() &&
            (best == nullptr || order(lead) < order(*best)))
            best = &lead;
    }
    return best != nullptr ? &*best->shortest : nullptr;
}

std::vector<Finding> Referee::failures_beside(const Finding& finding) const {
    std::vector<Finding> failures;
    for (const Lead& lead : leads_) {
        if (lead.excuses.none() || lead.symptom == finding.symptom())
            failures.push_back(lead.shortest.value_or(lead.finding));
    }
    return failures;
}

void Referee::hold_findings() {
    for (Lead& lead : leads_) {
        if (lead.excuses.none() && !is_limit(lead.symptom.kind) &&
            !std::exchange(lead.is_held, true))
            ledger_.hold(lead.finding);
    }
}

Diagnosis Referee::diagnosis_of(const Lead& lead) const {
    const Kind kind = lead.symptom.kind;
    if (is_breakdown(kind)) return {};
    if (kind == Kind::WrongStart) return suspects_.of_start();
    const Observation& witness = lead.witness;
    if (witness.failed() && witness.reply.answers.back().board.size() > 0) {
        const Suspects suspects = suspects_among(history_, witness, domain_);
        if (!suspects.models.empty()) return named_after(suspects, witness.question());
    }
    if (kind != Kind::WrongSpawn) return suspects_.of_status(kind);
    const Board slid = spec::moved(witness.question().board, witness.question().direction());
    return lead.finding.actual_board == slid ? suspects_.of_missing_spawn() : Diagnosis{};
}

bool Referee::moves_wrongly() const {
    return std::any_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return lead.symptom.kind == Kind::WrongBoard && !is_excused(lead);
    });
}

const Dice* Referee::departing(Remark (Dice::*departure)() const) const {
    for (const auto& entry : dice_) {
        if (!(entry.second.*departure)().empty()) return &entry.second;
    }
    return nullptr;
}

void Referee::report_steps(const std::function<Finding(Finding, const Finding&)>& shorten) {
    end_game();
    Outcome& outcome = ledger_.outcome();
    const bool is_record = subject_.origin == Origin::Record;
    std::set<Kind> kinds;
    Outcome distinct;
    for (const Lead& lead : leads_) {
        if (is_excused(lead) || (is_record && kinds.contains(lead.symptom.kind))) continue;
        // The machine may have caused it.
        if (is_limit(lead.symptom.kind) && lead.times == 1) {
            outcome.warnings.emplace_back("warning.not-repeated", word_for(lead.symptom.kind),
                                          write_shape(lead.finding.moment->shape));
            continue;
        }
        Finding finding = lead.finding;
        finding.diagnosis = diagnosis_of(lead);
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
        ledger_.keep(shortest != nullptr ? shorten(finding, *shortest) : finding);
    }
}

/// Where tiles move wrongly, the spawns that can be told apart are no fair sample.
Remark Referee::report_dice() {
    if (!domain_.rules.spawns) return {};
    if (domain_.rules.any_spawn) return Remark("tried.any-spawn");
    if (moves_wrongly()) return Remark("tried.no-dice");
    if (dice_.empty()) return Remark("tried.few-spawns", 0);
    const auto report = [&](const Dice& dice, const Remark& departure, Diagnosis diagnosis) {
        const auto [landed, fair] = dice.landings();
        ledger_.keep({.subject = subject_,
                      .mismatch = {Kind::WrongSpawn},
                      .text = {write_board(Board(landed.shape()))},
                      .cause = {departure, "", Remark("note.any-spawn")},
                      .diagnosis = std::move(diagnosis),
                      .moment = Moment{.shape = landed.shape(), .max_tile = domain_.max_tile},
                      .pictures = {{Remark("caption.landed"), landed, {}, Picture::Counts},
                                   {Remark("caption.fair"), fair, {}, Picture::Counts}}});
    };
    const Dice* biased = departing(&Dice::departure_in_values);
    if (biased != nullptr && domain_.rules.fours)
        report(*biased, biased->departure_in_values(),
               biased->departs_in_share_of_fours() ? GameSuspects::of_values(biased->fours())
                                                   : Diagnosis{});
    if (const Dice* dice = departing(&Dice::departure_in_places))
        report(*dice, dice->departure_in_places(), suspects_.of_places());
    const auto& [shape, most] =
        *std::max_element(dice_.begin(), dice_.end(), [](const auto& one, const auto& other) {
            return one.second.fours().count < other.second.fours().count;
        });
    return dice_.size() == 1
               ? most.sensitivity()
               : Remark("list.colon", fmt::format("{} x {}", shape.first, shape.second),
                        most.sensitivity());
}

void Referee::report_conventions() {
    const Remark advice = conventions_.advice();
    if (!advice.empty()) ledger_.outcome().add_convention(advice);
    report_share_of_fours();
}

void Referee::report_share_of_fours() {
    const Dice* dice = departing(&Dice::departure_in_values);
    if (dice != nullptr && !domain_.rules.fours && !moves_wrongly())
        ledger_.outcome().add_convention(Remark("convention.fours", dice->departure_in_values()));
}

}  // namespace fuzz2048
