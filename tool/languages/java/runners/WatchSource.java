package fuzz2048;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** A solution's text, and the edits to it. None adds a line, so a stack trace keeps its numbers. */
final class WatchSource {
    private final String original;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final Map<Integer, StringBuilder> inserted = new TreeMap<>();
    private final Map<Integer, Integer> removed = new HashMap<>();

    WatchSource(String original, CompilationUnitTree unit, SourcePositions positions) {
        this.original = original;
        this.unit = unit;
        this.positions = positions;
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    int firstLine(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(start(tree));
    }

    int lastLine(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(end(tree) - 1);
    }

    /** An initializer's tree starts at the word `static`. */
    int afterBrace(Tree block) {
        return original.indexOf('{', start(block)) + 1;
    }

    /** A declaration's tree may take in the comma or semicolon that follows it. */
    int endOfDeclarator(Tree variable) {
        int end = end(variable);
        return ",;".indexOf(original.charAt(end - 1)) < 0 ? end : end - 1;
    }

    /** Insertions at one place keep the order in which they were made. */
    void insert(int place, String text) {
        if (!inserted.containsKey(place)) inserted.put(place, new StringBuilder());
        inserted.get(place).append(text);
    }

    void replace(int place, String word, String text) {
        insert(place, text);
        removed.put(place, word.length());
    }

    String text() {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int place : inserted.keySet()) {
            text.append(original, copied, place).append(inserted.get(place));
            copied = place + removed.getOrDefault(place, 0);
        }
        return text.append(original, copied, original.length()).toString();
    }
}
