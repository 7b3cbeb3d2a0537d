/// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fuzz2048 {

using Path = std::filesystem::path;

constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20;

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

/// "-" is standard input. Refuses more than `kMaxFileBytes`.
std::string read_file(const Path& path);

/// Makes the folder if need be. A reader, or a kill, sees the old file or the whole new one.
void write_file(const Path& path, std::string_view bytes);

/// Whether `path` is `place` or lies below it, once all links are followed.
bool lies_in(const Path& path, const Path& place);

/// A line that changes whenever the file does.
std::string stamp_of(const Path& file);

bool write_all(int descriptor, std::string_view bytes);
/// If it is there. A linker in the sandbox cannot do that itself.
void make_executable(const Path& file);

/// False also where that cannot be told.
bool is_folder(const Path& path);
void make_folder(const Path& folder);

/// The files in a folder, sorted, without hidden ones; none if there is no such folder.
std::vector<Path> files_in(const Path& folder);
std::vector<Path> folders_in(const Path& folder);

}  // namespace fuzz2048
