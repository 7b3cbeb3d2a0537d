#include "harness/report/drawing.h"

#include <fmt/format.h>

#include <algorithm>

namespace fuzz2048 {
namespace {

constexpr std::size_t kLineWidth = 100;
constexpr std::size_t kGutter = 3;

/// Lines of one width on screen.
struct DrawnPicture {
    std::vector<std::string> lines;
    std::size_t width;
};

std::string face_of(Tile tile) {
    return tile == 0 ? "." : std::to_string(static_cast<std::int64_t>(tile));
}

DrawnPicture drawn(const Picture& picture, std::size_t digits, const Style& style) {
    const std::string caption = say(picture.caption, style.locale);
    const Board& board = picture.board;
    const std::size_t inner = board.columns() * (digits + 2);
    const std::size_t width = std::max(inner + 2, columns_of(caption)) + kGutter;
    const std::string padding(width - inner - 2, ' ');
    const std::string rule = fmt::format("+{:-<{}}+{}", "", inner, padding);
    DrawnPicture part{{padded(caption, width), rule}, width};
    for (int row = 0; row < board.rows(); ++row) {
        std::string line = "|";
        for (int column = 0; column < board.columns(); ++column) {
            const std::string face = fmt::format("{:>{}}", face_of(board.at(row, column)), digits);
            const bool marked =
                picture.against && picture.against->at(row, column) != board.at(row, column);
            line += marked ? painted("[" + face + "]", "1;31", style.colour) : " " + face + " ";
        }
        part.lines.push_back(line.append("|").append(padding));
    }
    part.lines.push_back(rule);
    return part;
}

std::string side_by_side(std::span<const DrawnPicture> parts) {
    std::size_t height = 0;
    for (const DrawnPicture& part : parts) height = std::max(height, part.lines.size());
    std::string text;
    for (std::size_t row = 0; row < height; ++row) {
        std::string line = "  ";
        for (const DrawnPicture& part : parts) {
            line += row < part.lines.size() ? part.lines[row] : std::string(part.width, ' ');
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace

std::string draw(const std::vector<Picture>& pictures, const Style& style) {
    std::size_t digits = 1;
    for (const Picture& picture : pictures) {
        for (Tile tile : picture.board.cells()) digits = std::max(digits, face_of(tile).size());
    }
    std::string text;
    std::vector<DrawnPicture> row;
    std::size_t width = 0;
    for (const Picture& picture : pictures) {
        DrawnPicture part = drawn(picture, digits, style);
        if (!row.empty() && width + part.width > kLineWidth) {
            text += side_by_side(row);
            row.clear();
            width = 0;
        }
        width += part.width;
        row.push_back(std::move(part));
    }
    return text + side_by_side(row);
}

std::size_t columns_of(std::string_view text) {
    // No character takes more columns than bytes, so this pads by the difference.
    return 2 * text.size() - fmt::formatted_size("{:<{}}", text, text.size());
}

std::string padded(const std::string& text, std::size_t columns) {
    return fmt::format("{:<{}}", text, columns);
}

std::string painted(std::string_view text, std::string_view code, bool colour) {
    return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace fuzz2048
