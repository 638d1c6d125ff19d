#include <cstdio>

int main() {
  int n;
  scanf("%d", &n);
  for (int threes = 0; threes < 4 && 3 * threes <= n; threes++) {
    if ((n - 3 * threes) % 5 == 0) {
      printf("%d\n", threes + (n - 3 * threes) / 5);
      return 0;
    }
  }
  puts("-1");
}
