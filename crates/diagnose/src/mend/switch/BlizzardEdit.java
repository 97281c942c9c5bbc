/** Goes after a batch of edits. */
final class BlizzardEdit {
    static final int number;
    private static int fuel;

    static {
        try (java.io.BufferedReader file =
                new java.io.BufferedReader(new java.io.FileReader("blizzard-edit"))) {
            String[] words = file.readLine().split(" ");
            number = Integer.parseInt(words[0]);
            fuel = Integer.parseInt(words[1]);
        } catch (java.io.IOException cause) {
            throw new java.io.UncheckedIOException(cause);
        }
    }

    private BlizzardEdit() {}

    static boolean burn() {
        if (--fuel < 0) {
            throw new AssertionError("out of fuel");
        }
        return true;
    }
}
