package fuzz2048;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.Vector;

/** Reads lists, numbers and fields, and never runs any of the solution's code to do so. */
final class WatchValues {
    private static final Class<?> ARRAY_AS_LIST = Arrays.asList().getClass();
    private static final Member[] NO_MEMBERS = {};
    private static final Map<Class<?>, Member[]> MEMBERS = new IdentityHashMap<>();

    private WatchValues() {}

    /** A field, and what it adds to its owner's name. */
    static final class Member {
        final Field field;
        final String label;

        Member(Field field, String label) {
            this.field = field;
            this.label = label;
            field.setAccessible(true);
        }

        Object of(Object owner) {
            try {
                return field.get(owner);
            } catch (IllegalAccessException | IllegalArgumentException ofAnotherClass) {
                return null;
            }
        }
    }

    /** The length of an array or a list, or -1 for anything else. */
    static int lengthOf(Object thing) {
        if (thing instanceof int[]) return ((int[]) thing).length;
        if (thing instanceof Object[]) return ((Object[]) thing).length;
        if (thing instanceof List) return isPlainList(thing.getClass()) ? ((List<?>) thing).size() : -1;
        boolean holdsNumbers = thing instanceof long[] || thing instanceof short[] || thing instanceof byte[]
                || thing instanceof double[] || thing instanceof float[];
        return holdsNumbers ? Array.getLength(thing) : -1;
    }

    /** Null past the end, and for what is no list. */
    static Object itemOf(Object list, int index) {
        if (index >= lengthOf(list)) return null;
        if (list instanceof Object[]) return ((Object[]) list)[index];
        if (list instanceof int[]) return ((int[]) list)[index];
        if (list instanceof long[]) return ((long[]) list)[index];
        return list instanceof List ? ((List<?>) list).get(index) : Array.get(list, index);
    }

    static long numberIn(Object thing) {
        if (thing instanceof Integer) return (Integer) thing;
        if (!(thing instanceof Number) || thing.getClass().getClassLoader() != null) return WatchGrid.MISSING;
        Number number = (Number) thing;
        return number.longValue() == number.doubleValue() ? number.longValue() : WatchGrid.MISSING;
    }

    static void copyNumbers(Object list, long[] cells, int start, int count) {
        int index = 0;
        if (list instanceof int[]) {
            int[] numbers = (int[]) list;
            for (int end = Math.min(count, numbers.length); index < end; index++) cells[start + index] = numbers[index];
        }
        for (; index < count; index++) cells[start + index] = numberIn(itemOf(list, index));
    }

    /** The table in a small map whose keys are places, as lists or objects of two numbers; or else null. */
    static long[][] rowsIn(Map<?, ?> map, int side) {
        if (map.getClass() != HashMap.class || map.isEmpty() || map.size() > side * side) return null;
        long[][] rows = new long[side][side];
        for (Map.Entry<?, ?> cell : map.entrySet()) {
            long row = coordinateOf(cell.getKey(), 0);
            long column = coordinateOf(cell.getKey(), 1);
            if (Math.min(row, column) < 0 || Math.max(row, column) >= side) return null;
            rows[(int) row][(int) column] = numberIn(cell.getValue());
        }
        return rows;
    }

    private static long coordinateOf(Object place, int index) {
        Member[] members = membersOf(place);
        return numberIn(members.length == 2 ? members[index].of(place) : itemOf(place, index));
    }

    /** The fields of one of the solution's own objects. */
    static Member[] membersOf(Object thing) {
        if (thing == null || thing instanceof Integer) return NO_MEMBERS;
        Member[] members = MEMBERS.get(thing.getClass());
        if (members == null) MEMBERS.put(thing.getClass(), members = membersDeclaredBy(thing.getClass()));
        return members;
    }

    private static Member[] membersDeclaredBy(Class<?> type) {
        // A lambda's class holds only what it captured, under names that the solution never gave.
        if (type.isSynthetic()) return NO_MEMBERS;
        List<Member> members = new ArrayList<>();
        for (; type.getClassLoader() == Watch.class.getClassLoader(); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) members.add(new Member(field, labelOf(field)));
            }
        }
        return members.toArray(NO_MEMBERS);
    }

    /** javac adds `this$0` for the enclosing object, and `val$x` for a captured variable. */
    private static String labelOf(Field field) {
        String name = field.getName();
        if (!field.isSynthetic()) return ".".concat(name);
        return name.startsWith("this$") ? field.getType().getSimpleName().concat(".this")
                                        : name.substring(name.indexOf('$') + 1);
    }

    /** A subclass, a view or a wrapper might call the solution, or throw. */
    private static boolean isPlainList(Class<?> type) {
        return type == ArrayList.class || type == LinkedList.class || type == Stack.class || type == Vector.class
                || type == ARRAY_AS_LIST || type.getName().startsWith("java.util.ImmutableCollections$List");
    }
}
