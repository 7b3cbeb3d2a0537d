#include "tool/subjects/browser/screen.h"

#include <cmath>
#include <set>

#include "board/helpers/strings.h"

namespace fuzz2048 {
namespace {

using Number = Screen::Number;

/// A text that is not centred in its cell lies off the middle by up to this share of the cell.
constexpr double kMostOffset = 0.35;

/// Sorts positions along one axis into lines, which are parted by gaps of most of a text's height.
class Lines {
  public:
    Lines(std::vector<Number> numbers, double Number::*axis) {
        std::ranges::sort(numbers, {}, axis);
        const Number* last = nullptr;
        for (const Number& number : numbers) {
            if (last == nullptr ||
                number.*axis - last->*axis > 0.6 * std::min(number.height, last->height))
                positions_.emplace_back();
            positions_.back().push_back(number.*axis);
            last = &number;
        }
    }

    int line_at(double position) const {
        const auto is_before = [&](const std::vector<double>& line) {
            return line.back() < position;
        };
        return static_cast<int>(std::ranges::count_if(positions_, is_before));
    }
    double middle_of(int line) const { return positions_[line][positions_[line].size() / 2]; }

  private:
    std::vector<std::vector<double>> positions_;
};

/// What one crossing of a row and a column has shown.
struct Place {
    std::size_t tiles = 0;
    std::size_t others = 0;
    std::set<Tile> values = {};

    /// A title never changes, and a score is seldom a power of two.
    bool is_cell(std::size_t screens) const {
        return others * 4 <= tiles && (values.size() > 1 || tiles < screens);
    }
};

/// Lines with few cells hold something else, such as the best tile so far.
std::vector<double> middles_of_full_lines(const std::map<int, int>& cells_by_line,
                                          const Lines& lines) {
    int most = 0;
    for (const auto& entry : cells_by_line) most = std::max(most, entry.second);
    std::vector<double> middles;
    for (const auto& [line, cells] : cells_by_line) {
        if (2 * cells > most) middles.push_back(lines.middle_of(line));
    }
    return middles;
}

bool is_evenly_spaced(const std::vector<double>& middles) {
    if (middles.size() < 2 || std::ssize(middles) > kMaxSize) return false;
    const double step =
        (middles.back() - middles.front()) / static_cast<double>(middles.size() - 1);
    const auto is_uneven = [&](double one, double next) {
        return std::abs(next - one - step) > step / 5;
    };
    return std::ranges::adjacent_find(middles, is_uneven) == middles.end();
}

/// In cells from the first middle.
double offset_in(const std::vector<double>& middles, double position) {
    return (position - middles.front()) / (middles.back() - middles.front()) *
           static_cast<double>(middles.size() - 1);
}

bool lies_on(const Grid& grid, const Number& number) {
    const auto is_within = [](const std::vector<double>& middles, double position) {
        const double offset = offset_in(middles, position);
        return offset > -0.5 && offset < static_cast<double>(middles.size()) - 0.5;
    };
    return is_within(grid.xs, number.x) && is_within(grid.ys, number.y);
}

}  // namespace

std::optional<Grid> Grid::in(const std::vector<Screen>& screens) {
    std::vector<Number> all;
    for (const Screen& screen : screens) append(all, screen.numbers);
    std::vector<Number> tiles = all;
    std::erase_if(tiles, [](const Number& number) { return !is_tile(number.value); });
    const Lines columns(all, &Number::x);
    const Lines rows(all, &Number::y);
    std::map<std::pair<int, int>, Place> places;
    for (const Number& number : all) {
        Place& place = places[{rows.line_at(number.y), columns.line_at(number.x)}];
        ++(is_tile(number.value) ? place.tiles : place.others);
        place.values.insert(number.value);
    }
    std::map<int, int> cells_by_row;
    for (const auto& [at, place] : places)
        cells_by_row[at.first] += place.is_cell(screens.size()) ? 1 : 0;
    const std::vector<double> ys = middles_of_full_lines(cells_by_row, rows);
    // The columns are found again without the other rows, whose numbers may lie between two of
    // them.
    std::erase_if(tiles, [&](const Number& number) {
        return !contains(ys, rows.middle_of(rows.line_at(number.y)));
    });
    const Lines own_columns(tiles, &Number::x);
    std::map<int, std::set<int>> rows_by_column;
    for (const Number& tile : tiles)
        rows_by_column[own_columns.line_at(tile.x)].insert(rows.line_at(tile.y));
    std::map<int, int> cells_by_column;
    for (const auto& [column, own] : rows_by_column)
        cells_by_column[column] = static_cast<int>(own.size());
    const Grid grid{middles_of_full_lines(cells_by_column, own_columns), ys};
    return is_evenly_spaced(grid.xs) && is_evenly_spaced(grid.ys) ? std::optional(grid)
                                                                  : std::nullopt;
}

std::optional<Board> Grid::board_in(const Screen& screen) const {
    Board board(shape());
    for (const Number& number : screen.numbers) {
        if (!lies_on(*this, number)) continue;
        const double column = offset_in(xs, number.x);
        const double row = offset_in(ys, number.y);
        if (std::max(std::abs(column - std::round(column)), std::abs(row - std::round(row))) >
            kMostOffset)
            return std::nullopt;
        board.at(static_cast<int>(std::lround(row)), static_cast<int>(std::lround(column))) =
            number.value;
    }
    return board;
}

int Grid::tiles_outside(const Screen& screen) const {
    return static_cast<int>(std::ranges::count_if(screen.numbers, [&](const Number& number) {
        return is_tile(number.value) && !lies_on(*this, number);
    }));
}

}  // namespace fuzz2048
