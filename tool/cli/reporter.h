/// Writes outcomes in every form that was asked for, as they come.
#pragma once

#include "harness/report/report.h"
#include "tool/cli/flags.h"
#include "tool/os/files.h"

namespace fuzz2048 {

class Reporter {
  public:
    /// `json` is known before the flags are read, so that bad usage is reported in JSON too.
    explicit Reporter(bool json) : json_(json) {}

    void declare_reports(Flags& flags);
    void declare_lang(Flags& flags);

    /// Throws an Error for a bad --lang, or for a report that would replace a file of the user's.
    void check_flags();
    Style style() const;

    /// On standard error.
    void tell(const Remark& remark) const;
    void warn(const Remarks& warnings) const;
    void show_progress(const Remark& status) const;

    /// On a terminal, prints the start of an outcome that is still being added to.
    void print_opening(const Outcome& outcome);
    bool has_page() const;
    bool writes(const Path& path) const;
    /// Writes the page with an outcome that is still running.
    void preview(const Outcome& outcome) const;
    void add(Outcome outcome);
    /// Prints a table if there were several outcomes. Returns the highest exit status of all.
    int finish();

  private:
    enum FileIndex : std::uint8_t { kJunit, kHtml };
    struct File {
        std::string_view flag;
        std::string (*write)(const std::vector<Outcome>&, const Style&);
        bool (*recognises)(std::string_view);
        std::string (*write_unfinished)(const std::vector<Outcome>&, const Style&);
        std::string path = {};
    };

    /// Gives the error if the file cannot be written.
    Remark write(const File& file, const std::vector<Outcome>& outcomes, bool is_final) const;

    bool json_;
    bool is_verbose_ = false;
    std::string lang_;
    std::array<File, 2> files_{{{"--junit", junit_report, is_junit_report, junit_report},
                                {"--html", html_report, is_html_report, unfinished_html_report}}};
    std::vector<Outcome> outcomes_;
    bool has_opened_ = false;
};

}  // namespace fuzz2048
