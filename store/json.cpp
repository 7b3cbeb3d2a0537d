#include "store/json.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/shell.h"
#include "board/reader.h"
#include "board/text.h"
#include "store/retired_phrases.h"

namespace fuzz2048 {
namespace {

constexpr std::array<std::string_view, 4> kOriginNames{"built-in", "program", "engine", "record"};

template <typename Enum, typename Names>
Enum named(const Names& names, const Json& json) {
    const auto found = std::find(names.begin(), names.end(), json.get<std::string>());
    if (found == names.end()) throw Error("{} is not a known name", dump(json));
    return static_cast<Enum>(found - names.begin());
}

Json rows_json(const Board& board) {
    Json rows = Json::array();
    for (int row = 0; row < board.rows(); ++row) {
        const auto cells =
            board.cells().subspan(static_cast<std::size_t>(row) * board.columns(), board.columns());
        rows.push_back(std::vector<std::int64_t>(cells.begin(), cells.end()));
    }
    return rows;
}

Board board_from(const Json& rows) {
    const std::size_t columns = rows.empty() ? 0 : rows.at(0).size();
    if (std::max(rows.size(), columns) > kMaxSize) throw Error("a board is too large");
    Board board(Shape(static_cast<int>(rows.size()), static_cast<int>(columns)));
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            board.at(row, column) = rows.at(row).at(column).get<std::int64_t>();
        }
    }
    return board;
}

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

Json or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

std::string text_in(const Json& json, const char* key) {
    return json.at(key).is_null() ? "" : json.at(key).get<std::string>();
}

Case case_from(const Json& json) {
    Case questions;
    const std::string text = text_in(json, "boards");
    if (text.empty()) return questions;
    const int moves = json.at("moves");
    if (moves < 0 || moves > kMaxMoves) throw Error("its number of moves is {}", moves);
    for (Entry& entry : read_boards(text, "its boards", {.takes_rectangles = true})) {
        questions.push_back(entry.question(moves));
    }
    return questions;
}

/// A quotation is a string, and any other remark a list of its key and its values.
Json remark_json(const Remark& remark) {
    if (remark.key().empty()) return remark.text();
    Json list = Json::array({remark.key()});
    for (const Remark& value : remark.values()) list.push_back(remark_json(value));
    return list;
}

Remark remark_from(const Json& json, int depth = 0) {
    if (json.is_string()) return Remark::quote(json.get<std::string>());
    if (depth > 8) throw Error("its facts are nested too deeply");
    Remarks values;
    for (std::size_t at = 1; at < json.size(); ++at)
        values.push_back(remark_from(json.at(at), depth + 1));
    const std::string key = json.at(0);
    return {key, std::move(values), retired_wording(key)};
}

Json board_text(const Board& board) {
    return board.size() == 0 ? Json() : Json(write_board(board));
}

/// A wrong move may leave any number in a cell, which the board reader would refuse.
Board board_in(const Json& json, const char* key) {
    const std::string text = text_in(json, key);
    const std::vector<std::string_view> words = words_of(text);
    if (words.empty()) return {};
    const std::uint64_t size = number_in(words.front()).value_or(0);
    if (size > kMaxSize || words.size() != size * size + 1) throw Error("its {} is no board", key);
    Board board(static_cast<int>(size));
    std::transform(words.begin() + 1, words.end(), board.cells().begin(),
                   [](std::string_view word) { return number_in(word).value_or(0); });
    return board;
}

Json listing_json(const Listing& listing) {
    Json lines = Json::array();
    for (const SourceLine& line : listing.lines)
        lines.push_back(
            {line.number, line.text, line.function, remark_json(line.note), line.is_marked});
    return {remark_json(listing.title), lines};
}

Listing listing_from(const Json& json) {
    Listing listing{remark_from(json.at(0))};
    for (const Json& line : json.at(1))
        listing.lines.push_back(
            {line.at(0), line.at(1), line.at(2), remark_from(line.at(3)), line.at(4)});
    return listing;
}

