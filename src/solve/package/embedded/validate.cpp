// Exits with 42 if standard input is a valid board in the exact layout, and with 43 if not.
#include <cstdlib>
#include <iostream>
#include <set>
#include <string_view>

namespace {

struct Limits {
  int min_side;
  int max_side;
  bool square;  // the size line is then one number
  int layers;   // rows for each that the size line counts
  long long least;
  long long greatest;
  std::string_view letters;  // if there are any, cells are these and not numbers
  bool needs_two_colours;
};

const Limits kLimits{};

void require(bool holds, const char* expected) {
  if (holds) return;
  std::cerr << "expected " << expected << '\n';
  std::exit(43);
}

long long read_number(long long least, long long greatest, char end) {
  require(std::cin.peek() >= '1' && std::cin.peek() <= '9',
          "a number with no sign or leading zero");
  long long number = 0;
  require(std::cin >> number && least <= number && number <= greatest,
          "a number within the limits");
  require(std::cin.get() == end, end == ' ' ? "one space" : "a line end");
  return number;
}

long long read_letter(bool ends_row) {
  const auto letter = static_cast<char>(std::cin.get());
  require(kLimits.letters.find(letter) != std::string_view::npos, "a colour's letter");
  require(!ends_row || std::cin.get() == '\n', "a line end");
  return letter;
}

}  // namespace

int main() {
  const auto side = read_number(kLimits.min_side, kLimits.max_side, kLimits.square ? '\n' : ' ');
  const auto cols = kLimits.square ? side : read_number(kLimits.min_side, kLimits.max_side, '\n');
  std::set<long long> values;
  for (long long cell = 1; cell <= side * kLimits.layers * cols; ++cell) {
    const bool ends_row = cell % cols == 0;
    values.insert(!kLimits.letters.empty()
                      ? read_letter(ends_row)
                      : read_number(kLimits.least, kLimits.greatest, ends_row ? '\n' : ' '));
  }
  require(std::cin.get() == std::char_traits<char>::eof(), "the end of the input");
  require(values.size() > 1 || !kLimits.needs_two_colours, "two colours or more");
  return 42;
}
