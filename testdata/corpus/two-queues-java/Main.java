import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {

    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static int n, answer;
    static int[][] board;
    static Point[] route;
    static final int[] DX = {0, 0, 0, -1, 1};
    static final int[] DY = {0, -1, 1, 0, 0};

    static void fill(Queue<Integer> src) {
        Queue<Integer> q = new ArrayDeque<>(src);
        for (Point p : route) {
            board[p.x][p.y] = q.isEmpty() ? 0 : q.poll();
        }
    }

    static void play(int d, int s) {
        int x = n / 2 + 1, y = n / 2 + 1;
        for (int i = 0; i < s; i++) {
            x += DX[d];
            y += DY[d];
            board[x][y] = 0;
        }

        Queue<Integer> q = new ArrayDeque<>();
        for (Point p : route) {
            if (board[p.x][p.y] != 0) q.add(board[p.x][p.y]);
            board[p.x][p.y] = 0;
        }

        while (true) {
            Queue<Integer> rest = new ArrayDeque<>();
            boolean exploded = false;
            int before = 0, count = 0;
            while (!q.isEmpty()) {
                int now = q.poll();
                if (now == before) {
                    count++;
                    continue;
                }
                if (count >= 4) {
                    answer += before * count;
                    exploded = true;
                } else {
                    while (count-- > 0) rest.add(before);
                }
                before = now;
                count = 1;
            }
            if (count >= 4) {
                answer += before * count;
                exploded = true;
            } else {
                while (count-- > 0) rest.add(before);
            }
            q = rest;
            if (!exploded) break;
        }
        fill(q);
        // System.out.println(q);

        Queue<Integer> made = new ArrayDeque<>();
        while (!q.isEmpty()) {
            int color = q.poll();
            int size = 1;
            while (!q.isEmpty() && q.peek() == color) {
                q.poll();
                size++;
            }
            made.add(size);
            made.add(color);
        }
        fill(made);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int m = sc.nextInt();
        board = new int[n + 2][n + 2];
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++)
                board[x][y] = sc.nextInt();

        route = new Point[n * n - 1];
        int idx = route.length;
        for (int lo = 1, hi = n; lo < hi; lo++, hi--) {
            for (int x = lo; x < hi; x++) route[--idx] = new Point(x, lo);
            for (int y = lo; y < hi; y++) route[--idx] = new Point(hi, y);
            for (int x = hi; x > lo; x--) route[--idx] = new Point(x, hi);
            for (int y = hi; y > lo; y--) route[--idx] = new Point(lo, y);
        }

        while (m-- > 0) {
            play(sc.nextInt(), sc.nextInt());
        }
        System.out.println(answer);
        sc.close();
    }
}
