/// A page in the browser, with the script of player.js in it. It knows nothing of the rules.
#pragma once

#include "tool/languages/source.h"
#include "tool/subjects/browser/requests.h"
#include "tool/subjects/browser/screen.h"
#include "tool/subjects/coverage.h"

namespace fuzz2048 {

class Page {
  public:
    /// With a real clock the keys are real too, and a move is over once the page has been still for
    /// `seconds_of_quiet`. With none, the page's clock is wound on.
    struct Pace {
        bool is_real = false;
        double seconds_of_quiet = 0;
    };

    /// Throws an Error if the source names no page.
    explicit Page(const Source& source);

    /// Loads it with empty storage, and with dice that follow the seed.
    void load(std::uint32_t seed);
    /// Lets the page run on, and clicks on `click` if that has not been done since the load.
    Screen settle();
    /// Settles until the page asks for no more code, as one that a server has drawn ahead does.
    Screen settle_after_load();
    Screen press(Direction direction);
    void await_requests();
    /// The selector of the only button that offers to start a game, or of the only board that takes
    /// the focus, or else "".
    std::string start_button();

    void remember_places();
    /// Whether the smallest element around the grid has moved since then. Where the user has named
    /// the board, all places are taken from its corner, so that it never shifts.
    bool has_shifted(const Grid& grid);
    /// As a PNG, of the grid and what lies around it, or else of the window. It is empty if the
    /// browser cannot draw the page.
    std::string screenshot(const std::optional<Grid>& grid);
    /// Adds the lines that have run since the last call, if the page was loaded while
    /// `counts_lines`.
    void add_lines_run(CountedSources& sources);
    const Requests& requests() const { return requests_; }

    Pace pace;
    std::string click;
    bool counts_lines = false;

  private:
    Chromium& browser();
    void take_event(const std::string& method, const Json& event);
    /// Calls a function of player.js. It gives nothing if the page hangs.
    std::optional<Json> ask(const std::string& function, const Json& arguments, double seconds);
    Screen screen_from(const std::optional<Json>& answer);
    /// With its source, for player.js. It is null unless the script comes from the page's own
    /// server.
    Json own_script(const std::string& id);
    double seconds_a_move() const;

    const Source& source_;
    std::unique_ptr<HttpServer> server_;
    std::string url_;
    WebAddress address_;
    Requests requests_;
    std::optional<Chromium> browser_;
    std::string injected_script_;
    std::map<std::string, Json> scripts_;  ///< by their ids
    bool has_loaded_ = false;
    bool has_hung_ = false;
    std::optional<bool> loads_late_;  ///< as the first load has shown
    std::size_t activity_at_load_ = 0;
};

}  // namespace fuzz2048
