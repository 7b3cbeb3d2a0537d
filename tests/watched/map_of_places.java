import java.util.*;

public class Main {
    static int n;

    static List<Integer> place(int way, int line, int at) {
        int along = way % 2 == 0 ? at : n - 1 - at;
        return way < 2 ? Arrays.asList(along, line) : Arrays.asList(line, along);
    }

    static Map<List<Integer>, Integer> pushed(Map<List<Integer>, Integer> tiles, int way) {
        Map<List<Integer>, Integer> after = new HashMap<>();
        for (int line = 0; line < n; line++) {
            int count = 0;
            int last = 0;
            for (int at = 0; at < n; at++) {
                int tile = tiles.getOrDefault(place(way, line, at), 0);
                if (tile == 0) continue;
                last = tile == last ? 2 * tile : tile; // fault: wrong-move
                after.put(place(way, line, last == tile ? count++ : count - 1), last);
            }
        }
        return after;
    }

    static int search(Map<List<Integer>, Integer> tiles, int left) {
        int best = Collections.max(tiles.values());
        for (int way = 0; left > 0 && way < 4; way++) {
            best = Math.max(best, search(pushed(tiles, way), left - 1));
        }
        return best;
    }

    public static void main(String[] words) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        Map<List<Integer>, Integer> tiles = new HashMap<>();
        for (int cell = 0; cell < n * n; cell++) tiles.put(Arrays.asList(cell / n, cell % n), input.nextInt());
        System.out.println(search(tiles, 5));
    }
}
