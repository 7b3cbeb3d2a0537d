package fuzz2048;

import static fuzz2048.WatchValues.copyNumbers;
import static fuzz2048.WatchValues.itemOf;
import static fuzz2048.WatchValues.lengthOf;
import static fuzz2048.WatchValues.membersOf;
import static fuzz2048.WatchValues.numberIn;

import fuzz2048.WatchValues.Member;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Finds the tables, lists and numbers among the variables in scope, and lists them in the trace. */
final class WatchScanner {
    private static final int LEVELS = 3;
    private static final String[] INDEXES = "[0] [1] [2] [3] [4] [5] [6] [7] [8] [9] [10] [11]".split(" ");
    private static final WatchName THIS = WatchName.ROOT.plus("this");

    private final int size;
    private final int side;
    private final WatchTrace trace;
    private final WatchGrid grid;
    private final List<Member> statics = new ArrayList<>();
    private final Map<String, WatchName[]> namesByText = new HashMap<>();
    private boolean inDetail;

    WatchScanner(int size, WatchTrace trace) {
        this.size = size;
        this.trace = trace;
        side = size + 2;
        grid = new WatchGrid(new long[side * side]);
    }

    /** Each name is that of a field, perhaps after its class's and a dot. */
    void addStatics(Class<?> owner, String names) {
        Field[] fields = owner.getDeclaredFields();
        for (String name : names.split(" ")) {
            for (Field field : fields) {
                if (field.getName().equals(name.substring(name.indexOf('.') + 1))) statics.add(new Member(field, name));
            }
        }
    }

    /** The names are those of the things, and then those of the numbers. */
    void look(String text, Object[] things, long[] numbers, boolean detail) {
        inDetail = detail;
        trace.startList();
        if (size == 0) return;
        for (int index = 0; index < statics.size(); index++) {
            addMember(WatchName.ROOT, statics.get(index), null, LEVELS);
        }
        WatchName[] names = namesIn(text);
        for (int index = 0; index < things.length; index++) {
            add(names[index], things[index], LEVELS);
            if (names[index] == THIS) addSurroundings(things[index]);
        }
        for (int index = 0; inDetail && index < numbers.length; index++) {
            addScalar(names[things.length + index].plus("#"), numbers[index]);
        }
    }

    void addReturned(Object value) {
        if (size > 0) add(WatchName.ROOT.plus("return"), value, LEVELS);
    }

    private WatchName[] namesIn(String text) {
        WatchName[] names = namesByText.get(text);
        if (names != null) return names;
        String[] words = text.split(" ");
        names = new WatchName[words.length];
        for (int index = 0; index < words.length; index++) names[index] = WatchName.ROOT.plus(words[index]);
        namesByText.put(text, names);
        return names;
    }

    private void addSurroundings(Object inner) {
        for (Member member : membersOf(inner)) {
            if (member.field.isSynthetic()) addMember(WatchName.ROOT, member, inner, LEVELS);
        }
    }

    private void add(WatchName name, Object thing, int levels) {
        int length = lengthOf(thing);
        if (length >= 0) {
            addList(name, thing, length, levels);
        } else if (thing instanceof Number) {
            if (inDetail) addScalar(name.plus("#"), numberIn(thing));
        } else if (thing instanceof Boolean) {
            if (inDetail) addScalar(name.plus("?"), (Boolean) thing ? 1 : 0);
        } else if (thing instanceof Map) {
            long[][] rows = WatchValues.rowsIn((Map<?, ?>) thing, side);
            if (rows != null) addList(name, rows, side, 0);
        } else if (levels > 0) {
            for (Member member : membersOf(thing)) {
                if (!member.field.isSynthetic()) addMember(name, member, thing, levels - 1);
            }
        }
    }

    private void addMember(WatchName name, Member member, Object owner, int levels) {
        if (inDetail || !member.field.getType().isPrimitive()) add(name.plus(member.label), member.of(owner), levels);
    }

    private void addScalar(WatchName name, long number) {
        if (number == WatchGrid.MISSING) return;
        grid.resize(1, 1);
        grid.cells[0] = number;
        trace.list(name, grid);
    }

    private void addList(WatchName name, Object list, int length, int levels) {
        Object item = list instanceof int[] ? (Object) 0 : firstIn(list, side * side);
        if (item instanceof Number) {
            addRow(name, list, length);
            return;
        }
        int width = widthOf(list);
        Object cell = width < 0 ? null : firstCellIn(list);
        boolean isShort = length <= INDEXES.length;
        boolean holdsTables = isShort && lengthOf(cell) >= size;
        // A small cube may be either a list of tables or a table of pairs, so it is taken as both.
        if (cell != null && (!holdsTables || length == width && lengthOf(cell) <= 3)) addTable(name, list, width, cell);
        boolean holdsFlatLists = cell instanceof Number && width >= size * size && width > length + 2;
        // The states that wait in a queue are not being played.
        boolean holdsOthers = cell == null && !(list instanceof Queue);
        if (item == null || !isShort || levels == 0 || !(holdsTables || holdsFlatLists || holdsOthers)) return;
        for (int index = 0; index < length; index++) add(name.plus(INDEXES[index]), itemOf(list, index), levels - 1);
    }

    private void addRow(WatchName name, Object list, int length) {
        if (length < size * size && !inDetail) return;
        grid.resize(1, Math.min(length, side * side));
        copyNumbers(list, grid.cells, 0, grid.columns);
        if (grid.holdsANumber()) trace.list(name, grid);
    }

    private void addTable(WatchName name, Object table, int width, Object cell) {
        grid.resize(Math.min(lengthOf(table), side), Math.min(width, side));
        if (cell instanceof Number) {
            for (int row = 0; row < grid.rows; row++) {
                copyNumbers(itemOf(table, row), grid.cells, row * grid.columns, grid.columns);
            }
            trace.list(name, grid);
            return;
        }
        for (Member member : membersOf(cell)) {
            if (member.of(cell) instanceof Number) addPart(name.plus("[][]").plus(member.label), table, member, 0);
        }
        for (int index = 0; index < Math.min(lengthOf(cell), INDEXES.length); index++) {
            addPart(name.plus("[][]").plus(INDEXES[index]), table, null, index);
        }
    }

    /** The table that one member of each cell makes or, with no member, one item. */
    private void addPart(WatchName name, Object table, Member member, int index) {
        for (int row = 0; row < grid.rows; row++) {
            Object cells = itemOf(table, row);
            for (int column = 0; column < grid.columns; column++) {
                Object cell = itemOf(cells, column);
                Object part = member == null || cell == null ? itemOf(cell, index) : member.of(cell);
                grid.cells[row * grid.columns + column] = numberIn(part);
            }
        }
        if (grid.holdsANumber()) trace.list(name, grid);
    }

    /** The length of the longest row, or -1 if too few rows are long enough for a table. */
    private int widthOf(Object table) {
        int width = 0;
        int longRows = 0;
        for (int row = Math.min(lengthOf(table), side) - 1; row >= 0; row--) {
            int length = lengthOf(itemOf(table, row));
            width = Math.max(width, length);
            if (length >= size) longRows++;
        }
        return longRows >= size ? width : -1;
    }

    private Object firstCellIn(Object table) {
        Object cell = null;
        for (int row = 0; row < side && cell == null; row++) cell = firstIn(itemOf(table, row), side);
        return cell;
    }

    /** A border, or an empty cell, may be null. */
    private static Object firstIn(Object list, int most) {
        Object item = null;
        for (int index = 0, end = Math.min(lengthOf(list), most); index < end && item == null; index++) {
            item = itemOf(list, index);
        }
        return item;
    }
}
