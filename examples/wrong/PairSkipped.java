// Wrong: takes two tiles off the queue even when they differ.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

class Main {
    static int n;

    static int index(int way, int line, int k) {
        int along = way % 2 == 0 ? k : n - 1 - k;
        return way < 2 ? line * n + along : along * n + line;
    }

    static int solve(int[] map, int left) {
        int max = 0;
        for (int tile : map) max = Math.max(max, tile);
        for (int way = 0; way < 4 && left > 0; way++) {
            int[] next = new int[n * n];
            for (int line = 0; line < n; line++) {
                ArrayDeque<Integer> queue = new ArrayDeque<>();
                for (int k = 0; k < n; k++) if (map[index(way, line, k)] != 0) queue.add(map[index(way, line, k)]);
                for (int k = 0; !queue.isEmpty(); k++) {
                    int first = queue.poll();
                    int second = queue.isEmpty() ? 0 : queue.poll();
                    next[index(way, line, k)] = first == second ? first * 2 : first;
                    if (second != 0 && first != second) next[index(way, line, ++k)] = second;
                }
            }
            max = Math.max(max, solve(next, left - 1));
        }
        return max;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(reader.readLine());
        int[] map = new int[n * n];
        for (int i = 0; i < n; i++) {
            StringTokenizer words = new StringTokenizer(reader.readLine());
            for (int j = 0; j < n; j++) map[i * n + j] = Integer.parseInt(words.nextToken());
        }
        System.out.println(solve(map, 5));
    }
}
