#include "gridmax/judge.hpp"
#include "host/process/process_executor.hpp"
#include "host/process/source_file.hpp"
#include "judge/pipeline.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/wording.hpp"

namespace gridmax::judge {

Report test(const Puzzle& puzzle, const Submission& submission, const Options& options) {
  host::ProcessExecutor executor(options.cancel);
  PuzzleTask task(puzzle, options);
  const Result result = examine(task, executor, host::read_source(submission), options);
  if (result.was_cancelled) throw Cancelled();
  return report::in_words(result, task, options.language);
}

}  // namespace gridmax::judge
