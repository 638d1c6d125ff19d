#include "worker_executor.hpp"

#include <memory>

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "judge/function/driver.hpp"
#include "judge/run/timed_executor.hpp"
#include "solve/json/values.hpp"

// Defined in host.js. The caller frees the reply.
extern "C" char* ask_host(const char* request);

namespace gridmax::wasm {
namespace {

using json::Value;
using judge::Ending;
using judge::SourceLanguage;

std::string file_of(std::string_view stem, SourceLanguage language) {
  return formatted("{}.{}", stem, language == SourceLanguage::python ? "py" : "js");
}

Value ask(const Value& request) {
  const std::unique_ptr<char, void (*)(void*)> text(ask_host(json::to_line(request).c_str()),
                                                    std::free);
  Value reply = Value::parse(text.get());
  if (reply.contains("stopped")) throw Cancelled();
  if (reply.contains("isSpent")) throw judge::OutOfTime();
  if (reply.contains("unsupported"))
    throw Unsupported{{reply["unsupported"]["en"], reply["unsupported"]["ko"]}};
  return reply;
}

}  // namespace

judge::Source source_of(std::string_view stem, std::string_view language, std::string text) {
  const auto kind = language == "python" ? SourceLanguage::python : SourceLanguage::javascript;
  return {file_of(stem, kind), std::move(text), kind};
}

judge::Program WorkerExecutor::build(const judge::Source& source) {
  if (source.driver) return judge::function::build_driven(*this, source);
  const std::string_view role = source.mode == judge::BuildMode::quick     ? "harness"
                                : source.mode != judge::BuildMode::contest ? "variant"
                                : source.name.starts_with(kReference)      ? kReference
                                                                           : kSolution;
  const Value reply =
      ask({{"call", "build"},
           {"text", source.text},
           {"language", source.language == SourceLanguage::python ? "python" : "javascript"},
           {"role", role}});
  const std::string messages = reply.at("messages");
  return {.built = messages.empty(),
          .messages = messages,
          .language = source.language,
          .handle = reply.at("program")};
}

judge::Outcome WorkerExecutor::run(const judge::Program& program, const judge::Run& run) {
  // A profiler needs signals.
  if (any(run.files, [](const judge::File& one) { return one.name == ".time"; }))
    return {.status = 1};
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
    outcome.crash = judge::read_crash(outcome.errors, file_of(kSolution, *program.language));
  if (kind_of(outcome.crash) == judge::CrashKind::out_of_memory)
    outcome.ending = Ending::out_of_memory;
  return outcome;
}

}  // namespace gridmax::wasm
