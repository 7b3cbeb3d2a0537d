#include "tool/store/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "board/helpers/shell.h"
#include "board/text.h"
#include "harness/report/sentences.h"
#include "tool/store/json_values.h"

namespace fuzz2048 {
namespace {

constexpr std::array<std::string_view, 4> kOriginNames{"built-in", "program", "engine", "record"};
constexpr std::array<std::string_view, 3> kErrorKindNames{"usage", "submission", "machine"};

Json play_json(const Play& play) {
    Json steps = Json::array();
    for (std::size_t step = 0; step < play.route.size(); ++step) {
        steps.push_back({{"direction", name_of(play.route[step])},
                         {"board", rows_json(play.boards[step + 1])}});
    }
    return steps;
}

Play play_from(const Json& steps, const Board& start) {
    Play play{{}, {start}};
    for (const Json& step : steps) {
        play.route.push_back(direction_named(step.at("direction").get<std::string>()).value());
        play.boards.push_back(board_from(step.at("board")));
        if (play.boards.back().size() != start.size()) throw Error("its boards differ in size");
    }
    return play;
}

Case case_from(const Json& json) {
    const int moves = json.at("moves");
    if (moves < 0 || moves > kMaxMoves) throw Error("its number of moves is {}", moves);
    return read_case(string_at(json, "boards"), moves);
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json rules_json(const Rules& rules) {
    return {{"games", rules.games},
            {"start_tiles", rules.start_tiles},
            {"fours", or_null(rules.fours)},
            {"win", or_null(rules.win)},
            {"illegal_ends", rules.illegal_ends},
            {"any_spawn", rules.any_spawn}};
}

Rules rules_from(const Json& json) {
    Rules rules{.spawns = json.at("spawns")};
    if (!json.contains("rules")) return rules;
    const Json& more = json.at("rules");
    rules.games = more.at("games");
    rules.start_tiles = more.at("start_tiles");
    rules.illegal_ends = more.at("illegal_ends");
    rules.any_spawn = more.value("any_spawn", false);
    if (!more.at("fours").is_null()) rules.fours = more.at("fours").get<double>();
    if (!more.at("win").is_null()) rules.win = more.at("win").get<Tile>();
    return rules;
}

Json moment_json(const Moment& moment) {
    Json json{{"game", moment.game},
              {"move", moment.move},
              {"line", moment.line},
              {"size", write_shape(moment.shape)},
              {"max_tile", moment.max_tile}};
    if (!moment.script) return json;
    json["seed"] = moment.script->seed;
    json["moves"] = list_json(moment.script->moves, [](Direction move) { return name_of(move); });
    return json;
}

Moment moment_from(const Json& json) {
    Moment moment{json.at("game"), json.at("move"), json.at("line"),
                  shape_in(string_at(json, "size")).value(), json.at("max_tile")};
    if (!json.contains("seed")) return moment;
    moment.script = Script{json.at("seed")};
    for (const std::string& name : json.at("moves").get<Words>())
        moment.script->moves.push_back(direction_named(name).value());
    return moment;
}

Json picture_json(const Picture& picture) {
    return {remark_json(picture.caption), rows_json(picture.board), picture.holds_counts};
}

Json coverage_json(const CoveredFile& file) {
    return {{"file", file.file},
            {"lines", file.lines()},
            {"covered", file.covered.size()},
            {"missed", file.missed}};
}

std::string detail_of(const Cause& cause) {
    std::string detail = say(cause.summary);
    for (const std::string& more : {cause.trace, say(cause.note)}) {
        if (!more.empty()) detail += (detail.ends_with('\n') ? "" : "\n") + more;
    }
    return detail;
}

Json facts_json(const Finding& finding) {
    return {{"cause", remark_json(finding.cause.summary)},
            {"trace", finding.cause.trace},
            {"note", remark_json(finding.cause.note)},
            {"evidence", remark_json(finding.diagnosis.evidence)},
            {"clue", remark_json(finding.rule)},
            {"unseen", remark_json(finding.diagnosis.unseen)},
            {"exhibits", list_json(finding.pictures, picture_json)},
            {"language", finding.subject.language},
            {"command", finding.subject.command},
            {"arguments", finding.subject.arguments}};
}

/// The first release stored only sentences, so its findings get their facts from those.
Json facts_from_sentences(const Json& json) {
    const std::string detail = json.at("detail");
    const std::size_t end = std::min(detail.find('\n'), detail.size());
    const Words again =
        shell_words_in(json.at("again").get<std::string>());  // COMMAND repro PATH ARGUMENTS
    return {{"cause", detail.substr(0, end)},
            {"trace", detail.substr(std::min(end + 1, detail.size()))},
            {"note", ""},
            {"evidence", string_at(json, "evidence")},
            {"clue", string_at(json, "clue")},
            {"command", again.front()},
            {"arguments", again.size() > 3 ? Words(again.begin() + 3, again.end()) : Words()}};
}

bool boards_fit_kind(const Finding& finding) {
    const Kind kind = finding.kind();
    if (finding.questions.empty()) {
        const bool needs_no_board =
            is_breakdown(kind) || (finding.moment && kind != Kind::WrongBoard);
        return needs_no_board && finding.diagnosis.seen.empty() && finding.mismatch.question == 0;
    }
    if (std::ranges::none_of(finding.questions, &Question::is_search))
        return kind != Kind::WrongAnswer;
    return std::ranges::all_of(finding.questions, &Question::is_search) && !finding.moment &&
           (kind == Kind::WrongAnswer || is_breakdown(kind));
}

/// Refuses a finding that could not be drawn or replayed, although each of its fields is valid.
void require_consistency(const Finding& finding) {
    if (!boards_fit_kind(finding)) throw Error("its boards do not fit its kind");
    if (finding.moment && finding.moment->script &&
        finding.moment->script->moves.size() < finding.questions.size())
        throw Error("its game has too few moves");
}

}  // namespace

Json finding_json(const Finding& finding) {
    const Diagnosis& diagnosis = finding.diagnosis;
    const Question question =
        finding.questions.empty() ? Question{{}, Search{0}} : finding.question();
    Json json{
        {"kind", name_of(finding.kind())},
        {"input", finding.text.input},
        {"expected", finding.text.expected},
        {"actual", finding.text.actual},
        {"fault", or_null(diagnosis.fault)},
        {"alternatives", diagnosis.alternatives},
        {"directions", diagnosis.directions},
        {"evidence", or_null(say(diagnosis.evidence))},
        {"evidence_sizes", diagnosis.sizes},
        {"clue", or_null(diagnosis.fault.empty() ? say(finding.rule) : "")},
        {"seen", list_json(diagnosis.seen, sighting_json)},
        {"unseen", or_null(say(diagnosis.unseen))},
        {"invariants", finding.mismatch.invariants},
        {"minimal", finding.minimal},
        {"also_moving", names_of(finding.also_moving)},
        {"detail", detail_of(finding.cause)},
        {"path", finding.path},
        {"again", again_of(finding)},
        {"subject", finding.subject.name},
        {"origin", kOriginNames.at(static_cast<std::size_t>(finding.subject.origin))},
        {"problem", or_null(finding.subject.problem)},
        {"spawns", finding.subject.rules.spawns},
        {"boards", write_case(finding.questions)},
        {"moves", question.is_search() ? question.moves() : 0},
        {"failing_case", finding.mismatch.question},
        {"actual_board", rows_json(finding.actual_board)},
        {"model_play", play_json(diagnosis.play)},
        {"facts", facts_json(finding)},
    };
    if (finding.subject.origin >= Origin::Engine || finding.moment)
        json["rules"] = rules_json(finding.subject.rules);
    if (!finding.reported_with.empty()) json["reported_with"] = finding.reported_with;
    if (!finding.screenshots.empty()) json["screenshots"] = finding.paths_of_screenshots();
    if (finding.moment) json["moment"] = moment_json(*finding.moment);
    if (!question.is_search()) json["direction"] = name_of(question.direction());
    return json;
}

Finding finding_from(const Json& json) {
    const Json facts = json.contains("facts") ? json.at("facts") : facts_from_sentences(json);
    Finding finding{
        .subject = {.origin = enum_named<Origin>(kOriginNames, json.at("origin")),
                    .name = json.at("subject"),
                    .problem = string_at(json, "problem"),
                    .rules = rules_from(json),
                    .command = facts.at("command"),
                    .arguments = facts.at("arguments"),
                    .language = facts.value("language", "")},
        .questions = case_from(json),
        .mismatch = {enum_named<Kind>(kKindNames, json.at("kind")), json.at("failing_case"),
                     json.at("invariants")},
        .text = {json.at("input"), json.at("expected"), json.at("actual")},
        .actual_board = board_from(json.at("actual_board")),
        .cause = {remark_from(facts.at("cause")), facts.at("trace"), remark_from(facts.at("note"))},
        .minimal = json.at("minimal"),
        .diagnosis = {.fault = string_at(json, "fault"),
                      .alternatives = json.at("alternatives"),
                      .directions = json.at("directions"),
                      .evidence = remark_from(facts.at("evidence")),
                      .sizes = json.at("evidence_sizes")},
        .rule = remark_from(facts.at("clue")),
        .reported_with = json.value("reported_with", Words()),
    };
    for (const Json& sighting : json.value("seen", Json::array()))
        finding.diagnosis.seen.push_back(sighting_from(sighting));
    finding.screenshots.resize(std::min<std::size_t>(json.value("screenshots", Words()).size(), 2));
    if (json.contains("moment")) finding.moment = moment_from(json.at("moment"));
    for (const Json& one : facts.value("exhibits", Json::array()))
        finding.pictures.push_back(
            {remark_from(one.at(0)), board_from(one.at(1)), one.at(2).get<bool>()});
    finding.diagnosis.unseen = remark_from(facts.value("unseen", Json("")));
    finding.also_moving = directions_from(json.value("also_moving", Words()));
    if (!finding.questions.empty())
        finding.diagnosis.play = play_from(json.at("model_play"), finding.question().board);
    require_consistency(finding);
    return finding;
}

std::string json_report(const Outcome& outcome) {
    Json json{{"format", kFormatVersion},
              {"verdict", name_of(outcome.verdict())},
              {"subject", outcome.subject},
              {"runs", outcome.runs},
              {"seed", outcome.seed},
              {"seconds", outcome.seconds},
              {"findings", list_json(outcome.findings, finding_json)},
              {"warnings", say(outcome.warnings)},
              {"notes", say(outcome.notes)},
              {"tried", joined(say(outcome.tried), "\n  ")},
              {"checked", outcome.checked},
              {"figures", outcome.figures},
              {"cut_short", outcome.is_cut_short},
              {"passed_over", outcome.passed_over}};
    if (!outcome.student.empty()) json["student"] = outcome.student;
    if (outcome.marks)
        json.update({{"passed", outcome.marks->passed}, {"boards", outcome.marks->boards}});
    if (outcome.coverage) json["coverage"] = list_json(*outcome.coverage, coverage_json);
    if (!outcome.errors.empty()) {
        json["message"] = joined(say(outcome.errors), "\n");
        json["error_kind"] = kErrorKindNames.at(static_cast<std::size_t>(outcome.error_kind));
    }
    return dump(json) + '\n';
}

std::string dump(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace fuzz2048
