/// A game on a page, played by its arrow keys and read from its screen.
#pragma once

#include "tool/subjects/browser/page.h"

namespace fuzz2048 {

/// The screen does not show one board that can be judged.
struct Unreadable : Error {
    using Error::Error;
};

class BrowserGame final : public Playable {
  public:
    explicit BrowserGame(const Source& source) : page(source), source_(source) {}

    /// Plays a little, to find the grid, the score and the ending. Gives notes on what it found.
    Remarks survey();

    void seed(std::uint32_t seed) override { seed_ = seed; }
    bool takes_seed() const override { return true; }
    bool is_quick() const override { return false; }
    Reply start(Shape) override;
    Reply play(Direction direction) override;

    const std::optional<Grid>& grid() const { return grid_; }
    /// Those of "score" and "game over" that the survey found.
    Words reported() const;
    /// As many as each game of the survey started with, or else as the rules say.
    int start_tiles() const { return start_tiles_; }
    Tile largest_read() const { return largest_read_; }
    bool has_won() const { return has_won_; }

    Page page;
    /// It gets the lines of each game, if the page counts them.
    CountedSources lines_run;

  private:
    /// The screens of a game of random keys, and the key that led to each but the first.
    struct Trial {
        std::vector<Screen> screens;
        std::vector<Direction> keys;
    };

    void load();
    Trial try_keys(std::size_t most_keys);
    std::vector<Trial> trials_until_grid();
    void find_score_and_ending(const std::vector<Trial>& trials);
    void find_start();
    /// Many games notice their end only at the next key.
    bool says_over_after_more_keys();
    Answer answer_to(const Question& question, const Screen& screen);
    std::optional<std::int64_t> score_in(const Screen& screen) const;

    const Source& source_;
    const Rules& rules_ = source_.domain.rules;
    std::uint32_t seed_ = 0;
    std::optional<Grid> grid_;
    std::string score_counter_;
    bool has_ending_ = false;
    int start_tiles_ = rules_.start_tiles;
    Remark first_error_;

    Screen screen_;
    Board board_;
    Tile largest_read_ = 0;
    bool has_won_ = false;
};

}  // namespace fuzz2048
