#include "tool/languages/c/recorder/trace_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <charconv>

namespace fuzz2048::recorder {
namespace {

/// The start of an event's record, as in `l 17 2 31`.
class Heading {
  public:
    explicit Heading(const Event& event) {
        *end_++ = event.kind;
        for (const std::uint64_t number : {event.tick, event.depth, std::uint64_t{event.line}}) {
            *end_++ = ' ';
            end_ = std::to_chars(end_, end_ + kMostDigits, number).ptr;
        }
    }

    std::string_view text() const { return {letters_.data(), end_}; }

  private:
    static constexpr int kMostDigits = 20;

    std::array<char, 4 * kMostDigits> letters_;
    char* end_ = letters_.data();
};

void describe(const Grid& grid, std::string& record) {
    record = "g ";
    append_number(record, grid.cells.size() / grid.columns);
    append_number(record += ' ', grid.columns);
    for (const std::int64_t cell : grid.cells) {
        if (cell == Grid::kMissing) {
            record += " _";
        } else {
            append_number(record += ' ', cell);
        }
    }
}

}  // namespace

void append_number(std::string& text, std::int64_t number) {
    std::array<char, 20> digits;
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

std::size_t TraceFile::GridHash::operator()(const Grid& grid) const {
    const std::string_view bytes(reinterpret_cast<const char*>(grid.cells.data()),
                                 grid.cells.size() * sizeof(std::int64_t));
    return std::hash<std::string_view>()(bytes);
}

// This avoids `open`, which is replaced for programs that write their answer to a file.
TraceFile::TraceFile(const std::string& path, std::uint64_t most_bytes)
    : path_(path),
      file_(openat(AT_FDCWD, path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)),
      bytes_left_(most_bytes) {}

std::size_t TraceFile::number_for(const Grid& grid) {
    const auto [place, is_new] = grids_.try_emplace(grid, grids_.size());
    if (is_new) {
        describe(grid, record_);
        add(record_ += '\n');
    }
    return place->second;
}

void TraceFile::write(const Event& event, std::string_view function, const std::string& variables) {
    record_ = Heading(event).text();
    if (!function.empty()) (record_ += ' ') += function;
    if (variables != last_variables_) {
        (record_ += " :") += variables;
        last_variables_ = variables;
    }
    add(record_ += '\n');
}

void TraceFile::end_normally() {
    flush();
    write_out("e\n");
}

void TraceFile::end_in_crash(const Event& last) {
    flush();
    write_out(Heading({'x', last.tick, last.depth, last.line}).text());
    write_out("\n");
}

void TraceFile::cut_short() {
    flush();
    _exit(0);
}

void TraceFile::add(std::string_view record) {
    if (record.size() > bytes_left_) cut_short();
    bytes_left_ -= record.size();
    if (record.size() > buffer_.size() - buffered_) flush();
    if (record.size() > buffer_.size()) return write_out(record);
    buffered_ += record.copy(&buffer_[buffered_], record.size());
}

void TraceFile::flush() {
    write_out({buffer_.data(), buffered_});
    buffered_ = 0;
}

void TraceFile::write_out(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t count = ::write(file_, text.data(), text.size());
        if (count <= 0) {
            unlink(path_.c_str());
            _exit(0);
        }
        text.remove_prefix(count);
    }
}

}  // namespace fuzz2048::recorder
