package blizzard_judge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Runs a program, and at even steps records the line of its own that each running thread is at. */
public final class Profiler extends Thread {
    private static final int STEP_MS = 5;

    private final String fileName;

    private Profiler(String path) {
        fileName = path.substring(path.lastIndexOf('/') + 1);
        setDaemon(true);
    }

    /** Takes the main file and the main class. */
    public static void main(String[] arguments) throws Throwable {
        new Profiler(arguments[0]).start();
        Class<?> program = Class.forName(arguments[1]);
        // From Java 25, main need not be static nor take arguments.
        Method main;
        Object[] parameters = {new String[0]};
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNone) {
            main = program.getDeclaredMethod("main");
            parameters = new Object[0];
        }
        main.setAccessible(true);
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program), parameters);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    public void run() {
        try (OutputStream trace = new FileOutputStream(System.getenv("BLIZZARD_TRACE"), true)) {
            while (true) {
                sleep(STEP_MS);
                for (Map.Entry<Thread, StackTraceElement[]> stack : getAllStackTraces().entrySet()) {
                    if (stack.getKey().getState() == State.RUNNABLE) {
                        trace.write(record(stack.getValue()).getBytes(StandardCharsets.UTF_8));
                    }
                }
            }
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** The trace of one sample of this stack, or nothing if the program is not on it. */
    private String record(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            // Java's own classes are in modules, and one of their files may have the same name.
            if (fileName.equals(frame.getFileName()) && frame.getModuleName() == null && frame.getLineNumber() > 0) {
                String method = frame.getMethodName();
                // A constructor is "<init>", and a lambda in `move` is "lambda$move$0".
                String name = method.startsWith("<")
                        ? frame.getClassName().replaceFirst(".*[.$]", "")
                        : method.replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1");
                return "> " + name + "\n" + frame.getLineNumber() + "\n<\n";
            }
        }
        return "";
    }
}
