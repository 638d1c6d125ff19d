#pragma once

#include <deque>
#include <map>
#include <numeric>
#include <sstream>

#include "base/formatted.hpp"
#include "base/random.hpp"
#include "judge/problem/problem_task.hpp"
#include "solve/search/parallel.hpp"
#include "support/fake_executor.hpp"

// "Add up N numbers", with functions for its programs.
namespace gridmax {

using Numbers = std::vector<std::int64_t>;

/// Those after the count.
inline Numbers numbers_in(std::string_view input) {
  std::istringstream in{std::string(input)};
  Numbers numbers{std::istream_iterator<std::int64_t>(in), {}};
  if (!numbers.empty()) numbers.erase(numbers.begin());
  return numbers;
}

inline std::int64_t sum_of(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

inline FakeExecutor::Behaviour answering(
    const std::function<std::int64_t(const Numbers&)>& answer) {
  return [answer](const judge::Run& run) { return printing(answer(numbers_in(run.input))); };
}

/// Builds each source as the function of its name. One that it has no function for does not
/// compile.
class ToyExecutor : public judge::Executor {
 public:
  ToyExecutor() {
    programs["sum.c"] = answering(sum_of);
    programs["generator.c"] = [](const judge::Run& run) {
      Random random(std::stoull(run.arguments.at(0)));
      std::string text = formatted("{}\n", random.between(2, 9));
      for (int left = std::stoi(text); left > 0; --left)
        text += formatted("{}{}", random.between(1, 50), left > 1 ? ' ' : '\n');
      return judge::Outcome{.output = text};
    };
    programs["validator.c"] = [](const judge::Run& run) {
      const Numbers numbers = numbers_in(run.input);
      const bool is_valid = !numbers.empty() && numbers.size() <= 345 &&
                            std::stoul(std::string(run.input)) == numbers.size() &&
                            std::all_of(numbers.begin(), numbers.end(),
                                        [](auto one) { return one >= 1 && one <= 7'654'321; });
      return judge::Outcome{.status = is_valid ? 0 : 1};
    };
  }

  judge::Program build(const judge::Source& source) override {
    const FakeExecutor::Behaviour behaviour = behaviour_of(source);
    const std::lock_guard lock(mutex_);
    built_.push_back(behaviour);
    return {.built = behaviour != nullptr,
            .language = source.language,
            .handle = static_cast<int>(built_.size()) - 1};
  }

  judge::Outcome run(const judge::Program& program, const judge::Run& run) override {
    std::unique_lock lock(mutex_);
    const FakeExecutor::Behaviour& behaviour = built_.at(program.handle);
    lock.unlock();
    return behaviour(run);
  }

  [[nodiscard]] int width() const override { return threads; }
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) override {
    search::share_work(count, threads, [&](std::size_t index, int /*worker*/) { work(index); });
  }

  std::map<std::string, FakeExecutor::Behaviour>
      programs;  ///< "NAME, sanitized" is for that build.
  int threads = 1;

 protected:
  virtual FakeExecutor::Behaviour behaviour_of(const judge::Source& source) {
    const bool is_sanitized = source.mode == judge::BuildMode::sanitized &&
                              programs.contains(source.name + ", sanitized");
    const auto found = programs.find(source.name + (is_sanitized ? ", sanitized" : ""));
    return found == programs.end() ? nullptr : found->second;
  }

 private:
  std::mutex mutex_;
  std::deque<FakeExecutor::Behaviour> built_;
};

inline judge::ProblemSpec toy_problem() {
  return {.name = "toy",
          .generators = {{{.name = "generator.c"}}},
          .references = {{{.name = "sum.c"}, judge::ProblemSpec::Reference::Role::archived}},
          .validators = {{{.name = "validator.c"}}}};
}

inline judge::Report judged(const judge::ProblemSpec& problem, judge::Executor& executor,
                            const judge::Source& source, const judge::Options& options = {}) {
  judge::ProblemTask task(problem, executor, options);
  return report::judged(task, executor, source, options);
}

}  // namespace gridmax
