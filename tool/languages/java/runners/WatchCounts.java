package fuzz2048;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;

/** Counts the runs of an engine's lines, which {@link WatchLines} has made call it. */
public final class WatchCounts {
    private static final Map<String, Map<Integer, Long>> COUNTS = new HashMap<>();

    private WatchCounts() {}

    public static synchronized void add(String file, int line) {
        COUNTS.computeIfAbsent(file, unused -> new HashMap<>()).merge(line, 1L, Long::sum);
    }

    /** Writes down, in lcov's format, what has run since the last call. */
    public static synchronized void flush(String folder) throws IOException {
        try (PrintWriter log = new PrintWriter(File.createTempFile("lines", ".lcov", new File(folder)), "UTF-8")) {
            COUNTS.forEach((file, lines) -> {
                log.println("SF:" + file);
                lines.forEach((line, count) -> log.println("DA:" + line + "," + count));
            });
        }
        COUNTS.clear();
    }
}
