#include "store/json_log.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/strings.h"

namespace fuzz2048 {
namespace {

using Line = nlohmann::json;

const Line* field_of(const Line& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        const auto found = object.find(key);
        if (found != object.end() && !found->is_null()) return &*found;
    }
    return nullptr;
}

/// Arrays of floats hold whole numbers too, and so do strings.
std::int64_t whole_number_in(const Line& value) {
    if (value.is_string())
        return whole_number_in(Line(number_in(value.get<std::string>()).value_or(UINT64_MAX)));
    const double number = value.is_number() ? value.get<double>() : 0.5;
    if (std::floor(number) != number || std::abs(number) > 0x1p53)
        throw Error("a cell or a score is not a whole number");
    return static_cast<std::int64_t>(number);
}

/// Rows, or the cells of a square in one list.
Board logged_board_in(const Line& list) {
    const bool is_flat = list.is_array() && !list.empty() && !list.front().is_array();
    const auto rows = is_flat ? static_cast<std::size_t>(std::sqrt(list.size())) : list.size();
    if (!list.is_array() || list.empty()) throw Error("a board is not a list of rows");
    const std::size_t columns = is_flat ? rows : list.front().size();
    if (columns == 0 || std::max(rows, columns) > kMaxSize)
        throw Error("each side of a board must be from 1 to {}", kMaxSize);
    std::vector<Tile> cells;
    for (const Line& part : list) {
        if (!is_flat && (!part.is_array() || part.size() != columns))
            throw Error("the rows of a board differ in length");
        for (const Line& cell : part) cells.push_back(cell.is_null() ? 0 : whole_number_in(cell));
        if (part.is_null()) cells.push_back(0);
    }
    if (cells.size() != rows * columns) throw Error("{} cells make no square board", cells.size());
    return {Shape(static_cast<int>(rows), static_cast<int>(columns)), cells};
}

NamedMove logged_move_in(const Line& value, const std::vector<Direction>& actions) {
    if (value.is_number_integer()) {
        if (actions.empty())
            throw Error(
                "the moves are numbers; give their order, as in --actions up,right,down,left");
        if (value < 0 || value > 3) throw Error("an action must be from 0 to 3");
        return {actions.at(value.get<std::size_t>())};
    }
    const auto move = value.is_string() ? move_named(value.get<std::string>()) : std::nullopt;
    if (!move) throw Error("a direction must be up, down, left or right");
    return *move;
}

std::optional<bool> truth_in(const Line* value) {
    if (value == nullptr) return std::nullopt;
    if (!value->is_boolean() && !value->is_number()) throw Error("a status is not true or false");
    return value->is_boolean() ? value->get<bool>() : *value != 0;
}

Answer logged_answer_in(const Line& object, const Line& board,
                        const std::vector<Direction>& actions) {
    Answer answer{.board = logged_board_in(board),
                  .moved = truth_in(field_of(object, {"moved"})),
                  .game_over = truth_in(field_of(object, {"game_over", "gameOver"})),
                  .won = truth_in(field_of(object, {"won"}))};
    if (const Line* score = field_of(object, {"score"})) answer.score = whole_number_in(*score);
    if (const Line* legal = field_of(object, {"legal"})) {
        answer.legal.emplace();
        for (const Line& move : *legal) {
            const std::optional<Direction> direction = logged_move_in(move, actions).direction;
            if (!direction) throw Error("a legal move must be up, down, left or right");
            answer.legal->set(static_cast<std::size_t>(*direction));
        }
    }
    return answer;
}

void read_object(const Line& object, std::string_view source, int line,
                 const std::vector<Direction>& actions, const VisitLogged& visit) {
    std::optional<LoggedBoard> before;
    LoggedBoard after{line};
    try {
        if (!object.is_object()) throw Error("this line is not one whole JSON object");
        const Line* board = field_of(object, {"after", "board"});
        if (board == nullptr) throw Error(R"(this line has neither "board" nor "after")");
        after.answer = logged_answer_in(object, *board, actions);
        if (const Line* move = field_of(object, {"direction", "action"})) {
            after.move = logged_move_in(*move, actions);
        } else if (const Line* word = field_of(object, {"move"});
                   word != nullptr && word->is_string()) {
            after.move = logged_move_in(*word, actions);
        }
        after.starts_anew = !after.move;
        const Line* first = field_of(object, {"before", "board"});
        if (first != nullptr && first != board)
            before = {line, std::nullopt, {.board = logged_board_in(*first)}, true};
    } catch (const Error& error) {
        throw Error("{}:{}: {}", source, line, error.what());
    }
    if (before) visit(std::move(*before));
    visit(std::move(after));
}

}  // namespace

bool is_filler_of_json_log(std::string_view line) {
    line = trimmed(line);
    return line.empty() || line == "[" || line == "]" || line.starts_with('#') ||
           line.starts_with("//") || line.starts_with("```");
}

bool starts_json_log(std::string_view line) {
    const std::size_t start = line.find_first_not_of("[ \t");
    if (start == std::string_view::npos || line[start] != '{') return false;
    return trimmed(line.substr(start + 1)).starts_with('"');
}

void read_json_line(std::string_view text, std::string_view source, int line,
                    const std::vector<Direction>& actions, const VisitLogged& visit) {
    if (is_filler_of_json_log(text)) return;
    // The lines may be those of a JSON array.
    const std::size_t first = std::min(text.find_first_not_of("[ \t"), text.size());
    text = text.substr(first, text.find_last_not_of("], \t\r") + 1 - first);
    const Line objects = Line::parse(fmt::format("[{}]", text), nullptr, false);
    for (const Line& object : objects.is_array() ? objects : Line::array({nullptr}))
        read_object(object, source, line, actions, visit);
}

}  // namespace fuzz2048
