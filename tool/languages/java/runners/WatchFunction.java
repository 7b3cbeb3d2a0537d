package fuzz2048;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Puts the events into the body of one method, constructor, initializer or lambda. */
final class WatchFunction extends TreeScanner<Void, Void> {
    private static final String WATCH = "fuzz2048.Watch.";
    private static final List<String> EXITS = Arrays.asList("System.exit", "Runtime.getRuntime().exit");

    private final WatchRewriter rewriter;
    private final WatchSource source;
    /** Null for what is no method. */
    private final Tree returnType;
    /** The variable that holds the call's depth. */
    private final String depth;
    private WatchScope scope;
    private WatchUses uses;

    WatchFunction(WatchRewriter rewriter, WatchScope scope, Tree returnType, String depth) {
        this.rewriter = rewriter;
        this.scope = scope;
        this.returnType = returnType;
        this.depth = depth;
        source = rewriter.source;
    }

    void rewrite(String name, Tree head, BlockTree body) {
        uses = new WatchUses(body);
        List<? extends StatementTree> all = body.getStatements();
        int skipped = countUpToConstructorCall(all);
        source.insert(skipped > 0 ? source.end(all.get(skipped - 1)) : source.afterBrace(body),
                "final int " + depth + " = " + WATCH + "enter(); try { if (" + WATCH + "called(" + depth + ","
                + source.firstLine(head) + ",\"" + name + "\")) " + WATCH + "see" + scope.arguments(null) + ";");
        boolean mayFallOff = returnType == null ? !uses.returnsAValue : returnType.toString().equals("void");
        statements(all.subList(skipped, all.size()), mayFallOff);
        if (mayFallOff) source.insert(source.end(body) - 1, event("returns", source.lastLine(body), null));
        source.insert(source.end(body) - 1, "} finally { " + WATCH + "leave(" + depth + "); }");
    }

    @Override
    public Void visitBlock(BlockTree block, Void none) {
        WatchScope outer = openScope();
        statements(block.getStatements(), false);
        return closeScope(outer);
    }

    @Override
    public Void visitVariable(VariableTree variable, Void none) {
        scan(variable.getInitializer(), none);
        scope.declare(variable, variable.getInitializer() != null || giveValue(variable));
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Void none) {
        ExpressionTree expression = statement.getExpression();
        scan(expression, none);
        Tree target = expression instanceof AssignmentTree ? ((AssignmentTree) expression).getVariable() : null;
        if (target instanceof IdentifierTree) scope.assign(((IdentifierTree) target).getName());
        return null;
    }

    @Override
    public Void visitIf(IfTree test, Void none) {
        scan(test.getCondition(), none);
        branch(test.getThenStatement(), test, "");
        if (test.getElseStatement() != null) branch(test.getElseStatement(), test, "");
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void none) {
        WatchScope outer = openScope();
        scan(loop.getInitializer(), none);
        scan(loop.getCondition(), none);
        boolean hasUpdate = !loop.getUpdate().isEmpty();
        String round = WATCH + "pass(" + lineAsCondition(loop) + "),";
        if (hasUpdate) source.insert(source.start(loop.getUpdate().get(0)), round);
        for (ExpressionStatementTree update : loop.getUpdate()) scan(update.getExpression(), none);
        branch(loop.getStatement(), loop, hasUpdate ? "" : line(loop));
        return closeScope(outer);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void none) {
        scan(loop.getExpression(), none);
        WatchScope outer = openScope();
        scope.declare(loop.getVariable(), true);
        branch(loop.getStatement(), loop, line(loop));
        return closeScope(outer);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void none) {
        branch(loop.getStatement(), loop, condition(loop.getCondition()) ? "" : line(loop));
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void none) {
        branch(loop.getStatement(), loop, line(loop));
        condition(loop.getCondition());
        return null;
    }

    @Override
    public Void visitCase(CaseTree label, Void none) {
        if (label.getStatements() == null) return arrowCase(label);
        WatchScope outer = openScope();
        statements(label.getStatements(), false);
        outer.keepDeclarationsOf(scope);
        return closeScope(outer);
    }

    @Override
    public Void visitTry(TryTree attempt, Void none) {
        scan(attempt.getBlock(), none);
        for (CatchTree handler : attempt.getCatches()) scan(handler.getBlock(), none);
        return scan(attempt.getFinallyBlock(), none);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void none) {
        ExpressionTree value = statement.getExpression();
        int line = source.firstLine(statement);
        if (value == null) {
            surround(statement, "{" + event("returns", line, null), null, "}");
        } else if (returnType == null) {
            surround(value, " " + WATCH + "returned(", value, ", " + WATCH + "returns(" + depth + "," + line + ") && "
                    + WATCH + "look" + scope.arguments(null) + ")");
        } else {
            source.replace(source.start(statement), "return", "{" + returnType + " $value = ");
            surround(statement, "", value, event("returns", line, "$value") + "return $value; }");
        }
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
        Tree method = call.getMethodSelect();
        boolean exits = method instanceof MemberSelectTree && EXITS.contains(method.toString());
        if (!exits) return super.visitMethodInvocation(call, none);
        Tree status = call.getArguments().get(0);
        surround(status, WATCH + "exiting(", status, ")");
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void none) {
        return rewriter.scan(lambda, scope);
    }

