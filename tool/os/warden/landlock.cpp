#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tool/os/warden/confinement.h"

namespace fuzz2048::warden {
namespace {

// The headers of the supported systems stop before these.
constexpr std::uint64_t kRefer = 1 << 13;
constexpr std::uint64_t kTruncate = 1 << 14;
constexpr std::uint64_t kSocketsAndSignals = 0b11;
struct Ruleset {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};

constexpr std::uint64_t kRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
/// No link, pipe or device can be made, so the harness may read whatever it finds afterwards.
constexpr std::uint64_t kWrite = kRead | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate | kRefer |
                                 LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                 LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_DIR;
constexpr std::uint64_t kRightsOfPlainFile = LANDLOCK_ACCESS_FS_EXECUTE |
                                             LANDLOCK_ACCESS_FS_READ_FILE |
                                             LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

/// A path that cannot be opened is left out, which only takes rights away.
void allow(int ruleset, const char* path, std::uint64_t rights) {
    const int file = openat(AT_FDCWD, path, O_PATH | O_CLOEXEC);
    struct stat status {};
    if (fstat(file, &status) != 0) return;
    const landlock_path_beneath_attr rule{
        S_ISDIR(status.st_mode) ? rights : rights & kRightsOfPlainFile, file};
    syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(file);
}

}  // namespace

int ruleset_for(const Options& options) {
    const int abi = options.abi.value();
    const std::uint64_t known = (kRefer - 1) | (abi >= 2 ? kRefer : 0) | (abi >= 3 ? kTruncate : 0);
    const Ruleset handled{known, 0, abi >= 6 ? kSocketsAndSignals : 0};
    const auto ruleset =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (ruleset < 0) return -1;
    for (const char* path : options.readable) allow(ruleset, path, kRead);
    for (const char* path : options.writable) allow(ruleset, path, kWrite & known);
    allow(ruleset, "/dev/null", kWrite & known);
    return ruleset;
}

}  // namespace fuzz2048::warden
