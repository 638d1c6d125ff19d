#include "judge/syntax/instrument.hpp"

#include "base/formatted.hpp"
#include "base/select.hpp"
#include "base/text.hpp"
#include "judge/syntax/equalities.hpp"

namespace gridmax::syntax {
namespace {

bool is_with_a_try(Node loop) {
  constexpr std::string_view kTries = "try_statement try_with_resources_statement";
  return loop.inside(kTries) || any(loop.descendants(), [&](Node part) { return part.is(kTries); });
}

using judge::Probe;

// It joins several tests, or compares two values of which neither is a constant.
bool is_involved(Node condition) {
  if (!condition.is(kBinaries)) return false;
  const std::vector<Node> tokens = condition.tokens_and_parts();
  if (tokens.size() > 3 || is_among(tokens[1].type(), "&& || and or & |")) return true;
  return all(condition.parts(), [](Node side) {
    return any(side.descendants(), [](Node part) { return part.is("identifier"); });
  });
}

constexpr std::string_view kVariableLists =
    "declaration local_variable_declaration lexical_declaration variable_declaration";
constexpr std::string_view kSequences =
    "compound_statement block statement_block constructor_body case_statement switch_case "
    "switch_default switch_block_statement_group";

bool leaves(Node statement) { return statement.is(kJumps) || statement.is("raise_statement"); }

class Instrumenter {
 public:
  Instrumenter(const Tree& tree, bool shows_values)
      : tree_(tree), variables_(tree), shows_values_(shows_values) {}

  judge::Instrumented finish() {
    visit(tree_.root(), {});
    std::stable_sort(insertions_.begin(), insertions_.end(),
                     [](auto& one, auto& other) { return one.first < other.first; });
    judge::Instrumented result{.start = tree_.code_start(), .probes = std::move(probes_)};
    std::size_t done = 0;
    for (const auto& [at, text] : insertions_) {
      result.source.append(tree_.source().substr(done, at - done)) += text;
      done = at;
    }
    result.source += tree_.source().substr(done);
    return result;
  }

 private:
  struct Context {
    std::string_view function{};
    int guard = judge::kNoProbe;
    int entry = judge::kNoProbe;
    int outer_entry = judge::kNoProbe;
    std::vector<judge::Loop> loops{};
  };
  /// Each is an expression that is true.
  struct Calls {
    int probe;
    std::string before;
    std::string after;
  };

  [[nodiscard]] std::string call(std::string_view name, std::string_view argument = "") const {
    return formatted("{}{}({})", tree_.is_java() ? "gridmax_.Tracer." : "gridmax_", name, argument);
  }
  [[nodiscard]] std::string both() const { return formatted(" {} ", tree_.and_sign()); }

  Calls probe(Probe::Kind kind, Node at, const Context& context, const Accesses& accesses) {
    const std::string number = std::to_string(probes_.size());
    Probe& made = probes_.emplace_back(Probe{kind,
                                             at.line(),
                                             std::string(context.function),
                                             {},
                                             {},
                                             context.guard,
                                             context.entry,
                                             context.outer_entry});
    made.loops = context.loops;
    const auto showing = [&](std::string_view event, const std::vector<Access>& shown,
                             std::vector<judge::Place>& places) {
      std::string calls = call(event, number);
      for (const Access& access : shows_values_ ? shown : std::vector<Access>{}) {
        places.push_back(access.place);
        const bool may_be_unset = access.may_be_skipped && tree_.is_python();
        for (const std::string& one : access.expressions)
          calls.append(both()) += may_be_unset ? call("peek", "lambda: " + one) : call("show", one);
      }
      return call("end", calls);
    };
    return {static_cast<int>(probes_.size()) - 1, showing("step", accesses.reads, made.reads),
            showing("after", accesses.writes, made.writes)};
  }

  // Calls that tell a counting tracer which equalities hold, each with the "and" that follows it.
  std::string equality_probes(Node code, const Accesses& used) {
    constexpr std::size_t kMostProbes = 4000;
    std::string calls;
    if (shows_values_ || probes_.size() > kMostProbes) return calls;
    for (const auto& [variable, value] : equalities_.before(code, used.reads)) {
      const std::string step = call("step", std::to_string(probes_.size()));
      calls.append(call("end", formatted("{} == {}{}{}", variable, value, both(), step))) += both();
      probes_.push_back({.kind = Probe::Kind::equality,
                         .line = code.line(),
                         .variable = std::string(variable),
                         .value = std::string(value)});
    }
    return calls;
  }