    @Override
    public Void visitClass(ClassTree type, Void none) {
        return rewriter.scan(type, scope);
    }

    /** The pattern of an `instanceof` declares a variable that can be given no value. */
    @Override
    public Void visitInstanceOf(InstanceOfTree test, Void none) {
        return scan(test.getExpression(), none);
    }

    private void statements(List<? extends StatementTree> statements, boolean eventFollows) {
        int reached = 0;
        for (StatementTree statement : statements) {
            // Each variable of `int a, b;` is a statement, and all start at the type.
            boolean isNew = source.start(statement) >= reached;
            if (isNew && hasEvent(statement)) source.insert(source.start(statement), line(statement));
            reached = source.end(statement);
            // javac refuses code that it knows to be unreachable, but takes any `if` to be in doubt.
            boolean hides = eventFollows && statement == statements.get(statements.size() - 1)
                    && !(statement instanceof VariableTree);
            surround(statement, hides ? "if (true) {" : "", statement, hides ? "}" : "");
        }
    }

    /** The body of an `if`, a loop or a case. It may have no braces of its own. */
    private void branch(StatementTree body, Tree owner, String opening) {
        WatchScope outer = openScope();
        boolean isOnNewLine = hasEvent(body) && (owner == null || source.firstLine(body) != source.firstLine(owner));
        surround(body, "{" + opening + (isOnNewLine ? line(body) : ""), body, "}");
        closeScope(outer);
    }

    private Void arrowCase(CaseTree label) {
        try {
            // JDK 8 has no such method to compile against.
            Tree body = (Tree) CaseTree.class.getMethod("getBody").invoke(label);
            if (!(body instanceof StatementTree)) return scan(body, null);
            branch((StatementTree) body, null, "");
            return null;
        } catch (ReflectiveOperationException problem) {
            throw new IllegalStateException(problem);
        }
    }

    /** Adds an event, unless the condition is a constant: javac must still see that it is one. */
    private boolean condition(ExpressionTree inParentheses) {
        ExpressionTree test = ((ParenthesizedTree) inParentheses).getExpression();
        if (new WatchUses(test).used.isEmpty()) return false;
        surround(test, lineAsCondition(test) + " && (", test, ")");
        return true;
    }

    /** Lets events read a variable at once, unless it has to stay final. */
    private boolean giveValue(VariableTree variable) {
        boolean staysFinal = variable.getModifiers().getFlags().contains(Modifier.FINAL)
                || uses.captured.contains(variable.getName().toString());
        if (staysFinal || !WatchScope.isWorthSeeing(variable)) return false;
        source.insert(source.endOfDeclarator(variable), " = " + WatchScope.firstValueOf(variable));
        return true;
    }

    private void surround(Tree tree, String before, Tree inside, String after) {
        source.insert(source.start(tree), before);
        scan(inside, null);
        source.insert(source.end(tree), after);
    }

    private String line(Tree tree) {
        return event("line", source.firstLine(tree), null);
    }

    private String lineAsCondition(Tree tree) {
        return "(!" + WATCH + "line(" + depth + "," + source.firstLine(tree) + ") || "
                + WATCH + "see" + scope.arguments(null) + ")";
    }

    private String event(String kind, int line, String returned) {
        return "if (" + WATCH + kind + "(" + depth + "," + line + ")) "
                + WATCH + "see" + scope.arguments(returned) + ";";
    }

    private WatchScope openScope() {
        WatchScope outer = scope;
        scope = outer.forBlock();
        return outer;
    }

    private Void closeScope(WatchScope outer) {
        scope = outer;
        return null;
    }

    /** These two loops make their own first event. */
    private static boolean hasEvent(StatementTree statement) {
        return !(statement instanceof WhileLoopTree || statement instanceof DoWhileLoopTree
                || statement instanceof BlockTree || statement instanceof EmptyStatementTree
                || statement instanceof ClassTree);
    }

    /** There is no `this` until `this(...)` or `super(...)` has run. */
    private static int countUpToConstructorCall(List<? extends StatementTree> statements) {
        for (int index = 0; index < statements.size(); index++) {
            Tree tree = statements.get(index);
            if (tree instanceof ExpressionStatementTree) tree = ((ExpressionStatementTree) tree).getExpression();
            if (!(tree instanceof MethodInvocationTree)) continue;
            String callee = ((MethodInvocationTree) tree).getMethodSelect().toString();
            if (callee.equals("this") || callee.equals("super") || callee.endsWith(".super")) return index + 1;
        }
        return 0;
    }
}
