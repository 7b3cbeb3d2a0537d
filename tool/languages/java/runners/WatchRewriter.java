package fuzz2048;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Finds a solution's functions, to be rewritten one by one, and makes its static fields known. */
final class WatchRewriter extends TreeScanner<Void, WatchScope> {
    final WatchSource source;
    private final boolean inFull;
    private List<String> allVariables;
    private int functions;

    WatchRewriter(WatchSource source, boolean inFull) {
        this.source = source;
        this.inFull = inFull;
    }

    @Override
    public Void visitCompilationUnit(CompilationUnitTree unit, WatchScope none) {
        allVariables = new WatchUses(unit).declared;
        return scan(unit.getTypeDecls(), none);
    }

    @Override
    public Void visitClass(ClassTree type, WatchScope outside) {
        List<String> statics = new ArrayList<>();
        boolean isInterface = type.getKind() == Tree.Kind.INTERFACE;
        for (Tree member : type.getMembers()) {
            boolean isStatic = isStatic(member) || isInterface && member instanceof VariableTree;
            WatchScope scope = new WatchScope(!isStatic, inFull);
            if (member instanceof MethodTree) rewriteMethod((MethodTree) member, type, scope);
            else if (member instanceof BlockTree) rewriteInitializer((BlockTree) member, scope);
            else scan(member, scope);
            if (isStatic && member instanceof VariableTree) addStatic((VariableTree) member, type, statics);
        }
        if (type.getKind() == Tree.Kind.CLASS && !statics.isEmpty()) announce(statics, type);
        return null;
    }

    /** A lambda with no braces stays part of its line: only types could tell if it has a value. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, WatchScope outside) {
        WatchScope scope = outside.forLambda(new WatchUses(lambda).used);
        for (VariableTree parameter : lambda.getParameters()) scope.declare(parameter, true);
        if (!inFull || !(lambda.getBody() instanceof BlockTree)) return scan(lambda.getBody(), scope);
        function(scope, null).rewrite("lambda", lambda, (BlockTree) lambda.getBody());
        return null;
    }

    private void rewriteMethod(MethodTree method, ClassTree owner, WatchScope scope) {
        if (method.getBody() == null) return;
        for (VariableTree parameter : method.getParameters()) scope.declare(parameter, true);
        Tree type = method.getReturnType();
        CharSequence name = type == null ? owner.getSimpleName() : method.getName();
        // The method's own tree starts at its annotations.
        function(scope, type).rewrite(name.toString(), type == null ? method : type, method.getBody());
    }

    private void rewriteInitializer(BlockTree block, WatchScope scope) {
        function(scope, null).rewrite("initializer", block, block);
    }

    private WatchFunction function(WatchScope scope, Tree returnType) {
        return new WatchFunction(this, scope, returnType, "$depth" + functions++);
    }

    /** A field is named with its class only if some other variable has its name. */
    private void addStatic(VariableTree field, ClassTree owner, List<String> statics) {
        boolean isConstant = WatchScope.isNumber(field) && field.getModifiers().getFlags().contains(Modifier.FINAL);
        if (isConstant || !WatchScope.isWorthSeeing(field)) return;
        String name = field.getName().toString();
        statics.add(Collections.frequency(allVariables, name) > 1 ? owner.getSimpleName() + "." + name : name);
    }

    private void announce(List<String> statics, ClassTree type) {
        Tree last = type.getMembers().get(type.getMembers().size() - 1);
        source.insert(source.end(last), " static { fuzz2048.Watch.initialised("
                + "java.lang.invoke.MethodHandles.lookup().lookupClass(), \"" + String.join(" ", statics) + "\"); }");
    }

    private static boolean isStatic(Tree member) {
        if (member instanceof BlockTree) return ((BlockTree) member).isStatic();
        if (member instanceof MethodTree) return saysStatic(((MethodTree) member).getModifiers());
        return member instanceof VariableTree && saysStatic(((VariableTree) member).getModifiers());
    }

    private static boolean saysStatic(ModifiersTree modifiers) {
        return modifiers.getFlags().contains(Modifier.STATIC);
    }
}
