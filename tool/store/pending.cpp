#include "tool/store/pending.h"

#include <fmt/format.h>

#include <random>

namespace fuzz2048 {
namespace {

Path lock_of(const Path& run) {
    return run.string() + ".lock";
}

void remove_if_empty(const Path& run) {
    std::error_code not_empty;
    for (const Path& target : folders_in(run)) remove(target, not_empty);
    if (remove(run, not_empty)) remove(lock_of(run), not_empty);
}

}  // namespace

PendingInputs::PendingInputs(const Path& parent, const std::vector<std::string>& targets)
    : own_(parent / fmt::format("{:08x}", std::random_device{}())),
      lock_(FileLock::on_file(lock_of(own_), FileLock::Mode::Shared)) {
    for (const std::string& target : targets) make_folder(folder_of(target));
    for (const Path& run : folders_in(parent)) {
        if (run == own_) continue;
        const auto lock = FileLock::on_file(lock_of(run), FileLock::Mode::Exclusive);
        if (!lock) continue;  // That run is still going.
        std::error_code ignored;
        for (const std::string& target : targets) {
            for (const Path& input : files_in(run / target)) {
                rename(input, folder_of(target) / input.filename(), ignored);
            }
        }
        remove_if_empty(run);
    }
}

PendingInputs::~PendingInputs() {
    remove_if_empty(own_);
}

}  // namespace fuzz2048
