// Checks a Java solution to Baekjoon 21611, with only a JDK (11 or later):
//
//     java Check.java Main.java
//
// It runs your program on the inputs that it holds, and compares the answers. It sends nothing anywhere.

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public final class Check {
    private static final int SECONDS = 10;
    private static final long OUTPUT_BYTES = 16 << 20;
    private static final int SHOWN_LINES = 6;

    private final Map<String, String> words = new HashMap<>();
    /** Small to large. */
    private final List<Case> cases = new ArrayList<>();
    private final Path folder;
    private String edition;
    /** More runs that pass a limit would only take long. */
    private volatile boolean hasPassedLimit;

    private static final class Case {
        boolean isTest;
        String answer;
        String input;
        /** Null if it was not run. */
        String verdict;
        String output;
        String errors;

        boolean hasFailed() {
            return verdict != null && !verdict.equals("AC");
        }

        /** For the site, which knows the right answer. */
        String outcome() {
            if (!hasFailed()) {
                return verdict == null ? "N" : "";
            }
            return verdict.equals("WA") && output.matches("-?\\d{1,18}") ? output : verdict.substring(0, 1);
        }
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("blizzard");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(folder.toFile())));
        System.exit(new Check(folder).check(arguments));
    }

    private Check(Path folder) throws IOException {
        this.folder = folder;
        String language = Locale.getDefault().getLanguage().equals("ko") ? "ko" : "en";
        byte[] packed = Base64.getDecoder().decode(String.join("", DATA));
        byte[] data = new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes();
        for (String record : new String(data, UTF_8).split("\0")) {
            String[] fields = record.split("\t");
            if (fields[0].equals(language)) {
                words.put(fields[1], fields[2]);
            } else if (fields[0].equals("edition")) {
                edition = fields[1];
            } else if (fields[0].equals("test") || fields[0].equals("case")) {
                Case next = new Case();
                next.isTest = fields[0].equals("test");
                next.answer = fields[1];
                next.input = fields[2];
                cases.add(next);
            }
        }
    }

    private String say(String id, Object... values) {
        return String.format(words.get(id), values);
    }

    private int check(String[] arguments) throws Exception {
        if (arguments.length != 1 || !new File(arguments[0]).isFile()) {
            System.err.println(arguments.length == 1 ? say("java-no-file", arguments[0]) : say("java-usage"));
            return 2;
        }
        if (!compile(Path.of(arguments[0]))) {
            System.out.println(say("java-not-compiled"));
            return 1;
        }
        String main = mainClass();
        if (main == null) {
            System.out.println(say("java-no-main"));
            return 1;
        }
        System.err.println(say("java-running", cases.size()));
        runAll(main);
        return report();
    }

    private boolean compile(Path file) throws IOException {
        String text = decode(Files.readAllBytes(file)).replaceFirst("^\uFEFF", "");
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean lenient) {
                return text;
            }

            @Override
            public String getName() {
                return file.toString();
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        List<String> options = List.of("-proc:none", "-nowarn", "-d", folder.toString());
        return ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, List.of(source)).call();
    }

    /** UTF-8, UTF-16 with its mark, or else CP949, which Korean Windows saves. */
    private static String decode(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException other) {
            return new String(bytes, (bytes[0] & 0xFE) == 0xFE ? UTF_16 : Charset.forName("MS949"));
        }
    }

    /** Main if that has a main method, or else any class that has. */
    private String mainClass() throws IOException, ClassNotFoundException {
        String found = null;
        try (Stream<Path> files = Files.walk(folder);
                URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (Path file : files.filter(Files::isRegularFile).sorted().collect(Collectors.toList())) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.').replaceFirst("\\.class$", "");
                boolean hasMain = Arrays.stream(loader.loadClass(name).getDeclaredMethods())
                        .anyMatch(method -> method.getName().equals("main"));
                if (hasMain && (found == null || name.matches("(.*\\.)?Main"))) {
                    found = name;
                }
            }
        }
        return found;
    }

    private void runAll(String main) throws InterruptedException, ExecutionException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(java, "-Xss512m", "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "..", main);
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()));
        try {
            List<Future<?>> runs = new ArrayList<>();
            cases.forEach(next -> runs.add(pool.submit(() -> hasPassedLimit ? null : run(command, next))));
            for (Future<?> run : runs) {
                run.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private Case run(List<String> command, Case next) throws IOException, InterruptedException {
        Path own = Files.createTempDirectory(folder, "run");
        File input = Files.writeString(own.resolve("stdin"), next.input).toFile();
        File output = own.resolve("stdout").toFile();
        File errors = own.resolve("stderr").toFile();
        Process process = new ProcessBuilder(command).directory(own.toFile())
                .redirectInput(input).redirectOutput(output).redirectError(errors).start();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        while (next.verdict == null && !process.waitFor(50, TimeUnit.MILLISECONDS)) {
            if (output.length() > OUTPUT_BYTES || errors.length() > 16 * OUTPUT_BYTES) {
                next.verdict = "OLE";
            } else if (System.nanoTime() > deadline) {
                next.verdict = "TLE";
            }
        }
        int code = process.destroyForcibly().waitFor();
        next.output = start(output).trim();
        next.errors = start(errors).trim();
        if (next.verdict == null && code != 0) {
            next.verdict = next.errors.contains("java.lang.OutOfMemoryError") ? "MLE" : "RE";
        } else if (next.verdict == null) {
            next.verdict = next.output.equals(next.answer) ? "AC" : "WA";
        }
        if (next.verdict.endsWith("LE")) {
            hasPassedLimit = true;
        }
        remove(own.toFile());
        return next;
    }

    private int report() {
        long tests = cases.stream().filter(it -> it.isTest).count();
        long passed = cases.stream().filter(it -> it.isTest && "AC".equals(it.verdict)).count();
        Case first = cases.stream().filter(Case::hasFailed).findFirst().orElse(null);
        if (first == null) {
            System.out.println(say("java-passed", tests, cases.size() - tests));
            return 0;
        }
        System.out.println(say("java-failed", say(first.verdict), passed, tests));
        System.out.println("\n" + first.input + "\n" + say("java-answers", first.answer, excerpt(first.output)));
        if (!first.verdict.equals("WA") && !first.errors.isEmpty()) {
            System.out.println(excerpt(first.errors));
        }
        String outcomes = cases.stream().map(Case::outcome).collect(Collectors.joining(","));
        System.out.println("\n" + say("java-paste") + "\n\nblizzard:" + edition + ":" + outcomes + ".");
        return 1;
    }

    private static String start(File file) throws IOException {
        try (InputStream stream = Files.newInputStream(file.toPath())) {
            return new String(stream.readNBytes(1 << 16), UTF_8);
        }
    }

    /** The first lines, with nothing that a terminal would obey. */
    private static String excerpt(String text) {
        return text.lines().limit(SHOWN_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), 200)).replaceAll("[\\p{Cc}&&[^\t]]", "?"))
                .collect(Collectors.joining("\n"));
    }

    private static void remove(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) {
            Arrays.stream(inside).forEach(Check::remove);
        }
        file.delete();
    }

    /** The messages and the cases, packed. The site's build fills it in. */
    private static final String[] DATA = {};
}
