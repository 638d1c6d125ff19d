// Which part of a passing version matters, by delta debugging over the lines that differ.

#include <numeric>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/repair/line_diff.hpp"
#include "judge/explain/repair/proof.hpp"
#include "judge/explain/repair/renaming.hpp"
#include "judge/run/timed_executor.hpp"

namespace gridmax::judge {
namespace {

// Returns the name by which a mix of the two could do harm, if there is one.
std::string hazard_of_mixing(const Evidence& evidence, const Version& version) {
  const Runner& runner = evidence.runner;
  const Outline outline = evidence.options.parser->outline(
      version.text, runner.program.language.value(), [&] { runner.executor.check_in(); });
  if (outline.is_too_large || evidence.outline().is_too_large)
    throw error(
        {"the two versions are too long to compare", "두 코드가 너무 길어서 비교할 수 없습니다"});
  return outline.hazard.empty() ? evidence.outline().hazard : outline.hazard;
}

// A variable that was renamed would make every line that has it part of the fix.
std::string without_renaming(const Evidence& evidence, const Version& version) {
  const Runner& runner = evidence.runner;
  Source source = rebuilt(runner.source, runner.program, BuildMode::mutant);
  source.text = with_names_of(runner.source.text, version.text);
  // With other words in it, a harmless program may be harmless no more.
  if (source.text == version.text ||
      (!runner.executor.confines() && !hazard_of_mixing(evidence, {"", source.text}).empty()))
    return version.text;
  const Runner renamed = runner.with(runner.executor.build(source));
  const bool passes = renamed.program.built && renamed.run(evidence.failure.trial.on).passes();
  return passes ? source.text : version.text;
}

class Mixing {
 public:
  Mixing(const Evidence& evidence, const Outline& difference, const Version& version)
      : evidence_(evidence),
        runner_(evidence.runner),
        version_(version),
        mutants_(runner_, difference),
        prover_(runner_, mutants_, evidence.so_far.telling_cases),
        tests_{evidence.failure.trial.on},
        whole_(difference.edits.size()) {
    std::iota(whole_.begin(), whole_.end(), 0);
  }

  // The small search comes before the long checks, so that a clock that strikes leaves its lines.
  Explanation finish() {
    Source source = runner_.source;
    source.name = version_.name;
    source.text = version_.text;
    const Runner other = runner_.with(runner_.executor.build(source));
    if (!passes_tests(other)) throw refusal();
    if (whole_.empty()) return {};
    try {
      minimise();
      if (!is_accepted(other)) throw refusal();
      const Proof proof = proven_part();
      if (!proof.passes_all) return {};
      Explanation found{.suspects = suspects(Fact::differs_here)};
      const std::vector<Edit> edits = mutants_.edits_of(part_);
      if (proof.result == Proof::Result::accepted)
        found.fix = {line_edits(runner_.source.text, edits), edited(runner_.source.text, edits)};
      return found;
    } catch (const OutOfTime&) {
      return {.suspects = suspects(Fact::mends_the_failure)};
    }
  }

 private:
  [[nodiscard]] Error refusal() const {
    return error({"{0} is not accepted either", "{0} 코드도 통과하지 못합니다"},
                 printable(version_.name));
  }

  [[nodiscard]] Observations suspects(Fact claim) const {
    Observations all;
    for (const Edit& edit : mutants_.edits_of(part_)) {
      const Text part = edit.range.begin < edit.range.end
                            ? Text{"this is among them", "이 줄이 그중 하나"}
                            : Text{"one that yours lacks goes next to this",
                                   "그중 하나는 이 줄 바로 옆에 새로 넣을 줄"};
      all.push_back(
          {claim,
           {version_.name, std::int64_t{std::ssize(part_)}, std::int64_t{std::ssize(whole_)}, part},
           edit.line});
    }
    return all;
  }

  // A harness or a busy machine may be at fault, so only real runs can fail it.
  bool is_accepted(const Runner& other) {
    const Proof proof = prover_.try_known_cases(whole_);
    if (proof.passes_all) return true;
    if (proof.refutation && other.run(proof.refutation).is_faulty()) return false;
    return run_cases(other, false).deciding().passes();
  }

  // Each case that refutes a part joins the tests, and the search starts again.
  Proof proven_part() {
    for (;;) {
      runner_.progress(activity::kProving);
      Proof proof = prover_.prove(part_, [&](std::string_view input) {
        return any(tests_, [&](const SharedCase& on) { return on->input == input; });
      });
      if (!proof.refutation || part_ == whole_ ||
          any(tests_, [&](auto& on) { return on == proof.refutation; }))
        return proof;
      tests_.push_back(proof.refutation);
      minimise();
    }
  }

