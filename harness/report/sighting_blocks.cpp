// The blocks of one sighting: its boards, its listing and a step for each write.
#include <algorithm>
#include <utility>

#include "board/text.h"
#include "harness/report/blocks.h"

namespace fuzz2048 {
namespace {

/// For `before`, `expected` and `actual`.
std::array<Remark, 3> captions_for(const Sighting& sighting) {
    const auto moving = [&](std::string_view key) {
        return sighting.direction ? Remark("list.colon", word_for(*sighting.direction), Remark(key))
                                  : Remark(key);
    };
    switch (sighting.what) {
        case Departure::WrongInput:
            return {{{}, Remark("caption.input"), Remark("caption.read")}};
        case Departure::NotRestored:
            return {{{}, Remark("caption.should-start"), Remark("caption.starts")}};
        case Departure::LostRoute:
            return {Remark("caption.reached"), moving("caption.never-made"),
                    Remark("caption.dropped")};
        case Departure::TooDeep:
            return {Remark("caption.before"), {}, Remark("caption.last-move")};
        case Departure::WrongResult:
            return {{{}, {}, Remark("caption.reached")}};
        case Departure::Crash:
            return {Remark("caption.before"), {}, Remark::quote(sighting.variable)};
        case Departure::TooSlow:
        case Departure::WrongMove:
            break;
    }
    return {Remark("caption.before"), moving("caption.the-rules"), moving("word.your-program")};
}

std::vector<Picture> pictures_of(const Sighting& sighting) {
    const std::array<Remark, 3> captions = captions_for(sighting);
    std::vector<Picture> pictures{{captions[0], sighting.before},
                                  {captions[1], sighting.expected},
                                  {captions[2], sighting.actual}};
    if (sighting.expected.size() == sighting.actual.size())
        mark_differences(pictures[1], pictures[2]);
    std::erase_if(pictures, [](const Picture& one) { return one.board.size() == 0; });
    return pictures;
}

/// The sighting's facts, and its fault unless the finding has `named` the same one.
Remarks remarks_on(const Sighting& sighting, const std::string& named) {
    Remarks remarks;
    if (sighting.directions.count() > 1)
        remarks.emplace_back("fact.fail-alike", list_of_words(names_of(sighting.directions)));
    append(remarks, sighting.facts);
    if (sighting.fault.empty() || sighting.fault == named) return remarks;
    remarks.emplace_back("story.fault", sighting.fault);
    remarks.emplace_back("fault." + sighting.fault);
    remarks.emplace_back("hint." + sighting.fault);
    return remarks;
}

/// The listing without its common indentation, with a note for each write beside its line. If
/// `only` is the index of a write, there are no other notes.
std::vector<ListingRow> rows_of(const Sighting& sighting, std::optional<std::size_t> only) {
    std::vector<SourceLine> lines = sighting.listing.lines;
    // A finding of release 1 does not list the line of every write.
    if (const Write* write = only ? &sighting.writes.at(*only) : nullptr;
        write != nullptr && sighting.listing.find(write->line) == nullptr)
        lines = {{write->line, write->source}};
    std::vector<ListingRow> rows;
    std::string function;
    std::size_t indent = std::string::npos;
    for (const SourceLine& line : lines) {
        if (line.function != function)
            rows.push_back(
                {.notes = {line.function.empty() ? Remark("listing.outside")
                                                 : Remark("listing.function", line.function)}});
        function = line.function;
        ListingRow& row = rows.emplace_back(
            ListingRow{line.number, replaced(line.text, "\t", "    "), {}, line.is_marked});
        row.is_current = only ? line.number == sighting.writes[*only].line : line.is_marked;
        row.code.erase(row.code.find_last_not_of(" \r") + 1);
        indent = std::min(indent, row.code.find_first_not_of(' '));
        if (!line.note.empty() && !only) row.notes.emplace_back("write.beside", line.note);
        for (std::size_t at = 0; at < sighting.writes.size(); ++at) {
            const Write& write = sighting.writes[at];
            if (write.line == line.number && only.value_or(at) == at && !write.note.empty())
                row.notes.emplace_back("write.numbered", at + 1, write.note);
        }
    }
    for (ListingRow& row : rows) row.code.erase(0, indent);
    return rows;
}

Figure step_of_write(const Sighting& sighting, std::size_t at) {
    const Write& write = sighting.writes[at];
    const Board& earlier = at > 0 ? sighting.writes[at - 1].board : sighting.before;
    Picture after{Remark("caption.after-line", write.line), write.board, {}, Picture::WrittenCells};
    if (earlier.shape() == write.board.shape()) after.against = earlier;
    return {{after},
            Remark("page.write", at + 1, sighting.writes.size(), write.line),
            rows_of(sighting, at)};
}

}  // namespace

Blocks blocks_of(const Sighting& sighting, bool draws_boards, const std::string& named) {
    Figure whole{{}, sighting.listing.title, rows_of(sighting, std::nullopt)};
    if (draws_boards) whole.pictures = pictures_of(sighting);
    block::Drawing drawing{{whole}, Remark("page.whole-move")};
    for (std::size_t at = 0; at < sighting.writes.size(); ++at) {
        if (at == 0) drawing.steps = {whole};
        drawing.steps.push_back(step_of_write(sighting, at));
    }
    Blocks blocks{block::Gap{}};
    // An engine's sighting only lists the lines of one file.
    if (sighting.file.empty())
        append(blocks, {block::Heading{Remark("story.seen", sighting.summary)}, block::Gap{}});
    blocks.emplace_back(std::move(drawing));
    const Remarks remarks = remarks_on(sighting, named);
    if (!remarks.empty()) blocks.emplace_back(block::Gap{});
    blocks.insert(blocks.end(), remarks.begin(), remarks.end());
    return blocks;
}

}  // namespace fuzz2048
