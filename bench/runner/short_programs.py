"""Short right programs for problems of our own, and one fault at a time to put into each."""
from typing import NamedTuple


class Fault(NamedTuple):
    right: str
    wrong: str
    told_by: str = ""  # the id of a condition or a trap that would tell its cause


class Program(NamedTuple):
    name: str
    limits: str
    text: str
    faults: list[Fault]


def list_of(least: int, most: int, length: int = 1000) -> str:
    return f"input\n n\n a[n]\nlimits\n 1 <= n <= {length}\n {least} <= a[i] <= {most}\n"


PROGRAMS = [
    Program("best_stretch.py", list_of(-100, 100), """n = int(input())
a = list(map(int, input().split()))
best = a[0]
here = 0
for x in a:
    here = max(here + x, x)
    best = max(best, here)
print(best)
""", [Fault("best = a[0]", "best = 0", "answer"),
      Fault("max(here + x, x)", "here + x"),
      Fault("for x in a:", "for x in a[1:]:")]),
    Program("second_largest.py", list_of(1, 1000), """n = int(input())
a = list(map(int, input().split()))
a = sorted(set(a))
if len(a) < 2:
    print(-1)
else:
    print(a[-2])
""", [Fault("sorted(set(a))", "sorted(a)", "repeat"),
      Fault("list(map(int, input().split()))", "input().split()", "text-order"),
      Fault("if len(a) < 2:", "if n < 2:", "answer")]),
    Program("coins.cpp", "input\n n k\n a[n]\nlimits\n 1 <= n <= 20\n 1 <= k <= 1000\n"
            " 1 <= a[i] <= 1000\n", """#include <algorithm>
#include <iostream>
using namespace std;
int least[1001];
int main() {
  int n, k;
  cin >> n >> k;
  for (int sum = 1; sum <= k; sum++) least[sum] = 1000000;
  for (int i = 0; i < n; i++) {
    int coin;
    cin >> coin;
    for (int sum = coin; sum <= k; sum++)
      least[sum] = min(least[sum], least[sum - coin] + 1);
  }
  cout << (least[k] == 1000000 ? -1 : least[k]);
}
""", [Fault("(least[k] == 1000000 ? -1 : least[k])", "least[k]", "answer"),
      Fault("sum = coin; sum <= k; sum++", "sum = k; sum >= coin; sum--"),
      Fault("sum = coin; sum <= k", "sum = coin; sum < k")]),
    Program("pair_products.c", list_of(-10000, 10000), """#include <stdio.h>
int main(void) {
  int n, x;
  long long before = 0;
  long long total = 0;
  scanf("%d", &n);
  while (n--) {
    scanf("%d", &x);
    total += before * x;
    before += x;
  }
  printf("%lld\\n", (total % 1009 + 1009) % 1009);
  return 0;
}
""", [Fault("(total % 1009 + 1009) % 1009", "total % 1009", "negative-division"),
      Fault("long long before = 0", "int before = 0", "integer-overflow"),
      Fault("before += x;", "before = x;")]),
    Program("Runs.java", list_of(1, 1000), """import java.util.*;
public class Runs {
  public static void main(String[] unused) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    List<Integer> a = new ArrayList<>();
    for (int i = 0; i < n; i++) a.add(in.nextInt());
    int best = 1, run = 1;
    for (int i = 1; i < n; i++) {
      if (a.get(i).equals(a.get(i - 1))) run++;
      else run = 1;
      best = Math.max(best, run);
    }
    System.out.println(best);
  }
}
""", [Fault(".equals(a.get(i - 1))", " == a.get(i - 1)", "identity-comparison"),
      Fault("best = 1", "best = 0", "size"),
      Fault("else run = 1", "else run = 0")]),
    Program("median.js", list_of(1, 1000), """const lines = require("fs").readFileSync(0, "utf8");
const a = lines.trim().split("\\n")[1].split(" ").map(Number);
a.sort((x, y) => x - y);
const middle = Math.floor(a.length / 2);
if (a.length % 2 === 1) {
  console.log(2 * a[middle]);
} else {
  console.log(a[middle - 1] + a[middle]);
}
""", [Fault("(x, y) => x - y", "", "text-order"),
      Fault("a[middle - 1] + a[middle]", "2 * a[middle]", "size"),
      Fault("Math.floor", "Math.ceil", "size")]),
    Program("paths.py", "input\n n m k\n repeat k: r c\nlimits\n 2 <= n <= 30\n 2 <= m <= 30\n"
            " 0 <= k <= 20\n 1 <= r <= n\n 1 <= c <= m\n", """n, m, k = map(int, input().split())
walls = {tuple(map(int, input().split())) for _ in range(k)}
ways = [[0] * (m + 1) for _ in range(n + 1)]
ways[0][1] = 1
for r in range(1, n + 1):
    for c in range(1, m + 1):
        if (r, c) in walls:
            continue
        ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % 10007
print(ways[n][m])
""", [Fault("[[0] * (m + 1) for _ in range(n + 1)]", "[[0] * (m + 1)] * (n + 1)", "shared-rows"),
      Fault("continue", "break"),
      Fault("(r, c) in", "(c, r) in")]),
    Program("brackets.cpp", list_of(0, 1), """#include <iostream>
#include <stack>
using namespace std;
int main() {
  int n, closes;
  cin >> n;
  stack<int> open;
  bool fits = true;
  for (int i = 0; i < n; i++) {
    cin >> closes;
    if (!closes) open.push(i);
    else if (open.empty()) fits = false;
    else open.pop();
  }
  cout << (fits && open.empty() ? "YES" : "NO");
}
""", [Fault("fits && open.empty()", "fits"),
      Fault('"YES"', '"Yes"', "answer"),
      Fault("fits = false", "continue")]),
]
