// Rules that an input must keep if it is to grow, and that only the samples tell of.
#include <gmock/gmock.h>

#include <set>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/input/edges.hpp"
#include "reading.hpp"

namespace gridmax::format {
namespace {

using Objection = std::optional<std::string>;
using testing::Contains;
using testing::StartsWith;

Growth::Reach reach_of(const Format& format, const Validator& objects) {
  return plan_growth(format, find_ranges(format, objects).value(), objects, 1 << 28).reach;
}

std::string out_of_range(int most) { return formatted("FAIL It violates the range [1, {}]", most); }

template <class Cell>
std::string grid_of(int side, const Cell& cell) {
  std::string text = formatted("{}\n", side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) text += cell(row, column);
    text += '\n';
  }
  return text;
}

std::int64_t count_of(const std::string& text, char letter) {
  return std::count(text.begin(), text.end(), letter);
}

Edges edges_of(const std::vector<Line>& lines) {
  Edges edges;
  for (std::size_t at = 1; at < lines.size(); ++at)
    edges.emplace_back(std::stoll(std::string(lines[at][0])),
                       std::stoll(std::string(lines[at][1])));
  return edges;
}

std::string graph_of(int vertices, const std::set<Edge>& edges, Random& random) {
  std::vector<std::string> rows;
  rows.reserve(edges.size());
  for (const auto& [from, to] : edges) rows.push_back(formatted("{} {}\n", from, to));
  random.shuffle(rows);
  return formatted("{} {}\n{}", vertices, rows.size(), join(rows, ""));
}

Edge any_pair(int vertices, Random& random) {
  const int from = random.between(1, vertices);
  return {from, random.between(1, vertices)};
}

TEST(Rules, ASideThatIsAPowerGrowsByPowers) {
  for (const auto& [base, most] : {std::pair(2, 128), {3, 243}}) {
    const Format format = format_of_many([base = base](Random& random) {
      const int side = random.pick(std::array{base, base * base, base * base * base});
      return grid_of(side, [&](int, int) { return random.one_in(2) ? 'a' : 'b'; });
    });
    const Validator objects = [base = base, most = most](const std::string& text) -> Objection {
      const std::int64_t side = number_at(lines_of(text), 0, 0);
      if (side > most) return out_of_range(most);
      return most % side == 0 ? Objection() : formatted("FAIL It is no power of {}", base);
    };
    EXPECT_EQ(reach_of(format, objects), Growth::Reach::limits);
    EXPECT_THAT(grown_inputs(format, objects), Contains(StartsWith(formatted("{}\n", most))));
  }
}

TEST(Rules, ASideThatIsAPowerOnlyByHabitGrowsToItsLimit) {
  const Format format = format_of_many([](Random& random) {
    return grid_of(1 << random.between(1, 3),
                   [&](int, int) { return random.one_in(2) ? 'a' : 'b'; });
  });
  const auto inputs = grown_inputs(format, [](const std::string& text) {
    return number_at(lines_of(text), 0, 0) <= 50 ? Objection() : "too large";
  });
  EXPECT_THAT(inputs, Contains(StartsWith("50\n")));
}

// Floor, walls, and from 1 to 3 viruses.
Format format_of_labs() {
  return format_of_many([](Random& random) {
    const int viruses = random.between(1, 3);
    const int place = random.between(0, 3);
    return grid_of(random.between(4, 7), [&](int row, int column) {
      return column == place && row < viruses ? 'v' : random.one_in(4) ? '#' : '.';
    });
  });
}

TEST(Rules, AGridGrowsWithAsManyOfAScarceValueAsItMayHave) {
  const Validator objects = [](const std::string& text) -> Objection {
    if (number_at(lines_of(text), 0, 0) > 50) return out_of_range(50);
    if (count_of(text, 'v') == 0) return "FAIL There is no virus";
    return count_of(text, 'v') <= 13 ? Objection() : "FAIL There are over 13 viruses";
  };
  const Format format = format_of_labs();
  EXPECT_EQ(reach_of(format, objects), Growth::Reach::limits);
  const auto inputs = those(grown_inputs(format, objects), [](const std::string& text) {
    return text.starts_with("50\n") && count_of(text, 'v') == 13;
  });
  EXPECT_TRUE(any(inputs, [](const std::string& text) { return count_of(text, '#') > 400; }));
  EXPECT_TRUE(any(inputs, [](const std::string& text) { return count_of(text, '#') == 0; }));
}

TEST(Rules, ARuleOnValuesThatNamesTheSizeByChanceIsNoLimit) {
  const Format format = format_of_many([](Random& random) {
    return grid_of(random.between(4, 7),
                   [&](int, int) { return static_cast<char>(random.between('a', 'z')); });
  });
  const Validator objects = [](const std::string& text) -> Objection {
    const auto lines = lines_of(text);
    if (lines.size() <= 11) return std::nullopt;
    return count_of(text, 'a') == 0 ? "FAIL There is no start" : "FAIL There are over 10 keys";
  };
  EXPECT_EQ(reach_of(format, objects), Growth::Reach::unknown);
}

bool leaves_grid(char arrow, std::int64_t row, std::int64_t column, std::int64_t side) {
  return (arrow == 'U' && row == 0) || (arrow == 'D' && row == side - 1) ||
         (arrow == 'L' && column == 0) || (arrow == 'R' && column == side - 1);
}

TEST(Rules, NoArrowLeavesAGrownGrid) {
  const Format format = format_of_many([](Random& random) {
    const int side = random.between(2, 7);
    return grid_of(side, [&](int row, int column) {
      for (;;) {
        const char arrow = random.pick(std::string_view("UDLR"));
        if (!leaves_grid(arrow, row, column, side)) return arrow;
      }
    });
  });
  const Validator objects = [](const std::string& text) -> Objection {
    const auto lines = lines_of(text);
    const std::int64_t side = number_at(lines, 0, 0);
    if (side > 100) return out_of_range(100);
    for (std::int64_t cell = 0; cell < side * side; ++cell) {
      if (leaves_grid(lines[1 + cell / side][0][cell % side], cell / side, cell % side, side))
        return "FAIL An arrow leaves the grid";
    }
    return std::nullopt;
  };
  EXPECT_EQ(reach_of(format, objects), Growth::Reach::limits);
  EXPECT_THAT(grown_inputs(format, objects), Contains(StartsWith("100\n")));
}

Format format_of_affixed_words() {
  return format_of_many([](Random& random) {
    std::set<std::string> middles;
    for (const int count = random.between(2, 6); std::ssize(middles) < count;) {
      std::string middle(random.pick(std::array{0, 1, 1, 1, 1, 1, 2, 5}), ' ');
      for (char& letter : middle) letter = static_cast<char>(random.between('a', 'z'));
      middles.insert(middle);
    }
    std::string text = formatted("{}\n", middles.size());
    for (const std::string& middle : middles) text += formatted("pre{}post\n", middle);
    return text;
  });
}

TEST(Rules, DistinctWordsKeepTheirPrefixAndSuffix) {
  const Format format = format_of_affixed_words();
  const Validator objects = [](const std::string& text) -> Objection {
    const auto all_words = words(text);
    if (all_words.size() > 2001) return out_of_range(2000);
    for (const std::string_view word : std::span(all_words).subspan(1)) {
      if (word.size() > 15) return out_of_range(15);
      if (!word.starts_with("pre") || !word.ends_with("post")) return "FAIL A word is not ours";
    }
    const bool are_distinct =
        std::set(all_words.begin(), all_words.end()).size() == all_words.size();
    return are_distinct ? Objection() : "FAIL A word comes twice";
  };
  EXPECT_EQ(reach_of(format, objects), Growth::Reach::limits);
  EXPECT_THAT(grown_inputs(format, objects), Contains(testing::SizeIs(5 + 2000 * 16)));
}

TEST(Rules, ThingsOnCellsOfTheirOwnFillASquareGrid) {
  const Format format = format_of_many([](Random& random) {
    const int side = random.between(2, 5);
    std::set<Edge> cells;
    for (int tries = random.between(3, 12); tries > 0; --tries)
      cells.insert(any_pair(side, random));
    return graph_of(side, cells, random);
  });
  const Validator objects = [](const std::string& text) -> Objection {
    const auto lines = lines_of(text);
    const auto side = static_cast<int>(number_at(lines, 0, 0));
    const Edges cells = edges_of(lines);
    if (side > 10) return out_of_range(10);
    if (std::cmp_greater(cells.size(), side * side)) return out_of_range(side * side);
    return std::set(cells.begin(), cells.end()).size() == cells.size() ? Objection() : "FAIL Twice";
  };
  EXPECT_THAT(grown_inputs(format, objects), Contains(StartsWith("10 100\n")));
}

Format format_of_digraphs(bool has_ring) {
  return format_of_many([=](Random& random) {
    const int vertices = random.between(3, 7);
    std::set<Edge> edges{{1, 2}};
    for (int from = 1; has_ring && from <= vertices; ++from)
      edges.emplace(from, from % vertices + 1);
    for (int tries = random.between(3, 12); tries > 0; --tries) {
      if (const Edge edge = any_pair(vertices, random); edge.first != edge.second)
        edges.insert(edge);
    }
    return graph_of(vertices, edges, random);
  });
}

Objection objection_to_size(const std::vector<Line>& lines) {
  if (number_at(lines, 0, 0) > 100) return out_of_range(100);
  return lines.size() > 601 ? out_of_range(600) : Objection();
}

TEST(Rules, AStronglyConnectedGraphStaysSo) {
  const Validator objects = [](const std::string& text) -> Objection {
    const auto lines = lines_of(text);
    if (auto objection = objection_to_size(lines)) return objection;
    return is_strongly_connected(edges_of(lines), number_at(lines, 0, 0)) ? Objection()
                                                                          : "FAIL Cut";
  };
  EXPECT_THAT(grown_inputs(format_of_digraphs(true), objects), Contains(StartsWith("100 600\n")));
}

TEST(Rules, LargeGraphsComeWithAndWithoutCyclesWhereTheSamplesHadSome) {
  std::set<bool> kinds;
  for (const std::string& text :
       grown_inputs(format_of_digraphs(false),
                    [](const std::string& one) { return objection_to_size(lines_of(one)); })) {
    if (text.starts_with("100 600\n"))
      kinds.insert(
          all(edges_of(lines_of(text)), [](const Edge& one) { return one.first < one.second; }));
  }
  EXPECT_THAT(kinds, testing::ElementsAre(false, true));
}

TEST(Rules, ASizeGrowsFromBetweenTwoRungsToItsLimit) {
  for (const std::array habit : {std::array{1, 2, 4}, {1, 2, 3}}) {
    const Format format = format_of_many([&](Random& random) {
      const int first = random.pick(habit);
      const int second = random.between(1, 7);
      std::string text = formatted("{} {}\n", first, second);
      for (int row = 0; row < first; ++row) text += formatted("{} 100\n", random.between(50, 99));
      for (int row = 0; row < second; ++row) text += formatted("{}\n", random.between(50, 99));
      return text;
    });
    const auto inputs = grown_inputs(format, [](const std::string& text) -> Objection {
      const auto lines = lines_of(text);
      if (number_at(lines, 0, 0) > 650) return out_of_range(650);
      return number_at(lines, 0, 1) > 600 ? out_of_range(600) : Objection();
    });
    EXPECT_THAT(inputs, Contains(StartsWith("650 600\n")));
  }
}

// Digits, with no 0 in the last row.
Format format_of_floors() {
  return format_of_many([](Random& random) {
    const int side = random.between(4, 7);
    return grid_of(side, [&](int row, int) {
      return formatted("{} ", random.between(row + 1 == side ? 1 : 0, 3));
    });
  });
}

TEST(Rules, ValuesStillWidenWhereOneIsBarredFromASide) {
  const auto inputs = grown_inputs(format_of_floors(), [](const std::string& text) -> Objection {
    Reading input(text);
    const std::int64_t side = input.number(1, 20);
    input.numbers(side * (side - 1), 0, 5000);
    input.numbers(side, 1, 5000);
    return input.is_valid ? Objection() : "no";
  });
  EXPECT_THAT(inputs, Contains(StartsWith("20\n5000 5000 ")));
}

TEST(Rules, ARingThatIsOnlyAHabitIsGivenUp) {
  const auto inputs = grown_inputs(format_of_digraphs(true), [](const std::string& text) {
    return objection_to_size(lines_of(text));
  });
  EXPECT_THAT(inputs, Contains(StartsWith("100 99\n")));
}

TEST(Rules, WithNoValidatorAnInputMustKeepThem) {
  const auto is_kept = [](const Format& format, std::string_view text) {
    return conforms(format, format.read(text).value());
  };
  EXPECT_TRUE(is_kept(format_of_floors(), "4\n0 1 1 2\n3 3 0 1\n1 1 2 0\n2 3 1 1\n"));
  EXPECT_FALSE(is_kept(format_of_floors(), "4\n0 1 1 2\n3 3 0 1\n1 1 2 0\n2 0 1 1\n"));
  EXPECT_TRUE(is_kept(format_of_digraphs(true), "3 3\n1 2\n2 3\n3 1\n"));
  EXPECT_FALSE(is_kept(format_of_digraphs(true), "3 3\n1 2\n2 3\n1 3\n"));
  const Format powers =
      format_of_many([](Random& random) { return formatted("{}\n", 1 << random.between(0, 4)); });
  EXPECT_TRUE(is_kept(powers, "4\n"));
  EXPECT_FALSE(is_kept(powers, "3\n"));
  EXPECT_TRUE(is_kept(format_of_affixed_words(), "2\npreapost\nprebpost\n"));
  EXPECT_FALSE(is_kept(format_of_affixed_words(), "2\npreapost\nprebpott\n"));
  EXPECT_FALSE(is_kept(format_of_affixed_words(), "2\npreapost\np\n"));
}

TEST(Edges, AreStronglyConnectedOnlyIfEachVertexReachesEach) {
  EXPECT_TRUE(is_strongly_connected({{1, 2}, {2, 3}, {3, 1}}, 3));
  EXPECT_FALSE(is_strongly_connected({{1, 2}, {2, 1}, {2, 3}}, 3));
  EXPECT_FALSE(is_strongly_connected({{1, 2}, {2, 1}, {3, 2}}, 3));
  EXPECT_FALSE(is_strongly_connected({{1, 2}, {2, 1}}, 3));
}

}  // namespace
}  // namespace gridmax::format
