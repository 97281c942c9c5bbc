package blizzard_judge;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Starts Java once, and loads a program's classes anew for each run, so that its statics are fresh.
 *
 * <p>Takes the main class, which is on the class path, and two descriptors; warm.rs has the
 * protocol. Compiling it would nearly double the time of a build, so its classes are kept beside it:
 * after a change, run {@code javac --release 8 -d . WarmHost.java} here.
 */
public final class WarmHost extends ClassLoader implements Runnable {
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static final ThreadGroup PROGRAM = new ThreadGroup("main");
    /** Where threads stay that have called exit, which must neither return nor unwind. */
    private static final Map<Thread, Boolean> EXITED = new ConcurrentHashMap<>();

    // Closing a real one would close it for all later runs.
    private static final InputStream STDIN = new LastingInput();
    private static final OutputStream STDOUT = new LastingOutput(FileDescriptor.out);
    private static final OutputStream STDERR = new LastingOutput(FileDescriptor.err);

    private static String mainClass;
    private static Thread host;
    private static volatile int exitCode;
    private static volatile boolean isSpoilt;

    private WarmHost() {
        super(ClassLoader.getSystemClassLoader().getParent());
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        mainClass = arguments[0];
        host = Thread.currentThread();
        // Java 25's other kinds of main are left to its own launcher.
        if (!Modifier.isStatic(new WarmHost().entryPoint().getModifiers())) {
            return;
        }
        try (InputStream requests = new FileInputStream("/dev/fd/" + arguments[1]);
                OutputStream replies = new FileOutputStream("/dev/fd/" + arguments[2])) {
            replies.write(new byte[] {0, 0, 1});
            while (requests.read() >= 0) {
                boolean isReusable = serve();
                replies.write(new byte[] {(byte) exitCode, 0, (byte) (isReusable ? 1 : 0)});
            }
        }
    }

    /** Stands in for {@link System#exit}. */
    public static void exit(int code) {
        exitCode = code;
        EXITED.put(Thread.currentThread(), true);
        host.interrupt();
        while (true) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    /** Runs the program, and tells whether it has left this JVM as it found it. */
    private static boolean serve() {
        System.setIn(new BufferedInputStream(STDIN));
        System.setOut(new PrintStream(new BufferedOutputStream(STDOUT, 128), true));
        System.setErr(new PrintStream(new BufferedOutputStream(STDERR, 128), true));
        exitCode = 0;
        int exitsBefore = EXITED.size();
        WarmHost loader = new WarmHost();
        Thread main = new Thread(PROGRAM, loader, "main");
        main.setContextClassLoader(loader);
        main.start();
        for (Thread last = main; last != null && EXITED.size() == exitsBefore; last = running(false)) {
            try {
                last.join();
            } catch (InterruptedException exited) {
                // The loop's condition tells whether that was this run's exit.
            }
        }
        boolean hasStreams = FileDescriptor.in.valid() && FileDescriptor.out.valid() && FileDescriptor.err.valid();
        return hasStreams && !isSpoilt && running(true) == null;
    }

    /** Any thread of the program that can still act. */
    private static Thread running(boolean countsDaemons) {
        Thread[] threads = new Thread[PROGRAM.activeCount() + 16];
        for (Thread thread : Arrays.copyOf(threads, PROGRAM.enumerate(threads))) {
            if (!EXITED.containsKey(thread) && (countsDaemons || !thread.isDaemon())) {
                return thread;
            }
        }
        return null;
    }

    private Method entryPoint() throws ReflectiveOperationException {
        Method main = loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        return main;
    }

    @Override
    public void run() {
        try {
            entryPoint().invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            crash(thrown.getCause());
        } catch (ReflectiveOperationException | Error thrown) {
            crash(thrown);
        }
    }

    private static void crash(Throwable thrown) {
        exitCode = 1;
        // An overflow may have broken off the initialisation of one of Java's own classes.
        isSpoilt |= thrown instanceof VirtualMachineError;
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            int own = frames.length;
            while (own > 0 && !CLASSES.containsKey(frames[own - 1].getClassName())) {
                own--;
            }
            cause.setStackTrace(Arrays.copyOf(frames, own));
        }
        Thread main = Thread.currentThread();
        main.getUncaughtExceptionHandler().uncaughtException(main, thrown);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        // Like Java's own library, Kotlin's keeps nothing of a program, and is slow to load.
        if (name.equals(WarmHost.class.getName()) || name.startsWith("kotlin.")) {
            return getSystemClassLoader().loadClass(name);
        }
        byte[] bytes = CLASSES.get(name);
        if (bytes == null) {
            try {
                bytes = withOurExit(read(name.replace('.', '/') + ".class"));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
            CLASSES.put(name, bytes);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream file = getSystemResourceAsStream(resource)) {
            if (file == null) {
                throw new FileNotFoundException(resource);
            }
            byte[] bytes = new byte[file.available()];
            new DataInputStream(file).readFully(bytes);
            return bytes;
        }
    }

    /** Adds this class to the constant pool, and makes it the owner of System.exit (JVMS 4.4). */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        final int text = 1, longInteger = 5, doubleFloat = 6, type = 7, method = 10;
        // By tag, the size of what follows it.
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] bodies = new int[count];
        String[] texts = new String[count];
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = bytes[end++];
            bodies[index] = end;
            if (tag == text) {
                texts[index] = new String(bytes, end + 2, file.getChar(end), "ISO-8859-1");
                end += file.getChar(end);
            } else if (tag == longInteger || tag == doubleFloat) {
                index++;
            }
            end += sizes[tag];
        }
        for (int body : bodies) {
            if (body > 0
                    && bytes[body - 1] == method
                    && texts[file.getChar(bodies[file.getChar(body)])].equals("java/lang/System")
                    && texts[file.getChar(bodies[file.getChar(body + 2)])].equals("exit")) {
                file.putChar(body, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(text);
        out.writeUTF(WarmHost.class.getName().replace('.', '/'));
        out.writeByte(type);
        out.writeChar(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }
}

final class LastingInput extends FileInputStream {
    LastingInput() {
        super(FileDescriptor.in);
    }

    @Override
    public void close() {}
}

final class LastingOutput extends FileOutputStream {
    LastingOutput(FileDescriptor descriptor) {
        super(descriptor);
    }

    @Override
    public void close() {}
}
