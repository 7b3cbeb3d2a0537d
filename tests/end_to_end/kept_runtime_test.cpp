// A kept runtime may refuse a program, but what it passes must be what a plain run gives.
#include "harness/generate/random.h"
#include "tests/end_to_end/command_line.h"
#include "tool/subjects/program/program.h"

namespace fuzz2048 {
namespace {

using Pieces = std::vector<std::string_view>;

/// A program is a frame, a way to read `n` in place of its @read, and statements for its @body.
struct Dialect {
    std::string_view file;
    int megabytes;
    Pieces frames;  ///< the first is the usual one
    Pieces reads;
    Pieces prints;   ///< as solutions do
    Pieces endings;  ///< as solutions do
    Pieces oddities;
    int mixtures;  ///< as many as there is time for
};

const Dialect& python_dialect() {
    static const Dialect dialect{
        "a.py",
        100,
        {"import io, os, sys\n@read\n@body"},
        {"n = int(input())", "n = int(sys.stdin.readline())", "n = int(open(0).read())",
         "words = (word for word in sys.stdin.buffer.read().split())\nn = int(next(words))"},
        {"print(n)", "sys.stdout.write(str(n))", "os.write(1, b'7')",
         "from collections import deque\nprint(*deque([n]))",
         "out = open(1, 'w', closefd=False)\nout.write('8')\nout.flush()",
         "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(n)",
         "import threading\nthreading.Thread(target=print, args=(n,)).start()\n"
         "[t.join() for t in threading.enumerate()[1:]]",
         "sys.setrecursionlimit(10 ** 6)\nf = lambda k: k and f(k - 1) + 1\nprint(f(5000))"},
        {"", "exit()", "sys.exit(0)", "sys.stdout.close()"},
        {"sys.exit('')",
         "sys.exit(0.0)",
         "sys.exit([])",
         "sys.exit(False)",
         "sys.exit(n - 1)",
         "sys.exit(256)",
         "os._exit(0)",
         "raise KeyboardInterrupt",
         "os.close(1)",
         "sys.stdout = None",
         "sys.stdout = io.StringIO()",
         "sys.stderr = open('/dev/full', 'w')\nsys.stderr.write('x')",
         "late = open(1, 'w', closefd=False)\nlate.write('9')",
         "late = open(1, 'w')\nlate.write('9')\ndef cycle(): pass",
         "class Last:\n  def __del__(self): print(9)\nlast = Last()",
         "def g():\n  try: yield\n  finally: print(9)\nheld = g()\nnext(held)",
         "import weakref\nclass A: pass\na = A()\nr = weakref.ref(a, lambda _: print(9))",
         "import atexit\natexit.register(print, 9)",
         "import atexit\natexit.register(sys.exit, 3)",
         "import threading\nthreading.Thread(target=lambda: 1 / 0).start()",
         "import threading\nthreading.Timer(0.05, print, [9]).start()\nsys.exit()",
         "import signal, time\nsignal.setitimer(0, 0.01)\ntime.sleep(0.2)",
         "try: big = b'x' * (150 << 20)\nexcept MemoryError: pass",
         "import mmap\nm = mmap.mmap(-1, 150 << 20)\nfor _ in range(150): m.write(bytes(1 << 20))",
         "def deep(k):\n  try: return deep(k + 1)\n  except RecursionError: return k\n"
         "print(deep(0), sys.getrecursionlimit())",
         "sys.setrecursionlimit(50)\nf = lambda k: k and f(k - 1)\nf(47 + n)",
         "print(type(__builtins__), __name__, len(sys.argv))"},
        20};
    return dialect;
}

const Dialect& javascript_dialect() {
    static const Dialect dialect{
        "a.js",
        200,
        {"const fs = require('fs');\nfunction main(n) {\n@body}\n@read\n",
         "let n = 0;\nprocess.stdin.on('data', (text) => n = +text);\n"
         "Promise.resolve().then(() => process.nextTick(() => console.log(n)));\n"},
        {"main(+fs.readFileSync('/dev/stdin', 'utf8'));", "main(+fs.readFileSync(0));",
         "require('readline').createInterface({input: process.stdin}).on('line', (l) => main(+l));",
         "let all = '';\nprocess.stdin.on('data', (d) => all += d).on('end', () => main(+all));"},
        {"console.log(n);", "process.stdout.write(`${n}`);", "fs.writeSync(1, '7');",
         "console.log([n, {n}], require.main === module, process.platform);",
         "console.log((function f(k) { return k && f(k - 1) + 1; })(30000));",
         "Promise.resolve(n).then(console.log);"},
        {"", "process.exit();", "process.exit(0);", "process.exitCode = 0;"},
        {"process.exit(n - 1);",
         "process.exit('');",
         "process.exit(256);",
         "process.exitCode = 1;",
         "try { process.exit(0); } catch (e) { fs.writeSync(1, '9'); }",
         "try { process.exit(0); } finally { console.log(9); }",
         "try { process.on('exit', () => console.log(9)); } catch (e) {}",
         "process.stdout.end('9');",
         "process.stdout.cork();",
         "fs.closeSync(1);",
         "Promise.reject(new Error());",
         "setTimeout(() => console.log(9), 150);",
         "setTimeout(() => { throw 1; }, 1);",
         "setTimeout(() => fs.writeSync(1, '9'), 30); process.exit();",
         "setTimeout(() => fs.writeSync(1, '9'), 900).unref();",
         "{ const t = setInterval(() => { console.log(9); clearInterval(t); }, 300); }",
         "if (n === 1) console.log(Buffer.alloc(300 << 20, 1).length);",
         "for (const kept = []; kept.length < 600;) kept.push(new Uint8Array(1 << 20).fill(1));",
         "try { (function f(k) { k && f(k - 1); })(200000); } catch (e) { console.log(9); }",
         "console.log(typeof TextDecoder, typeof queueMicrotask, typeof URL);",
         "console.log(Buffer.alloc(1) instanceof Uint8Array);",
         "import('fs').then(() => console.log(8), () => console.log(9));",
         "console.log(fs.seen, global.seen, process.env.SEEN);"
         "fs.seen = global.seen = process.env.SEEN = 1;"},
        8};
    return dialect;
}

const Dialect& java_dialect() {
    static const Dialect dialect{
        "Main.java",
        200,
        {"class Main { static int f(int k) { return k == 0 ? 0 : f(k - 1) + 1; }\n"
         "static void nap() { try { Thread.sleep(40); } catch (InterruptedException e) {} }\n"
         "public static void main(String[] a) throws Exception { @read\n@body}}\n",
         "class Main { public void main(String[] a) { System.out.println(1); } }\n",
         "class Main { static void main() { System.out.println(1); } }\n",
         "class Main { public static int main(String[] a) { System.out.println(); return 0; } }\n"},
        {"int n = new Scanner(System.in).nextInt();",
         "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n"
         "int n = Integer.parseInt(in.readLine()); in.close();",
         "int n = System.in.read() - '0';"},
        {"System.out.println(n);", "System.out.print(f(100000));",
         "System.out.printf(\"%d %.1f\", n + (1L << 40), n * 0.3);",
         "{ Writer w = new OutputStreamWriter(System.out); w.write(\"7\"); w.flush(); }",
         "{ Thread t = new Thread(() -> System.out.println(n)); t.start(); t.join(); }"},
        {"", "System.exit(0);", "System.out.close();",
         "new Thread(() -> { System.out.print(n); System.exit(0); }).start();"},
        {"System.out.write('9');",
         "System.out.write('9'); System.exit(0);",
         "new PrintWriter(System.out).print(9);",
         "System.out.close(); System.out.print(9);",
         "System.out.close(); new FileOutputStream(FileDescriptor.out).write('9');",
         "try (OutputStream o = new FileOutputStream(FileDescriptor.out)) { o.write('9'); }",
         "System.in.close(); System.in.read();",
         "System.exit(n - 1);",
         "System.exit(256);",
         "Runtime.getRuntime().halt(0);",
         "Runtime.getRuntime().exit(0);",
         "try { System.exit(0); } finally { System.out.write('9'); System.out.flush(); }",
         "try { System.exit(1); } catch (Throwable t) {}",
         "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(9)));",
         "{ Thread t = new Thread(() -> { throw new Error(); }); t.start(); t.join(); }",
         "new Thread(() -> { nap(); System.out.print(9); }).start(); System.exit(0);",
         "{ Thread t = new Thread(() -> { for (;;) nap(); }); t.setDaemon(true); t.start(); }",
         "new Timer(true).schedule(new TimerTask() { public void run() { System.out.print(9); } },"
         " 900);",
         "{ byte[] b = new byte[100 << 20]; java.nio.ByteBuffer.allocateDirect(b.length).put(b); }",
         "System.out.printf(\"%.1f\", 0.5); Locale.setDefault(Locale.GERMANY);",
         "System.out.print(System.setProperty(\"seen\", \"1\"));"},
        10};
    return dialect;
}

struct Sample {
    std::string source;
    bool is_ordinary;
};

/// Every piece is used at least once, whatever the seed.
std::vector<Sample> samples_of(const Dialect& dialect) {
    Random random(1);
    std::vector<Sample> samples;
    const auto add = [&](bool is_ordinary, const Pieces& statements) {
        const std::string_view read = dialect.reads[samples.size() % dialect.reads.size()];
        const std::string frame = replaced(std::string(dialect.frames[0]), "@read", read);
        std::string body;
        for (std::string_view statement : statements) body += fmt::format("{}\n", statement);
        samples.push_back({replaced(frame, "@body", body), is_ordinary});
    };
    for (std::string_view print : dialect.prints) {
        add(true, {print, dialect.endings[samples.size() % dialect.endings.size()]});
    }
    for (std::string_view oddity : dialect.oddities) add(false, {dialect.prints[0], oddity});
    for (int count = 0; count < dialect.mixtures; ++count) {
        add(false, {random.pick(dialect.prints), random.pick(dialect.oddities),
                    random.pick(dialect.prints), random.pick(dialect.endings)});
    }
    for (std::string_view frame : std::span(dialect.frames).subspan(1)) {
        samples.push_back({std::string(frame), false});
    }
    return samples;
}

class KeptRuntime : public CommandLine {
  protected:
    void SetUp() override { setenv("XDG_CACHE_HOME", path("cache").c_str(), 1); }
    void TearDown() override { unsetenv("XDG_CACHE_HOME"); }

