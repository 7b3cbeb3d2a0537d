#include "tool/cli/reporter.h"

#include <algorithm>

#include "tool/cli/console.h"
#include "tool/os/machine.h"
#include "tool/os/outputs.h"
#include "tool/store/json.h"

namespace fuzz2048 {
namespace {

void require_replaceable(const std::string& path, std::string_view flag,
                         bool (*recognises)(std::string_view)) {
    if (is_stream(path) || is_replaceable(path, recognises)) return;
    throw Error(
        "{0} would write over {1}, which is not such a report. {0} takes the name of the report, "
        "as in {0} report.{2}",
        flag, path, flag == "--html" ? "html" : "xml");
}

}  // namespace

void Reporter::declare_reports(Flags& flags) {
    flags.toggle("--json", json_, "Print one line of JSON for each subject");
    flags.toggle("--verbose", is_verbose_, "Show every fault in full, with all evidence");
    flags.text("--junit", files_[kJunit].path, "FILE", "Also write a JUnit XML report");
    flags.text("--html", files_[kHtml].path, "FILE", "Also write a self-contained web page");
    declare_lang(flags);
}

void Reporter::declare_lang(Flags& flags) {
    flags.text("--lang", lang_, "en|ko", "Language of the reports (default: the locale's)");
}

void Reporter::check_flags() {
    if (!lang_.empty() && lang_ != code_of(style().locale))
        throw Error("--lang takes en or ko, not \"{}\"", lang_);
    for (const File& file : files_) require_replaceable(file.path, file.flag, file.recognises);
    const std::string& junit = files_[kJunit].path;
    if (junit.empty() || junit != files_[kHtml].path || is_stream(junit)) return;
    files_[kHtml].path.clear();  // so that this error is written there only once
    throw Error("--junit and --html both name {}", junit);
}

Style Reporter::style() const {
    const std::string_view locale =
        lang_.empty() ? setting({"LC_ALL", "LC_MESSAGES", "LANG"}) : lang_;
    const bool korean = locale.substr(0, locale.find_first_of("_.")) == code_of(Locale::Korean);
    std::error_code gone;
    return {console::wants_colour(), korean ? Locale::Korean : Locale::English,
            std::filesystem::current_path(gone), is_verbose_};
}

void Reporter::tell(const Remark& remark) const {
    console::tell(say(remark, style().locale));
}

void Reporter::warn(const Remarks& warnings) const {
    for (const Remark& warning : warnings) tell(Remark("story.warning", warning));
}

void Reporter::show_progress(const Remark& status) const {
    console::progress([this, status] { return say(status, style().locale); });
}

void Reporter::print_opening(const Outcome& outcome) {
    if (json_ || !console::has_terminal()) return;
    console::end_progress();
    has_opened_ = true;
    console::print((outcomes_.empty() ? "" : "\n") + text_opening(outcome, style()));
}

bool Reporter::has_page() const {
    return !files_[kHtml].path.empty();
}

bool Reporter::writes(const Path& path) const {
    return std::any_of(files_.begin(), files_.end(), [&](const File& file) {
        return !file.path.empty() &&
               weakly_canonical(absolute(path)) == weakly_canonical(absolute(Path(file.path)));
    });
}

void Reporter::preview(const Outcome& outcome) const {
    std::vector<Outcome> outcomes = outcomes_;
    outcomes.push_back(outcome);
    write(files_[kHtml], outcomes, false);
}

void Reporter::add(Outcome outcome) {
    Outcome& last = outcomes_.emplace_back(std::move(outcome));
    // The files come first, since a closed pipe ends the run. A file that fails only adds an error.
    for (File& file : files_) {
        const Remark error = write(file, outcomes_, false);
        if (!error.empty() && std::count(last.errors.begin(), last.errors.end(), error) == 0)
            last.errors.push_back(error);
    }
    console::end_progress();
    if (json_) {
        console::print(json_report(last));
    } else if (std::exchange(has_opened_, false)) {
        console::print(text_after_opening(last, style()));
    } else if (const std::string text = text_report(last, style()); !text.empty()) {
        console::print(outcomes_.size() == 1 ? text : '\n' + text);
    }
    if (!last.errors.empty())
        console::tell("fuzz2048: " + joined(say(last.errors, style().locale), "\n"));
}

int Reporter::finish() {
    console::end_progress();
    for (const File& file : files_) write(file, outcomes_, true);
    if (outcomes_.size() > 1 && !json_) console::print('\n' + text_table(outcomes_, style()));
    if (!json_) console::print(text_passed_over(outcomes_, style()));
    for (File& file : files_) {
        if (is_stream(file.path))
            append_to_file(std::exchange(file.path, ""), file.write(outcomes_, style()));
    }
    Verdict worst = Verdict::Pass;
    for (const Outcome& outcome : outcomes_) worst = std::max(worst, outcome.verdict());
    return static_cast<int>(worst);
}

Remark Reporter::write(const File& file, const std::vector<Outcome>& outcomes, bool is_final) const
    try {
    if (file.path.empty() || is_stream(file.path)) return {};
    require_replaceable(file.path, file.flag, file.recognises);
    write_file(file.path, (is_final ? file.write : file.write_unfinished)(outcomes, style()));
    return {};
} catch (const Error& error) {
    return error.remark();
}

}  // namespace fuzz2048
