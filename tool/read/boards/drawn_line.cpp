// Reads the cells in one line of a drawing.
#include "board/helpers/strings.h"
#include "tool/read/boards/drawings.h"

namespace fuzz2048::pasted {
namespace {

using Segments = std::vector<DrawnCells>;

/// What stands between each bar and the next. Marks and underlining are passed over.
std::optional<Segments> segments_of(std::string line) {
    std::replace_if(
        line.begin(), line.end(),
        [](char c) { return std::string_view("[]()*>").find(c) != kNotFound; }, ' ');
    Segments segments;
    for (std::size_t first = 1; first < line.size();) {
        const std::size_t bar = line.find('|', first);
        std::string text = replaced(line.substr(first, bar - first), " - ", " . ");
        if (!cells_in(text)) std::replace(text.begin(), text.end(), '_', ' ');
        auto cells = cells_in(text);
        if (!cells) return std::nullopt;
        segments.push_back(std::move(*cells));
        first = bar + 1;
    }
    return segments;
}

/// Each board's row is one segment, and a blank segment is the gap between two boards.
std::optional<DrawnLine> with_outer_bars(const Segments& segments) {
    if (segments.size() % 2 == 0) return std::nullopt;
    DrawnLine line{.cells = {}, .boards = segments.size() / 2 + 1, .has_outer_bars_only = true};
    for (std::size_t at = 0; at < segments.size(); ++at) {
        if (segments[at].size() != (at % 2 == 0 ? segments[0].size() : 0)) return std::nullopt;
        append(line.cells, segments[at]);
    }
    return line;
}

/// Each cell is one segment, so only the border tells a gap from an empty cell.
std::optional<DrawnLine> with_inner_bars(const Segments& segments, std::size_t boards) {
    if ((segments.size() + 1) % boards != 0) return std::nullopt;
    const std::size_t period = (segments.size() + 1) / boards;
    DrawnLine line{.cells = {}, .boards = boards};
    for (std::size_t at = 0; at < segments.size(); ++at) {
        const bool is_gap = (at + 1) % period == 0;
        if (is_gap && !segments[at].empty()) return std::nullopt;
        if (!is_gap) line.cells.push_back(segments[at].empty() ? std::nullopt : segments[at][0]);
    }
    return line.cells.empty() ? std::nullopt : std::optional(line);
}

}  // namespace

std::optional<DrawnCells> cells_in(std::string_view text) {
    DrawnCells cells;
    for (std::string_view word : words_of(text)) {
        std::size_t end = 0;
        const Tile number = take_number(word, end);
        if (end != word.size() && word != "." && word != "_") return std::nullopt;
        cells.push_back(end == 0 ? std::nullopt : std::optional(number));
    }
    return cells;
}

std::optional<DrawnLine> line_between_bars(std::string_view line, int boxes) {
    line = trimmed(without_comment(line));
    if (line.size() < 3 || line.front() != '|' || line.back() != '|') return std::nullopt;
    const auto segments = segments_of(std::string(line));
    if (!segments) return std::nullopt;
    const bool has_outer_bars_only =
        std::ranges::any_of(*segments, [](const DrawnCells& cells) { return cells.size() > 1; });
    auto drawn = has_outer_bars_only ? with_outer_bars(*segments)
                                     : with_inner_bars(*segments, std::max(boxes, 1));
    if (!drawn) return std::nullopt;
    drawn->has_dots = line.find_first_of(has_digit(line) ? "._-" : ".") != kNotFound;
    drawn->ends_row = contains(line, "__");
    return drawn;
}

}  // namespace fuzz2048::pasted
