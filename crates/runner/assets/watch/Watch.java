package blizzard_judge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Records each line that a rewritten program runs, and the integers that each changes. Of its
 * threads, it follows the one that began last.
 */
public final class Watch {
    private static final int MAX_STEPS = 500_000;
    private static final int MAX_TEXT = 8 << 20;
    private static final int MAX_ITEMS = 2600;
    private static final int MAX_NESTING = 3;
    /** Stands for an item that is not a number. */
    private static final long OTHER = -1;

    /** The variables of a call, or the static ones, with a digest of each as last recorded. */
    private static final class Frame {
        int line;
        String[] names = {};
        Object[] values = {};
        final Map<String, Long> known = new HashMap<>();
    }

    private static final StringBuilder trace = new StringBuilder();
    private static final List<Frame> stack = new ArrayList<>(Collections.singleton(new Frame()));
    private static final List<Thread> threads = new ArrayList<>();
    private static final Set<Class<?>> classes = new HashSet<>();
    private static final Map<Field, String> statics = new LinkedHashMap<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static final Map<String, String[]> nameLists = new HashMap<>();
    private static int steps;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Watch::report));
    }

    private Watch() {}

    public static synchronized void enter(String method, Class<?> owner) {
        if (!threads.contains(Thread.currentThread())) {
            threads.add(Thread.currentThread());
        }
        for (Class<?> type = owner; type != null && classes.add(type); type = type.getEnclosingClass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    statics.put(field, type.getSimpleName() + "." + field.getName());
                }
            }
        }
        if (isFollowing()) {
            look();
            trace.append("> ").append(method).append('\n');
            stack.add(new Frame());
        }
    }

    public static synchronized void leave() {
        if (isFollowing()) {
            look();
            trace.append("<\n");
            stack.remove(stack.size() - 1);
        }
    }

    /** A round of the loop at this line has ended. */
    public static synchronized void again(int line, String names, Object[] values) {
        if (isFollowing()) {
            stack.get(stack.size() - 1).line = 0;
            at(line, names, values);
        }
    }

    /** A statement at this line begins. */
    public static synchronized void at(int line, String names, Object[] values) {
        if (!isFollowing()) {
            return;
        }
        Frame frame = stack.get(stack.size() - 1);
        frame.names = nameLists.computeIfAbsent(names, list -> list.split(" "));
        frame.values = values;
        if (line == frame.line) {
            return;
        }
        frame.line = line;
        look();
        trace.append(line).append('\n');
        if (++steps > MAX_STEPS || trace.length() > MAX_TEXT) {
            trace.append("!\n");
            report();
            Runtime.getRuntime().halt(0);
        }
    }

    private static boolean isFollowing() {
        return threads.get(threads.size() - 1) == Thread.currentThread();
    }

    private static synchronized void report() {
        try (FileOutputStream file = new FileOutputStream(System.getenv("BLIZZARD_TRACE"), true)) {
            file.write(trace.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Records what has changed. The middle of a deep recursion waits for its turn. */
    private static void look() {
        statics.forEach((field, name) -> note(0, name, read(field, null), 0));
        int top = stack.size() - 1;
        for (int depth = 1; depth <= top; depth = depth < 4 ? depth + 1 : Math.max(depth + 1, top)) {
            Frame frame = stack.get(depth);
            for (int i = 0; i < frame.values.length; i++) {
                note(depth, frame.names[i], frame.values[i], 0);
            }
        }
    }

    private static void note(int depth, String name, Object value, int owners) {
        if (value != null && isOwn(value) && !(value instanceof Collection)) {
            for (Field field : owners < 2 ? fieldsOf(value) : Collections.<Field>emptyList()) {
                note(depth, name + "." + field.getName(), read(field, value), owners + 1);
            }
        } else if (value instanceof Number || items(value) != null) {
            Long digest = digest(value, 0);
            if (!digest.equals(stack.get(depth).known.put(name, digest))) {
                trace.append("= " + depth + " " + name + " " + written(value, 0) + "\n");
            }
        }
    }

    private static long digest(Object value, int nesting) {
        long digest = 1;
        if (value instanceof int[]) {
            int[] numbers = (int[]) value;
            for (int i = 0; i < Math.min(numbers.length, MAX_ITEMS); i++) {
                digest = digest * 1_000_003 + numbers[i];
            }
            return digest;
        }
        Object items = nesting < MAX_NESTING ? items(value) : null;
        if (items == null) {
            return number(value);
        }
        for (int i = 0; i < length(items); i++) {
            digest = digest * 998_244_353 + digest(Array.get(items, i), nesting + 1) + 7;
        }
        return digest;
    }

    private static String written(Object value, int nesting) {
        Object items = nesting < MAX_NESTING ? items(value) : null;
        if (items == null) {
            return Long.toString(number(value));
        }
        String[] texts = new String[length(items)];
        Arrays.setAll(texts, i -> written(Array.get(items, i), nesting + 1));
        StringJoiner list = new StringJoiner(" ", "[", "]");
        for (int from = 0, to = 0; from < texts.length; from = to) {
            while (to < texts.length && texts[to].equals(texts[from])) {
                to++;
            }
            list.add(to - from == 1 ? texts[from] : texts[from] + "*" + (to - from));
        }
        return list.toString();
    }

    /** The parts of a value as an array, or null if it has none. */
    private static Object items(Object value) {
        if (value == null || value instanceof Number) {
            return null;
        } else if (value.getClass().isArray()) {
            return value;
        } else if (value instanceof CharSequence) {
            return ((CharSequence) value).chars().allMatch(Character::isDigit) ? value.toString().toCharArray() : null;
        } else if (value instanceof Map) {
            return items(((Map<?, ?>) value).values());
        } else if (value instanceof Collection) {
            try {
                return ((Collection<?>) value).toArray();
            } catch (ConcurrentModificationException outdatedView) {
                return null;
            }
        }
        return isOwn(value) ? fieldsOf(value).stream().map(field -> read(field, value)).toArray() : null;
    }

    private static int length(Object array) {
        return Math.min(Array.getLength(array), MAX_ITEMS);
    }

    private static long number(Object value) {
        if (value instanceof Character) {
            return Character.getNumericValue((Character) value);
        } else if (value instanceof Boolean) {
            return (Boolean) value ? 1 : 0;
        }
        return value instanceof Number ? ((Number) value).longValue() : OTHER;
    }

    private static boolean isOwn(Object value) {
        return !value.getClass().isArray() && value.getClass().getClassLoader() == Watch.class.getClassLoader();
    }

    private static List<Field> fieldsOf(Object value) {
        return fields.computeIfAbsent(value.getClass(), type -> {
            List<Field> own = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
            own.removeIf(field -> Modifier.isStatic(field.getModifiers()) || field.isSynthetic());
            own.forEach(field -> field.setAccessible(true));
            return own;
        });
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return null;
        }
    }
}
