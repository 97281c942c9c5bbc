import java.io.*;
import java.util.*;

class Corridor {
    Deque<Integer> dq = new ArrayDeque<>();
    int capacity;
    int point;

    Corridor(int[][] g) {
        int n = g.length;
        capacity = n * n - 1;
        boolean[][] visited = new boolean[n][n];
        int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
        int y = 0, x = 0, d = 0;
        while (y != n / 2 || x != n / 2) {
            visited[y][x] = true;
            if (g[y][x] > 0) dq.addFirst(g[y][x]);
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || visited[ny][nx]) d = (d + 1) % 4;
            y += dy[d];
            x += dx[d];
        }
    }

    void freeze(int d, int s) {
        int[] offset = {0, 3, -1, -3, 1};
        Set<Integer> hit = new HashSet<>();
        for (int k = 1; k <= s; k++) hit.add(4 * k * k + offset[d] * k);
        Deque<Integer> left = new ArrayDeque<>();
        int cell = 1;
        while (!dq.isEmpty()) {
            int v = dq.pollFirst();
            if (!hit.contains(cell)) left.addLast(v);
            cell++;
        }
        dq = left;
    }

    int takeRun() {
        int v = dq.peekFirst(), len = 0;
        while (!dq.isEmpty() && dq.peekFirst() == v) {
            dq.pollFirst();
            len++;
        }
        return len;
    }

    void chain() {
        boolean more = false;
        do {
            more = false;
            Deque<Integer> left = new ArrayDeque<>();
            while (!dq.isEmpty()) {
                int v = dq.peekFirst();
                int len = takeRun();
                if (len >= 4) {
                    point += v * len;
                    more = true;
                } else {
                    while (len-- > 0) left.addLast(v);
                }
            }
            dq = left;
        } while (more);
    }

    void multiply() {
        Deque<Integer> made = new ArrayDeque<>();
        while (!dq.isEmpty()) {
            int v = dq.peekFirst();
            made.addLast(takeRun());
            made.addLast(v);
        }
        while (made.size() > capacity) made.poll();
        dq = made;
    }
}

class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] t = in.readLine().trim().split(" ");
        int n = Integer.parseInt(t[0]), m = Integer.parseInt(t[1]);
        int[][] g = new int[n][n];
        for (int i = 0; i < n; i++) {
            t = in.readLine().trim().split(" ");
            for (int j = 0; j < n; j++) g[i][j] = Integer.parseInt(t[j]);
        }
        Corridor corridor = new Corridor(g);
        for (int i = 0; i < m; i++) {
            t = in.readLine().trim().split(" ");
            corridor.freeze(Integer.parseInt(t[0]), Integer.parseInt(t[1]));
            corridor.chain();
            corridor.multiply();
        }
        System.out.println(corridor.point);
    }
}
