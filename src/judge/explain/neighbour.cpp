#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "judge/explain/explainers.hpp"
#include "judge/input/cut.hpp"
#include "judge/input/describe.hpp"
#include "judge/verdict/rehearsal.hpp"

namespace gridmax::judge {
namespace {

struct Nearby {
  format::Document document;
  Observation change;
};

// The nearest first: one value moves by one, one becomes another that is there, one item goes.
std::vector<Nearby> inputs_near(const format::Format& format, const format::Document& document) {
  using Kind = format::Node::Kind;
  constexpr std::size_t kMostPlaces = 40;
  std::array<std::vector<Nearby>, 3> by_distance;
  format::Document changed = document;
  const auto lists = lists_of(format, document);
  std::int64_t line = 1;
  std::int64_t token = 0;
  std::int64_t letter = 0;
  std::size_t places = 0;
  walk(format.grammar, changed,
       [&](const format::Node& node, format::Item& item, const format::Scope& /*scope*/) {
         if (node.kind == Kind::line_end) ++line, token = 0, letter = 0;
         if (node.kind == Kind::number || node.kind == Kind::term || node.kind == Kind::choice ||
             node.kind == Kind::letters)
           ++token;
         if (node.kind == Kind::letter) ++letter;
         const format::Traits& traits = format.traits[node.id];
         if (!node.has_value() || traits.is_count || ++places > kMostPlaces) return;
         const std::int64_t own = item.value;
         const bool is_letter = node.kind == Kind::letter;
         const auto shown = [&](std::int64_t value) {
           return is_letter ? std::string{'\'', static_cast<char>(value), '\''}
                            : std::to_string(value);
         };
         std::set<std::int64_t> others(lists.at(node.id).front().begin(),
                                       lists.at(node.id).front().end());
         others.insert({traits.least, traits.most});
         if (!is_letter) others.insert({own - 1, own + 1, own - 2, own + 2, own / 2});
         others.erase(own);
         for (const std::int64_t value : others) {
           item.value = value;
           by_distance.at(is_letter || std::abs(value - own) == 1 ? 0 : 1)
               .push_back({changed,
                           {is_letter ? Fact::right_with_letter : Fact::right_with_number,
                            {format::ordinal(is_letter ? letter : token), line, shown(value),
                             shown(own)}}});
         }
         item.value = own;
       });
  for (const format::Dimension& dimension : dimensions_of(format, document)) {
    for (std::int64_t at = dimension.size; at > 0 && by_distance[2].size() < kMostPlaces; --at) {
      changed = document;
      if (cut(format, changed, dimension, {at - 1, at}, format::Reindexing::drop))
        by_distance[2].push_back({changed, {Fact::right_when_shorter}});
    }
  }
  std::vector<Nearby> all;
  for (std::vector<Nearby>& some : by_distance)
    std::move(some.begin(), some.begin() + std::min<std::size_t>(some.size(), 24),
              std::back_inserter(all));
  return all;
}

}  // namespace

Explanation neighbour(const Evidence& evidence) {
  constexpr std::size_t kBatch = 6;
  const Runner& runner = evidence.runner;
  const Case& failing = *evidence.failure.trial.on;
  if (!evidence.failure.trial.fails_quickly() || failing.input.size() > kMostBytesToVary ||
      has(evidence.so_far.findings, Fact::unsteady))
    return {};
  const Trials known = evidence.all_trials();
  if (std::none_of(known.begin(), known.end(), std::mem_fn(&Trial::passes))) return {};
  const auto format = runner.task.format_of(runner.executor, failing);
  const auto document = format ? format->read(failing.input) : std::nullopt;
  if (!document) return {};
  const std::vector<Nearby> nearby = inputs_near(*format, *document);
  Rehearsal rehearsal(runner, {evidence.failure.trial}, !evidence.failure.trial.finished());
  for (std::size_t first = 0; first < nearby.size(); first += kBatch) {
    std::vector<SharedCase> cases(std::min(kBatch, nearby.size() - first));
    runner.for_each(cases.size(), [&](std::size_t at) {
      const format::Document& other = nearby[first + at].document;
      if (failing.validated || conforms(*format, other))
        cases[at] = runner.task.make_case(runner.executor, format->write(other), failing);
    });
    const Trials rehearsed = rehearsal.run(cases);
    const std::size_t right = runner.first_where(cases.size(), [&](std::size_t at) {
      if (!cases[at] || rehearsed[at].is_faulty()) return false;
      const Trial trial = runner.run(cases[at], evidence.judgement.patience());
      return trial.passes() && !trial.fault && !runner.task.doubt(runner.executor, *trial.on);
    });
    if (right == cases.size()) continue;
    Observation change = nearby[first + right].change;
    if (format->notation && change.fact != Fact::right_when_shorter) {
      const auto named = format->notation->change(failing.input, cases[right]->input).value();
      change = {Fact::right_with_value, {named.name, named.after, named.before}};
    }
    return {.neighbour = NearestPass{cases[right], change}};
  }
  return {};
}

}  // namespace gridmax::judge
