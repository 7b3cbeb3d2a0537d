/// The small values that findings and sightings both hold, to and from JSON.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "tool/store/json.h"

namespace fuzz2048 {

template <typename Enum, typename Names>
Enum enum_named(const Names& names, const Json& json) {
    const auto found = std::find(names.begin(), names.end(), json.get<std::string>());
    if (found == names.end()) throw Error("{} is not a known name", dump(json));
    return static_cast<Enum>(found - names.begin());
}

template <typename Items, typename Convert>
Json list_json(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(std::invoke(convert, item));
    return list;
}

inline Json or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

inline std::string string_at(const Json& json, const char* key) {
    return json.at(key).is_null() ? "" : json.at(key).get<std::string>();
}

inline DirectionSet directions_from(const Words& names) {
    DirectionSet directions;
    for (const std::string& name : names) directions |= only(direction_named(name).value());
    return directions;
}

inline Json rows_json(const Board& board) {
    Json rows = Json::array();
    for (int row = 0; row < board.rows(); ++row) {
        const auto cells =
            board.cells().subspan(static_cast<std::size_t>(row) * board.columns(), board.columns());
        rows.push_back(std::vector<std::int64_t>(cells.begin(), cells.end()));
    }
    return rows;
}

inline Board board_from(const Json& rows) {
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

/// A quotation is a string, and any other remark a list of its key and its values.
inline Json remark_json(const Remark& remark) {
    if (remark.key().empty()) return remark.text();
    Json list = Json::array({remark.key()});
    for (const Remark& value : remark.values()) list.push_back(remark_json(value));
    return list;
}

inline Remark remark_from(const Json& json, int depth = 0) {
    if (json.is_string()) return Remark::quote(json.get<std::string>());
    if (depth > 8) throw Error("its facts are nested too deeply");
    Remarks values;
    for (std::size_t at = 1; at < json.size(); ++at)
        values.push_back(remark_from(json.at(at), depth + 1));
    return {json.at(0).get<std::string>(), std::move(values)};
}

}  // namespace fuzz2048
