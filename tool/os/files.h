/// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/helpers/error.h"

namespace fuzz2048 {

using Path = std::filesystem::path;

constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20;
/// Deeper JSON is refused, since copying or printing it would overflow the stack.
constexpr int kMaxJsonDepth = 64;

/// Owns a file descriptor. Closing it leaves `errno` as it was.
class Descriptor {
  public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

  private:
    int number_;
};

/// What messages call a file that is read. The path "-" is standard input.
std::string input_name(const Path& path);
Descriptor open_input(const Path& path);
/// Reads the next block into the end of `bytes`. Returns false at the end of the file.
bool read_block(const Descriptor& file, const Path& path, std::string& bytes);
/// Refuses a file of more than `kMaxFileBytes`.
std::string read_file(const Path& path);

/// Both make the folder if need be. After a kill, `write_file` leaves the old file or the new one.
void write_file(const Path& path, std::string_view bytes);
void append_to_file(const Path& path, std::string_view bytes);
/// The cause is taken from `errno`.
MachineError cannot_write(const Path& path);

/// Whether `path` is `place` or lies below it, once all links are followed.
bool lies_in(const Path& path, const Path& place);

/// A line that changes whenever the file does.
std::string stamp_of(const Path& file);

bool write_all(int descriptor, std::string_view bytes);
/// A linker in the sandbox cannot make its output executable. A missing file is no error.
void make_executable(const Path& file);

/// These three follow links, and give false where the system cannot tell.
bool is_present(const Path& path);
bool is_file(const Path& path);
bool is_folder(const Path& path);
void make_folder(const Path& folder);

/// All that a folder holds, in no order. A folder that cannot be opened holds nothing.
std::filesystem::directory_iterator entries_in(const Path& folder);
/// These two are sorted, and leave out hidden names.
std::vector<Path> files_in(const Path& folder);
std::vector<Path> folders_in(const Path& folder);

}  // namespace fuzz2048
