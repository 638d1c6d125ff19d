#pragma once

#include <functional>
#include <unordered_map>

#include "judge/limits/generator.hpp"

namespace gridmax::constraints {

/// One try at a case. Each slot is drawn from what the rules leave it, given the slots before it.
/// That keeps most rules but not all, so the values must still be validated.
class Attempt {
 public:
  Attempt(const Generator& generator, const Recipe& recipe);

  bool succeeds();
  [[nodiscard]] const Values& values() const { return values_; }
  [[nodiscard]] bool is_at_limits() const;
  [[nodiscard]] Number largest_size() const { return largest_size_; }

 private:
  /// What the rules leave for one slot.
  struct Room {
    Interval range{};
    Number step = 1;
    std::vector<Number> unlike{};
    const Rule* choice = nullptr;  ///< Or a pattern.
    const Value* among = nullptr;
    const Value* not_among = nullptr;
    const Rule* distinct = nullptr;
    const Rule* once = nullptr;
    std::vector<std::size_t> sums{};
  };
  using MakeRow = std::function<bool()>;
  using Edges = std::vector<std::pair<Number, Number>>;

  // In attempt.cpp: lists, rows and repeats.
  bool make_block(const std::vector<Part>& parts);
  bool make_repeat(const Part& part);
  bool make_items(int variable, Value& list);
  /// The items at `place_` of these variables, which are lists of `count`.
  bool make_rows(std::span<const int> variables, Number count, const MakeRow& make_row);
  [[nodiscard]] std::vector<const Rule*> rules_on_rows(std::span<const int> variables) const;
  std::optional<Edges> edges_for(std::span<const Rule* const> rules, Number count);
  bool put_edge(const Rule& graph, std::pair<Number, Number> edge);
  std::vector<const Value*> row_of(const Rule& rule, Number row);
  void sort_rows(const Rule& rule, std::span<const int> variables, Number count);
  void meet_counts();
  Value& at_place(int variable);
  bool allot(Value& list, Number length);

  // In slots.cpp: single numbers, letters and lengths. Each is about the slot at `place_`.
  bool make_slot(int variable, Value& value);
  template <class Work>
  void if_here(const Expression& slot, int variable, const Work& work);
  Room room_for(int variable);
  void add_sums(int variable, Room& room);
  bool make_whole(int variable, const Room& room, Value& value);
  Number draw_size(int variable, Interval range);
  Number draw_value(int variable, const Room& room);
  Number draw_choice(int variable, const Room& room);
  std::optional<Number> untaken(const Room& room, Number wanted);
  const Taste& taste_for(int variable);
  const Value* model_for(int variable);

  const Generator& generator_;
  const std::vector<Variable>& variables_;
  Recipe recipe_;
  Random random_;
  Taste shared_taste_;
  Values values_;
  Scope scope_{values_};
  std::vector<Number> place_;    // the subscripts of what is being made
  std::vector<Number> lengths_;  // of the lists that they are in
  const Values* example_ = nullptr;
  std::optional<int> only_change_;     // the one variable that may differ from it
  const Value* model_word_ = nullptr;  // for the string that is being made
  std::vector<Value> words_;           // some that have been made, or are in the examples
  std::vector<Number> numbers_;        // the same
  std::map<std::pair<int, Number>, Taste> tastes_;
  std::map<const Rule*, std::unordered_map<Number, Number>> next_free_;
  std::vector<Number> spent_;                    // by each of the bounds' totals
  std::map<std::pair<int, int>, bool> reached_;  // whether each size was at its most
  bool are_numbers_highest_ = true;
  bool is_retrying_ = false;  // so that a narrow taste gives way
  Number cells_left_;
  Number largest_size_ = 0;
};

}  // namespace gridmax::constraints
