package fuzz2048;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The variables that an event may read, at the place that the rewriter has reached in a function. */
final class WatchScope {
    private static final List<String> NUMBERS = Arrays.asList("byte", "short", "int", "long");
    private static final List<String> DULL = Arrays.asList("boolean", "char", "float", "double", "String", "Scanner",
            "BufferedReader", "BufferedWriter", "StringTokenizer", "StringBuilder");

    private final boolean hasObject;
    private final boolean showsNumbers;
    private final List<VariableTree> declared = new ArrayList<>();
    /** Those that javac knows to have a value. It refuses to read the rest. */
    private final List<VariableTree> assigned = new ArrayList<>();

    WatchScope(boolean hasObject, boolean showsNumbers) {
        this.hasObject = hasObject;
        this.showsNumbers = showsNumbers;
    }

    static boolean isNumber(VariableTree variable) {
        return NUMBERS.contains(String.valueOf(variable.getType()));
    }

    static boolean isFlag(VariableTree variable) {
        return String.valueOf(variable.getType()).equals("boolean");
    }

    static String firstValueOf(VariableTree variable) {
        return isNumber(variable) ? "0" : isFlag(variable) ? "false" : "null";
    }

    static boolean isWorthSeeing(VariableTree variable) {
        Tree type = variable.getType();
        boolean hasName = variable.getName().length() > 0;
        return hasName && (isFlag(variable) || !DULL.contains(String.valueOf(type).replace("[]", "")));
    }

    WatchScope forBlock() {
        WatchScope inner = new WatchScope(hasObject, showsNumbers);
        inner.declared.addAll(declared);
        inner.assigned.addAll(assigned);
        return inner;
    }

    /** Only what a lambda uses is sure to be effectively final. */
    WatchScope forLambda(Set<String> used) {
        WatchScope inner = new WatchScope(hasObject, showsNumbers);
        for (VariableTree variable : assigned) {
            if (used.contains(variable.getName().toString())) inner.assigned.add(variable);
        }
        return inner;
    }

    /** What one case of a switch declares is declared in the next too, but has no value there. */
    void keepDeclarationsOf(WatchScope inner) {
        declared.addAll(inner.declared.subList(declared.size(), inner.declared.size()));
    }

    void declare(VariableTree variable, boolean hasValue) {
        if (!isWorthSeeing(variable)) return;
        declared.add(variable);
        if (hasValue) assigned.add(variable);
    }

    void assign(CharSequence name) {
        for (VariableTree variable : declared) {
            if (variable.getName().contentEquals(name) && !assigned.contains(variable)) assigned.add(variable);
        }
    }

    /** The arguments of `Watch.see`. The variable that holds the return value may be null. */
    String arguments(String returned) {
        List<String> things = new ArrayList<>();
        List<String> numbers = new ArrayList<>();
        if (hasObject) things.add("this");
        for (VariableTree variable : assigned) {
            if (!isNumber(variable)) things.add(variable.getName().toString());
            else if (showsNumbers) numbers.add(variable.getName().toString());
        }
        List<String> names = new ArrayList<>(things);
        if (returned != null) {
            names.add("return");
            things.add(returned);
        }
        names.addAll(numbers);
        return "(\"" + String.join(" ", names) + "\", new java.lang.Object[] {" + String.join(",", things)
                + "}, new long[] {" + String.join(",", numbers) + "})";
    }
}
