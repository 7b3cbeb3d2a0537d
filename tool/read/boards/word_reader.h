/// Reading an input in a judge's own format, as people paste it from the statement.
#pragma once

#include <string>
#include <string_view>

#include "tool/read/boards/spelling.h"

namespace fuzz2048 {

/// Reads word by word, as a solution does. Errors give the source and the line.
class WordReader {
  public:
    /// `text` is UTF-8, and outlives the reader.
    WordReader(std::string_view text, std::string_view source) : lines_(text), source_(source) {}
    WordReader(const WordReader&) = delete;
    WordReader& operator=(const WordReader&) = delete;

    /// Passes lines such as "Sample Input 1". Call it where an input or a case may start.
    void skip_titles();
    int number(std::string_view what, int least, int most);
    Direction direction();
    Board board(int size);
    /// Only titles may follow, and the sample's output if a title announced it.
    void expect_end();

    /// The next word if it is the only one on its line, and otherwise nothing. Does not take it.
    std::string_view lone_word();
    /// That of the word last taken or looked at.
    int line() const { return lines_.number(); }

  private:
    bool find_word();
    void load_line();
    bool is_at_title() const;
    std::string_view take(std::string_view what);
    [[noreturn]] void reject(std::string_view what) const;

    pasted::Lines lines_;
    std::string_view source_;
    std::string normalised_;
    std::string_view rest_;  ///< of the line at hand
    std::string_view word_;
    bool line_is_new_ = false;
    bool output_announced_ = false;
};

}  // namespace fuzz2048
