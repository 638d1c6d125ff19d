import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] best = new int[n + 1][n + 1];
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= row; col++) {
                best[row][col] = in.nextInt() + Math.max(best[row - 1][col - 1], best[row - 1][col]);
            }
        }
        int answer = best[n][1];
        for (int col = 1; col < n; col++) answer = Math.max(answer, best[n][col]);
        System.out.println(answer);
    }
}
