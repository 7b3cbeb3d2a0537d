/// Regression tests for Java, in JUnit 4. Each is saved as RegressionTest.java.
#pragma once

#include "tool/languages/test_dialect.h"

namespace fuzz2048 {

/// It calls by reflection, since an adapter chooses its own types and need not be public.
inline constexpr TestDialect kJUnit{
    .of_program = R"java(import static org.junit.Assert.assertEquals;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** A regression test for {kind}. It needs Java 11, which runs a source file as it is. */
public class RegressionTest {
    @org.junit.Test(timeout = {seconds}000 + 10000)
    public void case{id}() throws Exception {
        Process program = new ProcessBuilder("java", {path}).start();
        try (OutputStream input = program.getOutputStream()) {
            input.write({input}.getBytes());
        }
        List<String> right = Arrays.asList({right}.trim().split("\\s+"));
        List<String> words = Arrays.asList(new String(program.getInputStream().readAllBytes()).trim().split("\\s+"));
        assertEquals(right, words.subList(Math.max(words.size() - right.size(), 0), words.size()));
        assertEquals(0, program.waitFor());
    }
}
)java",
    .brackets = "{}",
    .indent = "        ",
    .head = R"java(import static org.junit.Assert.assertEquals;

import java.lang.reflect.*;
import java.util.*;

/** A regression test for {kind}. */
public class RegressionTest {
    private Object adapter;

    @org.junit.Test
    public void case{id}() throws Exception {
        Class<?> type = Class.forName({module});
        Object result;
        Map<?, ?> fields;
        List<Long> cells;
)java",
    .tail = R"java(    }

    private Object call(Class<?> type, String name, Object... arguments) throws Exception {
        Method method = Arrays.stream(type.getDeclaredMethods())
            .filter(one -> one.getName().matches(name) && one.getParameterCount() == arguments.length).findFirst().get();
        method.setAccessible(true);
        if (adapter == null && !Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            adapter = constructor.newInstance();
        }
        arguments[0] = converted(arguments[0], method.getParameterTypes()[0]);
        Object result = method.invoke(adapter, arguments);
        return method.getReturnType() == void.class ? arguments[0] : result;
    }

    private static Object converted(Object value, Class<?> type) {
        if (!type.isArray()) return type == int.class ? (Object) ((Number) value).intValue() : value;
        Object array = Array.newInstance(type.getComponentType(), Array.getLength(value));
        for (int at = 0; at < Array.getLength(value); at++) Array.set(array, at, converted(Array.get(value, at), type.getComponentType()));
        return array;
    }

    private static List<Object> leavesOf(Object value) {
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (!array.getClass().isArray()) return Arrays.asList(value);
        List<Object> leaves = new ArrayList<>();
        for (int at = 0; at < Array.getLength(array); at++) leaves.addAll(leavesOf(Array.get(array, at)));
        return leaves;
    }

    private static List<Long> cellsOf(Object board) {
        return Arrays.asList(leavesOf(board).stream().map(cell -> ((Number) cell).longValue()).toArray(Long[]::new));
    }
}
)java",
    .repeat = "for (int tries = 0; tries < {tries}; tries++) {",
    .if_board = "if (cells.equals(cellsOf(new long[] {cells}))) {",
    .end_of_block = "}",
    .move = R"(result = call(type, "move", new long[][] {board}, {way});)",
    .merge = R"(cells = cellsOf(call(type, "merge", (Object) new long[] {cells}));)",
    .lead_up = R"(call(type, "seed", {seed});
result = call(type, "newGame|new_game", {rows}, {columns});
for (String direction : new String[] {ways}) result = call(type, "play", direction);)",
    .skip_unless_board =
        R"(org.junit.Assume.assumeTrue("the dice no longer lead to the failing board", cells.equals(cellsOf(new long[] {cells})));)",
    .play = R"(result = call(type, "play", {way});)",
    .unpack =
        R"(fields = result instanceof Map ? (Map<?, ?>) result : Collections.singletonMap("board", result);
cells = cellsOf(fields.get("board"));)",
    .take_spawns = R"(List<Long> right = cellsOf(new long[] {cells}), slid = new ArrayList<>(cells);
int spawns = 0;
for (int at = 0; at < cells.size(); at++) {
    if (right.get(at) != 0 || (cells.get(at) != 2 && cells.get(at) != 4)) continue;
    slid.set(at, 0L);
    spawns++;
})",
    .expect = "assertEquals(String.valueOf({right}), String.valueOf({actual}));",
    .field = R"(fields.get("{name}"))",
    .legal =
        R"(Arrays.asList(leavesOf(fields.get("legal")).stream().map(way -> way.toString().toLowerCase()).sorted().toArray()))",
    .truth = {"false", "true"},
    .right_cells = "cellsOf(new long[] {cells})",
    .right_legal = "Arrays.asList(new String[] {names})"};

}  // namespace fuzz2048
