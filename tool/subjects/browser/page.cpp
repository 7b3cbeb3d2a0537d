#include "tool/subjects/browser/page.h"

#include "board/helpers/base64.h"
#include "tool/os/installation.h"
#include "tool/web/folder_server.h"

namespace fuzz2048 {
namespace {

constexpr std::string_view kPlayerScript =
#include "embedded/player.js"
    ;

constexpr double kSecondsToLoad = 60;
constexpr double kUsualSecondsAMoveOfPage = 5;
/// The script of player.js waits no longer than this for a real clock.
constexpr double kMostSecondsOfRealMove = 6;

/// A folder's page is its only one, or else its index.html.
Path file_of_page(const std::string& name) {
    if (!is_folder(name)) return name;
    std::vector<Path> pages = files_in(name);
    std::erase_if(pages, [](const Path& file) { return file.extension() != ".html"; });
    return pages.size() == 1 ? pages.front() : Path(name) / "index.html";
}

/// Null for a page that has a server of its own.
std::unique_ptr<HttpServer> server_for(const std::string& name) {
    if (const std::optional<WebAddress> address = WebAddress::of(name)) {
        if (address->is_private()) return nullptr;
        throw Error(
            "{} is not on this machine or its network; --browser takes a page of your own, as a "
            "file, a folder or a development server",
            name);
    }
    const Path file = file_of_page(name);
    if (!is_file(file)) throw Error(Remark("error.no-file", file.string()));
    if (!is_listed(in_lower_case(file.extension().string()), ".html .htm"))
        throw Error("{} is no page; --browser takes an .html file, a folder or an address", name);
    return std::make_unique<HttpServer>("127.0.0.1", 0, files_of(absolute(file).parent_path()));
}

std::string url_of(const std::string& name, const HttpServer* server) {
    if (server == nullptr) return name;
    std::string url = server->origin() + '/';
    const std::string file = file_of_page(name).filename();
    for (unsigned char letter : file == "index.html" ? "" : file)
        url += std::isalnum(letter) != 0 || letter == '.'
                   ? std::string(1, static_cast<char>(letter))
                   : fmt::format("%{:02X}", letter);
    return url;
}

Json key_of(Direction direction) {
    constexpr std::array kNames{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
    constexpr std::array kCodes{38, 40, 37, 39};
    const auto at = static_cast<std::size_t>(direction);
    return {
        {"key", kNames.at(at)}, {"code", kNames.at(at)}, {"windowsVirtualKeyCode", kCodes.at(at)}};
}

}  // namespace

Page::Page(const Source& source)
    : click(source.page.click),
      source_(source),
      server_(server_for(source.page.address)),
      url_(url_of(source.page.address, server_.get())),
      address_(WebAddress::of(url_).value()),
      requests_(address_.origin, source.page.is_offline) {}

Chromium& Page::browser() {
    if (browser_) return *browser_;
    browser_.emplace(address_, [this](const std::string& method, const Json& event) {
        take_event(method, event);
    });
    for (const char* domain : {"Page", "Network", "Debugger", "Profiler"})
        browser_->call(domain + std::string(".enable"));
    browser_->call("Debugger.setSkipAllPauses", {{"skip", true}});
    browser_->call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    browser_->call("Network.setBypassServiceWorker", {{"bypass", true}});
    injected_script_.clear();
    return *browser_;
}

void Page::take_event(const std::string& method, const Json& event) {
    if (!browser_) return;
    requests_.take_event(method, event, *browser_);
    if (method == "Page.loadEventFired" && !std::exchange(has_loaded_, true))
        activity_at_load_ = requests_.activity();
    if (method == "Debugger.scriptParsed" && requests_.is_own(event.at("url")))
        scripts_[event.at("scriptId")] = event;
}

void Page::load(std::uint32_t seed) {
    if (std::exchange(has_hung_, false)) browser_.reset();
    Chromium& tab = browser();
    if (!injected_script_.empty())
        tab.call("Page.removeScriptToEvaluateOnNewDocument", {{"identifier", injected_script_}});
    const PageChoice& choice = source_.page;
    const Json setup{{"seed", seed},
                     {"isReal", pace.is_real},
                     {"board", choice.board},
                     {"score", choice.score},
                     {"over", choice.over}};
    static const std::string lines = read_file(support_file("runners/script_lines.cjs"));
    const std::string script = fmt::format("((exports, setup) => {{{}\n{}}})({{}}, {})", lines,
                                           kPlayerScript, dump(setup));
    injected_script_ =
        tab.call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}}).at("identifier");
    tab.call("Storage.clearDataForOrigin", {{"origin", address_.origin}, {"storageTypes", "all"}});
    if (counts_lines)
        tab.call("Profiler.startPreciseCoverage", {{"callCount", true}, {"detailed", true}});
    scripts_.clear();
    requests_.start_load();
    has_loaded_ = false;
    // An address that differs only after "#" would not be loaded again.
    if (contains(url_, "#")) tab.call("Page.navigate", {{"url", "about:blank"}});
    const Json result = tab.call("Page.navigate", {{"url", url_}});
    if (result.contains("errorText"))
        throw Error("cannot load {}: {}", source_.name(), result.value("errorText", ""));
    const Deadline deadline(kSecondsToLoad);
    while (!has_loaded_ && !deadline.passed()) tab.listen();
    if (!has_loaded_)
        throw Error(interrupted() ? Remark("error.interrupted")
                                  : Remark("browser.never-loads", source_.name()));
}

void Page::await_requests() {
    const Deadline deadline(10);
    while (!requests_.are_idle() && !deadline.passed()) browser().listen();
}

