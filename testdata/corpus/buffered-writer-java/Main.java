import java.io.*;
import java.util.*;

public class Main {
	static int N, M, total;
	static int[][] map;
	static int[] R, C;
	static int[] bomb = new int[4];
	static int[] dr = { -1, 1, 0, 0 };
	static int[] dc = { 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		// System.setIn(new FileInputStream("res/input.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		total = N * N;
		map = new int[N][N];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		}
		numbering();
		for (int i = 0; i < M; i++) {
			st = new StringTokenizer(br.readLine());
			int d = Integer.parseInt(st.nextToken()) - 1;
			int s = Integer.parseInt(st.nextToken());
			for (int k = 1; k <= s; k++) {
				map[N / 2 + dr[d] * k][N / 2 + dc[d] * k] = 0;
			}
			move();
			while (explode()) {
				move();
			}
			change();
		}
		bw.write((bomb[1] + bomb[2] * 2 + bomb[3] * 3) + "\n");
		bw.flush();
		bw.close();
		br.close();
	}

	// 달팽이 순서 저장
	static void numbering() {
		R = new int[total];
		C = new int[total];
		int[] seq = { 2, 1, 3, 0 };
		R[0] = C[0] = N / 2;
		int idx = 1;
		for (int t = 0; idx < total; t++) {
			for (int k = 0; k <= t / 2 && idx < total; k++, idx++) {
				R[idx] = R[idx - 1] + dr[seq[t % 4]];
				C[idx] = C[idx - 1] + dc[seq[t % 4]];
			}
		}
	}

	static int get(int i) {
		return map[R[i]][C[i]];
	}

	// 구슬 이동
	static void move() {
		int[][] next = new int[N][N];
		int idx = 1;
		for (int i = 1; i < total; i++) {
			if (get(i) == 0) continue;
			next[R[idx]][C[idx]] = get(i);
			idx++;
		}
		map = next;
	}

	// 구슬 폭발
	static boolean explode() {
		boolean flag = false;
		int start = 1, i;
		for (i = 2; i < total && get(i) != 0; i++) {
			if (get(i) == get(start)) continue;
			if (i - start >= 4) {
				bomb[get(start)] += i - start;
				for (int j = start; j < i; j++) map[R[j]][C[j]] = 0;
				flag = true;
			}
			start = i;
		}
		if (i - start >= 4) {
			bomb[get(start)] += i - start;
			for (int j = start; j < i; j++) map[R[j]][C[j]] = 0;
			flag = true;
		}
		return flag;
	}

	// 구슬 변화
	static void change() {
		List<int[]> groups = new ArrayList<>();
		for (int i = 1; i < total && get(i) != 0; i++) {
			if (get(i) != get(i - 1)) groups.add(new int[] { 0, get(i) });
			groups.get(groups.size() - 1)[0]++;
		}
		map = new int[N][N];
		int idx = 1;
		for (int[] g : groups) {
			if (idx >= total) break;
			map[R[idx]][C[idx]] = g[0];
			map[R[idx + 1]][C[idx + 1]] = g[1];
			idx += 2;
		}
	}

	static void print() {
		for (int[] row : map) System.out.println(Arrays.toString(row));
	}
}
