import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Serves the methods of a Java adapter over the line protocol. JDK 8 must be able to build it. */
final class Fuzz2048Engine {
    private static final List<String> DIRECTIONS = Arrays.asList("up", "down", "left", "right");

    /** Stands for a line that ends the run: a key of the phrases, and its value. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String key, Object value) {
            super(remark("refusal", key, value));
        }
    }

    private final Class<?> type;
    private final Method move;
    private final Method merge;
    private final Method seed;
    private final Method newGame;
    private final Method play;
    private Object adapter;
    private int rows;
    private int columns;

    private Fuzz2048Engine(Class<?> type) {
        this.type = type;
        move = method(2, 2, "move");
        merge = method(1, 1, "merge");
        seed = method(1, 0, "seed");
        newGame = method(2, 0, "newGame", "new_game");
        play = method(1, 0, "play");
    }

    /** Its first parameter has so many dimensions. */
    private Method method(int parameters, int dimensions, String... names) {
        for (Method method : type.getDeclaredMethods()) {
            if (!Arrays.asList(names).contains(method.getName()) || method.getParameterCount() != parameters) continue;
            if (method.getParameterTypes()[0].getName().lastIndexOf('[') + 1 != dimensions) continue;
            method.setAccessible(true);
            return method;
        }
        return null;
    }

    private Object call(Method method, Object... arguments) throws ReflectiveOperationException {
        if (adapter == null && !Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            adapter = constructor.newInstance();
        }
        return method.invoke(adapter, arguments);
    }

    private static String remark(String sort, String key, Object value) {
        return "@remark " + sort + "\t" + key + "\t" + String.valueOf(value).replaceAll("\\s+", " ");
    }

    private static List<Object> listOf(Object items) {
        List<Object> list = new ArrayList<>();
        if (items instanceof Collection) list.addAll((Collection<?>) items);
        for (int at = 0; items != null && items.getClass().isArray() && at < Array.getLength(items); at++) {
            list.add(Array.get(items, at));
        }
        return list;
    }

    private static Object arrayOf(Class<?> cellType, List<String> cells) {
        Object array = Array.newInstance(cellType, cells.size());
        for (int at = 0; at < cells.size(); at++) {
            long tile = Long.parseLong(cells.get(at));
            if (cellType == long.class) Array.setLong(array, at, tile);
            else Array.set(array, at, (int) tile);
        }
        return array;
    }

    private String answer(String[] words) throws ReflectiveOperationException {
        if (words[0].equals("cover")) {
            Class.forName("fuzz2048.WatchCounts").getMethod("flush", String.class).invoke(null, System.getenv("FUZZ2048_COVERAGE"));
            return "@covered";
        }
        if (words[0].equals("play")) return describe(call(play, words[1]), true);
        if (words[0].equals("new")) {
            if (newGame == null) throw new Refusal("error.no-game-function", "newGame(int, int)");
            if (play == null) throw new Refusal("error.no-game-function", "play(String)");
            rows = Integer.parseInt(words[1]);
            columns = Integer.parseInt(words[2]);
            return (seed == null ? "" : seed(Integer.parseInt(words[3])) + "\n") + describe(call(newGame, rows, columns), true);
        }
        if (move == null && merge == null) {
            throw new Refusal(newGame == null ? "error.no-function" : "error.only-games", "move(int[][], String)");
        }
        String[] sides = words[1].split("x");
        rows = Integer.parseInt(sides[0]);
        columns = Integer.parseInt(sides[sides.length - 1]);
        List<String> cells = Arrays.asList(words).subList(2, words.length);
        if (move == null) return "@remark called\tmerge\n" + mergeLines(cells, words[0]);
        Class<?> rowType = move.getParameterTypes()[0].getComponentType();
        Object board = Array.newInstance(rowType, rows);
        for (int row = 0; row < rows; row++) {
            Array.set(board, row, arrayOf(rowType.getComponentType(), cells.subList(row * columns, (row + 1) * columns)));
        }
        Object result = call(move, board, words[0]);
        return describe(move.getReturnType() == void.class ? board : result, false);
    }

