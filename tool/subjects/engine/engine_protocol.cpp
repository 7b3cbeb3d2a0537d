#include "tool/subjects/engine/engine_protocol.h"

#include <fmt/format.h>

#include <sstream>

#include "board/text.h"

namespace fuzz2048 {
namespace {

void append_cells(std::string& line, const Board& board) {
    for (Tile cell : board.cells()) {
        const fmt::format_int digits(static_cast<std::int64_t>(cell));
        (line += ' ').append(digits.data(), digits.size());
    }
}

std::optional<Board> board_of(std::span<const std::string_view> words, Shape shape) {
    if (std::ssize(words) < shape.cells()) return std::nullopt;
    Board board(shape);
    for (std::size_t at = 0; at < board.cells().size(); ++at) {
        const auto cell = number_in(words[at]);
        if (!cell) return std::nullopt;
        board.cells()[at] = *cell;
    }
    return board;
}

std::optional<DirectionSet> directions_in(std::string_view list) {
    const std::string names = replaced(std::string(list), ",", " ");
    DirectionSet directions;
    for (std::string_view name : words_of(names)) {
        const std::optional<Direction> direction = direction_named(name);
        if (!direction) return std::nullopt;
        directions.set(static_cast<std::size_t>(*direction));
    }
    return directions;
}

bool take_field(std::string_view word, Answer& answer) {
    const std::string_view name = word.substr(0, word.find('='));
    const std::string_view text = word.substr(word.find('=') + 1);
    if (name == "legal") {
        answer.legal = directions_in(text);
        return answer.legal.has_value();
    }
    std::optional<std::uint64_t> value = number_in(text);
    if (text == "true" || text == "false") value = text == "true" ? 1 : 0;
    if (!value) return false;
    if (name == "score") {
        answer.score = static_cast<std::int64_t>(*value);
    } else if (name == "moved") {
        answer.moved = *value != 0;
    } else if (name == "game_over") {
        answer.game_over = *value != 0;
    } else if (name == "won") {
        answer.won = *value != 0;
    } else if (name == "gives_up") {
        answer.gives_up = *value != 0;
    } else {
        return false;
    }
    return true;
}

}  // namespace

std::string write_request(const Question& question) {
    std::string line =
        std::string(name_of(question.direction())) + ' ' + write_shape(question.board.shape());
    append_cells(line, question.board);
    return line + '\n';
}

std::string write_start(const NewGame& game) {
    return fmt::format("new {} {}{}\n", game.shape.rows, game.shape.columns,
                       game.seed ? fmt::format(" {}", *game.seed) : "");
}

std::string write_play(Direction direction) {
    return fmt::format("play {}\n", name_of(direction));
}

std::optional<EngineRequest> read_request(std::string_view line) {
    const auto words = words_of(line);
    if (words.size() == 2 && words[0] == "play") return direction_named(words[1]);
    if (words.size() < 3) return std::nullopt;
    if (words[0] == "new") {
        return NewGame{shape_in(fmt::format("{}x{}", words[1], words[2])).value_or(0),
                       words.size() > 3 ? number_in(words[3]) : std::nullopt};
    }
    const auto direction = direction_named(words[0]);
    const auto shape = shape_in(words[1]);
    auto board = shape ? board_of(std::span(words).subspan(2), *shape) : std::nullopt;
    if (!board || !direction) return std::nullopt;
    return Question{std::move(*board), *direction};
}

std::string write_response(const Answer& answer) {
    std::string line(kBoardMark);
    append_cells(line, answer.board);
    if (answer.score) line += " score=" + std::to_string(*answer.score);
    if (answer.moved) line += *answer.moved ? " moved=1" : " moved=0";
    if (answer.game_over) line += *answer.game_over ? " game_over=1" : " game_over=0";
    if (answer.won) line += *answer.won ? " won=1" : " won=0";
    if (answer.legal) line += " legal=" + joined(names_of(*answer.legal), ",");
    return line + '\n';
}

std::optional<Answer> read_response(std::string_view rest, Shape shape, bool may_hide_board) {
    const auto words = words_of(rest);
    auto board = board_of(words, shape);
    if (!board && !may_hide_board) return std::nullopt;
    Answer answer{.board = std::move(board).value_or(Board())};
    for (std::string_view word : std::span(words).subspan(answer.board.cells().size())) {
        if (!take_field(word, answer)) return std::nullopt;
    }
    if (answer.board.size() == 0 && answer.game_over != true && !answer.gives_up)
        return std::nullopt;
    return answer;
}

std::string write_domain(const Domain& domain) {
    const Rules& rules = domain.rules;
    std::string text = fmt::format("{} {} {} {:d}", domain.min_size, domain.max_size,
                                   domain.max_tile, rules.spawns);
    if (!domain.rectangle && !rules.win && !rules.illegal_ends) return text;
    const Shape shape = domain.rectangle.value_or(0);
    return text + fmt::format(" {} {} {} {:d}", shape.rows, shape.columns, rules.win.value_or(0),
                              rules.illegal_ends);
}

Domain read_domain(std::string_view text) {
    Domain domain = kUsualEngine;
    Shape shape;
    Tile win = 0;
    std::istringstream(std::string(text)) >> domain.min_size >> domain.max_size >>
        domain.max_tile >> domain.rules.spawns >> shape.rows >> shape.columns >> win >>
        domain.rules.illegal_ends;
    if (shape.rows > 0) domain.rectangle = shape;
    if (win > 0) domain.rules.win = win;
    return domain;
}

std::optional<RunnerRemark> read_remark(std::string_view line) {
    constexpr std::array<std::string_view, 5> kSorts{"refusal", "warning", "note", "convention",
                                                     "called"};
    if (!line.starts_with(kRemarkMark)) return std::nullopt;
    const std::string fields =
        replaced(std::string(trimmed(line.substr(kRemarkMark.size(), 4000))), "\t", "\n");
    const std::vector<std::string_view> parts = lines_of(fields);
    if (parts.size() < 2) return std::nullopt;
    const auto* sort = std::find(kSorts.begin(), kSorts.end(), parts[0]);
    if (sort == kSorts.end()) return std::nullopt;
    Remarks values;
    for (std::string_view value : std::span(parts).subspan(2))
        values.push_back(Remark::quote(replaced(std::string(value), "\r", "\n")));
    const auto which = static_cast<RunnerRemark::Sort>(sort - kSorts.begin());
    return {{which,
             which == RunnerRemark::Called ? Remark::quote(parts[1]) : Remark(parts[1], values)}};
}

}  // namespace fuzz2048
