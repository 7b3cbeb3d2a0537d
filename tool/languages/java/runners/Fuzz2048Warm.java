import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Starts the JVM once, and runs a solution under a fresh class loader for each board. Whatever this
 * cannot mimic ends in a failed run or ends the JVM, and the harness falls back to plain runs.
 */
public final class Fuzz2048Warm {
    private static final String NAME = "Fuzz2048Warm";
    private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();
    private static final InputStream INPUT = new FileInputStream(FileDescriptor.in);
    private static final PrintStream OUTPUT = System.out;
    private static final PrintStream ERRORS = System.err;
    private static final File OUTPUT_FILE = new File("/proc/self/fd/1");
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            fail();
        }
    };
    private static volatile boolean failed;
    private static volatile boolean exited;
    /** How much had been printed when a plain run could have printed no more, or -1. */
    private static volatile long finalSize;

    /** Reads a class's constant pool, to see what it calls and to divert System.exit. */
    private static final class ClassFile {
        /** These act when the JVM ends, outlast a run, or tell one class loader from another. */
        private static final List<String> UNSUITED = Arrays.asList(
                "addShutdownHook", "deleteOnExit", "finalize", "java/lang/ref/Cleaner", "java/lang/Process",
                "java/lang/ProcessBuilder", "java/lang/ClassLoader", "getResource", "getResourceAsStream",
                "sun/misc/Unsafe", "setDefault", "setDefaultUncaughtExceptionHandler", "setSecurityManager",
                "startVirtualThread", "ofVirtual", "newVirtualThreadPerTaskExecutor");
        /** The bytes that follow each tag but that of a text. */
        private static final int[] WIDTHS = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, COUNT_AT = 8;

        private final ByteBuffer bytes;
        private final int[] starts;
        private final String[] texts;
        private final int end;

        ClassFile(byte[] file) throws IOException {
            bytes = ByteBuffer.wrap(file);
            starts = new int[bytes.getChar(COUNT_AT)];
            texts = new String[starts.length];
            int at = COUNT_AT + 2;
            for (int entry = 1; entry < starts.length; entry++) {
                int tag = file[at++];
                starts[entry] = at;
                if (tag == TEXT) {
                    texts[entry] = new DataInputStream(new ByteArrayInputStream(file, at, file.length)).readUTF();
                }
                at += tag == TEXT ? 2 + bytes.getChar(at) : WIDTHS[tag];
                if (tag == LONG || tag == DOUBLE) entry++;
            }
            end = at;
        }

        boolean suits() {
            for (String text : texts) if (UNSUITED.contains(text)) return false;
            return true;
        }

        /** Newer JDKs have no SecurityManager, which is the other way to catch an exit. */
        byte[] withExitDiverted() throws IOException {
            for (int at : starts) {
                if (at == 0 || bytes.get(at - 1) != METHOD) continue;
                if (nameAt(at).equals("java/lang/System") && nameAt(at + 2).equals("exit")) {
                    bytes.putChar(at, (char) (starts.length + 1));
                }
            }
            bytes.putChar(COUNT_AT, (char) (starts.length + 2));
            ByteArrayOutputStream result = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(result);
            out.write(bytes.array(), 0, end);
            out.write(TEXT);
            out.writeUTF(NAME);
            out.write(CLASS);
            out.writeShort(starts.length);
            out.write(bytes.array(), end, bytes.capacity() - end);
            return result.toByteArray();
        }

        private String nameAt(int reference) {
            return texts[bytes.getChar(starts[bytes.getChar(reference)])];
        }
    }

    /** Defines the solution's classes anew, so that no static field carries over. */
    private static final class Loader extends ClassLoader {
        private final File folder;

        Loader(File folder) {
            super(getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(NAME)) return Fuzz2048Warm.class;
            try {
                if (!CLASS_FILES.containsKey(name)) CLASS_FILES.put(name, read(name));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = CLASS_FILES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private byte[] read(String name) throws IOException {
            File path = new File(folder, name.replace('.', '/').concat(".class"));
            ClassFile file = new ClassFile(Files.readAllBytes(path.toPath()));
            if (!file.suits()) giveUp();
            return file.withExitDiverted();
        }
    }

    /** Leaves the buffering to the JVM's own stream, which survives the solution's closing this. */
    private static final class Relay extends OutputStream {
        private final PrintStream real;

        Relay(PrintStream real) {
            this.real = real;
        }

        @Override
        public void write(int value) {
            real.write(value);
        }

        @Override
        public void write(byte[] bytes, int first, int count) {
            real.write(bytes, first, count);
        }

        @Override
        public void flush() {
            real.flush();
        }

        @Override
        public void close() {
            flush();
            if (real == OUTPUT) endOutput();
        }
    }

    /** What the solution calls for System.exit. */
    public static void exit(int status) {
        if (status != 0) fail();
        endOutput();
        exited = true;
        throw new Error("System.exit");
    }

    private static void fail() {
        if (!exited) failed = true;
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    private static synchronized void endOutput() {
        if (finalSize < 0) finalSize = OUTPUT_FILE.length();
    }

    /** Which other forms of main will start depends on the JDK, so they are left to it. */
    private static void runMain(String name) {
        try {
            Class<?> solution = Class.forName(name, true, Thread.currentThread().getContextClassLoader());
            Method main = solution.getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) giveUp();
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException thrown) {
            fail();
        }
    }

    /** A thread that the JVM's end would have cut off cannot be stopped here. */
    private static void awaitThreads(Thread main) throws InterruptedException {
        for (Thread[] running = {main}; running[0].isAlive() || THREADS.enumerate(running) > 0;) {
            boolean cutOff = exited || running[0].isDaemon();
            running[0].join(100);
            if (cutOff && running[0].isAlive() || !exited && running[0].isDaemon()) giveUp();
        }
    }

    private static void renewStreams() {
        if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid()) giveUp();
        System.setIn(new BufferedInputStream(new FilterInputStream(INPUT) {
            @Override
            public void close() {}
        }));
        System.setOut(new PrintStream(new Relay(OUTPUT)));
        System.setErr(new PrintStream(new Relay(ERRORS)));
    }

    private static boolean passes(File folder, String name) throws InterruptedException {
        failed = false;
        exited = false;
        finalSize = -1;
        renewStreams();
        Thread main = new Thread(THREADS, () -> runMain(name), "main");
        main.setContextClassLoader(new Loader(folder));
        main.start();
        awaitThreads(main);
        endOutput();
        OUTPUT.flush();  // the JVM's end does not, so nothing may come of it
        return !failed && OUTPUT_FILE.length() == finalSize;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        InputStream requests = new FileInputStream("/proc/self/fd/3");
        OutputStream reports = new FileOutputStream("/proc/self/fd/4");
        Properties properties = System.getProperties();
        while (requests.read() >= 0) {
            System.setProperties((Properties) properties.clone());
            boolean passed = passes(new File(arguments[0]), arguments[1]);
            reports.write((passed ? "0 0\n" : "1 0\n").getBytes());
        }
    }
}
