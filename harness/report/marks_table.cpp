#include "harness/report/marks_table.h"

#include <algorithm>

#include "board/helpers/printable.h"
#include "harness/report/sentences.h"

namespace fuzz2048 {
namespace {

/// Without the byte order mark, Excel would read the names in the system's own encoding.
constexpr std::string_view kFirstColumns =
    "\xEF\xBB\xBFstudent,file,verdict,passed,boards,fault,warning";
constexpr std::string_view kLastColumn = ",page";

/// Puts an apostrophe before text that a spreadsheet would take for a formula. It does so after a
/// semicolon too, since some spreadsheets start a cell there.
std::string cell_for(const std::string& text) {
    const std::string plain = replaced(replaced(printable(text), "\n", " "), "\t", " ");
    std::string cell = "\"";
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const std::string_view rest = std::string_view(plain).substr(
            std::min(plain.find_first_not_of(" \"", at), plain.size()));
        for (std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
            if ((at == 0 || plain[at - 1] == ';') && rest.starts_with(sign)) cell += '\'';
        }
        cell.append(plain[at] == '"' ? 2 : 1, plain[at]);
    }
    return cell + '"';
}

/// Without its quotes.
std::string first_cell_in(std::string_view line) {
    std::string text;
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (line[at] == '"' && line.substr(++at, 1) != "\"") break;
        text += line[at];
    }
    return text;
}

}  // namespace

/// A program without marks ranks just below full marks, since it may be better than any other.
const Outcome& best_of(const std::vector<Outcome>& programs) {
    const auto rank = [](const Outcome& one) {
        const double lost =
            one.marks ? static_cast<double>(one.marks->boards - one.marks->passed) : 0.5;
        return std::pair(lost, one.verdict());
    };
    return *std::min_element(
        programs.begin(), programs.end(),
        [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
}

std::string row_of_marks(const std::vector<Outcome>& programs, const std::string& page,
                         const Style& style) {
    const Outcome& best = best_of(programs);
    Remarks warnings = best.warnings;
    Words others;
    for (const Outcome& other : programs) {
        if (&other == &best) continue;
        others.push_back(other.subject +
                         (other.marks ? fmt::format(" ({})", other.marks->passed) : ""));
    }
    if (!others.empty()) warnings.emplace_back("warning.several-programs", joined(others, ", "));
    return joined(
        {cell_for(best.student), cell_for(best.subject), std::string(name_of(best.verdict())),
         best.marks ? fmt::format("{},{}", best.marks->passed, best.marks->boards) : ",",
         cell_for(faults_in_words(best, style, false)),
         cell_for(joined(say(warnings, style.locale), "; ")), cell_for(page)},
        ",");
}

std::string table_of_marks(const MarkRows& rows) {
    std::string text = fmt::format("{}{}\r\n", kFirstColumns, kLastColumn);
    for (const auto& row : rows) text += row.second + "\r\n";
    return text;
}

bool is_table_of_marks(std::string_view text) {
    return text.starts_with(kFirstColumns);
}

MarkRows rows_in(std::string_view table) {
    MarkRows rows;
    const std::vector<std::string_view> lines = lines_of(table);
    for (std::size_t at = 1; at < lines.size(); ++at) {
        std::string line(trimmed(lines[at]));
        if (!contains(lines.front(), kLastColumn)) line += ",\"\"";
        rows[first_cell_in(line)] = line;
    }
    return rows;
}

std::string as_in_table(const std::string& student) {
    return first_cell_in(cell_for(student));
}

}  // namespace fuzz2048
