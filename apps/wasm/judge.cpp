// The judge's entry point. web/src/judge/messages.ts has the shapes of the JSON that goes each way.

#include <memory>

#include "base/refuse.hpp"
#include "gridmax/parser.hpp"
#include "judge/pipeline.hpp"
#include "judge/problem/problem_task.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "own_problem.hpp"
#include "replies.hpp"
#include "view.hpp"
#include "worker_executor.hpp"

extern "C" void tell_host(const char* news);  // in host.js

namespace gridmax::wasm {
namespace {

using json::Value;

void tell(const Value& news) { tell_host(json::to_line(news).c_str()); }

std::unique_ptr<judge::Task> task_of(const Value& request, judge::Executor& executor,
                                     const judge::Options& options) {
  if (request.contains("statement"))
    return std::make_unique<judge::ProblemTask>(spec_of(request, options.language), executor,
                                                options);
  const std::string name = request.at("puzzle");
  const Puzzle* puzzle = find_puzzle(name);
  if (puzzle == nullptr || puzzle->contest() == nullptr)
    throw bad_option("puzzle", name,
                     {"garage, tetromino or candy", "garage, tetromino, candy 중 하나"});
  return std::make_unique<judge::PuzzleTask>(*puzzle, options);
}

Value judged(const Value& request, Language language) {
  judge::Options options{
      .language = language,
      .study = Seconds(request.at("study").get<double>()),
      .parser = &judge::parser(),
      .tracing = request.value("trace", false) ? judge::Tracing::whole : judge::Tracing::key_steps};
  options.progress = [](const judge::Step& step) {
    tell({{"step", {{"activity", step.activity}, {"done", step.done}, {"total", step.total}}}});
  };
  WorkerExecutor executor;
  const std::unique_ptr<judge::Task> task = task_of(request, executor, options);
  const std::string name = request.value("puzzle", "statement");
  const auto on_verdict = [&](const judge::Result& so_far) {
    tell({{"verdict", view_of(so_far, *task, name)}});
  };
  const judge::Source source =
      source_of(kSolution, request.at("language").get<std::string>(), request.at("source"));
  return view_of(judge_solution(*task, executor, source, options, {on_verdict}), *task, name);
}

Value last_word(const char* text) {
  const Value request = Value::parse(text);
  const Language language = request.at("lang") == "ko" ? Language::korean : Language::english;
  const auto failure = [&](std::string_view code, const Text& message) {
    return Value{{"error", refusal(code, 0, message, language)}};
  };
  try {
    return {{"result", request.contains("source") ? judged(request, language)
                                                  : reading_of(request, language)}};
  } catch (const Cancelled&) {
    return failure("stopped", {"Stopped.", "멈췄습니다."});
  } catch (const Unsupported& lack) {
    return failure("unsupported", lack.message);
  } catch (const InputError& error) {
    return {{"error", describe(error, language)}};
  } catch (const Error& error) {
    return failure("bad_problem", error.text());
  } catch (const std::exception& error) {
    return failure("failed", verbatim(error.what()));
  }
}

}  // namespace
}  // namespace gridmax::wasm

/// Returns at its first wait. Its last news is the result, or an error.
extern "C" void gridmax_judge(const char* request) {
  gridmax::wasm::tell(gridmax::wasm::last_word(request));
}
