/// Reads a record of play as people paste it: boards, with a move between each two.
#pragma once

#include <functional>

#include "board/case.h"
#include "tool/os/files.h"
#include "tool/read/records/move_words.h"

namespace fuzz2048 {

struct LoggedBoard {
    int line = 0;
    std::optional<NamedMove> move = std::nullopt;  ///< that led here, if just one is named
    Answer answer = {};
    bool starts_anew = false;  ///< the record itself says that no move led here
};

using VisitLogged = std::function<void(LoggedBoard)>;

/// Reads a file of any length. Each line comes in UTF-8, without its ending, until `visit` returns
/// false. A file that is not in UTF-8 is held whole, and so may not be over `kMaxFileBytes`.
void for_each_line(const Path& path, const std::function<bool(std::string_view)>& visit);

/// Takes a line at a time, and holds only those since the last move.
class GameLog {
  public:
    GameLog(std::string source, VisitLogged visit)
        : source_(std::move(source)), visit_(std::move(visit)) {}

    void take(std::string_view line);
    /// After the last line.
    void finish();

  private:
    void flush();

    std::string source_;
    VisitLogged visit_;
    int line_ = 0;
    int lines_flushed_ = 0;
    std::string unread_;
    std::vector<NamedMove> moves_;  ///< since the last board
    /// Lines that announce what should have happened (true) or what did (false).
    std::vector<std::pair<int, bool>> labels_;
    std::optional<LoggedBoard>
        expected_;  ///< an expected board that no actual one has followed yet
    bool has_board_ = false;
    std::optional<Shape> rectangle_;  ///< as the first board shows
};

}  // namespace fuzz2048
