// A backward dynamic slice (Korel and Laski, 1988), cut down to its nearest steps.

#include "judge/explain/trace/slice.hpp"

#include <deque>
#include <set>

#include "base/select.hpp"
#include "base/text.hpp"

namespace gridmax::judge {
namespace {

constexpr std::size_t kMostSteps = 5;

// Where the first wrong token ends. For a checker, which names none, it is the last token.
std::size_t end_of_wrong_token(std::string_view output, const Mismatch& mismatch) {
  const auto lines = split(output, '\n');
  if (mismatch.line > 0 && mismatch.line <= std::ssize(lines)) {
    const auto tokens = words(lines[mismatch.line - 1]);
    if (mismatch.token > 0 && mismatch.token <= std::ssize(tokens))
      return tokens[mismatch.token - 1].data() + tokens[mismatch.token - 1].size() - output.data();
  }
  return trimmed_right(output).size();
}

// Its words and numbers, whether it is printed text or the spelling of a list or a string.
std::string bare(std::string_view text) {
  std::string letters;
  for (const char letter : replaced(std::string(text), "\\n", " ")) {
    if (is_letter(letter) || is_digit(letter) || letter == '-') letters += letter;
  }
  return letters;
}

// Whether the last word that was printed is the source's own, so that a test must have chosen it.
bool is_fixed_word(const Moment& printer, std::string_view printed) {
  const auto tokens = words(printed);
  return !tokens.empty() && printer.calls.empty() && all(tokens.back(), std::not_fn(is_digit)) &&
         !any(printer.reads, [&](auto& read) { return contains(read.value, tokens.back()); });
}

// Such as SPACE = " ", which explains nothing.
bool names_a_blank(const Moment& moment) {
  const std::vector<Binding>& changes = moment.step.changes;
  return moment.reads.empty() && changes.size() == 1 &&
         is_among(replaced(changes.front().value, " ", "_"), R"("_" '_' "\n" '\n')");
}

class Slice {
 public:
  explicit Slice(const std::vector<Moment>& moments) : moments_(moments) {}

  // Answers that are gathered and printed at the end lead to the step that added the wrong one.
  // Returns that step, or else the one that printed.
  int from_output(int printer, std::string_view printed) {
    int writer = printer;
    waiting_.push_back(printer);
    if (is_fixed_word(moments_[printer], printed)) waiting_.push_back(moments_[printer].guard);
    const std::string wanted = bare(printed);
    for (const Moment::Read& read : moments_[printer].reads) {
      if (wanted.empty() || read.value.find_first_of("[\"'") != 0) continue;
      const int adder = adder_of(read, wanted);
      if (adder == kNoMoment) continue;
      gatherer_ = read.name;
      waiting_.push_back(writer = adder);
    }
    return writer;
  }

  void from_result(int moment) { waiting_.push_back(moment); }

  // An index may be right and its table too small, so where that was made is told as well.
  void from_crash(int moment) {
    waiting_.push_back(moment);
    follows_indexes_ = true;
    const std::vector<Moment::Read>& reads = moments_[moment].reads;  // as far as the crash
    const auto table = std::find_if(reads.rbegin(), reads.rend(), [](const Moment::Read& one) {
      return one.is_index && !one.is_one_value();
    });
    if (table == reads.rend() || !reads.back().is_index) return;
    if (const int maker = setter_of(table->name, moment); maker != kNoMoment) chosen_.insert(maker);
  }

  std::vector<KeyStep> finish() {
    for (; !waiting_.empty() && chosen_.size() < kMostSteps; waiting_.pop_front())
      visit(waiting_.front());
    std::vector<KeyStep> steps;
    steps.reserve(chosen_.size());
    for (const int at : chosen_) steps.push_back(moments_[at].as_key_step(follows_indexes_));
    return steps;
  }

 private:
  [[nodiscard]] const Moment::Read* read_of(int moment, std::string_view name) const {
    const auto& reads = moments_[moment].reads;
    const auto found =
        std::find_if(reads.begin(), reads.end(), [&](auto& one) { return one.name == name; });
    return found == reads.end() ? nullptr : &*found;
  }

