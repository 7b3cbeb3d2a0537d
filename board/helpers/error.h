/// The one exception that means "could not do the job".
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "board/helpers/remark.h"

namespace fuzz2048 {

/// Whose doing an error is. Only a submission's error becomes a mark.
enum class ErrorKind : std::uint8_t { Usage, Submission, Machine };

/// By itself it is the user's: a wrong flag, path or input file.
class Error : public std::runtime_error {
  public:
    /// For what is told only in English.
    template <typename... Args>
    explicit Error(fmt::format_string<Args...> text, Args&&... args)
        : Error(Remark::quote(fmt::format(text, std::forward<Args>(args)...))) {}
    /// For what ends up in a report, such as a program that does not build.
    explicit Error(Remark remark)
        : std::runtime_error(remark.flattened()), remark_(std::move(remark)) {}

    const Remark& remark() const { return remark_; }

  private:
    Remark remark_;
};

struct SubmissionError : Error {
    using Error::Error;
};

struct MachineError : Error {
    using Error::Error;
};

/// Says why no line of a program can be shown.
struct Unwatchable : Error {
    using Error::Error;
};

/// Only a failed call of the system makes the standard library throw.
inline ErrorKind kind_of(const std::exception& exception) {
    if (dynamic_cast<const SubmissionError*>(&exception) != nullptr) return ErrorKind::Submission;
    const bool is_machines = dynamic_cast<const MachineError*>(&exception) != nullptr ||
                             dynamic_cast<const Error*>(&exception) == nullptr;
    return is_machines ? ErrorKind::Machine : ErrorKind::Usage;
}

inline Remark remark_of(const std::exception& exception) {
    const auto* error = dynamic_cast<const Error*>(&exception);
    return error != nullptr ? error->remark() : Remark::quote(exception.what());
}

}  // namespace fuzz2048
