import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;

public class Main {
    static StreamTokenizer in;
    static boolean DEBUG = false;

    static int ni() throws Exception {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws Exception {
        in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int n = ni(), m = ni();
        int[][] grid = new int[n][n];
        for (int i = 0; i < n * n; i++) grid[i / n][i % n] = ni();

        int[] line = new int[n * n];
        int r = 0, c = 0, vr = 0, vc = 1;
        for (int i = n * n - 1; i > 0; i--) {
            line[i] = grid[r][c];
            grid[r][c] = -1;
            int nr = r + vr, nc = c + vc;
            if (nr < 0 || nc < 0 || nr >= n || nc >= n || grid[nr][nc] == -1) {
                int t = vr;
                vr = vc;
                vc = -t;
            }
            r += vr;
            c += vc;
        }

        int[] off = {0, 3, -1, -3, 1}; // 상 하 좌 우
        long sum = 0;
        for (int turn = 0; turn < m; turn++) {
            int d = ni(), s = ni();
            for (int k = 1; k <= s; k++) line[4 * k * k + off[d] * k] = 0;

            int last = n * n - 1;
            boolean again = true;
            while (again) {
                again = false;
                int w = 0;
                for (int i = 1; i <= last; i++) {
                    int v = line[i];
                    line[i] = 0;
                    if (v > 0) line[++w] = v;
                }
                last = w;

                // 뒤에서부터 확인
                int i = last;
                while (i >= 1) {
                    int j = i;
                    while (line[j] == line[i]) j--;
                    if (i - j >= 4) {
                        sum += (long) line[i] * (i - j);
                        Arrays.fill(line, j + 1, i + 1, 0);
                        again = true;
                    }
                    i = j;
                }
            }
            if (last == 0) break; // 더 볼 필요 없음

            ArrayList<Integer> list = new ArrayList<>();
            int cnt = 1;
            for (int i = 1; i <= last; i++) {
                if (i < last && line[i] == line[i + 1]) {
                    cnt++;
                } else {
                    list.add(cnt);
                    list.add(line[i]);
                    cnt = 1;
                }
            }
            Arrays.fill(line, 0);
            for (int i = 0; i < Math.min(list.size(), n * n - 1); i++) {
                line[i + 1] = list.get(i);
            }
            if (DEBUG) System.out.println(Arrays.toString(line));
        }

        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        bw.write(String.valueOf(sum));
        bw.newLine();
        bw.close();
    }
}