/// Release 1 stored one marked line, with the lines around it.
Listing listing_around_mark(const Json& json) {
    Listing listing;
    int number = json.at("from");
    for (const Json& text : json.at("source")) {
        const bool is_marked = number == json.at("line");
        listing.lines.push_back({number++, text, text_in(json, "function"),
                                 is_marked ? remark_from(json.at("facts").at("reason")) : Remark(),
                                 is_marked});
    }
    return listing;
}

Sighting sighting_from(const Json& json) {
    const Json& facts = json.at("facts");
    Sighting sighting{.what = named<Departure>(kDepartureNames, json.at("what")),
                      .summary = remark_from(facts.at("summary")),
                      .listing = facts.contains("listing") ? listing_from(facts.at("listing"))
                                                           : listing_around_mark(json),
                      .line = json.at("line"),
                      .variable = text_in(json, "variable"),
                      .direction = direction_named(text_in(json, "direction")),
                      .before = board_in(json, "before"),
                      .expected = board_in(json, "expected"),
                      .actual = board_in(json, "actual"),
                      .broken = json.value("broken", Words()),
                      .rule = remark_from(facts.value("rule", Json(""))),
                      .directions = json.at("directions"),
                      .fault = text_in(json, "fault")};
    for (const Json& fact : facts.value("more", Json::array()))
        sighting.facts.push_back(remark_from(fact));
    for (const Json& write : json.at("writes"))
        sighting.writes.push_back({write.at("line"), write.at("source"), board_in(write, "board"),
                                   remark_from(write.value("facts", Json("")))});
    return sighting;
}

Json seen_json(const std::vector<Sighting>& seen) {
    Json list = Json::array();
    for (const Sighting& sighting : seen) list.push_back(to_json(sighting));
    return list;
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
    return {{"game", moment.game},
            {"move", moment.move},
            {"line", moment.line},
            {"size", write_shape(moment.shape)},
            {"max_tile", moment.max_tile}};
}

Moment moment_from(const Json& json) {
    return {json.at("game"), json.at("move"), json.at("line"),
            shape_in(text_in(json, "size")).value(), json.at("max_tile")};
}

Json exhibits_json(const std::vector<Exhibit>& exhibits) {
    Json list = Json::array();
    for (const Exhibit& exhibit : exhibits)
        list.push_back(
            {remark_json(exhibit.caption), rows_json(exhibit.board), exhibit.holds_counts});
    return list;
}

Json facts_json(const Finding& finding) {
    return {{"cause", remark_json(finding.cause.summary)},
            {"trace", finding.cause.trace},
            {"note", remark_json(finding.cause.note)},
            {"evidence", remark_json(finding.diagnosis.evidence)},
            {"clue", remark_json(finding.rule)},
            {"unseen", remark_json(finding.diagnosis.unseen)},
            {"exhibits", exhibits_json(finding.exhibits)},
            {"command", finding.subject.command},
            {"arguments", finding.subject.arguments}};
}

/// What stands for the facts in a finding of the first release, which stored only sentences.
Json facts_from_sentences(const Json& json) {
    const std::string detail = json.at("detail");
    const std::size_t end = std::min(detail.find('\n'), detail.size());
    const Words again =
        shell_words_in(json.at("again").get<std::string>());  // COMMAND repro PATH ARGUMENTS
    return {{"cause", detail.substr(0, end)},
            {"trace", detail.substr(std::min(end + 1, detail.size()))},
            {"note", ""},
            {"evidence", text_in(json, "evidence")},
            {"clue", text_in(json, "clue")},
            {"command", again.front()},
            {"arguments", again.size() > 3 ? Words(again.begin() + 3, again.end()) : Words()}};
}

}  // namespace

