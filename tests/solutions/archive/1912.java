import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int sum = in.nextInt();
        int best = sum;
        for (int i = 1; i < n - 1; i++) {
            int value = in.nextInt();
            sum = Math.max(sum + value, value);
            best = Math.max(best, sum);
        }
        System.out.println(best);
    }
}
