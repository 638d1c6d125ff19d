#include "base/select.hpp"
#include "judge/limits/attempt.hpp"

namespace gridmax::constraints {
namespace {

constexpr Number kMostCellsInList = 4'000'000;

bool has_item(const Value* list, const Value& value) {
  return list != nullptr &&
         any(list->items, [&](const Value& item) { return compare(item, value) == 0; });
}

}  // namespace

// Calls `work` if `slot` can stand for the slot at `place_`, with its indexes set so that it does.
template <class Work>
void Attempt::if_here(const Expression& slot, int variable, const Work& work) {
  if (slot.op != Expression::Op::slot || slot.number != variable ||
      slot.operands.size() != place_.size())
    return;
  unsigned set = 0;
  bool fits = true;
  for (std::size_t at = 0; fits && at < place_.size(); ++at) {
    const Expression& subscript = slot.operands[at];
    const bool is_offset =
        subscript.op == Expression::Op::add || subscript.op == Expression::Op::subtract;
    const Expression& index = is_offset ? subscript.operands.front() : subscript;
    if (index.op == Expression::Op::index && scope_.indexes[index.number] == kUnset) {
      set |= 1U << index.number;
      scope_.indexes[index.number] = 0;
      scope_.indexes[index.number] = plus(place_[at], -scope_.evaluate(subscript).least);
      fits = scope_.indexes[index.number] >= 0;
    } else {
      const Interval place = scope_.evaluate(subscript);
      fits = place.is_point() && place.least == place_[at];
    }
  }
  if (fits) work();
  for (int index = 0; set >> index != 0; ++index) {
    if ((set >> index & 1U) != 0) scope_.indexes[index] = kUnset;
  }
}

Attempt::Room Attempt::room_for(int variable) {
  const Variable& about = variables_[variable];
  const auto level = static_cast<int>(place_.size());
  Room room;
  if (level < about.depth) room.range.least = 0;
  // An empty word cannot be seen in a line.
  if (level == about.word_level() && level < about.depth && about.line > 0) room.range.least = 1;
  if (level == about.depth && about.kind == Kind::truth) room.range = {0, 1};
  for (const Bound& bound : generator_.bounds.on(variable, level)) {
    if_here(bound.of, variable, [&] {
      const Interval limit = scope_.evaluate(bound.limit);
      Interval& range = room.range;
      if (bound.side == Bound::Side::least) range.least = std::max(range.least, limit.least);
      if (bound.side == Bound::Side::most) range.most = std::min(range.most, limit.most);
      if (bound.side == Bound::Side::unlike && limit.is_point()) room.unlike.push_back(limit.least);
      if (bound.side == Bound::Side::multiple && limit.is_point() && limit.least > 0)
        room.step = limit.least;
    });
  }
  for (const Rule& rule : generator_.constraints.rules) {
    if (rule.terms.empty()) continue;
    if_here(rule.terms.front(), variable, [&] {
      if (rule.type == Rule::Type::choice || rule.type == Rule::Type::pattern) room.choice = &rule;
      if (rule.type == Rule::Type::member) room.among = scope_.find(rule.terms.back());
      if (rule.is_once) room.once = &rule;
      if (rule.type == Rule::Type::stranger) room.not_among = scope_.find(rule.terms.back());
      if (rule.type == Rule::Type::distinct && rule.terms.size() == 1) room.distinct = &rule;
    });
  }
  add_sums(variable, room);
  return room;
}

// A term leaves enough of its sum for those that are still to come.
void Attempt::add_sums(int variable, Room& room) {
  const std::vector<Bound>& totals = generator_.bounds.totals();
  const Interval own = room.range;
  for (std::size_t at = 0; at < totals.size(); ++at) {
    const Bound& total = totals[at];
    if (total.of.op != Expression::Op::sum) continue;
    if_here(total.of.operands.front(), variable, [&] {
      Number others = 0;  // as if the rows to come were as long as this one
      bool is_first = true;
      for (const auto& [index, length] : total.of.loops) {
        const Number turns = scope_.evaluate(length).least;
        others = plus(times(others, turns), plus(turns, -1 - scope_.indexes[index]));
        is_first = is_first && scope_.indexes[index] == 0;
      }
      if (is_first) spent_[at] = 0;
      const Interval limit = scope_.evaluate(total.limit);
      if (total.side == Bound::Side::most) {
        room.range.most = std::min(room.range.most,
                                   plus(plus(limit.most, -spent_[at]), -times(others, own.least)));
      } else if (total.side == Bound::Side::least) {
        room.range.least = std::max(room.range.least,
                                    plus(plus(limit.least, -spent_[at]), -times(others, own.most)));
      }
      room.sums.push_back(at);
    });
  }
}

bool Attempt::make_slot(int variable, Value& value) {
  constexpr int kMostDraws = 12;
  if (value.number != kUnset) return true;  // an edge's end, or its row
  const Variable& about = variables_[variable];
  const std::size_t level = place_.size();
  const bool is_length = static_cast<int>(level) < about.depth;
  if (level < about.lengths.size())
    return allot(value, scope_.evaluate(about.lengths[level]).least);
  const Room room = room_for(variable);
  if (room.range.least > room.range.most) return false;
  if (room.among != nullptr || (is_length && room.choice != nullptr))
    return make_whole(variable, room, value);
  const bool is_size = is_length || (generator_.is_size[variable] && room.choice == nullptr);
  const bool was_retrying = is_retrying_;
  std::optional<Number> number;
  for (int draws = 0; !number && draws < kMostDraws; ++draws) {
    if (is_size) {
      number = divided(draw_size(variable, room.range), room.step) * room.step;
      if (*number < room.range.least) number = plus(*number, room.step);
    } else {
      number = room.choice != nullptr ? draw_choice(variable, room) : draw_value(variable, room);
    }
    if (!room.range.has(*number) ||
        std::count(room.unlike.begin(), room.unlike.end(), *number) > 0 ||
        has_item(room.not_among, {*number}))
      number.reset();
    if (number && room.distinct != nullptr && !is_length) number = untaken(room, *number);
    is_retrying_ = was_retrying || draws > 0;
  }
  is_retrying_ = was_retrying;
  if (!number) return false;
  for (const std::size_t sum : room.sums) spent_[sum] = plus(spent_[sum], *number);
  if (is_size) {
    largest_size_ = std::max(largest_size_, *number);
    reached_[{variable, level}] |= *number > room.range.most - room.step;
  }
  if (is_length) return allot(value, *number);
  are_numbers_highest_ = are_numbers_highest_ && *number > room.range.most - room.step;
  if (about.kind == Kind::number && numbers_.size() < 30) numbers_.push_back(*number);
  value.number = *number;
  return true;
}

bool Attempt::make_whole(int variable, const Room& room, Value& value) {
  const Value* model = model_for(variable);
  if (room.among != nullptr) {
    if (room.among->items.empty()) return false;
    const Room places{.range = {0, room.among->number - 1}, .distinct = room.once};
    std::optional<Number> place = between(random_, places.range);
    if (room.once != nullptr) place = untaken(places, *place);
    if (!place) return false;
    value = room.among->items[*place];
  } else if (model != nullptr) {
    value = *model;
  } else if (room.choice->type == Rule::Type::choice) {
    value = room.choice->choices[between(random_, {0, std::ssize(room.choice->choices) - 1})];
  } else {
    const Taste& taste = taste_for(variable);
    const bool is_close = taste.style == Style::close && !is_retrying_;
    value = room.choice->pattern.example(
        random_, is_close ? static_cast<int>(taste.width) + 1 : 1'000'000'000);
  }
  cells_left_ -= std::ssize(value.items);
  return value.number != kUnset && cells_left_ >= 0 && room.range.has(value.number) &&
         std::count(room.unlike.begin(), room.unlike.end(), value.number) == 0;
}

// What the example that is being followed has here, most of the time.
const Value* Attempt::model_for(int variable) {
  if (example_ == nullptr || is_retrying_) return nullptr;
  if (only_change_.value_or(variable) == variable &&
      random_.one_in(only_change_ && variables_[variable].depth == 0 ? 1 : 6))
    return nullptr;
  const Value* value = &(*example_)[variable];
  for (const Number subscript : place_) {
    if (value->items.empty()) return nullptr;
    value = &value->items[subscript % value->number];
  }
  return value;
}

Number Attempt::draw_size(int variable, Interval range) {
  const Variable& about = variables_[variable];
  const bool is_word = about.kind == Kind::letter && std::ssize(place_) == about.word_level();
  if (const Value* model = model_for(variable); model != nullptr && range.has(model->number))
    return model->number;
  // Words that are alike, or start alike, are where solutions slip.
  model_word_ = nullptr;
  if (is_word && !place_.empty() && !words_.empty() && !is_retrying_ && !recipe_.style &&
      random_.one_in(3)) {
    model_word_ = &words_[between(random_, {0, std::ssize(words_) - 1})];
    const Number change = random_.pick(std::array{-1, 0, 0, 0, 1});
    return std::clamp(model_word_->number + change, range.least, range.most);
  }
  const std::pair key(variable, static_cast<int>(place_.size()));
  const auto reached = reached_.try_emplace(key).first;
  const auto rank = std::distance(reached_.begin(), reached);
  Number rows = 1;
  for (const Number length : lengths_) rows = times(rows, length);
  // A number may be large and count nothing, as a number of vertices may; `allot` sees to the rest.
  const bool is_free = place_.empty() && about.depth == 0;
  const Number cells = std::clamp<Number>(times(recipe_.size, 30), 1000, kMostCellsInList);
  const Number most = std::min(
      {range.most, plus(range.least, plus(recipe_.size, is_retrying_ ? 2 : 0)),
       is_free ? kEndless : std::max(plus(range.least, is_retrying_ ? 2 : 0), cells / rows)});
  if (rank == recipe_.short_side) return std::min(most, std::max<Number>(range.least, 1));
  if (recipe_.size == kEndless && !is_retrying_) return most;
  if (recipe_.size == kEndless)
    return between(random_, {range.least + (most - range.least) / 2, most});
  const Number one = between(random_, {range.least, most});
  return is_word && !place_.empty() && random_.one_in(2)
             ? between(random_, {range.least, one})
             : std::max(one, between(random_, {range.least, most}));
}

const Taste& Attempt::taste_for(int variable) {
  using enum Style;
  const std::pair key(variable, generator_.column_of(variable, place_));
  const auto [found, is_new] = tastes_.try_emplace(key, shared_taste_);
  Taste& taste = found->second;
  if (!is_new) return taste;
  // Lists that share a taste have values in common.
  Random shared(shared_taste_.salt);
  Random& chooser = random_.one_in(3) ? random_ : shared;
  constexpr std::array kGentle{close, close, close, usual, usual, usual, few, mostly};
  constexpr std::array kBold{close,  usual, random, random, spread,      spread,
                             spread, ends,  few,    mostly, near_highest};
  taste.style =
      recipe_.style.value_or(recipe_.is_gentle ? chooser.pick(kGentle) : chooser.pick(kBold));
  if (recipe_.is_gentle) taste.salt |= 1U;
  taste.usual = {-20, 20};
  if (const auto seen = generator_.seen.find(key); seen != generator_.seen.end()) {
    const auto [least, most] = std::minmax_element(seen->second.begin(), seen->second.end());
    taste.usual = {plus(std::min<Number>(*least, 0), std::min<Number>(*least, 0) / 2 - 2),
                   plus(std::max<Number>(*most, 0), std::max<Number>(*most, 0) / 2 + 5)};
  }
  // A lone number has no list to vary, and so needs more room to be new.
  if (place_.empty()) taste.usual.most = plus(taste.usual.most, times(recipe_.size, recipe_.size));
  return taste;
}

Number Attempt::draw_value(int variable, const Room& room) {
  if (const Value* model = model_for(variable); model != nullptr && room.range.has(model->number))
    return model->number;
  Taste taste = taste_for(variable);
  const Interval range{-divided(-room.range.least, room.step), divided(room.range.most, room.step)};
  if (range.least > range.most) return room.range.least;
  // An index, or a count of items, is of interest anywhere in its range.
  const bool is_narrow = plus(range.most, -range.least) <= 12 && taste.salt % 4 != 1;
  if (example_ != nullptr) taste.style = Style::usual;
  if (is_retrying_ || (is_narrow && !recipe_.style && taste.style <= Style::usual))
    taste.style = is_narrow || !recipe_.is_gentle ? Style::random : Style::usual;
  if (!recipe_.style && !numbers_.empty() && room.step == 1 && random_.one_in(10)) {
    const Number one = random_.pick(numbers_);
    const Number other = random_.pick(numbers_);
    const Number related =
        random_.pick(std::array{one, one, plus(one, 1), plus(one, other), plus(one, -other)});
    if (range.has(related)) return related;
  }
  const std::size_t row = generator_.column_of(variable, place_) == kAnyPlace ? place_.size() : 1;
  const double progress = row == 0 || lengths_[row - 1] < 2
                              ? 0.5
                              : static_cast<double>(place_[row - 1]) / (lengths_[row - 1] - 1);
  return draw(random_, taste, range, progress) * room.step;
}

Number Attempt::draw_choice(int variable, const Room& room) {
  const std::vector<Value>& choices = room.choice->choices;
  const auto is_choice = [&](Number number) {
    return any(choices, [&](const Value& one) { return one.number == number; });
  };
  const Value* model = model_for(variable);
  if (model_word_ != nullptr && !place_.empty() && place_.back() < model_word_->number)
    model = &model_word_->items[place_.back()];
  if (model != nullptr && !is_retrying_ && is_choice(model->number)) return model->number;
  if (room.range.is_point()) return room.range.least;
  Taste taste = taste_for(variable);
  const auto seen = generator_.seen.find({variable, generator_.column_of(variable, place_)});
  if (taste.style == Style::usual && !is_retrying_ && seen != generator_.seen.end()) {
    if (const Number usual = random_.pick(seen->second); is_choice(usual)) return usual;
  }
  const Interval all{0, std::ssize(choices) - 1};
  taste.usual = all;
  if (is_retrying_ || taste.style == Style::spread) taste.style = Style::random;
  // A few letters from anywhere in the alphabet, or from its ends.
  if (taste.style == Style::close && taste.salt % 3 != 0) {
    Random chooser(taste.salt + between(random_, {0, taste.width}));
    const Number end = chooser.one_in(2) ? all.least : all.most;
    return choices[chooser.one_in(3) ? end : between(chooser, all)].number;
  }
  const double progress = place_.empty() ? 0.5
                                         : static_cast<double>(place_.back()) /
                                               std::max<Number>(lengths_.back() - 1, 1);
  return choices[draw(random_, taste, all, progress)].number;
}

// The first that is free from `wanted` up, or else from the least. Each taken value points on.
std::optional<Number> Attempt::untaken(const Room& room, Number wanted) {
  std::unordered_map<Number, Number>& next = next_free_[room.distinct];
  if (room.choice != nullptr)
    return next.try_emplace(wanted, wanted).second ? std::optional(wanted) : std::nullopt;
  const Number least = -divided(-room.range.least, room.step) * room.step;
  for (const Number start : {wanted, least}) {
    Number free = start;
    for (auto link = next.find(free); link != next.end(); link = next.find(free)) {
      if (link->second == free) return std::nullopt;  // at the end of all numbers
      free = link->second;
      if (const auto further = next.find(free); further != next.end())
        link->second = further->second;
    }
    if (!room.range.has(free)) continue;
    next[free] = plus(free, room.step);
    return free;
  }
  return std::nullopt;
}

}  // namespace gridmax::constraints