    /** An adapter may have a method of that name for its own ends. */
    private String seed(int number) throws ReflectiveOperationException {
        try {
            call(seed, number);
            return "@remark called\tseed";
        } catch (IllegalArgumentException | InvocationTargetException error) {
            return remark("warning", "warning.seed-fails", error.getCause() == null ? error : error.getCause());
        }
    }

    private String mergeLines(List<String> cells, String direction) throws ReflectiveOperationException {
        boolean vertical = direction.equals("up") || direction.equals("down");
        for (int line = 0; line < (vertical ? columns : rows); line++) {
            List<Integer> places = new ArrayList<>();
            for (int at = 0; at < (vertical ? rows : columns); at++) {
                places.add(vertical ? at * columns + line : line * columns + at);
            }
            if (direction.equals("down") || direction.equals("right")) Collections.reverse(places);
            List<String> tiles = new ArrayList<>();
            for (int place : places) tiles.add(cells.get(place));
            Object given = arrayOf(merge.getParameterTypes()[0].getComponentType(), tiles);
            Object result = call(merge, given);
            List<Object> merged = listOf(merge.getReturnType() == void.class ? given : result);
            if (merged.size() != tiles.size()) return "@board merge(" + tiles + ") gives " + merged;
            for (int at = 0; at < places.size(); at++) cells.set(places.get(at), String.valueOf(merged.get(at)));
        }
        return "@board " + String.join(" ", cells);
    }

    private String describe(Object result, boolean inGame) {
        Map<?, ?> fields = result instanceof Map ? (Map<?, ?>) result : Collections.singletonMap("board", result);
        StringBuilder line = new StringBuilder("@board");
        List<Object> board = listOf(fields.get("board"));
        boolean isWhole = board.size() == rows;
        for (Object row : board) {
            isWhole &= listOf(row).size() == columns;
            for (Object cell : listOf(row)) line.append(' ').append(cell);
        }
        boolean isHidden = inGame && fields.get("board") == null && Boolean.TRUE.equals(fields.get("game_over"));
        if (!isWhole && !isHidden) return "@board " + Arrays.deepToString(new Object[] {result}).replace('\n', ' ');
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            String key = String.valueOf(field.getKey());
            if (key.equals("board") || field.getValue() == null) continue;
            if (key.equals("legal")) line.append(" legal=").append(namesOf(field.getValue()));
            else if (key.matches("score|moved|game_over|won")) line.append(' ').append(key + "=" + field.getValue());
            else line.insert(0, remark("warning", "warning.unknown-key", key) + "\n");
        }
        return line.toString();
    }

    private static String namesOf(Object directions) {
        List<String> names = new ArrayList<>();
        for (Object direction : listOf(directions)) names.add(String.valueOf(direction).toLowerCase(Locale.ROOT));
        boolean isList = directions instanceof Collection || directions.getClass().isArray();
        if (!isList || !DIRECTIONS.containsAll(names)) throw new Refusal("error.legal-names", isList ? names : directions);
        return String.join(",", names);
    }

    private static String describeError(Throwable error) {
        String place = "";
        StringBuilder frames = new StringBuilder();
        for (StackTraceElement frame : Arrays.asList(error.getStackTrace()).subList(0, Math.min(12, error.getStackTrace().length))) {
            if (frame.getClassName().matches("(java|jdk|sun)\\..*|Fuzz2048Engine")) continue;
            if (place.isEmpty()) place = ", at " + frame.getFileName() + ":" + frame.getLineNumber();
            frames.append("\n  at ").append(frame);
        }
        return ("@error " + error + place + frames).replace("\n", "\\n");
    }

    private String respond(String request) throws ReflectiveOperationException {
        try {
            return answer(request.split(" "));
        } catch (Refusal refusal) {
            return refusal.getMessage();
        } catch (InvocationTargetException thrown) {
            return describeError(thrown.getCause());
        }
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream responses = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        Fuzz2048Engine engine = new Fuzz2048Engine(Class.forName(arguments[0]));
        for (String request; (request = requests.readLine()) != null;) {
            responses.println(engine.respond(request));
            responses.flush();
        }
        // A window's thread would keep the process alive.
        System.exit(0);
    }
}