  // The last step before this one that gave the variable a value as a whole.
  [[nodiscard]] int setter_of(std::string_view name, int moment) const {
    const int depth = moments_[moment].step.depth;
    bool is_in_same_call = true;
    for (int at = moment - 1; at >= 0; --at) {
      const TraceStep& step = moments_[at].step;
      const auto sets_it = [&](const Binding& one) {
        return one.name == name && (!one.is_local || (is_in_same_call && step.depth == depth));
      };
      if (any(step.changes, sets_it)) return at;
      is_in_same_call &= step.depth > depth || (step.depth == depth && !step.starts_call);
    }
    return kNoMoment;
  }

  // The first step since which a list or a string has begun with this, as `bare` has it.
  [[nodiscard]] int adder_of(const Moment::Read& read, std::string_view start) const {
    int adder = kNoMoment;
    for (const Moment::Read* held = &read;
         held != nullptr && held->source != kNoMoment && bare(held->value).starts_with(start);
         held = read_of(adder, read.name))
      adder = held->source;
    return adder;
  }

  // For a turn of `for item in items`, the step that added that item. Only the loop's head, which
  // is a step of its own, has read the list.
  void from_turn(int turn) {
    const TraceStep& own = moments_[turn].step;
    std::string items;
    for (int at = turn; at >= 0 && moments_[at].step.depth >= own.depth; --at) {
      const Moment& one = moments_[at];
      if (one.step.line != own.line || one.step.depth != own.depth || one.kind != Probe::Kind::test)
        continue;
      for (auto change = one.step.changes.rbegin(); change != one.step.changes.rend(); ++change)
        items.insert(0, bare(change->value));
      if (one.reads.empty()) continue;
      const Moment::Read& list = one.reads.front();
      if (one.reads.size() > 1 || !list.value.starts_with('[') || items.empty()) return;
      gatherer_ = list.name;
      return waiting_.push_back(adder_of(list, items));
    }
  }

  // A loop's line is told at most twice, so that there is room for where its values began.
  void visit(int at) {
    if (at == kNoMoment || !seen_.insert(at).second) return;
    const Moment& moment = moments_[at];
    const auto is_on_its_line = [&](int one) {
      return moments_[one].step.line == moment.step.line;
    };
    const bool tells = seen_.size() == 1 || !moment.step.changes.empty() || !moment.reads.empty() ||
                       moment.kind == Probe::Kind::result;
    if (tells && !names_a_blank(moment) &&
        std::count_if(chosen_.begin(), chosen_.end(), is_on_its_line) < 2)
      chosen_.insert(at);
    if (moment.kind == Probe::Kind::test && moment.reads.empty()) from_turn(at);
    std::set<int, std::greater<>> sources;
    // Of many calls, as by `map`, there is no telling which one mattered.
    if (moment.calls.size() <= 2) sources.insert(moment.calls.begin(), moment.calls.end());
    for (const Moment::Read& read : moment.reads) {
      if (read.name != gatherer_ && (!read.is_index || follows_indexes_))
        sources.insert(read.source);
    }
    sources.erase(kNoMoment);
    // A constant comes from the test that chose it.
    const bool is_chosen = moment.guard != kNoMoment && moments_[moment.guard].step.changes.empty();
    if (sources.empty() && is_chosen) sources.insert(moment.guard);
    waiting_.insert(waiting_.end(), sources.begin(), sources.end());
    // A bad index says more of a crash than the table does, and so is followed first.
    for (const Moment::Read& read : moment.reads) {
      if (follows_indexes_ && read.is_one_value())
        waiting_.insert(waiting_.begin() + 1, read.source);
    }
    if (follows_indexes_ && moment.kind == Probe::Kind::entry)
      waiting_.insert(waiting_.begin() + 1, moment.calls.begin(), moment.calls.end());
  }

