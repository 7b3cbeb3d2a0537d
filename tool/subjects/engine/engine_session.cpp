#include "tool/subjects/engine/engine_session.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <thread>

#include "board/helpers/error.h"
#include "tool/os/warden/warden.h"
#include "tool/subjects/breakdown.h"
#include "tool/subjects/coverage.h"
#include "tool/subjects/engine/engine_protocol.h"

namespace fuzz2048 {
namespace {

Breakdown raised(std::string_view error) {
    const std::string text = replaced(std::string(error), "\\n", "\n");
    const std::size_t end = std::min(text.find('\n'), text.size());
    return {Kind::RuntimeError, Remark::quote(text.substr(0, end)),
            text.substr(std::min(end + 1, text.size()))};
}

Remark lack_of_board(Shape shape) {
    return shape.rows == shape.columns ? Remark("cause.no-board", shape.cells())
                                       : Remark("cause.no-rectangle", shape.rows, shape.columns);
}

}  // namespace

EngineSession::EngineSession(const Command& command)
    : process_(command,
               {requests_.read_end.number(), responses_.write_end.number(), errors_.number()}),
      counts_lines_(contains(joined(command.environment, " "), kCoverageSetting)) {
    responses_.write_end = Descriptor();
    fcntl(requests_.write_end.number(), F_SETFL, O_NONBLOCK);
}

void EngineSession::write_and_sleep(double cells) {
    // A sleep ends about this much too late.
    constexpr double kDelay = 0.00005;
    constexpr double kLongestSleep = 0.002;
    // The pace includes this sleep, so only a shorter one lets a better pace show.
    const double expected = 0.98 * cells * best_seconds_a_cell_.value_or(0);
    const double seconds = std::min(expected - kDelay, kLongestSleep);
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    write_unsent();
    std::this_thread::sleep_until(end);
}

void EngineSession::receive(const Awaited& awaited, Reply& reply) {
    const Deadline deadline(awaited.seconds);
    while (!take_response(awaited, reply)) {
        if (deadline.passed()) {
            reply.breakdown = {Kind::TimeLimit, Remark("cause.engine-hangs")};
        } else if (!exchange()) {
            reply.breakdown = death();
        }
        is_alive_ = !reply.breakdown;
        if (!is_alive_) return;
    }
}

void EngineSession::flush_coverage() {
    // An interruption ends the wait for a response, though the engine is still well.
    if (!counts_lines_ || (!is_alive_ && !interrupted())) return;
    send(kCoverRequest);
    const Stopwatch watch(Clock::Work);
    while (!contains(received_, kCoveredMark) && watch.seconds() < 5 && exchange()) {
    }
    received_.clear();
    taken_ = 0;
}

Breakdown EngineSession::death() {
    const auto status = process_.wait(Deadline(2));
    if (!status) return {Kind::BadOutput, Remark("cause.closes-output")};
    return breakdown_of(*status, errors_.tail(1 << 16));
}

bool EngineSession::take_response(const Awaited& awaited, Reply& reply) {
    for (auto end = received_.find('\n', taken_); end != std::string::npos;
         end = received_.find('\n', taken_)) {
        const auto line = std::string_view(received_).substr(taken_, end - taken_);
        taken_ = end + 1;
        if (auto told = read_remark(line)) {
            if (told->sort == RunnerRemark::Refusal) throw Error(told->remark);
            remarks_.push_back(std::move(*told));
            continue;
        }
        if (const auto at = line.find(kErrorMark); at != std::string_view::npos) {
            reply.breakdown = raised(trimmed(line.substr(at + kErrorMark.size(), 4000)));
            return true;
        }
        const auto at = line.find(kBoardMark);
        if (at == std::string_view::npos) continue;
        if (auto answer = read_response(line.substr(at + kBoardMark.size()), awaited.shape,
                                        awaited.may_hide_board)) {
            reply.answers.push_back(std::move(*answer));
        } else {
            reply.breakdown = {.kind = Kind::BadOutput,
                               .cause = lack_of_board(awaited.shape),
                               .output = std::string(line.substr(at, 300))};
        }
        return true;
    }
    received_.erase(0, received_.size() > warden::kMaxOutputBytes ? received_.size() : taken_);
    taken_ = 0;
    return false;
}

void EngineSession::write_unsent() {
    if (unsent_.empty()) return;
    const ssize_t count = write(requests_.write_end.number(), unsent_.data(), unsent_.size());
    unsent_.erase(0, std::max<ssize_t>(0, count));
}

/// Writes and reads what it can within a moment. False once the engine's output has closed.
bool EngineSession::exchange() {
    if (errors_.size() > warden::kMaxOutputBytes) errors_.replace("");
    const int requests = requests_.write_end.number();
    write_unsent();
    std::array<pollfd, 2> ready{
        {{responses_.read_end.number(), POLLIN, 0}, {unsent_.empty() ? -1 : requests, POLLOUT, 0}}};
    if (poll(ready.data(), ready.size(), 20) <= 0 || ready[0].revents == 0) return true;
    std::array<char, 1 << 16> block;
    const ssize_t count = read(ready[0].fd, block.data(), block.size());
    received_.append(block.data(), std::max<ssize_t>(count, 0));
    return count != 0;
}

}  // namespace fuzz2048
