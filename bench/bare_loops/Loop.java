import java.util.Random;

/** Prints how many moves a second the example's adapter makes when nothing is checked. */
final class Loop {
    public static void main(String[] arguments) {
        String[] directions = {"up", "down", "left", "right"};
        int[] tiles = {0, 2, 4, 8, 16};
        int[][][] boards = new int[500000][4][4];
        Random random = new Random(1);
        for (int[][] board : boards) {
            for (int cell = 0; cell < 16; cell++) board[cell / 4][cell % 4] = tiles[random.nextInt(5)];
        }
        Adapter adapter = new Adapter();
        long start = System.nanoTime();
        for (int index = 0; index < boards.length; index++) adapter.move(boards[index], directions[index % 4]);
        System.out.println(1e9 * boards.length / (System.nanoTime() - start));
    }
}
