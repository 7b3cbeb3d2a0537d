#include "tool/store/json.h"

#include "board/text.h"
#include "tool/store/json_values.h"

namespace fuzz2048 {
namespace {

Json board_text(const Board& board) {
    return board.size() == 0 ? Json() : Json(write_board(board));
}

/// The board reader is not used here, since a wrong move may leave any number in a cell.
Board board_in(const Json& json) {
    const std::string text = json.is_null() ? "" : json.get<std::string>();
    const std::vector<std::string_view> words = words_of(text);
    if (words.empty()) return {};
    const std::uint64_t size = number_in(words.front()).value_or(0);
    if (size > kMaxSize || words.size() != size * size + 1) throw Error("a board is cut short");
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
        listing.lines.push_back({number++, text, string_at(json, "function"),
                                 is_marked ? remark_from(json.at("facts").at("reason")) : Remark(),
                                 is_marked});
    }
    return listing;
}

Json write_json(const Write& write) {
    return {{"line", write.line},
            {"source", write.source},
            {"board", board_text(write.board)},
            {"facts", remark_json(write.note)},
            {"variable", remark_json(write.variable)},
            {"cells_before", rows_json(write.before)},
            {"cells", rows_json(write.after)}};
}

Write write_from(const Json& json) {
    const Board board = board_in(json.at("board"));
    return {json.at("line"),
            json.at("source"),
            board,
            remark_from(json.value("facts", Json(""))),
            remark_from(json.value("variable", Json(""))),
            board_from(json.value("cells_before", Json::array())),
            json.contains("cells") ? board_from(json.at("cells")) : board};
}

}  // namespace

Sighting sighting_from(const Json& json) {
    const Json& facts = json.at("facts");
    Sighting sighting{.what = enum_named<Departure>(kDepartureNames, json.at("what")),
                      .summary = remark_from(facts.at("summary")),
                      .listing = facts.contains("listing") ? listing_from(facts.at("listing"))
                                                           : listing_around_mark(json),
                      .line = json.at("line"),
                      .variable = string_at(json, "variable"),
                      .direction = direction_named(string_at(json, "direction")),
                      .before = board_in(json.at("before")),
                      .expected = board_in(json.at("expected")),
                      .actual = board_in(json.at("actual")),
                      .broken = json.value("broken", Words()),
                      .rule = remark_from(facts.value("rule", Json(""))),
                      .directions = directions_from(json.at("directions")),
                      .fault = string_at(json, "fault"),
                      .file = json.contains("file") ? string_at(json, "file") : ""};
    for (const Json& fact : facts.value("more", Json::array()))
        sighting.facts.push_back(remark_from(fact));
    for (const Json& board : json.value("way", Json::array()))
        sighting.way.push_back(board_in(board));
    for (const Json& write : json.at("writes")) sighting.writes.push_back(write_from(write));
    return sighting;
}

Json sighting_json(const Sighting& sighting) {
    const std::span<const SourceLine> run = sighting.listing.run_around(sighting.line);
    const SourceLine* own = sighting.listing.find(sighting.line);
    return {{"what", name_of(sighting.what)},
            {"file", or_null(sighting.file)},
            {"function", or_null(sighting.function())},
            {"from", run.empty() ? sighting.line : run.front().number},
            {"to", run.empty() ? sighting.line : run.back().number},
            {"line", sighting.line},
            {"ran", list_json(sighting.listing.lines, &SourceLine::number)},
            {"broken", sighting.broken},
            {"variable", or_null(sighting.variable)},
            {"direction", sighting.direction ? Json(name_of(*sighting.direction)) : Json()},
            {"before", board_text(sighting.before)},
            {"expected", board_text(sighting.expected)},
            {"actual", board_text(sighting.actual)},
            {"directions", names_of(sighting.directions)},
            {"fault", or_null(sighting.fault)},
            {"way", list_json(sighting.way, board_text)},
            {"writes", list_json(sighting.writes, write_json)},
            {"source", list_json(run, &SourceLine::text)},
            {"facts",
             {{"summary", remark_json(sighting.summary)},
              {"reason", remark_json(own != nullptr ? own->note : Remark())},
              {"rule", remark_json(sighting.rule)},
              {"listing", listing_json(sighting.listing)},
              {"more", list_json(sighting.facts, remark_json)}}}};
}

}  // namespace fuzz2048
