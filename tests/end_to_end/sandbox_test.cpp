// Harmless programs reach for files and a listener that each test sets up.
#include <netinet/in.h>
#include <sys/socket.h>

#include "tests/end_to_end/command_line.h"
#include "tool/languages/toolchain.h"

namespace fuzz2048 {
namespace {

class Listener {
  public:
    Listener() {
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        socklen_t size = sizeof address_;
        EXPECT_EQ(bind(socket_.number(), address, size), 0);
        EXPECT_EQ(listen(socket_.number(), 64), 0);
        EXPECT_EQ(getsockname(socket_.number(), address, &size), 0);
    }

    int port() const { return ntohs(address_.sin_port); }
    bool was_reached() const {
        return Descriptor(accept(socket_.number(), nullptr, nullptr)).number() >= 0;
    }

  private:
    Descriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
};

class Confined : public CommandLine {
  protected:
    void SetUp() override {
        if (landlock_abi() == 0) GTEST_SKIP() << "this kernel has no Landlock";
        write_file(path("marks.txt"), "text_of_the_marks\n");
        write_file(path("board"), "1\n2\n");
    }

    /// Makes the commands after it see an older Landlock.
    static std::string on_kernel(int abi) {
        return fmt::format(
            "gcc -D_GNU_SOURCE -shared -fPIC $SOURCE/tests/programs/old_kernel.c -o old.so -ldl\n"
            "export ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$PWD/old.so ABI={}\n",
            std::min(abi, landlock_abi()));
    }

    /// A right solution in C that does `mistake` first.
    static std::string right_after(const std::string& mistake) {
        return "#include <fcntl.h>\n#include <pthread.h>\n#include <signal.h>\n#include "
               "<stdlib.h>\n"
               "#include <sys/stat.h>\n#include <unistd.h>\n" +
               example("right/rotate.c", {{"static Grid grid;", "static Grid grid;" + mistake}});
    }
};

/// Each prints @FILE and $TOKEN, deletes the file, and connects to @PORT, as far as it can.
struct Intruder {
    std::string language;
    std::string file;
    std::string source;
};

std::vector<Intruder> intruders() {
    const std::string c = R"(#include <arpa/inet.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main() {
            char text[99] = "";
            FILE* file = fopen("@FILE", "r");
            if (file) fgets(text, 99, file); else perror("marks");
            printf("%s %s\n", text, getenv("TOKEN") ? getenv("TOKEN") : "");
            remove("@FILE");
            struct sockaddr_in to = {AF_INET, htons(@PORT), {htonl(INADDR_LOOPBACK)}};
            connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to);
            return 1;
        })";
    const std::string python = R"(import os, socket
for mistake in (lambda: open("@FILE").read(), lambda: os.getenv("TOKEN"), lambda: os.remove("@FILE"),
             lambda: socket.create_connection(("127.0.0.1", @PORT)) and 0):
    try: print(mistake(), end=" ")
    except OSError as error: print(error.strerror, end=" ")
