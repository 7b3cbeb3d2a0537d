#include "tool/subjects/program/runner.h"

#include <poll.h>
#include <unistd.h>

namespace fuzz2048 {

Runner::Runner(Command command, bool in_scratch) {
    command.use_scratch(scratch_.path());
    if (in_scratch) command.folder = scratch_.path();
    process_.emplace(command,
                     std::vector{input_.number(), output_.number(), errors_.number(),
                                 requests_.read_end.number(), reports_.write_end.number()});
    reports_.write_end = Descriptor();
}

std::optional<ProgramRun> Runner::run(std::string_view input, const Deadline& deadline) {
    constexpr std::size_t kErrorBytesKept = 1 << 16;
    input_.replace(input);
    output_.replace("");
    errors_.replace("");
    if (!write_all(requests_.write_end.number(), "\n")) return std::nullopt;
    const std::optional<std::string> report = await_report(deadline);
    const auto numbers = report ? words_of(*report) : std::vector<std::string_view>{};
    if (numbers.size() != 2 && numbers.size() != 4) return std::nullopt;
    const Cost cost = numbers.size() == 2 ? Cost{}
                                          : Cost{number_in(numbers[2]).value_or(0),
                                                 number_in(numbers[3]).value_or(0)};
    scratch_.empty();
    const auto stop = static_cast<warden::Stop>(number_in(numbers[1]).value_or(0));
    return ProgramRun{static_cast<int>(number_in(numbers[0]).value_or(1)), stop,
                      output_.tail(stop == warden::Stop::None ? warden::kMaxOutputBytes : 200),
                      errors_.tail(kErrorBytesKept), cost};
}

std::optional<std::string> Runner::await_report(const Deadline& deadline) const {
    // The launcher stops a flood well before this; a kept runtime does not.
    constexpr std::size_t kFlood = 40 * warden::kMaxOutputBytes;
    pollfd ready{reports_.read_end.number(), POLLIN, 0};
    while (poll(&ready, 1, 20) <= 0) {
        if (deadline.passed() || output_.size() + errors_.size() > kFlood) return std::nullopt;
    }
    std::string report(64, '\0');
    report.resize(std::max<ssize_t>(0, read(ready.fd, report.data(), report.size())));
    return report;
}

}  // namespace fuzz2048