double Page::seconds_a_move() const {
    return source_.time_limit.value_or(kUsualSecondsAMoveOfPage) +
           (pace.is_real ? kMostSecondsOfRealMove : 0);
}

std::optional<Json> Page::ask(const std::string& function, const Json& arguments, double seconds) {
    const Deadline deadline(seconds);
    const std::optional<Json> answer = browser().try_call(
        "Runtime.evaluate",
        {{"expression", fmt::format("$fuzz2048.{}(...{})", function, dump(arguments))},
         {"awaitPromise", true},
         {"returnByValue", true}},
        deadline);
    if (!answer && deadline.passed()) return std::nullopt;
    if (!answer) throw Error(Remark("browser.leaves", source_.name()));
    if (answer->contains("exceptionDetails")) {
        const Json& thrown = answer->at("exceptionDetails");
        throw Error(Remark(
            "browser.refuses", source_.name(),
            first_lines(thrown.at("exception").value("description", thrown.value("text", "")), 1)));
    }
    return answer->at("result").value("value", Json());
}

Screen Page::screen_from(const std::optional<Json>& answer) {
    if (!answer) {
        has_hung_ = true;
        browser().try_call("Runtime.terminateExecution", Json::object(), Deadline(2));
        return {.breakdown = Breakdown{
                    Kind::TimeLimit,
                    Remark("cause.hangs", source_.time_limit.value_or(kUsualSecondsAMoveOfPage))}};
    }
    Screen screen{.counters = answer->at("counters"),
                  .says_over = answer->at("saysOver"),
                  .says_won = answer->at("saysWon")};
    for (const Json& number : answer->at("numbers"))
        screen.numbers.push_back({number[0], number[1], number[2], number[3]});
    if (!answer->contains("error")) return screen;
    const Json& error = answer->at("error");
    Remark cause = Remark::quote(error.value("text", ""));
    for (const auto& [id, script] : std::map(scripts_)) {
        if (script.at("url") != error.at("url") || cause.key() == "cause.at") continue;
        if (const auto place = ask("placeOf", {own_script(id), error}, kSecondsToLoad))
            cause = Remark("cause.at", cause, place->get<std::string>());
    }
    screen.breakdown = {Kind::RuntimeError, cause};
    return screen;
}

Screen Page::settle() {
    return screen_from(
        ask("settle", {pace.seconds_of_quiet, click}, seconds_a_move() + kMostSecondsOfRealMove));
}

Screen Page::settle_after_load() {
    constexpr int kMostRounds = 6;
    Screen screen = settle();
    for (int round = 0; round < kMostRounds && loads_late_ != false && !has_hung_; ++round) {
        const std::size_t earlier = requests_.activity();
        await_requests();
        screen = settle();
        if (requests_.activity() == earlier) break;
    }
    if (!loads_late_) loads_late_ = requests_.activity() > activity_at_load_;
    return screen;
}

Screen Page::press(Direction direction) {
    requests_.start_move();
    Json key = key_of(direction);
    if (!pace.is_real) return screen_from(ask("press", Json::array({key}), seconds_a_move()));
    bool is_answering = ask("awaitKey", Json::array(), seconds_a_move()).has_value();
    for (const char* type : {"rawKeyDown", "keyUp"}) {
        key["type"] = type;
        is_answering = is_answering && browser().try_call("Input.dispatchKeyEvent", key,
                                                          Deadline(seconds_a_move()));
    }
    return is_answering ? settle() : screen_from(std::nullopt);
}

std::string Page::start_button() {
    return ask("startButton", Json::array(), seconds_a_move()).value_or("");
}

void Page::remember_places() {
    ask("rememberPlaces", Json::array(), seconds_a_move());
}

bool Page::has_shifted(const Grid& grid) {
    const Json middles{grid.xs.front(), grid.ys.front(), grid.xs.back(), grid.ys.back()};
    return ask("hasShifted", middles, seconds_a_move()).value_or(false);
}

std::string Page::screenshot(const std::optional<Grid>& grid) {
    Json wanted{{"format", "png"}};
    if (grid && source_.page.board.empty()) {
        const double left = std::max(grid->xs.front() - 1.5 * grid->width_of_cell(), 0.0);
        const double top = std::max(grid->ys.front() - 2.5 * grid->height_of_cell(), 0.0);
        wanted["clip"] = {{"x", left},
                          {"y", top},
                          {"scale", 1},
                          {"width", grid->xs.back() + 1.5 * grid->width_of_cell() - left},
                          {"height", grid->ys.back() + 1.5 * grid->height_of_cell() - top}};
    }
    const auto picture = browser().try_call("Page.captureScreenshot", wanted, Deadline(10));
    return picture ? from_base64(picture->value("data", "")) : "";
}

Json Page::own_script(const std::string& id) {
    if (!scripts_.contains(id)) return {};
    Json script = scripts_.at(id);
    const auto source = browser().try_call("Debugger.getScriptSource", {{"scriptId", id}},
                                           Deadline(kSecondsToLoad));
    script["source"] = source ? source->at("scriptSource") : "";
    return script;
}

void Page::add_lines_run(CountedSources& sources) {
    if (!browser_ || !counts_lines) return;
    const auto taken =
        browser().try_call("Profiler.takePreciseCoverage", Json::object(), Deadline(10));
    for (const Json& counted : taken ? taken->at("result") : Json::array()) {
        Json script = own_script(counted.at("scriptId"));
        if (script.is_null()) continue;
        script["functions"] = counted.at("functions");
        for (const Json& file :
             ask("linesOf", Json::array({script}), kSecondsToLoad).value_or(Json::array())) {
            CountedSource& source = sources[file.at("file")];
            for (const Json& line : file.at("lines")) source.add(line[0], line[1], line[2]);
        }
    }
}

}  // namespace fuzz2048
