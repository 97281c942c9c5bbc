package blizzard_judge;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Adds calls of {@code Watch} to a source, keeping its line numbers, and compiles it. */
public final class Rewriter extends TreeScanner<Void, Void> {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** The text to insert at each offset. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    /** The local variables that are in scope, and certain to have a value. */
    private Set<String> locals = new LinkedHashSet<>();
    private final Set<String> declared = new HashSet<>();
    private String className;

    private Rewriter(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    /** Takes the source, which it overwrites, and then any others to compile with it. */
    public static void main(String[] arguments) throws IOException {
        Path file = Paths.get(arguments[0]);
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) javac.getTask(
                null, files, null, null, null, files.getJavaFileObjects(file.toFile()));
        CompilationUnitTree unit = task.parse().iterator().next();
        Rewriter rewriter = new Rewriter(unit, Trees.instance(task).getSourcePositions());
        rewriter.scan(unit, null);

        StringBuilder text = new StringBuilder(unit.getSourceFile().getCharContent(true));
        rewriter.insertions.descendingMap().forEach((offset, code) -> text.insert(offset.intValue(), code));
        Files.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        List<String> command = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", "."));
        command.addAll(List.of(arguments));
        System.exit(javac.run(null, null, null, command.toArray(new String[0])));
    }

    @Override
    public Void visitClass(ClassTree type, Void nothing) {
        String outer = className;
        className = type.getSimpleName().toString();
        // A class within a method may not name most of that method's variables.
        if (locals.isEmpty() && !className.isEmpty()) {
            for (Tree member : type.getMembers()) {
                if (member instanceof MethodTree || member instanceof ClassTree) {
                    scan(member, null);
                }
            }
        }
        className = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        BlockTree body = method.getBody();
        if (body == null || body.getStatements().isEmpty()) {
            return null;
        }
        List<? extends StatementTree> statements = body.getStatements();
        int opening = start(body) + 1;
        if (statements.get(0).toString().matches("(?s)(this|super)\\(.*")) {
            opening = end(statements.get(0));
            statements = statements.subList(1, statements.size());
        }
        boolean isConstructor = method.getReturnType() == null;
        if (!method.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.STATIC)) {
            locals.add("this");
        }
        method.getParameters().forEach(parameter -> locals.add(parameter.getName().toString()));
        String name = isConstructor ? className : method.getName().toString();
        insert(opening, "blizzard_judge.Watch.enter(\"" + name + "\", " + className + ".class); try {");
        sequence(statements);
        insert(end(body) - 1, "} finally { blizzard_judge.Watch.leave(); }");
        locals.clear();
        declared.clear();
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void nothing) {
        return sequence(block.getStatements());
    }

    @Override
    public Void visitCase(CaseTree branch, Void nothing) {
        return branch.getStatements() == null ? null : sequence(branch.getStatements());
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        return null;
    }

    @Override
    public Void visitIf(IfTree choice, Void nothing) {
        for (StatementTree branch : Arrays.asList(choice.getThenStatement(), choice.getElseStatement())) {
            if (branch != null) {
                enclose("{", branch, "}");
            }
        }
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void nothing) {
        return loop(loop, loop.getStatement());
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void nothing) {
        return loop(loop, loop.getStatement());
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void nothing) {
        return loop(loop, loop.getStatement());
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void nothing) {
        return loop(loop, loop.getStatement());
    }

    /** Each round ends back at the loop's first line, which is how a trace shows a loop. */
    private Void loop(Tree loop, StatementTree body) {
        enclose("try {", body, "} finally {" + step("again", loop) + "}");
        return null;
    }

    private void enclose(String before, StatementTree statement, String after) {
        insert(start(statement), before);
        sequence(Collections.singletonList(statement));
        insert(end(statement), after);
    }

    private Void sequence(List<? extends StatementTree> statements) {
        Set<String> outer = new LinkedHashSet<>(locals);
        Set<String> declaredOutside = new HashSet<>(declared);
        int previous = -1;
        for (StatementTree statement : statements) {
            // `int a, b;` is two statements that start at one place.
            if (start(statement) >= previous && !(statement instanceof BlockTree)) {
                insert(start(statement), step("at", statement));
            }
            previous = end(statement);
            scan(statement, null);
            learn(statement);
        }
        locals = outer;
        declared.retainAll(declaredOutside);
        return null;
    }

    private void learn(StatementTree statement) {
        if (statement instanceof VariableTree) {
            VariableTree variable = (VariableTree) statement;
            (variable.getInitializer() == null ? declared : locals).add(variable.getName().toString());
        } else if (statement instanceof ExpressionStatementTree) {
            Tree expression = ((ExpressionStatementTree) statement).getExpression();
            String target = expression instanceof AssignmentTree
                    ? ((AssignmentTree) expression).getVariable().toString() : "";
            if (declared.contains(target)) {
                locals.add(target);
            }
        }
    }

    private String step(String method, Tree tree) {
        long line = unit.getLineMap().getLineNumber(start(tree));
        return "blizzard_judge.Watch." + method + "(" + line + ", \"" + String.join(" ", locals)
                + "\", new java.lang.Object[] {" + String.join(", ", locals) + "});";
    }

    private void insert(int offset, String code) {
        insertions.merge(offset, " " + code, String::concat);
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
