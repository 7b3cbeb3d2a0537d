import java.util.Scanner;

public class Main {
    static int n;
    static int best;

    /** Slides every row left, and writes it as a column, so that the next slide goes another way. */
    static int[][] turn(int[][] grid, boolean slides) {
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            int count = 0;
            int held = 0;
            for (int tile : grid[row]) {
                if (slides && tile == 0) continue;
                if (slides && tile == held) {
                    turned[count - 1][n - 1 - row] += tile;
                    held = 0;
                } else {
                    turned[count++][n - 1 - row] = tile;
                    held = tile;
                }
            }
        }
        return turned;
    }

    static void search(int[][] grid, int moves) {
        for (int[] row : grid) for (int tile : row) best = Math.max(best, tile);
        for (int side = 0; side < 4 && moves > 0; side++) {
            search(turn(grid, true), moves - 1);
            grid = turn(grid, false);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] grid = new int[n][n];
        for (int[] row : grid) for (int i = 0; i < n; i++) row[i] = in.nextInt();
        search(grid, 5);
        System.out.println(best);
    }
}