    Build built(const Dialect& dialect, const std::string& source) const {
        const Path file = path(std::string(dialect.file));
        write_file(file, source);
        return build_program({.path = file, .time_limit = 60, .memory_limit = dialect.megabytes})
            .value();
    }

    /// The input comes again, so that whatever the first run leaves behind shows in the second.
    static void compare(const Build& build, const Sample& sample) {
        SCOPED_TRACE(sample.source);
        Runner runtime(build.kept_command(), true);
        Program program("sample", build, problem());
        std::optional<fuzz2048::ProgramRun> plain;
        for (int round = 0; round < 2; ++round) {
            const auto kept = runtime.run("1\n", Deadline(60));
            const bool passed = kept && kept->status == 0;
            EXPECT_TRUE(passed || !sample.is_ordinary) << (kept ? kept->errors : "it ended");
            if (!passed) return;
            if (!plain) plain = program.run_plainly("1\n");
            ASSERT_EQ(plain->status, 0) << plain->errors;
            ASSERT_EQ(plain->stop, warden::Stop::None);
            ASSERT_EQ(kept->output, plain->output);
        }
    }

    void compare_each(const Dialect& dialect) const {
        for (const Sample& sample : samples_of(dialect)) {
            compare(built(dialect, sample.source), sample);
        }
    }

    static const Problem& problem() { return problems().front(); }
};

TEST_F(KeptRuntime, PassesOnlyWhatPlainPythonGives_slow) {
    compare_each(python_dialect());
}

TEST_F(KeptRuntime, PassesOnlyWhatPlainNodeGives) {
    compare_each(javascript_dialect());
}

/// The compiler is slow to start, so the programs are classes of one file.
TEST_F(KeptRuntime, PassesOnlyWhatPlainJavaGives_slow) {
    const std::vector<Sample> samples = samples_of(java_dialect());
    std::string source =
        "import java.io.*;\nimport java.util.*;\n"
        "public class Main { public static void main(String[] a) {} }\n";
    for (std::size_t at = 0; at < samples.size(); ++at) {
        source += replaced(samples[at].source, "Main", fmt::format("Sample{}", at));
    }
    const Build all = built(java_dialect(), source);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        Build one = all;
        for (Words* words : {&one.command.words, &one.kept_run}) {
            std::replace(words->begin(), words->end(), std::string("Main"),
                         fmt::format("Sample{}", at));
        }
        compare(one, samples[at]);
    }
}

}  // namespace
}  // namespace fuzz2048
