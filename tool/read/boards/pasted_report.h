/// A pasted FAIL report. Its sentences are full of numbers, and only its drawings are boards.
#pragma once

#include <optional>
#include <string_view>

#include "tool/read/boards/spelling.h"

namespace fuzz2048::pasted {

class PastedReport {
  public:
    /// Whether the normalised `line`, which `after` follows, is part of a report. Call it for each.
    bool takes(std::string_view line, Lines after);

    bool is_open() const { return margin_.has_value(); }

  private:
    bool opens_at(std::string_view line, Lines after);

    std::optional<std::size_t> margin_;  ///< of the headline
    bool is_indented_ = false;           ///< pasting may have lost the body's indentation
};

}  // namespace fuzz2048::pasted
