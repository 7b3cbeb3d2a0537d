#include "harness/hunt/referee.h"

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
      dice_(domain),
      suspects_(domain.rules) {
    subject_.rules = domain.rules;
}

void Referee::start(Shape shape, const Reply& reply) {
    resume(reply.breakdown ? Board() : reply.answers.front().board);
    moment_.shape = shape;
    if (board_ != last_start_) throws_seen_ = 0;
    last_start_ = board_;
    throws_ = 0;
    const bool is_first = std::exchange(is_first_game_, reply.breakdown.has_value());
    std::optional<Mismatch> mismatch;
    if (reply.breakdown) {
        mismatch = {reply.breakdown->kind};
    } else {
        const Answer& answer = reply.answers.front();
        mismatch = judge_start(answer, domain_.rules);
        suspects_.weigh_start(board_, is_first);
        is_game_over_ |= answer.game_over == true;
    }
    if (mismatch) note(describe_start(shape, reply, *mismatch, subject_), {}, {});
}

void Referee::resume(const Board& board) {
    end_game();
    board_ = board;
    is_game_over_ = board.size() == 0 || !board.is_valid() || board.tile_count() == 0;
    moment_ = {++figures_.games, 0, 0, board.shape(), domain_.max_tile};
}

void Referee::step(Direction direction, const Reply& reply, int line) {
    ++figures_.moves;
    ++moment_.move;
    moment_.line = line;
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
    const std::optional<Mismatch> mismatch = reply.breakdown
                                                 ? Mismatch{reply.breakdown->kind}
                                                 : judge_move(question, answer, domain_.rules);
    const Conventions::Set excuses =
        reply.breakdown ? 0 : conventions_.weigh(question, answer, mismatch.has_value());
    if (mismatch) note_step(reply, *mismatch, excuses);
    if (excuses.none() && answer.board.size() > 0) weigh(question, answer, mismatch);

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

void Referee::weigh(const Question& question, const Answer& answer,
                    std::optional<Mismatch> mismatch) {
    const Rules& rules = domain_.rules;
    const Board slid = spec::moved(question.board, question.direction());
    const Turn turn{question.board, slid, rules.winning_tile()};
    const bool has_moved = slid != question.board;
    if ((mismatch && mismatch->kind == Kind::WrongBoard) || rules.may_end_on(slid)) return;
    if (has_moved || !rules.illegal_ends) suspects_.weigh_status(turn, answer);
    if (!rules.spawns || !has_moved || spawns_on(slid, answer.board).value_or(2) > 1) return;
    const std::optional<int> cell = first_difference(slid, answer.board);
    const bool is_new = ++throws_ > throws_seen_;
    throws_seen_ = std::max(throws_, throws_seen_);
    if (is_new || !cell) suspects_.weigh_spawn(turn, cell);
    if (!is_new || !cell) return;
    dice_.count(turn, *cell, answer.board.cells()[*cell]);
    ++figures_.spawns;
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
    ++figures_.wrong_steps;
    finding.moment = moment_;
    const Symptom symptom = finding.symptom();
    const auto known = std::find_if(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return lead.symptom == symptom && lead.excuses == excuses;
    });
    if (known == leads_.end()) {
        if (leads_.size() < kMostLeads)
            leads_.push_back({symptom, excuses, std::move(witness), std::move(finding)});
        return;
    }
    ++known->times;
    const auto weight = [](const Finding& one) {
        return weight_of(one.questions.empty() ? Case() : Case{one.question()});
    };
    if (subject_.origin == Origin::Record || weight(finding) >= weight(known->finding)) return;
    known->witness = std::move(witness);
    known->finding = std::move(finding);
}

bool Referee::has_seen(const Finding& finding) const {
    if (finding.moment->game == 0)
        return !dice_.departure_in_values().empty() || !dice_.departure_in_places().empty();
    return std::any_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return lead.symptom == finding.symptom() && lead.times > 1;
    });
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
        const Suspects suspects = suspects_among(history_, witness, domain_.rules);
        if (!suspects.models.empty()) return named_after(suspects, witness.question());
    }
    if (kind != Kind::WrongSpawn) return suspects_.of_status(kind);
    return lead.symptom.mark == "cause.no-spawn" ? suspects_.of_missing_spawn() : Diagnosis{};
}

bool Referee::moves_wrongly() const {
    return std::any_of(leads_.begin(), leads_.end(), [&](const Lead& lead) {
        return lead.symptom.kind == Kind::WrongBoard && !is_excused(lead);
    });
}

void Referee::report_steps() {
    end_game();
    Outcome& outcome = ledger_.outcome();
    const bool is_record = subject_.origin == Origin::Record;
    bool has_found = false;
    for (const Lead& lead : leads_) {
        if (is_excused(lead) || (is_record && has_found)) continue;
        // The machine may have caused it.
        if (is_limit(lead.symptom.kind) && lead.times == 1) {
            outcome.warnings.emplace_back("warning.not-repeated", word_for(lead.symptom.kind),
                                          write_shape(lead.finding.moment->shape));
            continue;
        }
        Finding finding = lead.finding;
        finding.diagnosis = diagnosis_of(lead);
        // A wrong move that leaves or loses a small tile passes for a wrong spawn.
        if (finding.kind() == Kind::WrongSpawn && finding.diagnosis.fault.empty() && !is_record &&
            moves_wrongly())
            continue;
        has_found = true;
        ledger_.keep(std::move(finding));
    }
    const Remark advice = conventions_.advice();
    if (!advice.empty()) outcome.add_convention(advice, has_found);
}

/// Where tiles move wrongly, the spawns that can be told apart are no fair sample.
Remark Referee::report_dice() {
    if (!domain_.rules.spawns) return {};
    if (moves_wrongly()) return Remark("tried.no-dice");
    const auto landings = dice_.landings();
    const auto report = [&](const Remark& departure, Diagnosis diagnosis) {
        if (departure.empty()) return;
        if (!domain_.rules.fours) {
            ledger_.outcome().warnings.emplace_back(
                diagnosis.fault.empty() ? "warning.dice" : "warning.dice-named", departure,
                diagnosis.fault);
            return;
        }
        const Shape shape = landings.first.size() > 0 ? landings.first.shape() : moment_.shape;
        ledger_.keep({.subject = subject_,
                      .mismatch = {Kind::WrongSpawn},
                      .text = {write_board(Board(shape))},
                      .cause = {departure},
                      .diagnosis = std::move(diagnosis),
                      .moment = Moment{.shape = shape, .max_tile = domain_.max_tile},
                      .exhibits = {{Remark("caption.landed"), landings.first, true},
                                   {Remark("caption.fair"), landings.second, true}}});
    };
    const Remark values = dice_.departure_in_values();
    report(values,
           values.key() == "dice.fours" ? GameSuspects::of_values(dice_.fours()) : Diagnosis{});
    report(dice_.departure_in_places(), suspects_.of_places());
    return dice_.sensitivity();
}

}  // namespace fuzz2048
