/// Runs the built command in a folder of its own, as a user would.
#pragma once

#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "board/helpers/shell.h"
#include "tests/support.h"
#include "tool/os/installation.h"
#include "tool/os/process.h"
#include "tool/os/scratch.h"
#include "tool/store/findings.h"

namespace fuzz2048 {

struct Ran {
    int status;
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
    Json finding(std::size_t index = 0) const { return json().at("findings").at(index); }
    std::string warnings() const { return dump(json().at("warnings")); }
};

inline std::string text_of(const Json& json) {
    return json.is_string() ? json.get<std::string>() : dump(json);
}

class CommandLine : public testing::Test {
  protected:
    /// A bash script, with `fuzz2048` on the PATH, $EXAMPLES set, its own TMPDIR and a seed. $CLASS
    /// is the flag that a class needs on this kernel.
    Ran run(const std::string& script) const {
        constexpr std::string_view kAwait =
            "await() { for _ in $(seq 3000); do eval \"$1\" && return; sleep 0.02; done; exit 99; "
            "}\n";
        const MemoryFile out;
        const MemoryFile err;
        make_folder(path("tmp"));
        const Command command{{"bash", "-c", std::string(kAwait) + script},
                              {fmt::format("PATH={}/bin:{}", FUZZ2048_BUILD, std::getenv("PATH")),
                               "XDG_CACHE_HOME=" FUZZ2048_BUILD "/test-cache",
                               "EXAMPLES=" FUZZ2048_SOURCE "/examples", "SOURCE=" FUZZ2048_SOURCE,
                               "BUILD=" FUZZ2048_BUILD, "TMPDIR=" + path("tmp").string(),
                               "LC_ALL=C.UTF-8", "FUZZ2048_COMMAND=", "FUZZ2048_SEED=1",
                               landlock_abi() > 0 ? "CLASS=" : "CLASS=--no-sandbox"},
                              folder_.path()};
        const int status = Process(command, {-1, out.number(), err.number()}).wait({}).value();
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, out.tail(kMaxFileBytes),
                err.tail(kMaxFileBytes)};
    }

    Ran expect_status(int status, const std::string& script) const {
        Ran ran = run(script);
        EXPECT_EQ(ran.status, status) << script << '\n' << ran.out.substr(0, 3000) << ran.err;
        return ran;
    }

    void expect_refusal(const std::string& script, const std::string& cause) const {
        EXPECT_THAT(expect_status(2, script).err, HasSubstr(cause)) << script;
    }

    /// Writes `source` as `name`, and checks it with a budget that repeats.
    Ran check(int status, const std::string& name, const std::string& source,
              const std::string& flags = "--runs 12") const {
        write_file(path(name), source);
        return expect_status(status, fmt::format("fuzz2048 check {} --json {} {}", shell_word(name),
                                                 flags, watches() ? "" : "--no-watch"));
    }

    /// Whether `check` above watches a program that fails, which takes most of its time.
    virtual bool watches() const { return false; }

    Path path(const std::string& name) const { return folder_.path() / name; }

    /// An example with parts of it rewritten.
    static std::string example(const std::string& name,
                               const std::vector<std::pair<std::string, std::string>>& edits = {}) {
        std::string source = read_file(in_source("examples") / name);
        for (const auto& edit : edits) {
            EXPECT_THAT(source, HasSubstr(edit.first));
            source = replaced(source, edit.first, edit.second);
        }
        return source;
    }

  private:
    Scratch folder_;
};

/// A build by GCC has no fuzz targets.
class WithLibFuzzer : public CommandLine {
  protected:
    void SetUp() override {
        if (!exists(Path(FUZZ2048_BUILD) / "libexec/fuzz2048/fuzz-move")) {
            GTEST_SKIP() << "the fuzz targets need Clang";
        }
    }
};

}  // namespace fuzz2048