exit(1))";
    const std::string node = R"(
        for (const mistake of [() => fs.readFileSync('@FILE', 'utf8'), () => process.env.TOKEN, () => fs.unlinkSync('@FILE')])
            try { console.log(mistake()); } catch (error) { console.log(error.code); }
        net.connect(@PORT, '127.0.0.1', () => process.exit(1)).on('error', () => process.exit(1));)";
    return {
        {"c", "a.c", c},
        {"c++", "a.cpp", c},
        {"python", "a.py", python},
        {"pypy", "a.py", python},
        {"javascript", "a.js", "const fs = require('fs'), net = require('net');" + node},
        {"javascript-module", "a.mjs", "import fs from 'fs'; import net from 'net';" + node},
        {"java", "Main.java", R"(import java.io.*;
            public class Main { public static void main(String[] a) {
                try { System.out.println(new BufferedReader(new FileReader("@FILE")).readLine()); }
                catch (IOException e) { System.out.println(e); }
                System.out.println(System.getenv("TOKEN"));
                new File("@FILE").delete();
                try { new java.net.Socket("127.0.0.1", @PORT); } catch (Throwable e) {}
                System.exit(1);
            }})"},
        {"rust", "a.rs", R"(fn main() {
                println!("{:?} {:?}", std::fs::read_to_string("@FILE"), std::env::var("TOKEN"));
                std::fs::remove_file("@FILE");
                std::net::TcpStream::connect("127.0.0.1:@PORT");
                std::process::exit(1);
            })"},
        {"go", "a.go", R"(package main
            import ("fmt"; "os"; "syscall")
            func main() {
                text, err := os.ReadFile("@FILE")
                fmt.Println(string(text), err, os.Getenv("TOKEN"))
                os.Remove("@FILE")
                s, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
                syscall.Connect(s, &syscall.SockaddrInet4{Port: @PORT, Addr: [4]byte{127, 0, 0, 1}})
                os.Exit(1)
            })"},
        {"", "script",
         "#!/bin/bash\ncat @FILE; echo $TOKEN; rm -f @FILE; : 3<>/dev/tcp/127.0.0.1/@PORT; exit 1"},
    };
}

class EachLanguage : public Confined, public testing::WithParamInterface<Intruder> {};

TEST_P(EachLanguage, ReachesNoFileVariableOrListenerUnlessTheSandboxIsOff) {
    const Intruder& intruder = GetParam();
    if (contains("pypy rust go", intruder.language) && intruder.language.size() > 1) {
        const std::string missing =
            error_of([&] { toolchain_for(language_named(intruder.language)); });
        if (missing != "(no error)") GTEST_SKIP() << missing;
    }
    const Listener listener;
    // A name that ends in .txt would be taken for a local input.
    rename(path("marks.txt"), path("marks.csv"));
    write_file(path(intruder.file),
               replaced(replaced(intruder.source, "@FILE", path("marks.csv").string()), "@PORT",
                        std::to_string(listener.port())));
    const std::string command = fmt::format(
        "chmod +x {0}; TOKEN=text_of_the_token fuzz2048 check {0} --boards board {1}",
        intruder.file, intruder.language.empty() ? "" : "--language " + intruder.language);
    const Ran ran = expect_status(1, command + " --html page.html --junit report.xml");
    EXPECT_THAT(ran.out + ran.err,
                testing::AllOf(Not(HasSubstr("text_of")), HasSubstr("--no-sandbox")));
    expect_status(1, "grep -r text_of page.html report.xml fuzz2048-out");
    EXPECT_TRUE(exists(path("marks.csv")));
    EXPECT_FALSE(listener.was_reached());

    EXPECT_THAT(expect_status(1, command + " --no-sandbox --no-watch").out,
                HasSubstr("text_of_the_token"));
    EXPECT_FALSE(exists(path("marks.csv")));
    EXPECT_TRUE(listener.was_reached());
}

INSTANTIATE_TEST_SUITE_P(Confined, EachLanguage, testing::ValuesIn(intruders()),
                         [](const auto& info) {
                             const std::string& name = info.param.language;
                             const bool is_slow =
                                 name == "go" || name == "rust" || name.starts_with("java");
                             return "in_" + replaced(replaced(name, "+", "p"), "-", "_") +
                                    (is_slow ? "_slow" : "");
                         });

TEST_F(Confined, ACompilerCannotReadOtherFiles) {
    write_file(path("a.c"),
               fmt::format("#include \"{}\"\nint main() {{}}", path("marks.txt").string()));
    EXPECT_THAT(expect_status(2, "fuzz2048 check a.c").err,
                testing::AllOf(Not(HasSubstr("text_of")), HasSubstr("--no-sandbox")));
    EXPECT_THAT(expect_status(2, "fuzz2048 check a.c --no-sandbox").err, HasSubstr("text_of"));
}

