// Learns a format from any texts, and then shrinks and grows by it.

#include "base/text.hpp"
#include "fuzzing.hpp"
#include "judge/input/grow.hpp"
#include "judge/input/learn.hpp"
#include "judge/input/reduce.hpp"

void gridmax::fuzzing::try_input(std::string_view bytes) {
  using namespace format;
  const std::size_t size = bytes.size();
  const auto samples = split(bytes.substr(0, 120), '|');
  const Format format = study_samples(learn_grammar(samples), samples);
  auto document = parse(format.grammar, samples.front());
  require(document.has_value(), "a sample is read by the grammar that it taught");
  int runs = 0;
  const auto ask = [&](const std::string& /*input*/) {
    return ++runs % 3 == 0 ? Predicate::Reply::still_fails : Predicate::Reply::passes;
  };
  reduce(format, std::move(*document), {ask, [&] { return runs > 30; }, size % 2 == 0});
  Blueprint blueprint = blueprint_of(format);
  blueprint.style = static_cast<Style>(size % 8);
  compose(format, blueprint);
}
