// Goes into a generator, whose every call for a random number is then a numbered site. Standard
// input has pairs of a site and the value that it is pinned to. At the end, standard error has a
// line for each site that gave a whole number, with its largest, in the order of their first calls.

#include <algorithm>
#include <cstdio>
#include <map>
#include <type_traits>
#include <vector>

class GridmaxPins {
 public:
  GridmaxPins() {
    long long value = 0;
    // NOLINTNEXTLINE(cert-err34-c): gridmax wrote the numbers
    for (int site = 0; std::scanf("%d %lld", &site, &value) == 2;) pins_[site] = value;
  }
  ~GridmaxPins() {
    for (const int site : order_) std::fprintf(stderr, "@gridmax %d %lld\n", site, largest_[site]);
  }

  long long value_at(int site, long long drawn) {
    const auto [largest, is_new] = largest_.try_emplace(site, drawn);
    if (is_new) order_.push_back(site);
    largest->second = std::max(largest->second, drawn);
    const auto pin = pins_.find(site);
    return pin == pins_.end() ? drawn : pin->second;
  }

 private:
  std::map<int, long long> pins_;
  std::map<int, long long> largest_;
  std::vector<int> order_;
};

inline GridmaxPins gridmax_pins;

template <class Random>
class GridmaxSite {
 public:
  GridmaxSite(Random& random, int site) : random_(random), site_(site) {}

  template <class... Arguments>
  auto next(Arguments... arguments) const {
    return pinned(random_.next(arguments...));
  }
  template <class... Arguments>
  auto wnext(Arguments... arguments) const {
    return pinned(random_.wnext(arguments...));
  }

 private:
  template <class Value>
  Value pinned(Value drawn) const {
    if constexpr (std::is_integral_v<Value>) {
      return static_cast<Value>(gridmax_pins.value_at(site_, static_cast<long long>(drawn)));
    } else {
      return drawn;
    }
  }

  Random& random_;
  int site_;
};
