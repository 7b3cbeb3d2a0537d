// What other programs write, and we read. The first byte chooses the parser: t for a trace, o for a
// program's output, r for a record of play, and f for a stored finding.
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "fuzz/target.h"
#include "harness/report/report.h"
#include "tool/read/records/record_reader.h"
#include "tool/read/records/record_reading.h"
#include "tool/store/findings.h"
#include "tool/subjects/engine/engine_protocol.h"
#include "tool/watch/trace/board_trace.h"
#include "tool/watch/trace/outline.h"

using namespace fuzz2048;

namespace {

void read_as_trace(std::string_view text) {
    const watch::Trace trace = watch::read_trace(text);
    for (const watch::Event& event : trace.events) {
        require(event.previous < &event - trace.events.data(), "an event follows its previous one");
        require(std::cmp_less(event.function, trace.functions.size()), "a function is declared");
        for (const watch::Variable& one : trace.scopes.at(event.scope)) {
            const watch::Table& table = trace.tables.at(one.value);
            require(std::ssize(table.cells) == table.rows * table.columns, "a table is whole");
            require(!watch::is_scalar(trace.names.at(one.name)) || !table.cells.empty(),
                    "a number has a value");
        }
    }
    watch::Outline().learn_from(trace);
    const Board input{{32, 0}, {0, 64}};
    const watch::BoardTrace boards(trace, input, watch::Layout(trace, input));
    boards.ever_holds(boards.fingerprint(watch::BoardTrace::kInput));
}

void read_as_output(std::string_view text) {
    for (const Problem& problem : problems()) {
        const std::optional<Output> output = problem.read_output(problem.sample, text);
        require(!output || output->answers.size() == problem.sample.size(),
                "every question has its answer");
    }
    const std::optional<Answer> answer = read_response(text, 2);
    require(!answer || answer->board.shape() == Shape(2), "an engine's board has its shape");
}

void read_as_record(std::string_view text) try {
    std::vector<LoggedBoard> boards;
    const auto keep = [&](LoggedBoard board) { boards.push_back(std::move(board)); };
    RecordReader log("input", {}, keep);
    for (std::string_view line : lines_of(text)) log.take(line);
    log.finish();
    if (boards.empty()) return;
    const RecordReading reading = reading_of(boards, {}, log.is_json(), "input");
    for (std::size_t at = 1; at < boards.size(); ++at) reading.step(boards[at - 1], boards[at]);
} catch (const Error& error) {
    require(contains(error.what(), "input"), "an error names its file");
}

void read_as_finding(std::string_view text) {
    Outcome outcome;
    try {
        outcome.findings = {finding_in(text, "input")};
    } catch (const Error& error) {
        return require(contains(error.what(), "input"), "an error names its file");
    }
    // Drawing a deep search would take the time of all the other inputs.
    for (const Question& question : outcome.findings.front().questions) {
        if (question.is_search() && question.moves() > 5) return;
    }
    text_report(outcome, {});
    html_report({outcome}, {});
    json_report(outcome);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    count_input();
    if (size == 0) return 0;
    const std::string_view text = bytes_of(data + 1, size - 1);
    if (data[0] == 't') read_as_trace(text);
    if (data[0] == 'o') read_as_output(text);
    if (data[0] == 'r') read_as_record(text);
    if (data[0] == 'f') read_as_finding(text);
    return 0;
}
