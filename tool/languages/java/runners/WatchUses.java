package fuzz2048;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the rewriter must know of a piece of code before it reaches the end of it. */
final class WatchUses extends TreeScanner<Void, Boolean> {
    final List<String> declared = new ArrayList<>();
    final Set<String> used = new HashSet<>();
    /** Used within a lambda or a class that the code holds. */
    final Set<String> captured = new HashSet<>();
    boolean returnsAValue;

    WatchUses(Tree code) {
        scan(code, false);
    }

    @Override
    public Void visitVariable(VariableTree variable, Boolean nested) {
        declared.add(variable.getName().toString());
        return super.visitVariable(variable, nested);
    }

    @Override
    public Void visitIdentifier(IdentifierTree identifier, Boolean nested) {
        used.add(identifier.getName().toString());
        if (nested) captured.add(identifier.getName().toString());
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Boolean nested) {
        // A method may share its name with a variable.
        if (!(call.getMethodSelect() instanceof IdentifierTree)) scan(call.getMethodSelect(), nested);
        return scan(call.getArguments(), nested);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Boolean nested) {
        returnsAValue |= !nested && statement.getExpression() != null;
        return super.visitReturn(statement, nested);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean nested) {
        return super.visitLambdaExpression(lambda, true);
    }

    @Override
    public Void visitClass(ClassTree type, Boolean nested) {
        return super.visitClass(type, true);
    }
}
