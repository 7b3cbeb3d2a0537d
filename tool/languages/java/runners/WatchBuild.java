package fuzz2048;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a rewritten copy of a solution into the current folder. The arguments are the folder of
 * the recorder's classes, the solution, and any other sources, which are compiled as they are.
 */
public final class WatchBuild {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final StringWriter errors = new StringWriter();
    private final List<String> options;
    private final File solution;
    private final List<String> companions;

    private WatchBuild(List<String> arguments) {
        options = Arrays.asList("-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", arguments.get(0), "-d", ".");
        solution = new File(arguments.get(1));
        companions = arguments.subList(2, arguments.size());
    }

    public static void main(String[] arguments) throws IOException {
        WatchBuild build = new WatchBuild(Arrays.asList(arguments));
        // Rewriting may upset the type of a lambda, or make a method too long. The second try does less.
        if (build.compiles(build.rewritten(true)) || build.compiles(build.rewritten(false))) return;
        System.err.print(build.errors);
        System.exit(1);
    }

    private String rewritten(boolean inFull) throws IOException {
        String source = new String(Files.readAllBytes(solution.toPath()), StandardCharsets.UTF_8);
        JavacTask task = taskFor(Arrays.asList(asFile(source)));
        CompilationUnitTree unit = task.parse().iterator().next();
        WatchSource edited = new WatchSource(source, unit, Trees.instance(task).getSourcePositions());
        new WatchRewriter(edited, inFull).scan(unit, null);
        return edited.text();
    }

    private boolean compiles(String source) {
        List<JavaFileObject> sources = new ArrayList<>();
        sources.add(asFile(source));
        for (JavaFileObject companion : files.getJavaFileObjectsFromStrings(companions)) sources.add(companion);
        return taskFor(sources).call();
    }

    private JavacTask taskFor(List<JavaFileObject> sources) {
        return (JavacTask) compiler.getTask(errors, files, null, options, null, sources);
    }

    private JavaFileObject asFile(String source) {
        return new SimpleJavaFileObject(solution.toURI(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return source;
            }
        };
    }
}