  [[nodiscard]] Accesses accesses(const std::vector<Node>& code,
                                  const std::vector<Node>& patterns = {}) const {
    return accesses_of(tree_, variables_, code, patterns);
  }

  void insert(std::size_t at, std::string text) { insertions_.emplace_back(at, std::move(text)); }

  // In Python, a compound statement must start its line.
  void insert_before(Node statement, const std::string& code) {
    const std::string_view before = tree_.source().substr(0, statement.range().begin);
    const std::string_view margin = before.substr(before.rfind('\n') + 1);
    const bool starts_line = margin.find_first_not_of(" \t\f") == std::string_view::npos;
    insert(before.size(), code + (starts_line ? '\n' + std::string(margin) : "; "));
  }

  void visit(Node node, const Context& context) {
    const Node above = node.parent();
    const bool is_in_sequence =
        above.is(kSequences) || (above == tree_.root() && !tree_.is_typed());
    const bool is_simple = (node.is(kVariableLists) && is_in_sequence) ||
                           ((leaves(node) || node.is("expression_statement delete_statement")) &&
                            !above.is("switch_rule translation_unit") &&
                            (!above.is(kLoops) || node == above.field("body")));
    if (node.is(kFunctions)) return visit_function(node, context.entry);
    if (node.is("ERROR")) return;
    if (is_simple && !node.has_error()) return visit_simple(node, context);
    if (node.is("if_statement elif_clause while_statement do_statement"))
      return visit_test(node, context);
    if (node.is(kLoops)) return visit_loop(node, context);
    for (const Node part : node.parts()) visit(part, context);
  }

  void visit_simple(Node node, const Context& context) {
    const auto kind = node.is("return_statement") ? Probe::Kind::result : Probe::Kind::statement;
    const Accesses used = accesses({node});
    Calls calls = probe(kind, node, context, used);
    // In Java, only a call can stand as a statement.
    calls.before = call("end", equality_probes(node, used) + calls.before);
    const std::string after = leaves(node) ? "" : "; " + calls.after;
    const bool is_braced = !tree_.is_python() && !node.is(kVariableLists);
    // A label, and in JavaScript a line with no semicolon, must be followed by a statement.
    const std::string_view opening = tree_.is_python() ? "" : is_braced ? "{" : ";";
    insert(node.range().begin, formatted("{}{}; ", opening, calls.before));
    for (const Node part : node.parts()) visit(part, context);
    const bool has_semicolon = node.text().ends_with(';');
    insert(node.range().end, tree_.is_python()
                                 ? after
                                 : (has_semicolon && !after.empty() ? after.substr(1) : after) +
                                       (after.empty() && has_semicolon ? "" : ";") +
                                       (is_braced ? "}" : ""));
  }

  // `first` runs at the start of each turn.
  void visit_body(Node body, const std::string& first, const Context& context) {
    if (!body || (tree_.is_python() && body.parts().empty())) return;
    if (tree_.is_python()) {
      insert_before(body.parts().front(), first);
    } else {
      insert(body.range().begin, "{" + first + ";");
    }
    visit(body, context);
    if (!tree_.is_python()) insert(body.range().end, "}");
  }

  void visit_test(Node node, Context context) {
    const Node condition = condition_of(node);
    if (node.is(kLoops)) context.loops.push_back({node.line(), false, is_with_a_try(node)});
    const bool is_probed = condition && !node.has_error() && condition.text() != "true" &&
                           !condition.is("declaration condition_clause") &&
                           !node.text().starts_with("if constexpr");
    std::string after;
    if (is_probed) {
      const Accesses used = accesses({condition});
      const Calls calls = probe(Probe::Kind::test, condition, context, used);
      probes_[calls.probe].is_involved = !node.is(kLoops) && is_involved(condition);
      // With no values to show, it is for a tracer that counts, and that may force a test.
      const std::string forcing =
          call("test", formatted("{}, {}(", calls.probe, tree_.is_c() ? "!!" : ""));
      insert(condition.range().begin,
             formatted("{}{}{}{}", equality_probes(condition, used), calls.before, both(),
                       shows_values_ ? "(" : forcing.substr(0, forcing.size() - 1)));
      insert(condition.range().end, shows_values_ ? ")" : "))");
      context.guard = calls.probe;
      if (node.is("while_statement") && !used.writes.empty()) after = calls.after;
    }
    for (const Node part : node.parts()) {
      if (part == node.field("body") && !after.empty()) {
        visit_body(part, after, context);
      } else if (part != node.field("condition")) {
        visit(part, context);
      }
    }
  }