Json to_json(const Sighting& sighting) {
    Json writes = Json::array();
    for (const Write& write : sighting.writes)
        writes.push_back({{"line", write.line},
                          {"source", write.source},
                          {"board", board_text(write.board)},
                          {"facts", remark_json(write.note)}});
    Json ran = Json::array();
    for (const SourceLine& line : sighting.listing.lines) ran.push_back(line.number);
    const std::span<const SourceLine> run = sighting.listing.run_around(sighting.line);
    Words source;
    for (const SourceLine& line : run) source.push_back(line.text);
    Json more = Json::array();
    for (const Remark& fact : sighting.facts) more.push_back(remark_json(fact));
    const SourceLine* own = sighting.listing.find(sighting.line);
    return {{"what", name_of(sighting.what)},
            {"function", or_null(sighting.function())},
            {"from", run.empty() ? sighting.line : run.front().number},
            {"to", run.empty() ? sighting.line : run.back().number},
            {"line", sighting.line},
            {"ran", ran},
            {"broken", sighting.broken},
            {"variable", or_null(sighting.variable)},
            {"direction", sighting.direction ? Json(name_of(*sighting.direction)) : Json()},
            {"before", board_text(sighting.before)},
            {"expected", board_text(sighting.expected)},
            {"actual", board_text(sighting.actual)},
            {"directions", sighting.directions},
            {"fault", or_null(sighting.fault)},
            {"writes", writes},
            {"source", source},
            {"facts",
             {{"summary", remark_json(sighting.summary)},
              {"reason", remark_json(own != nullptr ? own->note : Remark())},
              {"rule", remark_json(sighting.rule)},
              {"listing", listing_json(sighting.listing)},
              {"more", more}}}};
}

Json to_json(const Finding& finding, const Sentences& sentences) {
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
        {"evidence", or_null(sentences.evidence)},
        {"evidence_sizes", diagnosis.sizes},
        {"clue", or_null(sentences.clue)},
        {"seen", seen_json(diagnosis.seen)},
        {"unseen", or_null(sentences.unseen)},
        {"invariants", finding.mismatch.invariants},
        {"minimal", finding.minimal},
        {"also_moving", names_of(finding.also_moving)},
        {"detail", sentences.detail},
        {"path", finding.path},
        {"again", sentences.again},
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
    if (finding.moment) json["moment"] = moment_json(*finding.moment);
    if (!question.is_search()) json["direction"] = name_of(question.direction());
    return json;
}

Finding finding_from(const Json& json) {
    const Json facts = json.contains("facts") ? json.at("facts") : facts_from_sentences(json);
    Finding finding{
        .subject = {.origin = named<Origin>(kOriginNames, json.at("origin")),
                    .name = json.at("subject"),
                    .problem = text_in(json, "problem"),
                    .rules = rules_from(json),
                    .command = facts.at("command"),
                    .arguments = facts.at("arguments")},
        .questions = case_from(json),
        .mismatch = {named<Kind>(kKindNames, json.at("kind")), json.at("failing_case"),
                     json.at("invariants")},
        .text = {json.at("input"), json.at("expected"), json.at("actual")},
        .actual_board = board_from(json.at("actual_board")),
        .cause = {remark_from(facts.at("cause")), facts.at("trace"), remark_from(facts.at("note"))},
        .minimal = json.at("minimal"),
        .diagnosis = {.fault = text_in(json, "fault"),
                      .alternatives = json.at("alternatives"),
                      .directions = json.at("directions"),
                      .evidence = remark_from(facts.at("evidence")),
                      .sizes = json.at("evidence_sizes")},
        .rule = remark_from(facts.at("clue")),
    };
    for (const Json& sighting : json.value("seen", Json::array()))
        finding.diagnosis.seen.push_back(sighting_from(sighting));
    if (json.contains("moment")) finding.moment = moment_from(json.at("moment"));
    for (const Json& exhibit : facts.value("exhibits", Json::array()))
        finding.exhibits.push_back(
            {remark_from(exhibit.at(0)), board_from(exhibit.at(1)), exhibit.at(2)});
    finding.diagnosis.unseen = remark_from(facts.value("unseen", Json("")));
    for (const std::string& name : json.value("also_moving", Words()))
        finding.also_moving.set(static_cast<std::size_t>(direction_named(name).value()));
    if (!finding.questions.empty())
        finding.diagnosis.play = play_from(json.at("model_play"), finding.question().board);
    return finding;
}

std::string dump(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace fuzz2048
