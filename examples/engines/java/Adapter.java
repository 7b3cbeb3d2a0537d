import java.util.HashMap;
import java.util.Map;

/** One file may serve both single moves and --games. */
final class Adapter {
    private Game game;

    int[][] move(int[][] board, String direction) {
        slide(new Game(board), direction);
        return board;
    }

    int[][] newGame(int rows, int columns) {
        game = new Game(new int[rows][columns]);
        game.spawn();
        game.spawn();
        return game.cells;
    }

    Map<String, Object> play(String direction) {
        long before = game.score;
        boolean moved = slide(game, direction);
        if (moved) game.spawn();
        Map<String, Object> result = new HashMap<>();
        result.put("board", game.cells);
        result.put("score", game.score - before);
        result.put("moved", moved);
        return result;
    }

    private static boolean slide(Game game, String direction) {
        switch (direction) {
            case "up": return game.slide(-1, 0);
            case "down": return game.slide(1, 0);
            case "left": return game.slide(0, -1);
            default: return game.slide(0, 1);
        }
    }
}
