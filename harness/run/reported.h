/// Which parts of an answer, besides the board, an engine has ever given.
#pragma once

#include <atomic>

#include "board/case.h"
#include "board/helpers/strings.h"

namespace fuzz2048 {

class Reported {
  public:
    /// Safe from any thread.
    void note(const Answer& answer) {
        if (answer.score) given_[0] = true;
        if (answer.moved) given_[1] = true;
        if (answer.game_over) given_[2] = true;
        if (answer.won) given_[3] = true;
        if (answer.legal) given_[4] = true;
    }

    Words names() const {
        Words names;
        for (std::size_t at = 0; at < kNames.size(); ++at) {
            if (given_.at(at)) names.emplace_back(kNames.at(at));
        }
        return names;
    }

  private:
    static constexpr std::array kNames{"score", "moved", "game over", "won", "legal"};

    std::array<std::atomic<bool>, kNames.size()> given_{};
};

}  // namespace fuzz2048
