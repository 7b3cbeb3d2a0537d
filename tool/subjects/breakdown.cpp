#include "tool/subjects/breakdown.h"

#include <fmt/format.h>
#include <sys/wait.h>
#include <csignal>

#include "tool/os/process.h"

namespace fuzz2048 {
namespace {

/// "file.cpp:12" out of "/some/folder/file.cpp:12:5:".
std::optional<std::string> place_in(std::string_view word, std::string_view source) {
    // The C library's own paths are relative, as in "csu/../sysdeps/x.h".
    const bool is_of_library = word.starts_with("/usr/") || word.starts_with("..") ||
                               (!word.starts_with('/') && contains(word, "/."));
    if (is_of_library || contains(word, "sanitizer")) return std::nullopt;
    word.remove_prefix(word.rfind('/') + 1);
    const std::size_t colon = word.find(':');
    if (colon == std::string_view::npos || !contains(word.substr(0, colon), ".") ||
        !word.starts_with(source)) {
        return std::nullopt;
    }
    const std::size_t end = std::min(word.find_first_not_of("0123456789", colon + 1), word.size());
    return end > colon + 1 ? std::optional<std::string>(word.substr(0, end)) : std::nullopt;
}

std::string_view line_from(std::string_view text, std::size_t at) {
    return text.substr(at, text.find('\n', at) - at);
}

Remark cause_in(std::string_view report) {
    constexpr std::string_view kUndefined = "runtime error: ";
    constexpr std::string_view kAddress = "AddressSanitizer: ";
    if (const auto at = report.find(kUndefined); at != std::string_view::npos) {
        return Remark::quote(line_from(report, at + kUndefined.size()));
    }
    if (const auto at = report.find("Assertion '"); at != std::string_view::npos) {
        return Remark("cause.container", line_from(report, at));
    }
    const auto words = words_of(line_from(report, report.find(kAddress) + kAddress.size()));
    return Remark::quote(words.empty() ? "AddressSanitizer" : words.front());
}

/// Python ends with its exception; Java, Node, Rust and Go name theirs near the top.
std::string_view exception_line(std::string_view errors) {
    const auto lines = lines_of(trimmed(errors));
    if (contains(errors, "Traceback (most recent")) return lines.back();
    for (std::string_view line : lines) {
        if (contains_any(line,
                         {"Exception", "Error:", "Error [", "panic", "what():", "ssertion"}) &&
            !line.starts_with("    "))
            return trimmed(line);
    }
    return "";
}

/// `cause` with the first place in the program's own source that the report names.
Remark with_place(const Remark& cause, std::string_view report, std::string_view source) {
    for (std::string_view word : words_of(report)) {
        if (const auto place = place_in(word, source)) return Remark("cause.at", cause, *place);
    }
    return cause;
}

std::string own_frames_in(std::string_view report, std::string_view source) {
    std::string frames;
    for (std::string_view line : lines_of(report)) {
        if (trimmed(line).empty() && !frames.empty()) break;
        if (!trimmed(line).starts_with('#') || !contains(line, " in ")) continue;
        const auto place = place_in(words_of(line).back(), source);
        if (!place) continue;
        const std::string function = replaced(std::string(line.substr(line.find(" in ") + 4)),
                                              "(anonymous namespace)::", "");
        frames += fmt::format("  in {}, at {}\n",
                              function.substr(0, function.find_first_of("( ", 1)), *place);
    }
    return first_lines(frames, 6);
}

std::optional<Breakdown> sanitizer_report_in(std::string_view errors, std::string_view source) {
    std::size_t start =
        std::min(errors.find(": runtime error: "), errors.find("ERROR: AddressSanitizer: "));
    if (start == std::string_view::npos || errors.substr(0, start).ends_with("panic")) {
        return std::nullopt;
    }
    start = std::min(start, errors.find("Assertion '"));
    const std::string_view report = errors.substr(errors.rfind('\n', start) + 1);
    const Remark cause = cause_in(report);
    if (cause.text() == "stack-overflow") return std::nullopt;
    if (cause.text() != "ABRT")
        return {{Kind::UndefinedBehaviour, with_place(cause, report, source),
                 own_frames_in(report, source)}};
    // ASan catches the signal in order to print the frames, and then exits with 1.
    Remark ending("cause.signal", signal_name(SIGABRT));
    const std::string_view told = exception_line(errors.substr(0, start)).substr(0, 200);
    ending = told.empty() ? with_place(ending, report, source) : Remark("list.colon", ending, told);
    return {{Kind::RuntimeError, ending, own_frames_in(report, source)}};
}

Remark ending_of(int status) {
    if (WIFEXITED(status)) return Remark("cause.exit", WEXITSTATUS(status));
    return Remark("cause.signal", signal_name(WTERMSIG(status)));
}

Breakdown plain_breakdown(int status, std::string_view errors) {
    const std::string_view cause = exception_line(errors).substr(0, 200);
    const bool is_at_top = !cause.empty() && !contains(errors, "Traceback (most recent");
    const std::size_t top = is_at_top ? errors.rfind('\n', errors.find(cause)) + 1 : 0;
    const std::string trace =
        is_at_top ? first_lines(errors.substr(top), 8) : last_lines(errors, 12);
    return {Kind::RuntimeError,
            cause.empty() ? ending_of(status) : Remark("list.colon", ending_of(status), cause),
            trace.substr(0, 2000)};
}

}  // namespace

Breakdown breakdown_of(int status, std::string_view errors, std::string_view source) {
    Breakdown breakdown =
        sanitizer_report_in(errors, source).value_or(plain_breakdown(status, errors));
    if (breakdown.kind == Kind::UndefinedBehaviour) return breakdown;
    if (contains_any(errors, {"MemoryError", "bad_alloc", "out of memory", "out-of-memory",
                              "memory allocation of"}))
        breakdown.kind = Kind::MemoryLimit;
    return breakdown;
}

}  // namespace fuzz2048
