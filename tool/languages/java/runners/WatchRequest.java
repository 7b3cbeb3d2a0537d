package fuzz2048;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.StringTokenizer;

/** What the harness asks of one run. */
final class WatchRequest {
    final String path;
    final int size;
    final long mostBytes;
    final long stop;
    private final long[] muted;
    private final long[] detailed;

    WatchRequest(String file) {
        try (BufferedReader lines = new BufferedReader(new FileReader(file))) {
            path = lines.readLine();
            long[] limits = numbersIn(lines.readLine());
            size = (int) limits[0];
            mostBytes = limits[1];
            stop = limits[2] == 0 ? Long.MAX_VALUE : limits[2];
            muted = numbersIn(lines.readLine());
            detailed = numbersIn(lines.readLine());
        } catch (IOException problem) {
            throw new IllegalStateException(problem);
        }
    }

    /** The first muted pair that holds the line, or -1. */
    int pairHolding(int line) {
        for (int pair = 0; pair < muted.length; pair += 2) {
            if (holds(pair, line)) return pair;
        }
        return -1;
    }

    boolean holds(int pair, int line) {
        return muted[pair] <= line && line <= muted[pair + 1];
    }

    boolean isInDetail(long tick) {
        for (int pair = 0; pair < detailed.length; pair += 2) {
            if (detailed[pair] <= tick && tick <= detailed[pair + 1]) return true;
        }
        return false;
    }

    /** The next tick at which detail starts or ends, or the run stops. */
    long boundaryAfter(long tick) {
        for (int index = 0; index < detailed.length; index++) {
            long boundary = detailed[index] + index % 2;
            if (boundary > tick) return Math.min(boundary, stop);
        }
        return stop;
    }

    private static long[] numbersIn(String line) {
        StringTokenizer words = new StringTokenizer(line == null ? "" : line);
        long[] numbers = new long[words.countTokens()];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = Long.parseLong(words.nextToken());
        }
        return numbers;
    }
}
