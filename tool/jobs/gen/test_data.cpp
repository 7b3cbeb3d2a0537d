#include "tool/jobs/gen/test_data.h"

#include "board/helpers/error.h"
#include "board/helpers/parallel.h"
#include "board/text.h"
#include "tool/jobs/gen/distil.h"
#include "tool/os/outputs.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kMadeByLine = "# Made by: fuzz2048 gen --distil corpus\n";

[[noreturn]] void refuse_to_replace(const Path& path) {
    throw Error(
        "gen would write over {}, which may be a file of yours; "
        "move it away, or name another folder",
        path.string());
}

/// The pairs of an earlier run that this one does not replace, which a judge would take as its own.
std::vector<Path> stale_pairs_in(const Path& folder, std::size_t count, std::size_t digits) {
    std::vector<Path> stale;
    for (const Path& file : files_in(folder)) {
        const std::string stem = file.stem();
        const bool is_pair =
            number_in(stem) && (file.extension() == ".in" || file.extension() == ".out");
        const bool is_replaced = stem.size() == digits && number_in(stem) <= count;
        if (!is_pair || is_replaced || !may_have_been_sealed(file)) continue;
        if (!is_sealed(file))
            throw Error(
                "{} may be left from other test data, or be yours; "
                "move it away, or name another folder",
                file.string());
        stale.push_back(file);
    }
    return stale;
}

void write_corpus_file(const Path& path, std::string_view title, const std::vector<Case>& cases) {
    std::string text = fmt::format("# {}\n{}", title, kMadeByLine);
    for (const Case& questions : cases)
        text += fmt::format("\n{}=> {}\n", write_case(questions),
                            right_answers(questions).front().largest);
    write_file(path, text);
}

}  // namespace

void write_pairs(const Path& folder, const Problem& problem, std::size_t count,
                 const Examiner::Series& series, int jobs) {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(count).size());
    const auto path_of = [&](std::size_t index, bool is_input) {
        return folder / fmt::format("{:0{}}.{}", index + 1, digits, is_input ? "in" : "out");
    };
    const auto text_of = [&](const Case& questions, bool is_input) {
        return is_input ? problem.write_input(questions)
                        : problem.write_output(right_answers(questions));
    };
    parallel_for(count, jobs, [&](std::size_t index) {
        for (bool is_input : {true, false}) {
            const Path path = path_of(index, is_input);
            const auto is_ours = [&](std::string_view) {
                return is_sealed(path) || read_file(path) == text_of(series(index), is_input);
            };
            if (!is_replaceable(path, is_ours)) refuse_to_replace(path);
        }
    });
    for (const Path& file : stale_pairs_in(folder, count, digits)) remove(file);
    parallel_for(count, jobs, [&](std::size_t index) {
        const Case questions = series(index);
        for (bool is_input : {true, false})
            write_sealed(path_of(index, is_input), text_of(questions, is_input));
    });
}

std::size_t distil_into(const Path& folder, int jobs) {
    for (const char* name :
         {"suite.txt", "deep.txt", "narrow.txt", "deep_narrow.txt", "witnesses.txt"}) {
        if (!is_replaceable(folder / name,
                            [](std::string_view head) { return contains(head, kMadeByLine); }))
            refuse_to_replace(folder / name);
    }
    const std::vector<Case> suite = distil_search_suite(jobs);
    write_corpus_file(
        folder / "suite.txt",
        "Few boards that together expose every fault model, those that expose the most first.",
        suite);
    const std::vector<Case> deep = distil_deep_suite(suite, jobs);
    write_corpus_file(folder / "deep.txt", "What the suite needs besides, at ten moves.", deep);
    const std::vector<Case> witnesses = distil_witnesses(suite, jobs);
    write_corpus_file(folder / "witnesses.txt",
                      "The smallest boards known for the faults of the catalogue.", witnesses);
    const std::vector<Case> narrow = distil_narrow_suite(suite, boj_12100().domain, jobs);
    write_corpus_file(folder / "narrow.txt", "What the suite needs besides, for the narrow faults.",
                      narrow);
    std::vector<Case> both = suite;
    append(both, deep);
    const std::vector<Case> deep_narrow = distil_narrow_suite(both, boj_12094().domain, jobs);
    write_corpus_file(folder / "deep_narrow.txt", "The same, at ten moves.", deep_narrow);
    return suite.size() + deep.size() + witnesses.size() + narrow.size() + deep_narrow.size();
}

}  // namespace fuzz2048
