#include "harness/report/drawing.h"

#include <fmt/format.h>

#include <algorithm>

#include "board/helpers/printable.h"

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

std::string marked(const std::string& face, Picture::Mark mark, const Style& style) {
    return mark == Picture::New ? painted('(' + face + ')', "32", style.colour)
                                : painted('[' + face + ']', "1;31", style.colour);
}

DrawnPicture drawn(const Picture& picture, std::size_t digits, const Style& style) {
    const std::string caption = replaced(printable(say(picture.caption, style.locale)), "\n", " ");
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
            const auto mark = picture.marks.find(row * board.columns() + column);
            line +=
                mark == picture.marks.end() ? ' ' + face + ' ' : marked(face, mark->second, style);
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

/// The last three pictures stay together if they can, since they are compared with each other.
std::size_t count_in_next_row(std::span<const DrawnPicture> parts) {
    std::size_t count = 1;
    for (std::size_t width = parts[0].width; count < parts.size(); ++count) {
        width += parts[count].width;
        if (width > kLineWidth + kGutter) break;
    }
    return count < parts.size() && parts.size() > 3 ? std::min(count, parts.size() - 3) : count;
}

}  // namespace

void mark_differences(Picture& right, Picture& actual) {
    if (right.board.shape() != actual.board.shape()) return;
    for (int cell = 0; cell < right.board.shape().cells(); ++cell) {
        if (right.board.cells()[cell] != actual.board.cells()[cell] && !actual.marks.contains(cell))
            right.marks[cell] = actual.marks[cell] = Picture::Differs;
    }
}

std::string draw(const std::vector<Picture>& pictures, const Style& style) {
    std::size_t digits = 1;
    for (const Picture& picture : pictures) {
        for (Tile tile : picture.board.cells()) digits = std::max(digits, face_of(tile).size());
    }
    std::vector<DrawnPicture> parts;
    parts.reserve(pictures.size());
    for (const Picture& picture : pictures) parts.push_back(drawn(picture, digits, style));
    std::string text;
    for (std::span<const DrawnPicture> rest = parts; !rest.empty();) {
        const std::size_t count = count_in_next_row(rest);
        text += side_by_side(rest.first(count));
        rest = rest.subspan(count);
    }
    return text;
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
