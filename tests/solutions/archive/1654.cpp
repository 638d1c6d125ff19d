#include <bits/stdc++.h>
using namespace std;

int main() {
  int k, n;
  cin >> k >> n;
  vector<long long> cables(k);
  for (auto& cable : cables) cin >> cable;
  long long low = 1, high = *min_element(cables.begin(), cables.end());
  while (low < high) {
    long long middle = (low + high + 1) / 2, pieces = 0;
    for (auto cable : cables) pieces += cable / middle;
    if (pieces >= n) low = middle;
    else high = middle - 1;
  }
  cout << low << '\n';
}
