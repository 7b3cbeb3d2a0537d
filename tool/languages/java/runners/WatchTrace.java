package fuzz2048;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the records. One counts only once it is whole, since the stack may overflow in any call. */
final class WatchTrace {
    private static final int CHUNK = 1 << 16;

    private final String path;
    private final OutputStream file;
    private final Map<WatchGrid, WatchGrid> grids = new HashMap<>();
    private final List<WatchName> names = new ArrayList<>();
    private byte[] buffer = new byte[2 * CHUNK];
    private int length;
    private int whole;
    private long room;
    private int gridCount;
    private boolean ended;
    private int listed;
    private int[] numbers = new int[16];
    private boolean listChanged;

    WatchTrace(WatchRequest request) {
        path = request.path;
        room = request.mostBytes;
        try {
            file = new FileOutputStream(request.path);
        } catch (IOException problem) {
            throw new IllegalStateException(problem);
        }
    }

    void startList() {
        listed = 0;
    }

    /** Overwrites the last event's list, and notes whether that changes it. */
    void list(WatchName name, WatchGrid grid) {
        if (!grid.equals(name.latest)) name.latest = written(grid);
        int index = listed++;
        if (index == numbers.length) numbers = Arrays.copyOf(numbers, 2 * index);
        if (index == names.size()) names.add(null);
        listChanged |= names.set(index, name) != name || numbers[index] != name.latest.number;
        numbers[index] = name.latest.number;
    }

    synchronized void event(char kind, long tick, int depth, int line, String function) {
        start(kind, tick, depth, line);
        if (function != null) putWord(function.getBytes(StandardCharsets.UTF_8));
        for (; names.size() > listed; listChanged = true) names.remove(names.size() - 1);
        if (listChanged) putList();
        finish();
        listChanged = false;
    }

    synchronized void crash(long tick, int depth, int line) {
        start('x', tick, depth, line);
        finish();
        close();
    }

    synchronized void end() {
        start('e');
        finish();
        close();
    }

    synchronized void stop() {
        close();
        Runtime.getRuntime().halt(0);
    }

    /** The recorder's own trouble must not look like the program's. */
    void giveUp() {
        new File(path).delete();
        Runtime.getRuntime().halt(0);
    }

    private synchronized WatchGrid written(WatchGrid grid) {
        WatchGrid known = grids.get(grid);
        if (known != null) return known;
        known = grid.copy();
        start('g');
        putNumber(' ', known.rows);
        putNumber(' ', known.columns);
        for (long cell : known.cells) putNumber(' ', cell);
        finish();
        known.number = gridCount++;
        grids.put(known, known);
        return known;
    }

    private void start(char kind) {
        if (whole >= CHUNK) flush();
        length = whole;
        put(kind);
    }

    private void start(char kind, long tick, int depth, int line) {
        start(kind);
        putNumber(' ', tick);
        putNumber(' ', depth);
        putNumber(' ', line);
    }

    private void finish() {
        put('\n');
        if (ended) return;
        if (length > room) stop();
        whole = length;
    }

    private void putList() {
        put(' ');
        put(':');
        for (int index = 0; index < listed; index++) {
            putWord(names.get(index).bytes);
            putNumber('=', numbers[index]);
        }
    }

    private void putWord(byte[] word) {
        put(' ');
        for (byte letter : word) put(letter);
    }

    private void putNumber(char before, long number) {
        put(before);
        if (number == WatchGrid.MISSING) {
            put('_');
            return;
        }
        if (number < 0) put('-');
        putDigits(Math.abs(number));
    }

    private void putDigits(long number) {
        // The quick compiler divides a long through a call, and an int in place.
        long tens = number <= Integer.MAX_VALUE ? (int) number / 10 : number / 10;
        if (tens > 0) putDigits(tens);
        put('0' + (int) (number - 10 * tens));
    }

    private void put(int letter) {
        if (length == buffer.length) buffer = Arrays.copyOf(buffer, 2 * length);
        buffer[length++] = (byte) letter;
    }

    private void close() {
        flush();
        ended = true;
    }

    private void flush() {
        try {
            file.write(buffer, 0, whole);
        } catch (IOException full) {
            giveUp();
        }
        room -= whole;
        whole = 0;
    }
}