  void visit_loop(Node loop, Context context) {
    const Node body = loop.field("body");
    if (loop.has_error()) return visit(body, context);
    if (const Node items = loop.field("right"); items && tree_.is_python()) {
      const Calls calls = probe(Probe::Kind::test, loop, context, {accesses({items}).reads, {}});
      insert(items.range().begin, calls.before + " and (");
      insert(items.range().end, ")");
    }
    // What a three-part loop sets at its start is set by its first turn, whichever part that is.
    Accesses used = accesses({}, {loop.field("left declarator name")});
    for (const Node part : loop.parts()) {
      if (part == body || !loop.is("for_statement") || tree_.is_python()) continue;
      const Accesses own = accesses({part});
      const bool has_value = !tree_.is_java() || part == loop.field("init") || used.writes.empty();
      for (const Access& write : own.writes) {
        if (write.place.is_certain && write.expressions.size() == 1 && has_value)
          used.writes.push_back(write);
      }
    }
    context.loops.push_back(
        {loop.line(), tree_.is_python() || !loop.is("for_statement"), is_with_a_try(loop)});
    const Calls calls = probe(Probe::Kind::test, loop, context, {{}, used.writes});
    context.guard = calls.probe;
    visit_body(body, calls.before + "; " + calls.after, context);
    visit(loop.field("alternative"), context);
  }

  // A variable outside any function has its first value told when main starts.
  std::string probes_of_globals(Node main) {
    std::string calls;
    for (const Node one : main.parent().parts()) {
      const bool is_global = tree_.is_java()
                                 ? one.is("field_declaration") && contains(one.text(), "static")
                                 : one.is("declaration") && one.range().end <= main.range().begin;
      const Accesses used = is_global && !one.has_error() ? accesses({one}) : Accesses{};
      const auto writes = those(used.writes, [](auto& write) { return write.place.is_certain; });
      if (writes.empty()) continue;
      const Calls own = probe(Probe::Kind::statement, one, {}, {{}, writes});
      calls += own.before + "; " + own.after + "; ";
    }
    return calls;
  }

  void visit_function(Node function, int outer_entry) {
    const Node body = function.field("body");
    const std::string_view head =
        function.text().substr(0, body.range().begin - function.range().begin);
    if (!body.is(kSequences) || contains(head, "constexpr") || contains(head, "consteval")) return;
    const std::string_view name =
        name_of(function).is("identifier field_identifier property_identifier")
            ? name_of(function).text()
            : "lambda";
    const Context context{name, judge::kNoProbe, static_cast<int>(probes_.size()), outer_entry};
    const bool is_main = name == "main" && tree_.is_typed();
    const Calls calls =
        probe(Probe::Kind::entry, function, context,
              accesses({}, is_main ? std::vector<Node>{} : parameters_of(function).parts()));
    const std::string first = calls.before + "; " + calls.after;
    if (tree_.is_python()) return visit_body(body, first, context);

    const std::vector<Node> parts = body.parts();
    const bool delegates = !parts.empty() && parts.front().is("explicit_constructor_invocation");
    const std::string entry =
        tree_.is_c()
            ? "char gridmax_frame __attribute__((cleanup(gridmax_leave))) = gridmax_enter();"
            : call("enter") + "; try {";
    insert(delegates ? parts.front().range().end : body.range().begin + 1,
           entry + first + "; " + (is_main ? probes_of_globals(function) : ""));
    visit(body, context);
    if (!tree_.is_c()) insert(body.range().end - 1, "} finally {" + call("leave") + ";}");
  }

  const Tree& tree_;
  const Variables variables_;
  const Equalities equalities_{tree_, variables_};
  bool shows_values_;
  std::vector<Probe> probes_;
  std::vector<std::pair<std::size_t, std::string>> insertions_;  // where, and what
};

}  // namespace

judge::Instrumented instrument(const Tree& tree, bool shows_values) {
  return Instrumenter(tree, shows_values).finish();
}

}  // namespace gridmax::syntax
