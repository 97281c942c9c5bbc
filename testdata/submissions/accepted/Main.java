import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Keeps the marbles in spiral order, in an array with a length. */
public class Main {
    private static final int[] DOWN = {0, 1, 0, -1};
    private static final int[] RIGHT = {-1, 0, 1, 0};
    /** The cell at distance k in direction d is number 4k^2 + SLOPE[d] * k. */
    private static final int[] SLOPE = {0, 3, -1, -3, 1};
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private int[] line;
    private int length;
    private long score;

    /** Walks the spiral. The legs go left, down, right, up, and are 1, 1, 2, 2, 3, ... long. */
    private Main(int[][] grid) {
        line = new int[grid.length * grid.length - 1];
        int row = grid.length / 2;
        int column = row;
        for (int leg = 0; length < line.length; leg++) {
            for (int step = 0; step <= leg / 2 && length < line.length; step++) {
                row += DOWN[leg % 4];
                column += RIGHT[leg % 4];
                line[length++] = grid[row][column];
            }
        }
    }

    private void cast(int direction, int distance) {
        for (int k = 1; k <= distance; k++) {
            line[4 * k * k + SLOPE[direction] * k - 1] = 0;
        }
        do {
            slide();
        } while (explode());
        regroup();
    }

    private void slide() {
        int kept = 0;
        for (int i = 0; i < length; i++) {
            if (line[i] != 0) {
                line[kept++] = line[i];
            }
        }
        length = kept;
    }

    private int groupEnd(int start) {
        int end = start;
        while (end < length && line[end] == line[start]) {
            end++;
        }
        return end;
    }

    /** One wave: empties every long group, and tells whether there was one. */
    private boolean explode() {
        long before = score;
        for (int start = 0, end; start < length; start = end) {
            end = groupEnd(start);
            if (end - start >= 4) {
                score += line[start] * (end - start);
                java.util.Arrays.fill(line, start, end, 0);
            }
        }
        return score > before;
    }

    private void regroup() {
        int[] next = new int[line.length];
        int written = 0;
        for (int start = 0, end; start < length && written < next.length; start = end) {
            end = groupEnd(start);
            next[written++] = end - start;
            next[written++] = line[start];
        }
        line = next;
        length = written;
    }

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[][] grid = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            grid[i / n][i % n] = nextInt();
        }
        Main game = new Main(grid);
        for (int spell = 0; spell < m; spell++) {
            game.cast(nextInt(), nextInt());
        }
        System.out.println(game.score);
    }
}
