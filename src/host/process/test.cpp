#include "host/process/process_executor.hpp"
#include "host/process/source_file.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/reporting.hpp"

namespace gridmax::judge {

Report test(const Puzzle& puzzle, const Submission& submission, const Options& options) {
  host::ProcessExecutor executor(options.cancel, options.cache);
  PuzzleTask task(puzzle, options);
  Report report = report::judged(task, executor, host::read_source(submission), options);
  if (report.was_cancelled) throw Cancelled();
  return report;
}

}  // namespace gridmax::judge
