#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/reporting.hpp"

namespace gridmax {

/// Its one program is a function, and takes no time.
class FakeExecutor final : public judge::Executor {
 public:
  using Behaviour = std::function<judge::Outcome(const judge::Run& run)>;

  explicit FakeExecutor(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}

  judge::Program build(const judge::Source& source) override {
    sources.push_back(source);
    const bool is_sanitized = source.mode == judge::BuildMode::sanitized;
    return {.built = messages.empty(),
            .messages = messages,
            .language = source.language,
            .handle = is_sanitized ? 1 : 0};
  }

  judge::Outcome run(const judge::Program& program, const judge::Run& run) override {
    if (program.handle == 1) return {.status = 1, .crash = sanitizer_report};
    return behaviour_(run);
  }

  std::string messages;  ///< If there are any, builds fail.
  judge::Crash sanitizer_report;
  std::vector<judge::Source> sources;

 private:
  Behaviour behaviour_;
};

inline judge::Outcome printing(Score answer) { return {.output = std::to_string(answer)}; }

inline Solution best_on(const char* puzzle, const judge::Run& run) {
  return find_puzzle(puzzle)->solve({run.input}, {.threads = 1});
}

inline judge::Report judged(const char* puzzle, FakeExecutor& executor, judge::Options options = {},
                            const judge::Source& source = {.name = "a.c"}) {
  if (!options.max_size) options.max_size = 8;
  judge::PuzzleTask task(*find_puzzle(puzzle), options);
  return report::judged(task, executor, source, options);
}

inline judge::Report judged(const char* puzzle, const FakeExecutor::Behaviour& behaviour,
                            const judge::Options& options = {}) {
  FakeExecutor executor(behaviour);
  return judged(puzzle, executor, options);
}

template <class Items>
std::vector<std::string> ids_of(const Items& items) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const auto& item : items) ids.push_back(item.id);
  return ids;
}

}  // namespace gridmax
