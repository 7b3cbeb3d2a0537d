import java.util.Random;

/** A small 2048 game on any rectangle. */
final class Game {
    private static final Random DICE = new Random();

    final int[][] cells;
    long score;

    Game(int[][] cells) {
        this.cells = cells;
    }

    /** Moves every tile by the step (down, right) as far as it goes. Returns whether any moved. */
    boolean slide(int down, int right) {
        int rows = cells.length;
        int columns = cells[0].length;
        boolean[][] merged = new boolean[rows][columns];
        boolean moved = false;
        for (int count = 0; count < rows * columns; count++) {
            int place = down + right > 0 ? rows * columns - 1 - count : count;
            int row = place / columns;
            int column = place % columns;
            int tile = cells[row][column];
            if (tile == 0) continue;
            cells[row][column] = 0;
            for (; at(row + down, column + right) == 0; row += down) column += right;
            if (at(row + down, column + right) == tile && !merged[row + down][column + right]) {
                row += down;
                column += right;
                merged[row][column] = true;
                score += 2L * tile;
            }
            cells[row][column] += tile;
            moved |= row * columns + column != place;
        }
        return moved;
    }

    void spawn() {
        int[] row;
        int column;
        do {
            row = cells[DICE.nextInt(cells.length)];
            column = DICE.nextInt(row.length);
        } while (row[column] != 0);
        row[column] = DICE.nextInt(10) == 0 ? 4 : 2;
    }

    private int at(int row, int column) {
        boolean isInside = row >= 0 && row < cells.length && column >= 0 && column < cells[0].length;
        return isInside ? cells[row][column] : -1;
    }
}
