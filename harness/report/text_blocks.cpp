#include "harness/report/text_blocks.h"

#include <algorithm>

#include "board/helpers/printable.h"
#include "harness/report/drawing.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

/// A story is held to one screen by listing fewer lines, between these two numbers for each file.
constexpr std::size_t kMostLinesOfStory = 54;
constexpr std::size_t kMostLinesListed = 36;
constexpr std::size_t kFewestLinesListed = 8;

/// Of the rows without a mark, the one that is farthest from any telling one, and of those the
/// least indented.
std::ptrdiff_t least_telling(const std::vector<ListingRow>& rows) {
    const auto rank = [&](std::ptrdiff_t at) {
        std::ptrdiff_t distance = std::ssize(rows);
        for (std::ptrdiff_t other = 0; other < std::ssize(rows); ++other) {
            if (rows[other].is_telling) distance = std::min(distance, std::abs(other - at));
        }
        return std::tuple(rows[at].number > 0, distance > 0 && !rows[at].is_marked, distance,
                          SIZE_MAX - rows[at].code.find_first_not_of(' '));
    };
    std::ptrdiff_t least = 0;
    for (std::ptrdiff_t at = 1; at < std::ssize(rows); ++at) {
        if (rank(at) >= rank(least)) least = at;
    }
    return least;
}

/// First each line keeps only its last note, and then lines are left out. Gives how many were.
std::size_t shorten(std::vector<ListingRow>& rows, std::size_t most) {
    std::size_t lines = 0;
    for (const ListingRow& row : rows) lines += std::max<std::size_t>(row.notes.size(), 1);
    for (ListingRow& row : rows) {
        if (lines > most && row.notes.size() > 1) row.notes = {row.notes.back()};
    }
    std::size_t left_out = 0;
    for (; rows.size() > most; ++left_out) {
        const auto next = rows.erase(rows.begin() + least_telling(rows));
        const bool was_last_of_function = next == rows.end() || next->number == 0;
        if (was_last_of_function && next != rows.begin() && next[-1].number == 0)
            rows.erase(next - 1);
    }
    return left_out;
}

/// Notes start in one column, unless a line is too long for that.
std::string draw_listing(const std::vector<ListingRow>& rows, const Style& style) {
    constexpr std::size_t kFarthestNote = 64;
    const std::size_t digits =
        std::to_string(std::ranges::max(rows, {}, &ListingRow::number).number).size();
    std::size_t width = 0;
    for (const ListingRow& row : rows) {
        if (row.number > 0 && !row.notes.empty())
            width = std::clamp(columns_of(row.code), width, kFarthestNote);
    }
    std::string text;
    for (const ListingRow& row : rows) {
        const Words notes = say(row.notes, style.locale);
        if (row.number == 0) {
            text += "    " + one_line(notes.front()) + '\n';
            continue;
        }
        std::string start = fmt::format("  {} {:>{}} | {}", row.is_marked ? '>' : ' ', row.number,
                                        digits, one_line(row.code));
        if (notes.empty()) text += start.substr(0, start.find_last_not_of(' ') + 1) + '\n';
        for (const std::string& note : notes) {
            text += padded(start, digits + 7 + width) + "    " +
                    painted(one_line(note), "33", style.colour) + '\n';
            start = fmt::format("{:>{}}", '|', digits + 6);
        }
    }
    return text;
}

struct TextOfBlock {
    const Style& style;
    std::size_t most_listed;

    std::string operator()(const Remark& sentence) const { return indented(sentence, style); }
    std::string operator()(block::Gap) const { return "\n"; }
    std::string operator()(const block::Headline& headline) const {
        return label_of(Verdict::Fail, style) + one_line(say(headline.text, style.locale)) + '\n';
    }
    std::string operator()(const block::Complaint& complaint) const {
        return (*this)(complaint.text);
    }
    std::string operator()(const block::Verbatim& block) const { return indented(block.text); }
    std::string operator()(const block::Screenshots& block) const {
        return indented(Remark("story.screenshots", joined(block.paths, " ")), style);
    }
    std::string operator()(const block::Input&) const { return ""; }
    std::string operator()(const block::Again& again) const {
        return indented(Remark("story.again", one_line(again.command)), style);
    }
    std::string operator()(const block::Drawing& drawing) const {
        std::string text;
        for (Figure figure : drawing.still) {
            text += draw(figure.pictures, style);
            if (figure.rows.empty()) continue;
            const std::size_t left_out = shorten(figure.rows, most_listed);
            text += indented(figure.label, style) + draw_listing(figure.rows, style);
            if (left_out > 0) text += "  " + indented(Remark("listing.more", left_out), style);
        }
        return text;
    }
};

std::string text_listing(std::size_t most_listed, const Blocks& blocks, const Style& style) {
    std::string text;
    for (const Block& block : blocks) text += std::visit(TextOfBlock{style, most_listed}, block);
    return text;
}

std::string text_of_others(const Story& story, const Style& style) {
    std::string text;
    for (const Story::OtherFault& other : story.others) {
        Remark summary = other.summary;
        if (&other == &story.others.back())
            summary = Remark(story.others.size() == 1 ? "story.verbose-one" : "story.verbose-all",
                             summary);
        text += style.is_verbose ? text_of(other.blocks, style) + '\n'
                                 : "  " + one_line(say(summary, style.locale)) + '\n';
    }
    return text;
}

}  // namespace

std::string indented(std::string_view text) {
    const std::string safe = printable(text);
    std::string block;
    for (std::string_view line : lines_of(safe)) block.append("  ").append(line).push_back('\n');
    return block;
}

std::string indented(const Remark& remark, const Style& style) {
    return indented(say(remark, style.locale));
}

std::string one_line(std::string_view text) {
    return replaced(printable(text), "\n", "\\n");
}

std::string label_of(Verdict verdict, const Style& style) {
    constexpr std::array kColours{"1;32", "1;31", "1;33"};  // green, red and yellow
    const char* colour = kColours.at(static_cast<std::size_t>(verdict));
    return painted(padded(say(word_for(verdict), style.locale), 5), colour, style.colour) + ' ';
}

std::string text_of(const Blocks& blocks, const Style& style) {
    return text_listing(SIZE_MAX, blocks, style);
}

std::string text_of(const Story& story, const Remarks& warnings, const Style& style) {
    std::string end = text_of_others(story, style);
    for (const Remark& warning : warnings)
        end += "  " + painted(one_line(style.say("story.warning", warning)), "33", style.colour) +
               '\n';
    end += text_of(story.ending, style);
    if (!end.empty()) end.insert(0, "\n");
    if (style.is_verbose) {
        const std::string evidence = text_of(story.evidence, style);
        return '\n' + text_of(story.main, style) + (evidence.empty() ? "" : '\n' + evidence) + end;
    }
    for (std::size_t most = kMostLinesListed;; --most) {
        std::string text = '\n' + text_listing(most, story.main, style) + end;
        if (lines_of(text).size() <= kMostLinesOfStory || most == kFewestLinesListed) return text;
    }
}

}  // namespace fuzz2048
