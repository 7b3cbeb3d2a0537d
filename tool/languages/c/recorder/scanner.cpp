#include "tool/languages/c/recorder/scanner.h"

#include <algorithm>
#include <utility>

namespace fuzz2048::recorder {
namespace {

constexpr int kLevels = 3;
constexpr std::size_t kMostTables = 12;
constexpr std::size_t kBorder = 2;

std::string subscript(std::size_t index) {
    return '[' + std::to_string(index) + ']';
}

bool holds_list(const Type& type) {
    const auto is_or_holds = [](const Member& member) { return holds_list(*member.type); };
    return type.is_list() || std::any_of(type.members.begin(), type.members.end(), is_or_holds);
}

/// Whether an array's rows are long enough for a table. Those of `int row[20][2]` are only cells.
bool is_whole_table(const Type& type) {
    return type.kind == Type::Kind::Array && type.element->length > kMostTables;
}

}  // namespace

void Scanner::look_at(const Variable& variable) {
    if (board_size_ == 0 || (variable.type->is_scalar() && !in_detail_)) return;
    if (std::count(names_found_.begin(), names_found_.end(), variable.name) > 0) return;
    const std::size_t size_before = found_.size();
    path_ = variable.name;
    if (const auto value = inspector_.value_of(variable)) look_into(*value, kLevels);
    if (found_.size() > size_before) names_found_.push_back(variable.name);
}

void Scanner::look_into(Value value, int levels) {
    const Type& type = *value.type;
    if (type.is_scalar()) {
        note_number(value);
    } else if (type.kind == Type::Kind::Reference || points_to_one(value)) {
        if (const auto target = inspector_.target_of(value)) look_into(*target, levels);
    } else if (type.is_list()) {
        look_into_list(value, levels);
    } else if (levels > 0) {
        for (const Member& member : type.members)
            look_into_part('.' + member.name, value.member(member), levels - 1);
    }
}

void Scanner::look_into_part(std::string_view suffix, Value value, int levels) {
    path_ += suffix;
    look_into(value, levels);
    path_.resize(path_.size() - suffix.size());
}

/// A pointer to an object or a whole table means that one, even if an array holds more beside it.
bool Scanner::points_to_one(Value value) {
    if (value.type->kind != Type::Kind::Pointer) return false;
    const List list = inspector_.list_in(value);
    if (list.length <= 1) return list.length == 1;
    if (path_ != "this" && inspector_.is_on_heap(list.first.address)) return false;
    return list.first.type->is_structure() || is_whole_table(*list.first.type);
}

void Scanner::look_into_list(Value value, int levels) {
    const List list = inspector_.list_in(value);
    if (list.length == 0) return;
    const Type& element = *list.first.type;
    if (element.is_number()) {
        note_flat_list(list);
    } else if (element.is_list()) {
        look_into_rows(list, levels);
    } else if (holds_list(element)) {
        look_into_each(list, levels);
    }
}

void Scanner::look_into_each(const List& list, int levels) {
    if (list.length > kMostTables) return;
    for (std::size_t i = 0; i < list.length; ++i) look_into_part(subscript(i), list[i], levels);
}

void Scanner::look_into_rows(const List& rows, int levels) {
    const Type& cell = *rows.first.type->element;
    if (cell.is_number()) {
        const std::size_t found = found_.size();
        note_table(rows, "", [&](Value value) { return inspector_.number_in(value); });
        // The rows of a table that is still being built are lists.
        if (in_detail_ && found_.size() == found) look_into_each(rows, levels);
        return;
    }
    if (cell.is_structure()) note_members(rows, cell);
    if (holds_list(cell)) look_into_each(rows, levels);
    if (!cell.is_list() || !cell.element->is_number()) return;
    // Three dimensions are a list of tables, or else a table whose cells have a few parts.
    const List row = inspector_.list_in(rows[std::min<std::size_t>(1, rows.length - 1)]);
    const std::size_t parts = row.length == 0 ? 0 : inspector_.list_in(row[row.length / 2]).length;
    if (parts <= (rows.length > kMostTables ? kMostTables : 2)) note_layers(rows, parts);
}

void Scanner::note_number(Value value) {
    const std::optional<std::int64_t> number =
        in_detail_ ? inspector_.number_in(value) : std::nullopt;
    if (!number) return;
    grid_.columns = 1;
    grid_.cells = {*number};
    note_grid(value.type->is_number() ? "#" : "?");
}

void Scanner::note_flat_list(const List& list) {
    if (list.length < board_size_ * board_size_ && !in_detail_) return;
    grid_.columns = std::min(list.length, (board_size_ + kBorder) * (board_size_ + kBorder));
    grid_.cells.clear();
    for (std::size_t i = 0; i < grid_.columns; ++i)
        grid_.cells.push_back(inspector_.number_in(list[i]).value_or(Grid::kMissing));
    note_grid("");
}

void Scanner::note_members(const List& rows, const Type& cell) {
    for (const Member& member : cell.members) {
        if (!member.type->is_number()) continue;
        note_table(rows, "[][]." + member.name,
                   [&](Value value) { return inspector_.number_in(value.member(member)); });
    }
}

void Scanner::note_layers(const List& rows, std::size_t count) {
    for (std::size_t layer = 0; layer < count; ++layer) {
        note_table(rows, "[][]" + subscript(layer), [&](Value value) {
            const List parts = inspector_.list_in(value);
            return layer < parts.length ? inspector_.number_in(parts[layer]) : std::nullopt;
        });
    }
}

template <typename Reader>
void Scanner::note_table(const List& rows, std::string_view suffix, Reader number_in) {
    const std::size_t most = board_size_ + kBorder;
    rows_.clear();
    for (std::size_t i = 0; i < std::min(rows.length, most); ++i)
        rows_.push_back(inspector_.list_in(rows[i]));
    const auto is_long = [&](const List& row) { return row.length >= board_size_; };
    if (std::cmp_less(std::count_if(rows_.begin(), rows_.end(), is_long), board_size_)) return;
    grid_.columns = 0;
    for (const List& row : rows_) grid_.columns = std::clamp(row.length, grid_.columns, most);
    grid_.cells.clear();
    for (const List& row : rows_) {
        for (std::size_t i = 0; i < grid_.columns; ++i)
            grid_.cells.push_back(
                (i < row.length ? number_in(row[i]) : std::nullopt).value_or(Grid::kMissing));
    }
    note_grid(suffix);
}

void Scanner::note_grid(std::string_view suffix) {
    found_ += ' ';
    found_.append(path_).append(suffix) += '=';
    append_number(found_, trace_.number_for(grid_));
}

}  // namespace fuzz2048::recorder
