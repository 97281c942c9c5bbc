// Bug: regroup() leaves the old tail.
import java.io.*;
import java.util.*;

public class SilentClosesStdout {
    static int[] line;
    static int total;

    static int end(int at) {
        int end = at;
        while (end < line.length && line[end] == line[at]) end++;
        return end;
    }

    static void slide() {
        int to = 1;
        for (int at = 1; at < line.length; at++)
            if (line[at] != 0) line[to++] = line[at];
        Arrays.fill(line, to, line.length, 0);
    }

    static boolean burst() {
        int before = total;
        for (int at = 1, end; at < line.length; at = end) {
            end = end(at);
            if (end - at < 4) continue;
            total += line[at] * (end - at);
            Arrays.fill(line, at, end, 0);
        }
        return total > before;
    }

    static void regroup() {
        List<Integer> fresh = new ArrayList<>();
        for (int at = 1; at < line.length && line[at] != 0; at = end(at)) {
            fresh.add(end(at) - at);
            fresh.add(line[at]);
        }
        for (int k = 0; k < fresh.size() && k + 1 < line.length; k++)
            line[k + 1] = fresh.get(k);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), spells = in.nextInt();
        int[][] grid = new int[size][size];
        for (int[] row : grid)
            for (int c = 0; c < size; c++) row[c] = in.nextInt();
        line = new int[size * size];
        int[] down = {0, 1, 0, -1}, right = {-1, 0, 1, 0}, turn = {0, 3, -1, -3, 1};
        for (int leg = 0, at = 1, r = size / 2, c = r; at < line.length; leg++)
            for (int k = 0; k <= leg / 2 && at < line.length; k++)
                line[at++] = grid[r += down[leg % 4]][c += right[leg % 4]];
        for (int spell = 0; spell < spells; spell++) {
            int way = in.nextInt(), reach = in.nextInt();
            for (int k = 1; k <= reach; k++) line[4 * k * k + turn[way] * k] = 0;
            slide();
            while (burst()) slide();
            regroup();
        }
        PrintWriter out = new PrintWriter(System.out);
        out.println(total);
        out.close();
    }
}