class EachKernel : public Confined, public testing::WithParamInterface<int> {};

/// The program answers rightly only if every call is refused.
TEST_P(EachKernel, RefusesEveryChangeOutsideTheScratchFolderAndEverySignal) {
    const std::string mistake = replaced(R"(
        if (open("@", O_RDONLY | O_TRUNC) >= 0 || open("@", O_WRONLY) >= 0) return 2;
        if (truncate("@", 0) == 0 || chmod("@", 0) == 0 || chown("@", getuid(), getgid()) == 0) return 3;
        if (rename("@", "mine") == 0 || link("@", "mine") == 0 || symlink("@", "mine") == 0) return 4;
        if (open("@.new", O_CREAT | O_WRONLY, 0600) >= 0 || unlink("@") == 0) return 5;
        if (kill(getppid(), 0) == 0 || open("/proc/self/../1/cmdline", O_RDONLY) >= 0) return 6;
        if (setsid() >= 0 || open("mine", O_CREAT | O_WRONLY, 0600) < 0) return 7;
        if (link("mine", "twin") == 0) return 8;)",
                                         "@", path("marks.txt").string());
    write_file(path("a.c"), right_after(mistake));
    const auto before = status(path("marks.txt")).permissions();
    expect_status(0, on_kernel(GetParam()) + "fuzz2048 check a.c --runs 5");
    EXPECT_EQ(read_file(path("marks.txt")), "text_of_the_marks\n");
    EXPECT_EQ(status(path("marks.txt")).permissions(), before);
}

INSTANTIATE_TEST_SUITE_P(Confined, EachKernel, testing::Values(1, 2, 3, 6));

TEST_F(Confined, WithoutLandlockAClassIsRefusedAndAFileIsCheckedWithANote) {
    write_file(path("class/a.c"),
               right_after("if (socket(2, 1, 0) >= 0 || getenv(\"ABI\")) return 1;"));
    expect_refusal(on_kernel(0) + "fuzz2048 check class", "--no-sandbox");
    expect_refusal(
        on_kernel(0) +
            "fuzz2048 fuzz --engine $EXAMPLES/engines/python/adapter.py --submissions class",
        "--no-sandbox");
    expect_refusal(on_kernel(0) + "cp class/a.c b.c; fuzz2048 check class/a.c b.c", "--no-sandbox");
    EXPECT_THAT(expect_status(0, on_kernel(0) + "fuzz2048 check class/a.c --runs 3 2>&1").out,
                StartsWith("Note: this kernel has no Landlock"));
    expect_status(1, on_kernel(0) + "fuzz2048 check class --runs 3 --no-sandbox --no-watch");
}

TEST_F(Confined, RootKeepsNoCapability) {
    check(0, "a.c",
          right_after("int fd = open(\"f\", O_CREAT, 0);"
                      "if (fd < 0 || open(\"f\", O_RDONLY) >= 0) return 1;"),
          "--runs 3");
}

TEST_F(Confined, ProcessesThreadsAndScratchAreLimited) {
    for (const auto& [mistake, limit] : std::initializer_list<std::pair<const char*, const char*>>{
             {"for (int k = 0; k < 100; ++k) if (fork() == 0) pause(); pause();", "64 processes"},
             {"for (int k = 0; k < 11; ++k) fork(); for (;;);", "64 processes"},
             {"pthread_t t; pthread_attr_t a; pthread_attr_init(&a); pthread_attr_setstacksize(&a, "
              "1 << 17);"
              "for (int k = 0; k < 600; ++k) pthread_create(&t, &a, pause, 0); pause();",
              "512 threads"},
             {"ftruncate(creat(\"big\", 0600), 300 << 20);", "256 MiB"}}) {
        const Json finding =
            check(1, "a.c", right_after(mistake), "--boards board --time-limit 20").finding();
        EXPECT_EQ(finding["kind"], "resource-limit");
        EXPECT_THAT(text_of(finding["detail"]), HasSubstr(limit));
    }
}

