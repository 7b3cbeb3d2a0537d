package fuzz2048;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles an engine so that it counts its lines. The arguments are the folder of the build, the
 * class path, our runner, and the sources from which javac finds the rest.
 */
public final class WatchLines extends TreePathScanner<Void, Void> {
    private final WatchSource source;
    private final String file;
    private final Set<Integer> lines = new HashSet<>();

    private WatchLines(WatchSource source, String file) {
        this.source = source;
        this.file = file;
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        List<String> options = Arrays.asList("-nowarn", "-g", "-proc:none", "-d", arguments[0] + "/classes", "-cp", arguments[1], "-Xprefer:source");
        Iterable<? extends JavaFileObject> given = files.getJavaFileObjects(Arrays.copyOfRange(arguments, 2, arguments.length));
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, options, null, given);
        List<JavaFileObject> rewritten = new ArrayList<>();
        new File(arguments[0], "coverage").mkdirs();
        try (PrintWriter allLines = new PrintWriter(arguments[0] + "/coverage/all.lcov", "UTF-8")) {
            task.addTaskListener(new TaskListener() {
                @Override
                public void started(TaskEvent event) {}

                @Override
                public void finished(TaskEvent event) {
                    boolean isOurs = event.getSourceFile() != null && event.getSourceFile().getName().equals(arguments[2]);
                    if (event.getKind() == TaskEvent.Kind.PARSE && !isOurs) rewritten.add(counting(event.getCompilationUnit(), task, allLines));
                }
            });
            if (!task.call() || !compiler.getTask(null, files, null, options, null, rewritten).call()) System.exit(1);
        }
    }

    private static JavaFileObject counting(CompilationUnitTree unit, JavacTask task, PrintWriter allLines) {
        WatchSource source;
        try {
            source = new WatchSource(unit.getSourceFile().getCharContent(true).toString(), unit, Trees.instance(task).getSourcePositions());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        WatchLines scanner = new WatchLines(source, new File(unit.getSourceFile().getName()).getAbsolutePath());
        scanner.scan(new TreePath(unit), null);
        allLines.println("SF:" + scanner.file);
        for (int line : scanner.lines) allLines.println("DA:" + line + ",0");
        return new SimpleJavaFileObject(unit.getSourceFile().toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return source.text();
            }
        };
    }

    /** The statements in the head of a loop or a `try` take no call before them, and nor does that of another constructor. */
    private boolean isCounted(Tree tree, Tree parent) {
        if (!(tree instanceof StatementTree) || tree instanceof BlockTree || tree instanceof ClassTree) return false;
        if (tree.getKind() == Tree.Kind.EXPRESSION_STATEMENT && tree.toString().matches("(?s)([\\w.]+\\.)?(this|super)\\(.*")) return false;
        if (parent instanceof CaseTree) return ((CaseTree) parent).getStatements() != null;
        return parent instanceof BlockTree || parent.getKind() == Tree.Kind.IF ||
            (parent.getKind().name().endsWith("_LOOP") && (source.end(tree) == source.end(parent) || parent.getKind() == Tree.Kind.DO_WHILE_LOOP));
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        Tree parent = getCurrentPath().getLeaf();
        if (tree == null || !isCounted(tree, parent) || !lines.add(source.firstLine(tree))) return super.scan(tree, null);
        boolean needsBraces = !(parent instanceof BlockTree || parent instanceof CaseTree);
        String name = file.replace("\\", "\\\\").replace("\"", "\\\"");
        source.insert(source.start(tree), (needsBraces ? "{" : "") + "fuzz2048.WatchCounts.add(\"" + name + "\", " + source.firstLine(tree) + ");");
        super.scan(tree, null);
        if (needsBraces) source.insert(source.end(tree), "}");
        return null;
    }
}
