#pragma once

#include "judge/run/executor.hpp"

namespace gridmax::wasm {

/// A program needs what a browser lacks, which is no verdict.
struct Unsupported {
  Text message;
};

/// Runs programs in a browser's workers. Asyncify lets it wait for them.
class WorkerExecutor final : public judge::Executor {
 public:
  judge::Program build(const judge::Source& source) override;
  judge::Outcome run(const judge::Program& program, const judge::Run& run) override;
  [[nodiscard]] int slowness() const override { return 4; }
  [[nodiscard]] bool is_near_speed(const judge::Program& program) const override {
    return program.language == judge::SourceLanguage::javascript;
  }
  [[nodiscard]] bool confines() const override { return true; }  // a worker has no files
};

inline constexpr std::string_view kSolution = "solution";
inline constexpr std::string_view kReference = "reference";

/// `language` is "python" or "javascript".
judge::Source source_of(std::string_view stem, std::string_view language, std::string text);

}  // namespace gridmax::wasm
