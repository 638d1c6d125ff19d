#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> ropes(n);
  for (int& rope : ropes) cin >> rope;
  sort(ropes.begin(), ropes.end());
  cout << max(ropes[0] * n, ropes[n - 1]) << '\n';
}