  [[nodiscard]] bool passes_tests(const Runner& version, Seconds patience = Seconds::max()) const {
    return version.program.built && all(tests_, [&](const SharedCase& on) {
             return version
                 .run(on, std::min(version.time_for(*on),
                                   on->input.size() <= kMostSmallBytes ? patience : Seconds::max()))
                 .passes();
           });
  }

  // Many mixes never end, so none is waited for long where the solution itself was quick.
  bool passes(const Variant& part) {
    runner_.progress(activity::kEditing);
    const bool was_quick = evidence_.failure.trial.is_faulty();
    return !part.empty() &&
           passes_tests(runner_.with(mutants_.program_of(part)),
                        was_quick ? evidence_.judgement.patience() : Seconds::max());
  }

  // Each core tries one, and the first in order counts. Its place, or their number if none passes.
  std::size_t first_to_pass(std::span<const Variant> parts) {
    for (std::size_t first = 0, width = runner_.executor.width(); first < parts.size();
         first += width) {
      std::vector<char> have_passed(std::min(width, parts.size() - first));
      runner_.for_each(have_passed.size(), [&](std::size_t at) {
        have_passed[at] = passes(parts[first + at]) ? 1 : 0;
      });
      const auto found = std::find(have_passed.begin(), have_passed.end(), 1);
      if (found != have_passed.end()) return first + (found - have_passed.begin());
    }
    return parts.size();
  }

  // Takes out runs of edits, from half of them down to one, for as long as it still passes.
  Variant without_needless_runs(Variant part) {
    for (std::size_t length = (part.size() + 1) / 2; length > 0;) {
      const std::size_t before = part.size();
      // A short block with its braces may start anywhere.
      const std::size_t stride = length <= 3 ? 1 : length;
      for (std::size_t first = 0; first < part.size();) {
        std::vector<Variant> rests;
        for (std::size_t at = first; at < part.size(); at += stride) {
          Variant& rest = rests.emplace_back(part);
          rest.erase(rest.begin() + at, rest.begin() + std::min(at + length, rest.size()));
        }
        const std::size_t failed = first_to_pass(rests);
        first += failed * stride;
        if (failed < rests.size()) part = std::move(rests[failed]);
      }
      length = length == 1 && part.size() < before ? 1
               : length <= 3                       ? length - 1
                                                   : (length + 1) / 2;
    }
    return part;
  }

  // A line that was moved is two edits far apart, and neither can go alone.
  Variant without_needless_moves(const Variant& part) {
    const std::vector<Edit> edits = mutants_.edits_of(part);
    std::vector<Variant> rests;
    for (std::size_t from = 0; from < edits.size(); ++from) {
      for (std::size_t to = 0; to < edits.size(); ++to) {
        if (from == to || trimmed(edits[to].text).empty() ||
            trimmed(edits[to].text) != trimmed(edits[from].range.in(runner_.source.text)))
          continue;
        rests.push_back(those(part, [&](int one) { return one != part[from] && one != part[to]; }));
      }
    }
    const std::size_t found = first_to_pass(rests);
    return found == rests.size() ? part : without_needless_moves(rests[found]);
  }

  void minimise() { part_ = without_needless_moves(without_needless_runs(whole_)); }

  const Evidence& evidence_;
  const Runner& runner_;
  const Version& version_;
  MutantRunner mutants_;
  Prover prover_;
  std::vector<SharedCase> tests_;
  Variant whole_;
  Variant part_;  // the last that was minimised, if any
};

}  // namespace

Explanation compare(const Evidence& evidence) {
  const Runner& runner = evidence.runner;
  const std::optional<Version>& version = evidence.options.compare;
  if (!version || evidence.failure.trial.passes() || evidence.options.parser == nullptr) return {};
  if (!Harness::suits(runner.program))
    throw error({"it needs a source in C, C++, Java, Python or JavaScript",
                 "C, C++, Java, Python, JavaScript 소스만 비교할 수 있습니다"});
  if (const std::string hazard = hazard_of_mixing(evidence, *version);
      !hazard.empty() && !runner.executor.confines())
    throw error({"`{0}` is used, so a mix of the two could change your files",
                 "`{0}` 사용이 있어서, 두 코드를 섞으면 내 파일을 바꿀 수도 있습니다"},
                hazard);

  const Outline difference{line_diff(runner.source.text, without_renaming(evidence, *version),
                                     is_python(runner.program.language))};
  return Mixing(evidence, difference, *version).finish();
}

}  // namespace gridmax::judge
