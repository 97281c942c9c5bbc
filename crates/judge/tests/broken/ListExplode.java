import java.util.*;

public class Main {
    static int n, m, result;
    static int[][] number;
    static ArrayList<Integer> marbles = new ArrayList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        init(sc);
        while (m-- > 0) {
            int d = sc.nextInt() - 1;
            int s = sc.nextInt();
            attack(d, s);
            while (bomb()) { }
            divide();
        }
        System.out.println(result);
    }

    private static void init(Scanner sc) {
        n = sc.nextInt();
        m = sc.nextInt();
        int[][] arr = new int[n][n];
        number = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                arr[i][j] = sc.nextInt();
        int[] dx = {0, 1, 0, -1}, dy = {-1, 0, 1, 0};
        int x = n / 2, y = n / 2, k = 0;
        for (int t = 0; k < n * n - 1; t++) {
            for (int i = 0; i <= t / 2 && k < n * n - 1; i++) {
                x += dx[t % 4];
                y += dy[t % 4];
                number[x][y] = k++;
                if (arr[x][y] > 0) marbles.add(arr[x][y]);
            }
        }
    }

    private static void attack(int d, int s) {
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        for (int i = s; i >= 1; i--) {
            int idx = number[n / 2 + dx[d] * i][n / 2 + dy[d] * i];
            if (idx >= marbles.size()) continue;
            marbles.remove(idx);
        }
    }

    private static boolean bomb() {
        ArrayList<Integer> next = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= marbles.size(); i++) {
            if (i < marbles.size() && marbles.get(i).equals(marbles.get(start))) continue;
            if (i - start >= 4) {
                result += (i - start) * marbles.get(start);
            } else {
                next.addAll(marbles.subList(start, Math.min(i, marbles.size() - 1)));
            }
            start = i;
        }
        boolean changed = next.size() != marbles.size();
        marbles = next;
        return changed;
    }

    private static void divide() {
        ArrayList<Integer> next = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= marbles.size(); i++) {
            if (i < marbles.size() && marbles.get(i).equals(marbles.get(start))) continue;
            if (next.size() >= n * n - 1) break;
            next.add(i - start);
            next.add(marbles.get(start));
            start = i;
        }
        marbles = next;
    }
}
