#include "tool/read/boards/pasted_report.h"

#include "board/helpers/strings.h"
#include "tool/read/boards/drawings.h"

namespace fuzz2048::pasted {
namespace {

constexpr int kMostLinesToDrawing = 24;

std::size_t margin_of(std::string_view line) {
    return line.find_first_not_of(' ');
}

bool is_numbers(std::string_view line) {
    return has_digit(line) && is_numeric(line);
}

}  // namespace

bool PastedReport::takes(std::string_view line, Lines after) {
    if (opens_at(line, after)) return true;
    if (!margin_) return false;
    const std::string_view text = trimmed(line);
    if (text.empty() || text.starts_with('|') || margin_of(line) > *margin_) return true;
    const bool inside = !is_indented_ && !is_numbers(text);
    if (!inside || text.starts_with("again:") || text.starts_with("다시 확인:")) margin_.reset();
    return inside;
}

/// A test log may say FAIL above a plain board, so a headline counts only above a drawing.
bool PastedReport::opens_at(std::string_view line, Lines after) {
    if (!trimmed(line).starts_with("fail ") && !trimmed(line).starts_with("실패 ")) return false;
    for (int count = 0; count < kMostLinesToDrawing; ++count) {
        const auto next = after.take_short();
        if (!next || is_numbers(*next)) return false;
        if (boxes_in(*next) == 0) continue;
        margin_ = margin_of(line);
        is_indented_ = margin_of(*next) > *margin_;
        return true;
    }
    return false;
}

}  // namespace fuzz2048::pasted
