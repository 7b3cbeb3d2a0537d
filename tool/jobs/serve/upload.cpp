#include "tool/jobs/serve/upload.h"

#include <mutex>
#include <nlohmann/json.hpp>

#include "board/helpers/error.h"
#include "board/helpers/printable.h"
#include "board/text.h"
#include "harness/report/markup.h"
#include "harness/report/report.h"
#include "tool/jobs/job.h"
#include "tool/languages/toolchain.h"
#include "tool/os/outputs.h"
#include "tool/store/json.h"

namespace fuzz2048 {
namespace {

constexpr std::uint64_t kRunsForUpload = 1000;

void strip_paths(Json& json, std::string_view source) {
    if (json.is_string()) json = without_paths(json, source);
    if (!json.is_structured()) return;
    for (Json& part : json) strip_paths(part, source);
}

std::string event(const char* key, Json value, std::string_view source = "") {
    strip_paths(value, source);
    return dump({{key, std::move(value)}}) + '\n';
}

/// A learner cannot give a flag or install a package, so some phrases have a wording for them.
void reword(Remark& remark) {
    if (remark.key().empty()) return;
    Remarks values = remark.values();
    std::ranges::for_each(values, reword);
    const std::string own = "learner." + remark.key();
    remark = Remark(wording_of(own).empty() ? remark.key() : own, std::move(values));
}

/// A learner's findings have no paths, since their files are deleted with the check.
Outcome for_learner(Outcome outcome) {
    if (outcome.error_kind == ErrorKind::Machine) outcome.errors = {Remark("serve.trouble")};
    for (Remarks* remarks : {&outcome.errors, &outcome.warnings, &outcome.notes})
        std::ranges::for_each(*remarks, reword);
    for (Finding& finding : outcome.findings) {
        finding.path.clear();
        for (Remark* remark :
             {&finding.cause.summary, &finding.cause.note, &finding.diagnosis.unseen})
            reword(*remark);
    }
    return outcome;
}

std::string change_in(const Outcome& outcome, const Style& style) {
    const auto passes = outcome.figures.find("last_failure_passes");
    if (passes == outcome.figures.end()) return "";
    const char* key = outcome.findings.empty() ? "serve.passes-now" : "serve.another-fails";
    if (passes->second == 0) key = "serve.still-fails";
    return paragraph(Remark(key), style, R"(class="change")");
}

std::string result_event(const char* key, const Outcome& outcome, std::string_view source = "") {
    Json result = Json::parse(json_report(outcome));
    for (Json& finding : result["findings"]) finding["path"] = finding["again"] = nullptr;
    return event(key, std::move(result), source);
}

std::string report_events(const char* key, const Outcome& outcome, const Upload& upload) {
    const Style style{.locale = upload.locale};
    const Outcome shown = for_learner(outcome);
    return event("html", change_in(outcome, style) + html_section(shown, style), upload.source) +
           result_event(key, shown, upload.source);
}

/// Code in a language that the server lacks is refused in the learner's words.
void require_language(const Source& source) {
    const Language* language = source.stated_language();
    if (language != nullptr && !is_installed(*language))
        throw Error(Remark("serve.lacks-language", language->name));
}

/// Pasted code has no name, and gets that of its language.
std::string file_name_of(const Upload& upload) {
    if (!upload.name.empty()) return upload.name;
    if (!upload.language.empty()) return language_named(upload.language).usual_file_name();
    const bool is_markdown = contains(upload.source, "```");
    const Language* language = is_markdown ? nullptr : language_of_program(upload.source);
    return language != nullptr ? language->usual_file_name() : "solution";
}

}  // namespace

Upload upload_in(std::string_view text) {
    const Json json = Json::parse(
        text, [](int depth, Json::parse_event_t, const Json&) { return depth < 2; }, false);
    if (!json.is_object() || !json.contains("source"))
        throw Error(R"(send JSON such as {{"name": "a.py", "source": "..."}})");
    const auto field = [&](const char* key) {
        const Json value = json.value(key, Json());
        if (!value.is_string() && !value.is_null()) throw Error("{} must be a string", key);
        return value.is_null() ? "" : value.get<std::string>();
    };
    std::string name = field("name");
    name.erase(0, name.find_last_of("/\\") + 1);
    if (name.size() > 200 || name != printable(name) || contains(name, "\n") || name == "." ||
        name == "..")
        throw Error("name must be the name of a file, of at most 200 bytes");
    const std::string problem = field("problem");
    const std::string language = field("language");
    return {name,
            field("source"),
            problem.empty() ? &problems().front() : &problem_named(problem),
            language.empty() ? "" : std::string(language_named(language).name),
            field("last_failure"),
            field("lang") == code_of(Locale::Korean) ? Locale::Korean : Locale::English};
}

Outcome check_upload(const Upload& upload, const UploadLimits& limits,
                     const std::function<void(const std::string&)>& tell) {
    const Source source{.path = file_name_of(upload),
                        .is_trusted = !limits.is_confined,
                        .problem = upload.problem,
                        .language = upload.language,
                        .is_upload = true};
    const Scratch out;
    RunOptions options{.seed = 1, .jobs = limits.jobs, .out = out.path()};
    options.boards.usual_runs = kRunsForUpload;
    // The rest of the time is for building, shrinking and watching.
    options.boards.usual_seconds = std::min(kUsualSeconds, limits.seconds / 6);
    std::mutex mutex;
    Stopwatch since_told;
    const auto tell_status = [&](const Remark& status, double pause) {
        const std::scoped_lock lock(mutex);
        if (since_told.seconds() < pause) return;
        since_told = {};
        tell(event_of("status", status, upload.locale));
    };
    options.progress = [&](const Remark& status) { tell_status(status, 0); };
    options.frequent_progress = [&](const Remark& status) { tell_status(status, 0.2); };
    std::optional<Outcome> so_far;
    options.on_verdict = [&](const Outcome& outcome) {
        const std::scoped_lock lock(mutex);
        so_far.emplace(outcome).is_cut_short = true;
        tell(report_events("result_so_far", *so_far, upload));
    };
    options.on_failure = [&](const Finding& finding) {
        options.on_verdict({.subject = source.name(), .seed = options.seed, .findings = {finding}});
    };
    Outcome outcome = outcome_or_error(source, options, [&] {
        require_language(source);
        write_file(source.path, upload.source);
        const Case last = read_case(upload.last_failure, upload.problem->domain.moves);
        if (!last.empty() && upload.problem->domain.admits(last))
            options.boards.last_failure = last;
        return run_job(source, options);
    });
    tell(report_events("result", so_far && outcome.findings.empty() ? *so_far : outcome, upload));
    return outcome;
}

std::string event_of(const char* key, const Remark& sentence, Locale locale) {
    return event(key, say(sentence, locale));
}

std::string events_of(const Remark& error, Locale locale) {
    return event_of("notice", error, locale) + result_event("result", {.errors = {error}});
}

std::optional<std::string_view> value_of_event(std::string_view key, std::string_view line) {
    const std::string start = fmt::format(R"({{"{}":)", key);
    if (!line.starts_with(start)) return std::nullopt;
    return line.substr(start.size(), line.size() - start.size() - 1);
}

}  // namespace fuzz2048
