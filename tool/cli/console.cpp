#include "tool/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <condition_variable>
#include <cstring>
#include <mutex>
#include <thread>

#include "board/helpers/deadline.h"
#include "board/helpers/printable.h"
#include "board/helpers/strings.h"
#include "tool/os/files.h"
#include "tool/os/machine.h"

namespace fuzz2048::console {
namespace {

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

/// Cuts the start off a line that would wrap, since that could not be replaced. It counts bytes.
std::string fitted_to_terminal(std::string line) {
    winsize window{};
    const std::size_t columns =
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
    while (line.size() >= columns) {
        std::string_view rest = line;
        take_character(rest);
        line.erase(0, line.size() - rest.size());
    }
    return line;
}

/// The line has a thread of its own, so that one long step shows its time too.
class ProgressLine {
  public:
    void show(std::function<std::string()> status) {
        const std::lock_guard lock(mutex_);
        if (!status_) restart_clock();
        status_ = std::move(status);
        if (!thread_.joinable())
            thread_ = std::jthread([this](const std::stop_token& stop) { tick_until(stop); });
    }

    void end() {
        const auto lock = wiped();
        status_ = nullptr;
    }

    /// Takes the line off the screen, and keeps it off while the lock is held.
    std::unique_lock<std::mutex> wiped() {
        std::unique_lock lock(mutex_);
        if (std::exchange(is_on_screen_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
        return lock;
    }

  private:
    void restart_clock() {
        watch_ = {};
        next_line_ = terminal_ ? 0 : 5;
    }

    void tick_until(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        std::condition_variable_any never;
        while (!never.wait_for(lock, stop, std::chrono::milliseconds(100),
                               [&] { return stop.stop_requested(); })) {
            if (!status_ || watch_.seconds() < next_line_) continue;
            const std::string line = fmt::format(
                "{} [{:.0f} s]", replaced(printable(status_()), "\n", " "), watch_.seconds());
            write_all(STDERR_FILENO,
                      terminal_ ? "\r\x1b[K" + fitted_to_terminal(line) : line + '\n');
            is_on_screen_ = terminal_;
            next_line_ = terminal_ ? 0 : watch_.seconds() + 30;
        }
    }

    const bool terminal_ = is_terminal(STDERR_FILENO);
    std::mutex mutex_;
    std::function<std::string()> status_;
    Stopwatch watch_;
    double next_line_ = 0;
    bool is_on_screen_ = false;
    std::jthread thread_;
};

ProgressLine& progress_line() {
    static ProgressLine one;
    return one;
}

}  // namespace

void print(std::string_view text) {
    const auto lock = progress_line().wiped();
    if (!write_all(STDOUT_FILENO, text))
        throw OutputError("cannot write to standard output: {}", std::strerror(errno));
}

void tell(std::string_view message) {
    const auto lock = progress_line().wiped();
    write_all(STDERR_FILENO, printable(trimmed(message)) + '\n');
}

void progress(std::function<std::string()> status) {
    progress_line().show(std::move(status));
}

void end_progress() {
    progress_line().end();
}

bool has_terminal() {
    return is_terminal(STDOUT_FILENO);
}

bool wants_colour() {
    return is_terminal(STDOUT_FILENO) && setting({"NO_COLOR"}).empty();
}

}  // namespace fuzz2048::console
