// The judge, with a browser's workers as its executor. Asyncify lets it wait for them.
// web/src/judge/messages.ts has the shapes of the JSON that goes each way.

#include <cstring>
#include <memory>

#include "base/refuse.hpp"
#include "gridmax/parser.hpp"
#include "judge/pipeline.hpp"
#include "judge/puzzle/puzzle_task.hpp"
#include "judge/report/json.hpp"
#include "judge/report/text.hpp"
#include "judge/report/wording.hpp"
#include "solve/json/values.hpp"

// Defined in host.js. The caller frees the reply.
extern "C" char* ask_host(const char* request);
extern "C" void tell_host(const char* news);

namespace gridmax::wasm {
namespace {

using json::Value;
using judge::Ending;
using judge::SourceLanguage;

/// The solution needs what a browser lacks, which is no verdict.
struct Unsupported {
  std::string message;
};

class WorkerExecutor final : public judge::Executor {
 public:
  judge::Program build(const judge::Source& source) override {
    const Value reply = ask({{"call", "build"},
                             {"text", source.text},
                             {"isHarness", source.mode == judge::BuildMode::quick},
                             {"isSolution", source.mode == judge::BuildMode::contest}});
    const std::string messages = reply.at("messages");
    return {.built = messages.empty(),
            .messages = messages,
            .language = source.language,
            .handle = reply.at("program")};
  }

  judge::Outcome run(const judge::Program& program, const judge::Run& run) override {
    if (!run.files.empty()) return {.status = 1};  // a profiler, which needs signals
    const Value reply = ask({{"call", "run"},
                             {"program", program.handle},
                             {"input", run.input},
                             {"seconds", std::min(run.bounds.time, run.bounds.wait).count()},
                             {"megabytes", run.bounds.megabytes},
                             {"outputBytes", run.bounds.output_bytes}});
    const std::string ending = reply.at("ending");
    judge::Outcome outcome{.ending = ending == "time"     ? Ending::out_of_time
                                     : ending == "memory" ? Ending::out_of_memory
                                     : ending == "output" ? Ending::too_much_output
                                                          : Ending::exited,
                           .status = reply.at("status"),
                           .output = reply.at("output"),
                           .errors = reply.at("errors"),
                           .cpu_time = Seconds(reply.at("seconds").get<double>())};
    if (outcome.ending == Ending::exited && outcome.status != 0)
      outcome.crash = judge::read_crash(outcome.errors, file_of(*program.language));
    if (kind_of(outcome.crash) == judge::CrashKind::out_of_memory)
      outcome.ending = Ending::out_of_memory;
    return outcome;
  }

  [[nodiscard]] int slowness() const override { return 4; }
  [[nodiscard]] bool confines() const override { return true; }  // a worker has no files

  static const char* file_of(SourceLanguage language) {
    return language == SourceLanguage::python ? "solution.py" : "solution.js";
  }

 private:
  static Value ask(const Value& request) {
    const std::unique_ptr<char, void (*)(void*)> text(ask_host(json::to_line(request).c_str()),
                                                      std::free);
    Value reply = Value::parse(text.get());
    if (reply.contains("stopped")) throw Cancelled();
    if (reply.contains("unsupported")) throw Unsupported{reply["unsupported"]};
    return reply;
  }
};

// The report, and what a page needs to show it as the program does.
Value view_of(const judge::Result& result, const judge::Task& task, const std::string& puzzle) {
  Value view{{"wasStopped", result.explained.setbacks.was_cancelled}};
  for (const Language language : {Language::english, Language::korean}) {
    const judge::Report report = report::in_words(result, task, language);
    Value findings = report::when_it_fails(report);
    for (const judge::Finding& one : report::findings_worth_showing(report))
      findings.push_back(one.text);
    view[std::string(kLanguageCode.in(language))] = {
        {"report", Value::parse(judge::to_json(report, puzzle))},
        {"title", report::title_of(report.verdict).in(language)},
        {"ending", report.counterexample ? report.counterexample->ending_text : ""},
        {"tested", report.cases > 0 ? report::tested_text(report) : ""},
        {"findings", findings}};
  }
  return view;
}

Value judged(const Value& request, Language language) {
  const std::string name = request.at("puzzle");
  const Puzzle* puzzle = find_puzzle(name);
  if (puzzle == nullptr || puzzle->contest() == nullptr)
    throw bad_option("puzzle", name,
                     {"garage, tetromino or candy", "garage, tetromino, candy 중 하나"});
  judge::Options options{.language = language,
                         .study = Seconds(request.at("study").get<double>()),
                         .parser = &judge::parser(),
                         .tracing = judge::Tracing::none};
  options.progress = [](const judge::Step& step) {
    tell_host(
        json::to_line(
            {{"step", {{"activity", step.activity}, {"done", step.done}, {"total", step.total}}}})
            .c_str());
  };
  const auto kind =
      request.at("language") == "python" ? SourceLanguage::python : SourceLanguage::javascript;
  WorkerExecutor executor;
  judge::PuzzleTask task(*puzzle, options);
  const auto on_verdict = [&](const judge::Result& so_far) {
    tell_host(json::to_line({{"verdict", view_of(so_far, task, name)}}).c_str());
  };
  const judge::Source source{WorkerExecutor::file_of(kind), request.at("source"), kind};
  return view_of(judge_solution(task, executor, source, options, {on_verdict}), task, name);
}

Value last_word(const char* text) {
  const auto failure = [](std::string_view code, std::string_view message) {
    return Value{{"error", {{"code", code}, {"line", 0}, {"message", message}}}};
  };
  const Value request = Value::parse(text);
  const Language language = request.at("lang") == "ko" ? Language::korean : Language::english;
  try {
    return {{"result", judged(request, language)}};
  } catch (const Cancelled&) {
    return failure("stopped", say(language, {"Stopped.", "멈췄습니다."}));
  } catch (const Unsupported& lack) {
    return failure("unsupported", lack.message);
  } catch (const InputError& error) {
    return failure(name(error.code()), error.message(language));
  } catch (const std::exception& error) {
    return failure("failed", error.what());
  }
}

}  // namespace
}  // namespace gridmax::wasm

/// Returns at its first wait. Its last news is the result, or an error.
extern "C" void gridmax_judge(const char* request) {
  tell_host(gridmax::json::to_line(gridmax::wasm::last_word(request)).c_str());
}
