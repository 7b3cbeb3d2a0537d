/// The one exception that means "could not do the job".
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "board/helpers/remark.h"

namespace fuzz2048 {

class Error : public std::runtime_error {
  public:
    /// For bad usage and trouble of the machine, which are told in English.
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

inline Remark remark_of(const std::exception& exception) {
    const auto* error = dynamic_cast<const Error*>(&exception);
    return error != nullptr ? error->remark() : Remark::quote(exception.what());
}

}  // namespace fuzz2048
