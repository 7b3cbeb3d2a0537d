#include "tool/read/records/record_reader.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "board/helpers/error.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

using LogJson = nlohmann::json;

constexpr std::size_t kLargestObject = std::size_t{1} << 20;

const LogJson* field_of(const LogJson& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        const auto found = object.find(key);
        if (found != object.end() && !found->is_null()) return &*found;
    }
    return nullptr;
}

/// Arrays of floats hold whole numbers too, and so do strings.
std::int64_t whole_number_in(const LogJson& value) {
    if (value.is_string())
        return whole_number_in(LogJson(number_in(value.get<std::string>()).value_or(UINT64_MAX)));
    const double number = value.is_number() ? value.get<double>() : 0.5;
    if (std::floor(number) != number || std::abs(number) > 0x1p53)
        throw Error("a cell or a score is not a whole number");
    return static_cast<std::int64_t>(number);
}

/// Rows, or the cells of a square in one list.
Board logged_board_in(const LogJson& list) {
    const bool is_flat = list.is_array() && !list.empty() && !list.front().is_array();
    const auto rows = is_flat ? static_cast<std::size_t>(std::sqrt(list.size())) : list.size();
    if (!list.is_array() || list.empty()) throw Error("a board is not a list of rows");
    const std::size_t columns = is_flat ? rows : list.front().size();
    if (columns == 0 || std::max(rows, columns) > kMaxSize)
        throw Error("each side of a board must be from 1 to {}", kMaxSize);
    std::vector<Tile> cells;
    for (const LogJson& part : list) {
        if (!is_flat && (!part.is_array() || part.size() != columns))
            throw Error("the rows of a board differ in length");
        for (const LogJson& cell : part)
            cells.push_back(cell.is_null() ? 0 : whole_number_in(cell));
        if (part.is_null()) cells.push_back(0);
    }
    if (cells.size() != rows * columns) throw Error("{} cells make no square board", cells.size());
    return {Shape(static_cast<int>(rows), static_cast<int>(columns)), cells};
}

NamedMove logged_move_in(const LogJson& value, const std::vector<Direction>& actions) {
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

std::optional<bool> truth_in(const LogJson* value) {
    if (value == nullptr) return std::nullopt;
    if (!value->is_boolean() && !value->is_number()) throw Error("a status is not true or false");
    return value->is_boolean() ? value->get<bool>() : *value != 0;
}

Answer logged_answer_in(const LogJson& object, const LogJson& board,
                        const std::vector<Direction>& actions) {
    Answer answer{.board = logged_board_in(board),
                  .moved = truth_in(field_of(object, {"moved"})),
                  .game_over = truth_in(field_of(object, {"game_over", "gameOver"})),
                  .won = truth_in(field_of(object, {"won"}))};
    if (const LogJson* score = field_of(object, {"score"})) answer.score = whole_number_in(*score);
    if (const LogJson* legal = field_of(object, {"legal"})) {
        answer.legal.emplace();
        for (const LogJson& move : *legal) {
            const std::optional<Direction> direction = logged_move_in(move, actions).direction;
            if (!direction) throw Error("a legal move must be up, down, left or right");
            answer.legal->set(static_cast<std::size_t>(*direction));
        }
    }
    return answer;
}

void read_object(const LogJson& object, std::string_view source, int line,
                 const std::vector<Direction>& actions, const VisitLogged& visit) {
    std::optional<LoggedBoard> before;
    LoggedBoard after{line};
    try {
        if (!object.is_object()) throw Error("the JSON object that starts here is not valid");
        const LogJson* board = field_of(object, {"after", "board"});
        if (board == nullptr) throw Error(R"(this object has neither "board" nor "after")");
        after.answer = logged_answer_in(object, *board, actions);
        const LogJson* move = field_of(object, {"direction", "action"});
        const LogJson* word = field_of(object, {"move"});  // As a number, it counts the moves.
        if (move == nullptr && word != nullptr && word->is_string()) move = word;
        if (move != nullptr) after.move = logged_move_in(*move, actions);
        after.starts_anew = !after.move;
        const LogJson* first = field_of(object, {"before", "board"});
        if (first != nullptr && first != board)
            before = {line, std::nullopt, {.board = logged_board_in(*first)}, true};
    } catch (const Error& error) {
        throw Error("{}:{}: {}", source, line, error.what());
    }
    if (before) visit(std::move(*before));
    visit(std::move(after));
}

bool is_comment_or_fence(std::string_view line) {
    line = trimmed(line);
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

}  // namespace

void RecordReader::take(std::string_view line) {
    ++line_;
    if (!object_.empty() || !is_comment_or_fence(line))
        for (std::size_t at = 0; at < line.size() && is_json_ != false; ++at) take(line[at]);
    if (!is_json()) pasted_.take(line);
    if (is_in_string_) fail(line_, "a string is not closed on its line");
    if (!object_.empty()) object_ += ' ';
}

void RecordReader::take(char character) {
    if ((character == ' ' || character == '\t') && (object_.empty() || !is_json_.has_value()))
        return;
    const bool opens = character == '[' || character == '{';
    // A record is JSON if a quotation mark follows its first brace.
    if (!is_json_.has_value() && !(object_.empty() && opens)) {
        is_json_ = !object_.empty() && character == '"';
        if (!*is_json_) return;
    }
    if (object_.empty() && character == '{') {
        first_line_ = line_;
        depth_outside_ = depth_;
    } else if (object_.empty() && character != '[' && character != ']' && character != ',') {
        fail(line_, "this is not part of a JSON object");
    }
    if (!object_.empty() || character == '{') object_ += character;
    if (object_.size() > kLargestObject) fail(first_line_, "this object is over 1 MiB");
    if (std::exchange(is_escaped_, false)) return;
    is_escaped_ = is_in_string_ && character == '\\';
    is_in_string_ ^= character == '"';
    if (is_in_string_) return;
    if (opens) ++depth_;
    if (depth_ > kMaxJsonDepth)
        fail(line_, fmt::format("brackets are nested over {} deep", kMaxJsonDepth));
    if (character != ']' && character != '}') return;
    --depth_;
    if (depth_ != depth_outside_ || object_.empty()) return;
    const LogJson object = LogJson::parse(std::exchange(object_, ""), nullptr, false);
    read_object(object, source_, first_line_, actions_, visit_);
}

void RecordReader::finish() {
    if (!is_json()) return pasted_.finish();
    if (!object_.empty()) fail(first_line_, "the JSON object that starts here is not closed");
}

void RecordReader::fail(int line, std::string_view cause) const {
    throw Error("{}:{}: {}", source_, line, cause);
}

}  // namespace fuzz2048