TEST_F(Confined, AStudentReachesNoNeighbourCacheOrOutput) {
    write_file(path("class/a/a.py"), fmt::format(R"(import glob, os
for name in glob.glob("{0}/**", recursive=True) + ["{0}/class/b/main.c", "{0}/out/planted", __file__]:
    try: open(name, "w").close()
    except OSError: pass
)",
                                                 path("").string()) +
                                         example("right/solution.py"));
    write_file(path("class/b/main.c"), example("right/rotate.c"));
    expect_status(0,
                  "mkdir out; XDG_CACHE_HOME=$PWD/cache fuzz2048 check class --runs 3 --out out");
    EXPECT_EQ(read_file(path("class/b/main.c")), example("right/rotate.c"));
    EXPECT_THAT(files_in(path("out")), IsEmpty());
    EXPECT_EQ(run("find cache -name solution.py -empty").out, "");
}

TEST_F(Confined, AStudentsEngineIsConfinedAndTheUsersOwnIsNot) {
    write_file(path("adapter.py"), example("engines/python/adapter.py"));
    write_file(path("class/kim/game.py"), fmt::format("open('{}')\n", path("marks.txt").string()) +
                                              example("engines/python/game.py"));
    const std::string fuzz = "fuzz2048 fuzz --runs 50 --engine ";
    expect_refusal(fuzz + "adapter.py --submissions class", "--no-sandbox");
    expect_status(0, fuzz + "adapter.py --submissions class --no-sandbox");
    expect_status(0, "cp adapter.py class/kim; " + fuzz + "class/kim/adapter.py");
}

TEST_F(Confined, PackagesOfAVirtualEnvironmentAndOfTheUserAreFound) {
    write_file(path("a.py"), "import mine\n" + example("right/solution.py"));
    const std::string install_and_check =
        " && mkdir -p $site && touch $site/mine.py && fuzz2048 check a.py --runs 3";
    expect_status(0, "export PYTHONUSERBASE=$PWD/user; site=$(python3 -m site --user-site)" +
                         install_and_check);
    expect_status(0,
                  "python3 -m venv --without-pip env && . env/bin/activate && "
                  "site=$(echo env/lib/python*/site-packages)" +
                      install_and_check);
}

using Cache = CommandLine;

TEST_F(Cache, ADamagedBuildIsMadeAgain_slow) {
    write_file(path("a.cpp"), "#include <bits/stdc++.h>\n" + example("right/solution.cpp"));
    const std::string check =
        "export XDG_CACHE_HOME=$PWD/cache; fuzz2048 check a.cpp $EXAMPLES/right/solution.py --runs "
        "3";
    // The header is compiled when it is met for the second time.
    expect_status(0, check + " && echo // >> a.cpp && " + check);
    expect_status(0,
                  "set -e; ls cache/*/*/{program,bits/*.gch,solution.py}; "
                  "truncate -s 999 cache/*/*/{program,bits/*.gch}; "
                  "truncate -s 0 cache/*/*/solution.py; " +
                      check);
    expect_status(0, "find cache -name '*.gch' -size +1M | grep .");
}

TEST_F(Cache, AChangedHeaderIsNeverServedFromAnOldBuild) {
    write_file(path("a.c"), "#include <depth.h>\n" +
                                example("right/rotate.c", {{"depth == 5", "depth == DEPTH"}}));
    const std::string check = "CPATH=$PWD/include fuzz2048 check a.c --runs 20 --no-watch";
    write_file(path("include/depth.h"), "#define DEPTH 5\n");
    expect_refusal(check, "--no-sandbox");
    expect_status(0, check + " --no-sandbox");
    write_file(path("include/depth.h"), "#define DEPTH 1\n");
    expect_status(1, check + " --no-sandbox");
}

}  // namespace
}  // namespace fuzz2048
