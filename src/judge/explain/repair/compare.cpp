// Which part of a passing version matters, by delta debugging over the lines that differ.

#include <numeric>

#include "base/refuse.hpp"
#include "base/select.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/explain/repair/line_diff.hpp"
#include "judge/explain/repair/proof.hpp"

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

class Mixing {
 public:
  Mixing(const Evidence& evidence, const Outline& difference)
      : runner_(evidence.runner),
        mutants_(runner_, difference),
        prover_(runner_, mutants_, evidence.so_far.telling_cases),
        tests_{evidence.failure.trial.on} {
    whole_.resize(difference.edits.size());
    std::iota(whole_.begin(), whole_.end(), 0);
  }

  // A harness may be at fault, so a case that it fails there is run again for real.
  bool is_accepted(const Version& version) {
    Source source = runner_.source;
    source.name = version.name;
    source.text = version.text;
    const Runner other = runner_.with(runner_.executor.build(source));
    if (!other.program.built || !other.run(tests_.front()).passes()) return false;
    const Proof proof = prover_.try_known_cases(whole_);
    if (proof.refutation) return other.run(proof.refutation).passes();
    return proof.passes_all || !mutants_.program_of(whole_).built;
  }

  // Each case that refutes a part joins the tests, and the search starts again.
  std::pair<Variant, Proof> smallest_part() {
    for (;;) {
      const Variant part = minimised();
      runner_.progress(activity::kProving);
      Proof proof = prover_.prove(part, [&](std::string_view input) {
        return any(tests_, [&](const SharedCase& on) { return on->input == input; });
      });
      if (!proof.refutation || part == whole_ ||
          any(tests_, [&](auto& on) { return on == proof.refutation; }))
        return {part, proof};
      tests_.push_back(proof.refutation);
    }
  }

  [[nodiscard]] const MutantRunner& mutants() const { return mutants_; }

 private:
  bool passes(const Variant& part) {
    runner_.progress(activity::kEditing);
    const Runner mixed = runner_.with(mutants_.program_of(part));
    return mixed.program.built && all(tests_, [&](const SharedCase& on) {
             return mixed.run(on, mixed.time_for(*on)).passes();
           });
  }

  // Takes out runs of edits, from half of them down to one, for as long as it still passes.
  Variant minimised() {
    Variant part = whole_;
    for (std::size_t length = (part.size() + 1) / 2; length > 0;) {
      const std::size_t before = part.size();
      for (std::size_t first = 0; first < part.size();) {
        Variant rest = part;
        rest.erase(rest.begin() + first, rest.begin() + std::min(first + length, rest.size()));
        if (!rest.empty() && passes(rest)) {
          part = std::move(rest);
        } else {
          first += length <= 3 ? 1 : length;  // a short block with its braces may start anywhere
        }
      }
      length = length == 1 && part.size() < before ? 1
               : length <= 3                       ? length - 1
                                                   : (length + 1) / 2;
    }
    return part;
  }

  const Runner& runner_;
  MutantRunner mutants_;
  Prover prover_;
  std::vector<SharedCase> tests_;
  Variant whole_;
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

  const Outline difference{
      line_diff(runner.source.text, version->text, is_python(runner.program.language))};
  Mixing mixing(evidence, difference);
  if (!mixing.is_accepted(*version))
    throw error({"{0} is not accepted either", "{0} 코드도 통과하지 못합니다"},
                printable(version->name));
  if (difference.edits.empty()) return {};
  const auto [part, proof] = mixing.smallest_part();
  if (!proof.passes_all) return {};
  const std::vector<Edit> edits = mixing.mutants().edits_of(part);
  Explanation found;
  if (proof.result == Proof::Result::accepted)
    found.fix = {line_edits(runner.source.text, edits), edited(runner.source.text, edits)};
  for (const Edit& edit : edits)
    found.suspects.push_back({Fact::differs_here,
                              {version->name, std::int64_t{std::ssize(edits)},
                               std::int64_t{std::ssize(difference.edits)}},
                              edit.line});
  return found;
}

}  // namespace gridmax::judge
