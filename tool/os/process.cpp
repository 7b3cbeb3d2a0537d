#include "tool/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "board/helpers/error.h"
#include "board/helpers/shell.h"
#include "board/helpers/strings.h"
#include "tool/os/installation.h"
#include "tool/os/warden/warden.h"

namespace fuzz2048 {
namespace {

/// Moves a descriptor above the numbers that a child is given, so that the two cannot clash.
Descriptor renumbered(int number) {
    const Descriptor original(number);
    Descriptor copy(number < 0 ? -1 : fcntl(number, F_DUPFD_CLOEXEC, warden::kLifeline + 1));
    if (copy.number() < 0)
        throw MachineError("cannot open a file or pipe: {}", std::strerror(errno));
    return copy;
}

std::vector<char*> pointers_to(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

Words environment_of(const Command& command) {
    Words inherited;
    if (command.sandbox) {
        inherited = command.sandbox->environment;
    } else {
        for (char** entry = environ; *entry != nullptr; ++entry) inherited.emplace_back(*entry);
    }
    for (const std::string& own : command.environment) {
        const std::string name = own.substr(0, own.find('=') + 1);
        std::erase_if(inherited, [&](const std::string& other) { return other.starts_with(name); });
        inherited.push_back(own);
    }
    return inherited;
}

Words warden_command_line(const Command& command) {
    Words words{support_file("fuzz2048-warden")};
    const auto add = [&](const char* option, const auto& value) {
        words.insert(words.end(), {option, fmt::format("{}", value)});
    };
    if (command.each_run) {
        add("--seconds", command.each_run->seconds);
        add("--stack", command.each_run->stack_megabytes);
    }
    if (command.megabytes || command.sandbox)
        add("--megabytes", command.megabytes.value_or(warden::kMaxToolMegabytes));
    if (const std::optional<Sandbox>& sandbox = command.sandbox) {
        add("--confine", sandbox->abi);
        for (const Path& path : sandbox->readable) add("--read", absolute(path).string());
        for (const Path& path : sandbox->writable) add("--write", absolute(path).string());
    }
    words.emplace_back("--");
    append(words, command.words);
    return words;
}

pid_t spawn_warden(const Command& command, std::vector<int> descriptors, int lifeline) {
    descriptors.resize(warden::kLifeline, -1);
    descriptors.push_back(lifeline);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int slot = 0; slot < std::ssize(descriptors); ++slot) {
        if (descriptors[slot] < 0) {
            posix_spawn_file_actions_addopen(&actions, slot, "/dev/null", O_RDWR, 0);
        } else {
            posix_spawn_file_actions_adddup2(&actions, descriptors[slot], slot);
        }
    }
    // The child gets none of the descriptors that the harness itself inherited.
    posix_spawn_file_actions_addclosefrom_np(&actions, warden::kLifeline + 1);
    if (!command.folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());
    }

    // In a session of its own, the warden outlives a signal to the harness's group, and cleans up.
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    Words words = warden_command_line(command);
    Words environment = environment_of(command);
    pid_t child = -1;
    const int cause = posix_spawn(&child, words[0].c_str(), &actions, &attributes,
                                  pointers_to(words).data(), pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0)
        throw MachineError("cannot start {}: {}", command.words.front(), std::strerror(cause));
    return child;
}

}  // namespace

void Command::use_scratch(const Path& scratch) {
    environment.push_back("TMPDIR=" + scratch.string());
    if (!sandbox) return;
    environment.push_back("HOME=" + scratch.string());
    sandbox->writable.push_back(scratch);
}

Pipe::Pipe() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw MachineError("cannot open a pipe: {}", std::strerror(errno));
    }
    read_end = renumbered(ends[0]);
    write_end = renumbered(ends[1]);
}

MemoryFile::MemoryFile() : file_(renumbered(memfd_create("fuzz2048", MFD_CLOEXEC))) {
    fcntl(number(), F_SETFL, O_APPEND);
}

std::size_t MemoryFile::size() const {
    struct stat status {};
    return fstat(number(), &status) == 0 ? status.st_size : 0;
}

void MemoryFile::replace(std::string_view bytes) {
    if (ftruncate(number(), 0) != 0 || !write_all(number(), bytes) ||
        lseek(number(), 0, SEEK_SET) != 0) {
        throw MachineError("cannot keep a program's input in memory: {}", std::strerror(errno));
    }
}

std::string MemoryFile::tail(std::size_t limit) const {
    const std::size_t total = size();
    std::string bytes(std::min(total, limit), '\0');
    if (bytes.empty()) return bytes;
    const ssize_t count =
        pread(number(), bytes.data(), bytes.size(), static_cast<off_t>(total - bytes.size()));
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

Process::Process(const Command& command, const std::vector<int>& descriptors) {
    Pipe lifeline;
    warden_ = spawn_warden(command, descriptors, lifeline.read_end.number());
    lifeline_ = std::move(lifeline.write_end);
}

Process::~Process() {
    lifeline_ = Descriptor();
    while (!status_ && waitpid(warden_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<int> Process::wait(const Deadline& deadline) {
    for (int status = 0; !status_;) {
        pollfd pipe_end{lifeline_.number(), 0, 0};  // It reports an error once the warden exits.
        const bool ending = poll(&pipe_end, 1, deadline.passed() ? 0 : 20) > 0;
        if (waitpid(warden_, &status, ending ? 0 : WNOHANG) == warden_) status_ = status;
        if (deadline.passed()) break;
    }
    return status_;
}

Words sanitizer_environment() {
    // GCC's runtime would refuse to start behind a library that the user preloads.
    return {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=16:malloc_context_size=2"
        ":verify_asan_link_order=0",
        "UBSAN_OPTIONS=print_stacktrace=0"};
}

Words gdb_script_for(const Command& command) {
    Words script;
    if (command.sandbox) {
        Words wrapper = warden_command_line({.words = {}, .sandbox = command.sandbox});
        wrapper.insert(wrapper.begin() + 1, {"--watch", "0"});
        script = {"set exec-wrapper " + shell_command(wrapper), "unset environment"};
    }
    for (const std::string& setting :
         command.sandbox ? environment_of(command) : command.environment) {
        script.push_back(setting.ends_with('=')
                             ? "unset environment " + setting.substr(0, setting.find('='))
                             : "set environment " + setting);
    }
    if (!command.folder.empty()) script.push_back("set cwd " + command.folder.string());
    return script;
}

ToolRun run_tool(const Command& command, double seconds) {
    const MemoryFile output;
    const auto status =
        Process(command, {-1, output.number(), output.number()}).wait(Deadline(seconds));
    return {status, output.tail(warden::kMaxOutputBytes)};
}

std::string signal_name(int signal) {
    const char* name = sigabbrev_np(signal);
    return name == nullptr ? std::to_string(signal)
                           : fmt::format("SIG{} ({})", name, sigdescr_np(signal));
}

}  // namespace fuzz2048