  const std::vector<Moment>& moments_;
  std::deque<int> waiting_;
  std::set<int> seen_;
  std::set<int> chosen_;
  std::string gatherer_;
  bool follows_indexes_ = false;
};

// Returns the step that wrote it, if that was seen.
int start_at_wrong_word(Slice& slice, const Recording& recording, const Trial& failure) {
  if (!failure.mismatch || failure.mismatch->actual.empty()) return kNoMoment;
  const std::size_t end = end_of_wrong_token(recording.output, *failure.mismatch);
  for (int at = 0; at < std::ssize(recording.moments); ++at) {
    const std::size_t start = recording.moments[at].output_start;
    const std::string_view printed = recording.moments[at].step.output;
    if (start < end && end <= start + printed.size())
      return slice.from_output(at, printed.substr(0, end - start));
  }
  return kNoMoment;
}

}  // namespace

// A checker does not say which of several words is wrong.
int writer_of_wrong_word(const Recording& recording, const Trial& failure) {
  if (failure.mismatch && failure.mismatch->line == 0 && count_words(recording.output) > 1)
    return kNoMoment;
  Slice slice(recording.moments);
  return start_at_wrong_word(slice, recording, failure);
}

std::vector<int> working_lines(const Recording& recording, const Trial& failure) {
  const int writer = writer_of_wrong_word(recording, failure);
  if (writer == kNoMoment || failure.mismatch->is_blanks_alone) return {};
  const std::string& wrong = failure.mismatch->actual;
  std::vector<int> lines;
  std::set<int> seen{kNoMoment};
  bool has_more_than_tests = false;
  for (std::deque<int> waiting{writer}; !waiting.empty(); waiting.pop_front()) {
    if (!seen.insert(waiting.front()).second) continue;
    const Moment& moment = recording.moments[waiting.front()];
    auto values = those(moment.reads, [](auto& one) { return !one.is_index; });
    const bool is_writer = waiting.front() == writer;
    const bool prints_others = is_writer && count_words(moment.step.output) > 1;
    if (prints_others) {
      values = those(values, [&](auto& one) { return contains(one.value, wrong); });
      if (values.size() != 1 || !moment.calls.empty()) return {};
    }
    std::set<int, std::greater<>> sources(moment.calls.begin(), moment.calls.end());
    for (const Moment::Read& read : values) sources.insert(read.source);
    if (sources.contains(kNoMoment)) return {};
    const bool only_prints =
        prints_others || (is_writer && values.size() + moment.calls.size() == 1 &&
                          (values.empty() || values.front().value == wrong));
    if (!sources.empty() && !only_prints && moment.kind != Probe::Kind::entry) {
      has_more_than_tests |= moment.kind != Probe::Kind::test;
      if (std::count(lines.begin(), lines.end(), moment.step.line) == 0)
        lines.push_back(moment.step.line);
    }
    waiting.insert(waiting.end(), sources.begin(), sources.end());
    waiting.push_back(moment.guard);
  }
  return has_more_than_tests ? lines : std::vector<int>{};
}

std::vector<KeyStep> steps_to_result(const Recording& recording) {
  const std::vector<Moment>& moments = recording.moments;
  int last = static_cast<int>(moments.size()) - 1;
  while (last >= 0 && moments[last].step.depth > 1) --last;
  Slice slice(moments);
  if (last >= 0 && moments[last].kind == Probe::Kind::result) slice.from_result(last);
  return slice.finish();
}

std::vector<KeyStep> key_steps(const Recording& recording, const Trial& failure) {
  const std::vector<Moment>& moments = recording.moments;
  const int last = static_cast<int>(moments.size()) - 1;
  Slice slice(moments);
  if (!failure.finished()) {
    const int line = failure.outcome.crash.line;
    int at = last;
    while (line > 0 && at >= 0 && moments[at].step.line != line) --at;
    // A loop's turn is told once it has begun, so an earlier one is not the one that crashed.
    if (at == last || (at >= 0 && moments[at].kind != Probe::Kind::test)) slice.from_crash(at);
  } else {
    start_at_wrong_word(slice, recording, failure);
  }
  return slice.finish();
}

}  // namespace gridmax::judge
