package fuzz2048;

import java.util.Arrays;

/** The contents of a `g` record. */
final class WatchGrid {
    static final long MISSING = Long.MIN_VALUE;

    final long[] cells;
    int rows;
    int columns;
    int number;

    WatchGrid(long[] cells) {
        this.cells = cells;
    }

    void resize(int newRows, int newColumns) {
        rows = newRows;
        columns = newColumns;
    }

    boolean holdsANumber() {
        for (int index = 0; index < rows * columns; index++) {
            if (cells[index] != MISSING) return true;
        }
        return false;
    }

    WatchGrid copy() {
        WatchGrid copy = new WatchGrid(Arrays.copyOf(cells, rows * columns));
        copy.resize(rows, columns);
        return copy;
    }

    @Override
    public boolean equals(Object thing) {
        WatchGrid other = (WatchGrid) thing;
        if (other == null || rows != other.rows || columns != other.columns) return false;
        for (int index = rows * columns - 1; index >= 0; index--) {
            if (cells[index] != other.cells[index]) return false;
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = columns;
        for (int index = rows * columns - 1; index >= 0; index--) hash = hash * 1000003 + (int) cells[index];
        return hash;
    }
}
