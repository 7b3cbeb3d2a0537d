// Writes the records of a trace, and ends the process when they reach their cap.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace fuzz2048::recorder {

/// The content of a `g` record.
struct Grid {
    static constexpr std::int64_t kMissing = std::numeric_limits<std::int64_t>::min();

    std::size_t columns = 0;
    std::vector<std::int64_t> cells;

    bool operator==(const Grid&) const = default;
};

struct Event {
    char kind = 'l';
    std::uint64_t tick = 0;
    std::size_t depth = 0;
    unsigned line = 0;
};

void append_number(std::string& text, std::int64_t number);

class TraceFile {
  public:
    TraceFile(const std::string& path, std::uint64_t most_bytes);

    /// The number of the grid's record, which is written if it is new.
    std::size_t number_for(const Grid& grid);
    /// `function` is empty except for a call; each of the `variables` has a space before it.
    void write(const Event& event, std::string_view function, const std::string& variables);

    void flush();

    /// These allocate nothing, since the program may have wrecked the heap.
    void end_normally();
    void end_in_crash(const Event& last);
    [[noreturn]] void cut_short();

  private:
    struct GridHash {
        std::size_t operator()(const Grid& grid) const;
    };

    void add(std::string_view record);
    /// A trace that cannot be written whole is deleted.
    void write_out(std::string_view text) const;

    std::string path_;
    int file_;
    std::uint64_t bytes_left_;
    std::unordered_map<Grid, std::size_t, GridHash> grids_;
    std::optional<std::string> last_variables_;
    std::string record_;
    /// The buffer holds whole records only.
    std::array<char, 16384> buffer_{};
    std::size_t buffered_ = 0;
};

}  // namespace fuzz2048::recorder
