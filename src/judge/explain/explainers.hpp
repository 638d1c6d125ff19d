#pragma once

#include "judge/explain/explanation.hpp"

// The ways to say why, for any problem. Each is a file of this name, and a line in pipeline.cpp.
// One that has nothing to say of a verdict returns nothing.
namespace gridmax::judge {

/// Faults that show in the source's text, and that the run bears out.
Explanation source_faults(const Evidence& evidence);
/// Whether it does the same thing twice.
Explanation steadiness(const Evidence& evidence);
/// The right answer among other text.
Explanation extra_output(const Evidence& evidence);
/// Makes the build that `sanitizer` will need, while others go on.
void build_sanitized_ahead(const Evidence& evidence);
/// What run-time checks say of the failure.
Explanation sanitizer(const Evidence& evidence);
/// Where the output goes wrong, and what holds of all the failures.
Explanation patterns(const Evidence& evidence);
/// For a solution that gave no wrong answer: how it hangs, or how near it is to the limit.
Explanation timing(const Evidence& evidence);
/// For a pass: memory that is allowed here, and that Baekjoon may refuse.
Explanation memory_use(const Evidence& evidence);
/// The loop that a hang on a small input never leaves, if its values repeat.
Explanation endless_loop(const Evidence& evidence);
/// The lines that a crash or the run-time checks point at.
Explanation crash_lines(const Evidence& evidence);
/// The lines where a slow solution's time goes, and the operation there that takes it.
Explanation slow_lines(const Evidence& evidence);
/// How a slow solution's time grows, and what size is still in time.
Explanation growth(const Evidence& evidence);
/// What holds of the input or the answer when it fails.
Explanation conditions(const Evidence& evidence);
/// The nearest input that it gets right.
Explanation neighbour(const Evidence& evidence);
/// It reads or writes a file, in place of the standard streams.
Explanation file_use(const Evidence& evidence);
/// An exception that ended only a thread.
Explanation thread_exception(const Evidence& evidence);
/// Where a language does not do what it seems to.
Explanation watched_traps(const Evidence& evidence);
/// Tests that are each right alone.
Explanation state_carried(const Evidence& evidence);
/// Makes builds that those below will need, while they go on.
void build_ahead(const Evidence& evidence);
/// The steps that made the failing run wrong; and all of its steps, if that is asked for.
Explanation trace(const Evidence& evidence);
/// The part of a passing version that matters.
Explanation compare(const Evidence& evidence);
/// Small edits that make the solution right, and their lines.
Explanation repair(const Evidence& evidence);

/// Where no line is suspect yet: the test that puts failures right by going the other way once.
Explanation forced_branches(const Evidence& evidence);
/// In a run of a few lines, those that work out the wrong value.
Explanation short_slice(const Evidence& evidence);
/// Code that cannot do what it seems to, such as `x - x`.
Explanation idle_lines(const Evidence& evidence);
/// Whether it ran out of time on an input large enough that it may only be slow, and not stuck.
bool is_merely_slow(const Trial& failure);

}  // namespace gridmax::judge
